"""What members and servers have chosen."""

from dataclasses import dataclass, field, replace
from enum import StrEnum
from typing import Any, NamedTuple

from data.models import Amount, Id
from data.models.days import Calendar, Day


class Notify(StrEnum):
    CHANNEL = "channel"
    DM = "dm"
    DIGEST = "digest"


@dataclass(frozen=True)
class Member:
    id: Id
    language: str | None = None  # None: that of their Discord
    hands_by_dm: bool = True
    notify: str = Notify.CHANNEL
    text_mode: bool = False
    confirm_moves: bool = False
    zone: str = "Europe/Paris"
    quiet_from: int = 23  # an hour of the day in their zone
    quiet_hours: int = 0
    away_from: float = 0
    away_until: float = 0
    holiday_year: int = 0
    holidays_taken: int = 0  # days, in that year
    excluded_until: float = 0  # from the casino, by their own choice
    digest_at: float | None = None
    inbox: Id | None = None  # the message, in their DM
    challenges: bool = True  # whether they take any
    zone_chosen: bool = False  # by them, even if it is the usual one

    def is_inbox(self, message_id: int | None) -> bool:
        return message_id is not None and message_id == self.inbox


@dataclass(frozen=True)
class Server:
    id: Id
    language: str | None = None  # None: each table speaks its opener's
    pace: str = "live"
    channels: list[int] = field(default_factory=list)  # where games may start; empty: anywhere
    house_rules: dict[str, dict[str, str]] = field(default_factory=dict)  # options, by game
    casino: bool = True
    casino_channels: list[int] = field(default_factory=list)
    casino_role: Id | None = None
    loss_cap: Amount | None = None  # a day and a member, as is the cap on gifts
    gift_cap: Amount | None = None
    starting: Amount = 1000
    daily: Amount = 100
    results_channel: Id | None = None  # where the day's challenges are reported
    across: bool = False  # its members may be matched with those of other such servers
    zone: str = "UTC"
    zone_changed: list[Any] | None = None  # the `Day` on which it last was
    organiser_role: Id | None = None
    guests: bool = True  # whether its members may share a table with people outside it

    @property
    def calendar(self) -> Calendar:
        return Calendar(self.zone, Day(*self.zone_changed) if self.zone_changed else None)

    @property
    def matches_across(self) -> bool:
        return self.across and self.guests

    def in_zone(self, zone: str, now: float) -> "Server":
        return replace(self, zone=zone, zone_changed=list(self.calendar.day_at(now)))


class Shards(NamedTuple):
    """The servers that one process looks after. DMs go with shard 0, as on Discord."""

    ids: tuple[int, ...] = (0,)
    total: int = 1

    @property
    def alone(self) -> bool:
        return len(self.ids) == self.total

    def holds(self, key: int) -> bool:
        return (key >> 22) % self.total in self.ids
