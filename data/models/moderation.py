"""Blocks, bans, and the record of what moderators did."""

from dataclasses import dataclass, field
from enum import StrEnum, auto
from typing import Any, NamedTuple

from data.models import Id

FOR_GOOD = 1e18  # the end of a ban that has none


class Blocked(NamedTuple):
    number: int
    name: str  # empty once they have erased their data


class Ban(NamedTuple):
    user_id: int | None  # None once they have erased their data
    name: str
    until: float


class Deed(StrEnum):
    BAN = auto()
    UNBAN = auto()
    DISQUALIFY = auto()
    RATING = auto()
    RATINGS = auto()
    WALLET = auto()
    GRANT = auto()
    CLOSE = auto()
    AMEND = auto()  # another member's lobby, as are the next two
    START = auto()
    UNSEAT = auto()
    BEGIN = auto()  # a tournament, as is the next
    CALL_OFF = auto()
    ORGANISERS = auto()
    SETTINGS = auto()
    TITLE = auto()
    UNTITLE = auto()


@dataclass(frozen=True)
class Act:
    """A line of a server's record. Whoever erases their data leaves it with no id and no name."""

    guild_id: Id
    at: float
    kind: str  # a `Deed`
    moderator_id: Id | None
    moderator: str
    member_id: Id | None = None
    member: str = ""
    reason: str = ""
    facts: dict[str, Any] = field(default_factory=dict)  # which name nobody
