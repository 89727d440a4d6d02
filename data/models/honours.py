"""Seasons, the trophies that members win, and the titles that they buy."""

from dataclasses import dataclass
from typing import NamedTuple

from data.models import Amount, Id

SEASON = "season"  # the kind of a month's trophies. An event's have its format


@dataclass(frozen=True)
class Season:
    """A month in which a server has had a game."""

    id: str
    guild_id: Id
    month: int
    version: int = 0
    announced_at: float | None = None


@dataclass(frozen=True)
class Trophy:
    guild_id: Id
    contest: str  # the id of its season or event
    user_id: Id
    kind: str
    game: str  # empty for a season or a game night
    month: int
    at: float
    place: int
    among: int  # competitors


class Honour(NamedTuple):
    """A line of the roll of honour. Equals and partners each have the `trophy`."""

    trophy: Trophy
    names: list[str]


@dataclass(frozen=True)
class Title:
    id: str
    name: str  # an admin's words. Empty for one of the bot's own, which its id words
    price: Amount
