"""What is on show in Discord."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum
from typing import TypeAlias

from data.models import Id
from data.models.tables import Display


class PostKind(StrEnum):
    BOARD = "board"
    HAND = "hand"
    NOTICE = "notice"
    CARD = "card"  # in the channel, for a lobby in one of its threads
    PING = "ping"  # of those who asked to hear of such a table
    OFFER = "offer"  # of robots, to an opener who has waited
    CALL = "call"  # to one who has to say that they are still there
    MATCH = "match"  # a tournament's; the number of its pairing stands for the reader


Slot: TypeAlias = tuple[str, int]
"""A kind of post and its reader's user id; or for a board, the number of its display."""

BOARD: Slot = (PostKind.BOARD, 0)


@dataclass(frozen=True)
class Post:
    """A message, and a digest of what it shows. One that Discord refused has no ids."""

    channel_id: Id | None
    message_id: Id | None
    digest: str
    sent_at: float


def board_in(shown: Mapping[Slot, Post], channel_id: int | None) -> int | None:
    boards = (post for (kind, _), post in shown.items() if kind == PostKind.BOARD)
    return next((post.message_id for post in boards if post.channel_id == channel_id), None)


def threads_in(shown: Mapping[Slot, Post]) -> dict[int, int | None]:
    """By match. A thread has the id of the message from which it hangs."""
    return {n: post.message_id for (kind, n), post in shown.items() if kind == PostKind.MATCH}


def board_slot(display: Display) -> Slot:
    return PostKind.BOARD, display.number
