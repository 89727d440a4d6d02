"""Tables that wait for players, and members who wait for a table."""

from dataclasses import dataclass

from data.models import Id

STANDING = 1e18  # the end of a wish that has none


@dataclass(frozen=True)
class Vacancy:
    """A table at which anyone may sit. It repeats what finding one needs, to have it indexed."""

    guild_id: Id
    channel_id: Id  # whoever sees this channel sees the table: for a thread, its parent
    game: str
    pace: str
    across: bool  # members of other servers may be matched with it
    until: float  # about when it closes, so that the most pressing is filled first


@dataclass(frozen=True)
class Wish:
    """A member is to be pinged when a table of that game opens on that server."""

    guild_id: Id
    user_id: Id
    game: str
    until: float
    next_at: float = 0  # no ping comes sooner
