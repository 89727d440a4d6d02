"""What is known of a game before it starts: its players, its options and its rules page."""

from collections.abc import Mapping, Sequence
from typing import ClassVar, Literal, TypeAlias, final, get_args

from games.core.contract.duplicate import DuplicateForm
from games.core.contract.rules import Setup
from games.core.options import Option, Options
from games.core.refusals import BadSetup
from games.core.texts.text import Fact, Quoted, Seat, Text

Family: TypeAlias = Literal["board", "race", "cards", "dice", "casino", "solo"]
FAMILIES: tuple[Family, ...] = get_args(Family)
Nature: TypeAlias = Literal["skill", "luck", "mixed"]


class Listing:
    """Every game's texts have these messages, besides one for each `Option`.

    - `name`, and `aliases` between commas. A name in `games/catalog/missing.py` is taken over.
    - `pitch`, of 140 characters at most.
    - `rules`, in Discord's markdown, in paragraphs of 1,000 characters at most; and `how_to_type`.
      Both are given the `rules_facts`.
    - `score`, which is given `$score`.
    """

    id: ClassVar[str]
    family: ClassVar[Family]
    nature: ClassVar[Nature]
    """`skill` draws on chance only in `start`, and `luck` is never rated and needs no robot."""
    players: ClassVar[Sequence[int]]
    usual_players: ClassVar[int]
    options: ClassVar[Sequence[Option]] = ()
    """Such as `Option("tas", "13", numbers=range(5, 14))`, read by `setup.options.number("tas")`.

    `switch` declares a yes or no, which is read by `on`.
    """
    presets: ClassVar[Mapping[str, Mapping[str, str]]]
    """Named sets of option values. Every game has `court`, its quick format, even if empty.

    `livret` restores the traditional rules, where the defaults depart from them. The lobby has
    words for those two, and for `moderne`.
    """
    with_opponents: ClassVar[Mapping[str, str]] = {}
    """Option values that replace the defaults at a table opened for named opponents."""
    over_days: ClassVar[Mapping[str, str]] = {}
    """Those that replace them between members who are not there together, and change no result."""
    variants: ClassVar[Mapping[str, Mapping[str, str]]] = {}
    """Names, in any language, that mean this game under these options: `rami 51`."""
    rules_parts: ClassVar[Sequence[str]] = ()
    """The keys of the rules page's messages, where it has more than the game's `rules`."""
    revision: ClassVar[int] = 1
    """Raise it when a released rule changes: old records replay with theirs in `Setup.revision`."""
    free_text: ClassVar[bool] = False
    """Whether a move can be any word. Strangers from other servers are then never matched."""
    best_score: ClassVar[Literal["high", "low"] | None] = None
    """Which way a personal best lies, in a game whose score is worth beating."""
    duplicate: ClassVar[DuplicateForm | None] = None
    """For a game with both chance and decisions, or a puzzle that the seed can set."""

    @property
    def player_counts(self) -> Text:
        least, most = min(self.players), max(self.players)
        return Text("core.player_counts", least=least, most=most, fixed=least == most)

    @final
    def check_players(self, players: int) -> None:
        if players not in self.players:
            name, allowed = Text(f"{self.id}.name"), self.player_counts
            asked = Quoted(str(players)[:20])
            raise BadSetup("core.bad_player_count", game=name, allowed=allowed, players=asked)

    @final
    def setup(self, players: int, given: Mapping[str, object]) -> Setup:
        """That of a game which would start now, with the defaults for the options not `given`."""
        options = self.settle_options(players, Options.read(self.options, given))
        return Setup(players, options, (self.buy_in(players, options),) * players, self.revision)

    def rules(self, setup: Setup) -> Sequence[Text]:
        """The rules of a game that starts so, and no others. The chat joins them as paragraphs."""
        facts = self.rules_facts(setup)
        return [Text(key, **facts) for key in self.rules_parts or [f"{self.id}.rules"]]

    def how_to_type(self, setup: Setup) -> Text:
        """Examples of typed moves, of those only that such a game has."""
        return Text(f"{self.id}.how_to_type", **self.rules_facts(setup))

    def rules_facts(self, setup: Setup) -> dict[str, Fact]:
        """The variables of the rules' messages. Each option, free text aside, is one."""
        values = {o.id: setup.options[o.id] for o in self.options if not o.free}
        return {
            **{name: int(value) if value.isdecimal() else value for name, value in values.items()},
            "players": setup.players,
            "revision": setup.revision,
            "set_position": self.sets_position(setup.options),
        }

    def settle_options(self, players: int, options: Options) -> Options:
        """The options in force, where the number of players overrules some."""
        return options

    def sets_position(self, options: Mapping[str, str]) -> bool:
        """Whether these options, all or some, choose the starting position."""
        return any(
            option.sets_position and options.get(option.id, "") not in ("", option.default)
            for option in self.options
        )

    def teams(self, players: int, options: Options) -> Sequence[Sequence[Seat]]:
        """The seats that play as partners, given settled options; none if each plays alone."""
        return ()

    def buy_in(self, players: int, options: Options) -> int:
        """The stack that each seat brings. The game pays stacks out, by events with `cash`."""
        return 0
