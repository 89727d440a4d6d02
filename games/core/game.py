"""The contract: a game is pure functions over an immutable state.

Only `Match` calls them. Whatever is shown to a player, or decided for one, is computed from a
view, so it cannot depend on what that seat has not seen.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from itertools import groupby
from typing import Any, ClassVar, Generic, Literal, TypeAlias, TypeVar, final, get_args

from games.core.chance import Chance
from games.core.controls.pickers import pick_one, plays
from games.core.controls.prompt import Choice, Draft, Prompt
from games.core.controls.typed import fold, the_one
from games.core.events import Event
from games.core.options import Option, Options
from games.core.outcome import Outcome
from games.core.refusals import IllegalMove
from games.core.texts.text import Seat, Text, Words

S = TypeVar("S")
V = TypeVar("V")

Step: TypeAlias = tuple[S, list[Event]]
Family: TypeAlias = Literal["board", "race", "cards", "dice", "casino", "solo"]
FAMILIES: tuple[Family, ...] = get_args(Family)
Nature: TypeAlias = Literal["skill", "luck", "mixed"]


@dataclass(frozen=True)
class Setup:
    """What a game starts from. `stacks` are the seats' buy-ins, zero in a game without jetons."""

    players: int
    options: Options
    stacks: tuple[int, ...]
    revision: int


@dataclass(frozen=True)
class Window:
    """A wait with one shared deadline, which it is no miss to let pass.

    `number` tells it from the next window. Once `hurried`, a live table shortens the deadline.
    """

    number: int
    hurried: bool = False


@dataclass(frozen=True)
class Bets:
    """`placed` are those of the open window, by spot; `standing` await a later throw."""

    placed: Mapping[str, int]
    standing: int


class Game(ABC, Generic[S, V]):
    """The rules of one game, over states `S` and views `V`: frozen dataclasses both."""

    id: ClassVar[str]
    family: ClassVar[Family]
    nature: ClassVar[Nature]
    players: ClassVar[Sequence[int]]
    usual_players: ClassVar[int]
    minutes: ClassVar[int]
    """The length of a usual game at a live table."""
    options: ClassVar[Sequence[Option]] = ()
    presets: ClassVar[Mapping[str, Mapping[str, str]]]
    """Named sets of option values. Every game has `court`, its quick format, even if empty."""
    revision: ClassVar[int] = 1
    """Raise it when a released rule changes: old records replay with theirs in `Setup.revision`."""
    secrets: ClassVar[Sequence[str]] = ()
    """The fields of the state, such as `deal.hands`, that some seat may not see: see `imagine`."""
    hands: ClassVar[bool] = False
    """Whether each seat has something of its own to look at, which goes by DM."""
    best_score: ClassVar[Literal["high", "low"] | None] = None
    """Which way a personal best lies, in a game whose score is worth beating."""
    daily: ClassVar[Mapping[str, str]] = {}
    """A solo game's options as the daily puzzle: no hints, and a start that the seed decides."""

    # The rules

    def rules(self, options: Options) -> Sequence[Text]:
        """The rules page under these options. The chat joins the texts as paragraphs.

        The message `rules` has each option, free text aside, as a variable of the same name.
        """
        return [Text(f"{self.id}.rules", **self.option_facts(options))]

    def option_facts(self, options: Options) -> dict[str, str | int]:
        values = {option.id: options[option.id] for option in self.options if not option.free}
        return {name: int(value) if value.isdecimal() else value for name, value in values.items()}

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

    @abstractmethod
    def start(self, setup: Setup, chance: Chance) -> Step[S]:
        """Deal or set up. Raises `BadSetup` if a free-text option makes no sense."""

    @abstractmethod
    def waiting(self, state: S) -> Sequence[Seat]:
        """The seats that owe a decision, in order. Not called once the game is over."""

    def window(self, state: S) -> Window | None:
        return None

    @abstractmethod
    def play(self, state: S, seat: Seat, move: str, chance: Chance) -> Step[S]:
        """Play what `read` returned, for a seat that may move; or raise `IllegalMove`.

        A move with no public event is secret: it changes nothing public but who is waiting.
        """

    @abstractmethod
    def scores(self, state: S) -> tuple[int, ...]:
        """The public scores as they stand, each told as `$score` by the `score` message."""

    @abstractmethod
    def outcome(self, state: S) -> Outcome | None:
        """How the game ended, or None while it goes on."""

    def can_still_win(self, state: S, seat: Seat) -> bool:
        """If not, in a game of two, the other's resignation or lost clock is only a draw."""
        return True

    # Jetons

    def buy_in(self, players: int, options: Options) -> int:
        """The stack that each seat brings. The game pays stacks out, by events with `cash`."""
        return 0

    def bets(self, state: S, seat: Seat) -> Bets | None:
        """What a seat has on the cloth, in a game played by betting from a stack."""
        return None

    def jetons(self, state: S) -> Sequence[int]:
        """Every heap of jetons on the table: stacks, bets and pots."""
        return ()

    def stop(self, state: S, chance: Chance) -> Step[S]:
        """Called off before its end: pay out whatever is on the table."""
        return state, []

    def walkover(self, state: S, winner: Seat, chance: Chance) -> Step[S]:
        """Like `stop`, when every other seat has given up: a pot that is the prize goes to this."""
        return self.stop(state, chance)

    # What a seat sees and may do

    @abstractmethod
    def view(self, state: S, seat: Seat | None) -> V:
        """All that the seat has seen, and nothing else. Seat None is a spectator."""

    def imagine(self, view: V, chance: Chance) -> S:
        """A full state that fits the view. Every game with `secrets` supplies it."""
        raise NotImplementedError(f"{self.id} has no secrets")

    @abstractmethod
    def legal(self, view: V) -> Sequence[str]:
        """A waiting seat's moves: all, or for amounts, words and slips a sensible sample."""

    def optional(self, view: V) -> Sequence[str]:
        """All the moves of a seat that owes nothing, such as a claim."""
        return ()

    def read(self, view: V, typed: str, language: str | None) -> str:
        """The canonical form of a typed move; a canonical move reads as itself.

        This default knows the listed moves only, and calls any other unreadable. Override it to
        read illegal moves too, so that `play` can name the rule that they break.
        """
        fitting = [
            move
            for move in dict.fromkeys((*self.legal(view), *self.optional(view)))
            if fold(move).replace(" ", "") == fold(typed).replace(" ", "")
        ]
        if not fitting:
            raise self.unreadable()
        return the_one(fitting)

    def understood(self, move: str | None) -> str:
        """What a reader made of typed input. If nothing, refuse it and say how to type a move."""
        if move is None:
            raise self.unreadable()
        return move

    def unreadable(self) -> IllegalMove:
        return IllegalMove("core.unreadable", help=Text(f"{self.id}.how_to_type"))

    def label(self, view: V, move: str) -> Words:
        """A legal move in a few words, for a button or a suggestion."""
        return move

    def in_private(self, view: V) -> bool:
        """Whether the controls now belong on each player's own panel. Given a spectator's view.

        If not, the board carries the spectator's prompt: that of whoever is to move.
        """
        return self.hands

    def prompt(self, view: V, draft: Draft) -> Prompt:
        choices = [plays(move, self.label(view, move)) for move in self.legal(view)]
        return pick_one(Text("core.choose"), choices)

    def premoves(self, view: V) -> Sequence[Choice]:
        """Moves that a seat may choose ahead of its turn. An id stays while it makes sense."""
        return ()

    @final
    def recap(self, events: Sequence[Event]) -> Sequence[Event]:
        """What a reader has missed. The table's own lines, such as a leave, all stay in place."""
        told: list[Event] = []
        for of_the_table, group in groupby(events, lambda event: event.key.startswith("core.")):
            run = list(group)
            told += run if of_the_table else self.sum_up(run)
        return told

    def sum_up(self, events: Sequence[Event]) -> Sequence[Event]:
        """Fold a long run of this game's own events into a few lines. It may begin mid-turn."""
        return events

    def search(self, view: V) -> Callable[[], object] | None:
        """Slow work that showing this view takes, such as finding a hint. It keeps its result.

        The table runs it off the event loop first, so that the texts and prompt are quick.
        """
        return None

    def status(self, view: V) -> Sequence[Text]:
        """A line or two to set beside the picture, for what it cannot say."""
        return ()

    @abstractmethod
    def describe(self, view: V) -> Sequence[Text]:
        """The view in lines of text: enough to play without the picture."""

    def export(
        self, state: S, outcome: Outcome | None, names: Sequence[str]
    ) -> tuple[str, str] | None:
        """A file that other programs read, as its extension and text: `("pgn", ...)`.

        Anyone may ask for it at any time, so it holds no secret. `outcome` is the match's, which
        knows of forfeits and agreed draws. `names` has one name a seat, as its player wrote it.
        """
        return None

    # Moves made for a seat

    def forced_move(self, view: V) -> str | None:
        """The move that the table makes at once for a waiting seat, where the rules allow."""
        return None

    def default_move(self, view: V, chance: Chance) -> str | None:
        """The move made when time runs out, or None if running out forfeits.

        In a window it is the answer of a seat that let it pass, and must end that seat's wait.
        """
        return None

    def same_turn(self, before: V, after: V) -> bool:
        """Whether a seat still waiting after a default move is owed another at once."""
        return False

    @abstractmethod
    def robot(self, view: V, level: int, chance: Chance) -> str:
        """A waiting seat's move at level 1, 2 or 3. Effort is bounded by count, never by time."""


class OpenGame(Game[S, V]):
    """A game that the house can bank, at a table where players come and go."""

    @abstractmethod
    def is_open(self, options: Options) -> bool: ...

    @abstractmethod
    def seated(self, state: S) -> Sequence[Seat]: ...

    @abstractmethod
    def is_broke(self, state: S, seat: Seat) -> bool:
        """Whether a seated player has no stack and nothing riding."""

    @abstractmethod
    def join(self, state: S, seat: Seat, stack: int, chance: Chance) -> Step[S]:
        """Seat a newcomer at the next seat number, or someone back at theirs.

        `Match` has made the buy-in's event. Raises `IllegalMove` if the table is full.
        """

    @abstractmethod
    def leave(self, state: S, seat: Seat, chance: Chance) -> Step[S]:
        """Cash a seated player out, now or once their stakes are settled."""

    @abstractmethod
    def fund(self, view: V, move: str, funds: int | None) -> str:
        """Write into a rebuy the amount that `funds` (None: unlimited) allow, for the record.

        Other moves pass through.
        """


AnyGame: TypeAlias = Game[Any, Any]
