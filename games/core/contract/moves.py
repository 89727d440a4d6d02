"""How moves are listed, read, offered, and made for a seat that has no say or no time."""

import re
from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from enum import StrEnum
from typing import ClassVar, Generic, TypeVar, final

from games.core.chance import Chance
from games.core.controls.pickers import pick_one, plays
from games.core.controls.prompt import Choice, Draft, Prompt
from games.core.controls.typed import fold, the_one, unwrapped
from games.core.refusals import IllegalMove
from games.core.texts.text import Text, Words

V = TypeVar("V")

UNREADABLE = "core.unreadable"
_SUBJECT = re.compile(r"(?i)^(?:je\s+(?:joue\s+)?|j['\u2019]|i\s+(?:play\s+)?)")


class Order(StrEnum):
    """A standing order: a decision that a player leaves to the table. Its value is stored."""

    THROW = "throw"
    DRAW = "draw"
    SIGNS = "signs"
    NEVER_DOUBLE = "never_double"
    NO_CUBE = "no_cube"
    BUY_BACK = "buy_back"

    @property
    def is_only_move(self) -> bool:
        """Whether it makes a move where there is no other, and so tells nothing of its giver."""
        return self in (Order.THROW, Order.DRAW)


class Moves(ABC, Generic[V]):
    id: ClassVar[str]
    most_ahead: ClassVar[int] = 1
    """How many `premoves` a seat may line up."""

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

    @final
    def read_typed(self, view: V, typed: str, language: str | None) -> str:
        """`read`, forgiving in every game the quotes around a move and a `je` before it."""
        text = unwrapped(typed)
        for attempt in dict.fromkeys((text, _SUBJECT.sub("", text))):
            try:
                return self.read(view, attempt, language)
            except IllegalMove as refusal:
                if refusal.key != UNREADABLE:
                    raise
        raise self.unreadable()

    def understood(self, move: str | None) -> str:
        """What a reader made of typed input. If nothing, refuse it and say how to type a move."""
        if move is None:
            raise self.unreadable()
        return move

    def unreadable(self) -> IllegalMove:
        """`Match.play` adds the help, which depends on the options."""
        return IllegalMove(UNREADABLE, help="")

    def label(self, view: V, move: str) -> Words:
        """A legal move in a few words, for a button or a suggestion."""
        return move

    def notation(self, view: V, move: str) -> Words:
        """A legal move as it is written among others, in a line of play."""
        return self.label(view, move)

    def steps(self, move: str) -> Sequence[str]:
        """The listed moves that a move comes to, where several may be played as one."""
        return (move,)

    def prompt(self, view: V, draft: Draft) -> Prompt:
        """A question and its controls, given the taps of an unfinished move.

        A spent button that is kept, disabled, keeps the others in place. In a `Window` all share
        the board's buttons, which must not follow a draft: `Prompt.holding` tells it instead.
        """
        choices = [plays(move, self.label(view, move)) for move in self.legal(view)]
        return pick_one(Text("core.choose"), choices)

    def premoves(self, view: V) -> Sequence[Choice]:
        """Up to 100 moves that a seat may choose ahead of its turn.

        An id has no space, and stays while the choice makes sense.
        """
        return ()

    def ask_ahead(self, view: V) -> Text:
        return Text("core.ask_ahead")

    # Moves made for a seat

    def forced_move(self, view: V) -> str | None:
        """The move that the table makes at once for a waiting seat, where the rules allow.

        A game that one tap plays to its end goes on by these, so that the tap is a member's.
        """
        return None

    def orders(self, view: V) -> Mapping[Order, str | None]:
        """The standing orders that this match takes, each with the move that it makes now, if any.

        The keys stay the same from start to end. Whether there is a move must follow from what
        everyone sees, or the speed of the answer would betray a hand. With `Setup.by_hand`, the
        throw that opens a turn is offered to `Order.THROW`.
        """
        return {}

    def default_move(self, view: V, chance: Chance) -> str | None:
        """The move made when time runs out, or None if running out forfeits.

        In a window it is the answer of a seat that let it pass, and must end that seat's wait.
        """
        return None

    def same_turn(self, before: V, after: V) -> bool:
        """Whether a seat still waiting after a default move is owed another at once."""
        return False
