"""The reasons that the values alone give; and every kind of reason has its pair of positions."""

import re
from pathlib import Path

import pytest

from games import CATALOG, Match
from games.coaching import Coach, Counted, Decision, Odds, amount, percent
from games.core import Speaker
from games.core.texts.phrasebook import GAME_TEXTS
from games.robots import Unit, Values
from tests.support.games.coaching import advised, check_reason
from tests.support.games.dice import rigged
from tests.support.playing import plain


def test_every_kind_of_reason_is_checked_where_it_is_true_and_where_it_is_not():
    kinds = {
        f"{name.split('.')[0]}.{message}"
        for name, file in GAME_TEXTS.files.items()
        for message in re.findall(r"(?m)^(why_\w+) =", file.read_text("utf-8"))
    }
    tests = "".join(path.read_text("utf-8") for path in Path(__file__).parent.glob("*.py"))
    checked = {key.replace("-", "_") for key in re.findall(r'check_reason\(\s*"(.+?)"', tests)}
    assert kinds == checked


class Scaled(Coach):
    def __init__(self, scale):
        super().__init__(CATALOG["mille"])
        self.scale = lambda decision: scale


def decision(high, low, unit=Unit.POINTS, **more):
    values = Values({"stop": high, "relance 3": low}, unit, **more)
    return Decision(rigged("mille", "345").state, 0, values, values.move)


def why(*values, scale=None, **more):
    return [Scaled(scale).why(decision(*values, **more))]


def test_an_only_move():
    only, several = Match("yams", by_hand=True), Match("yams")
    check_reason("coaching.why_only", given=advised(only), withheld=advised(several))


def test_chance_alone_decides_only_in_a_game_of_luck():
    lucky = Scaled(None)
    lucky.game = type("Lucky", (type(CATALOG["mille"]),), {"nature": "luck"})()
    unweighed = decision(0, 0, Unit.NONE)
    check_reason("coaching.why_luck", given=[lucky.why(unweighed)], withheld=why(0, 0, Unit.NONE))


def test_a_move_that_was_not_weighed_or_is_a_bluff_is_not_called_the_best():
    check_reason("coaching.why_habit", given=why(0, 0, Unit.NONE), withheld=why(2, 1))
    check_reason("coaching.why_best", given=why(2, 1), withheld=why(1, 2, leanings={"stop": 5}))


def test_a_rule_of_thumb_is_told_as_one():
    check_reason("coaching.why_rule_of_thumb", given=why(9, 1, Unit.RANK), withheld=why(9, 1))


def test_a_bound_does_not_make_two_moves_equal():
    check_reason("coaching.why_equal", given=why(1, 1), withheld=why(1, 1, at_most=["relance 3"]))


def test_a_gap_is_told_in_the_games_unit_unless_it_rounds_to_nothing():
    scale = Counted(1, "coaching.jeton", per=10)
    said = check_reason(
        "coaching.why_more", given=why(35, 10, scale=scale), withheld=why(10.4, 10, scale=scale)
    )
    assert said.endswith("is worth about 2.5 jetons more than “Keep 5-4”.")


def test_odds_are_told_unless_they_round_alike():
    given, alike = (why(0.6, low, Unit.ODDS, scale=Odds(0.1)) for low in (0.25, 0.598))
    said = check_reason("coaching.why_likelier", given=given, withheld=alike)
    assert re.findall(r"\d+%", said) == ["60%", "25%"]


def test_a_mistake_with_no_words_for_its_cost():
    bare, counted = (Scaled(s).why_not(decision(9, 1), "relance 3") for s in (None, Counted(1)))
    check_reason("coaching.why_clearly_better", given=bare, withheld=counted)


@pytest.mark.parametrize(
    ("value", "french", "english"),
    [
        (0.34, "0,3 point", "0.3 points"),
        (1.02, "1 point", "1 point"),
        (1.5, "1,5 point", "1.5 points"),
        (9.97, "10 points", "10 points"),
        (12.6, "13 points", "13 points"),
    ],
)
def test_amounts(value, french, english):
    words = amount(value, "coaching.point")
    assert [plain(Speaker(language)(words)) for language in ("fr", "en")] == [french, english]


def test_only_what_is_certain_is_told_as_0_or_100_percent():
    assert [percent(odds) for odds in (0, 0.001, 0.999, 1 - 1e-12)] == [0, 1, 99, 100]
