import sys
from collections import Counter

from games import CATALOG


def diamonds(cls):
    """The classes of ours that this one inherits by more than one way."""
    ways = Counter(ancestor for base in cls.__bases__ for ancestor in base.__mro__)
    return [each for each, n in ways.items() if n > 1 and each.__module__.startswith("games.")]


def test_no_class_inherits_in_a_diamond():
    modules = [module for name, module in sys.modules.items() if name.startswith("games.")]
    classes = {
        each for module in modules for each in vars(module).values() if isinstance(each, type)
    }
    assert {type(game) for game in CATALOG.values()} <= classes
    assert [cls for cls in classes if diamonds(cls)] == []


def test_a_diamond_would_be_seen():
    class Both(type(CATALOG["ecarte"]), type(CATALOG["whist"])):
        pass

    assert diamonds(Both)[0].__name__ == "TrickGame"
