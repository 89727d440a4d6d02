"""Blocks, bans, and the record of what moderators did."""

from dataclasses import dataclass, field
from typing import Any, NamedTuple

from data.models import Id

FOR_GOOD = 1e18  # the end of a ban that has none


class Blocked(NamedTuple):
    number: int
    name: str  # empty once they have erased their data


@dataclass(frozen=True)
class Act:
    """A line of a server's record. Whoever erases their data leaves it with no id and no name."""

    guild_id: Id
    at: float
    kind: str
    moderator_id: Id | None
    moderator: str
    member_id: Id | None = None
    member: str = ""
    reason: str = ""
    facts: dict[str, Any] = field(default_factory=dict)  # which name nobody
