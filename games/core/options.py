"""Options as declared data, and the values that a match was given."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass

from games.core.controls.numbers import read_number
from games.core.controls.typed import fold, unwrapped, whole_number
from games.core.refusals import BadSetup
from games.core.texts.text import Fact, Quoted, Text, joined

MAX_FREE_TEXT = 300

_SYNONYMS = dict.fromkeys(("yes", "true", "on", "vrai"), "oui")
_SYNONYMS |= dict.fromkeys(("no", "false", "off", "faux"), "non")


@dataclass(frozen=True)
class Option:
    """One option. Its values are some `words`, a range of `numbers`, both, or any `free` text.

    Its label is the message `option_<id>` of the game's texts, or of the file that `texts`
    names when games share it. That message's `.value` attribute describes `$value`.

    One that `sets_position` can, away from its default, hand one side a won game.
    """

    id: str
    default: str
    words: tuple[str, ...] = ()
    numbers: range = range(0)
    free: bool = False
    texts: str = ""
    sets_position: bool = False
    tidy: Callable[[str], str] = unwrapped  # what is kept of free text

    def read(self, typed: object) -> str:
        text = str(typed).strip()
        if self.free:
            if len(text) > MAX_FREE_TEXT:
                raise BadSetup("core.option_too_long", option=self.id, most=MAX_FREE_TEXT)
            return self.tidy(text)
        word = fold(unwrapped(text))
        word = _SYNONYMS.get(word, word)
        if word in self.words:
            return word
        number = read_number(text, BadSetup)
        whole = number is not None and number.denominator == 1
        if whole and (str(number) in self.words or int(str(number)) in self.numbers):
            return str(number)
        raise BadSetup(
            "core.bad_option_value", option=self.id, typed=Quoted(text[:40]), allowed=self.allowed
        )

    @property
    def allowed(self) -> Fact:
        span = [f"{self.numbers[0]}–{self.numbers[-1]}"] if self.numbers else []
        return joined(", ", [*self.words, *span])

    @property
    def samples(self) -> tuple[str, ...]:
        """The default, every word and both ends of the range."""
        ends = map(str, (*self.numbers[:1], *self.numbers[-1:]))
        return tuple(dict.fromkeys((self.default, *self.words, *ends)))

    def label(self, game_id: str) -> Text:
        return Text(f"{self.texts or game_id}.option_{self.id}")

    def describe(self, game_id: str, value: str) -> Text:
        number = whole_number(value)
        fact = Quoted(value) if self.free else value if number is None else number
        return Text(f"{self.label(game_id).key}.value", value=fact)


def switch(option_id: str, default: str = "non", texts: str = "") -> Option:
    return Option(option_id, default, ("non", "oui"), texts=texts)


class Options(Mapping[str, str]):
    """Every option's value, defaults filled in. Immutable, so a state may hold it."""

    def __init__(self, values: Mapping[str, str]) -> None:
        self._values = dict(values)

    @classmethod
    def read(cls, declared: Sequence[Option], given: Mapping[str, object]) -> "Options":
        by_id = {option.id: option for option in declared}
        values = {option.id: option.default for option in declared}
        for name, typed in given.items():
            option = by_id.get(fold(str(name)))
            if option is None:
                known = joined(", ", by_id)
                raise BadSetup("core.unknown_option", typed=Quoted(str(name)[:40]), known=known)
            values[option.id] = option.read(typed)
        return cls(values)

    def number(self, option_id: str) -> int:
        return int(self[option_id])

    def on(self, option_id: str) -> bool:
        return self[option_id] == "oui"

    def but(self, **values: str) -> "Options":
        return Options({**self, **values})

    def __getitem__(self, option_id: str) -> str:
        return self._values[option_id]

    def __iter__(self) -> Iterator[str]:
        return iter(self._values)

    def __len__(self) -> int:
        return len(self._values)

    def __eq__(self, other: object) -> bool:
        return self._values == (other._values if isinstance(other, Options) else other)

    def __hash__(self) -> int:
        return hash(frozenset(self._values.items()))

    def __repr__(self) -> str:
        return f"Options({self._values})"
