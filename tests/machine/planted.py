"""Faults that the machine must catch: the rule that leads to each, and what to patch."""

from bot.club.jetons import shop
from bot.events import banning, draw, standings
from bot.events.duplicates.standings import Standings
from bot.members.lessons import Lessons
from bot.tables.analysis import lines
from bot.tables.clocks import holds
from bot.tables.lobby import guests, seating
from bot.tables.stakes import casino
from data.members import blocks
from data.tables import clocks


async def _nothing(*_, **__):
    """In place of a check, or of a step."""


async def _nobody(*_):
    return set()


async def _ban_first(acting, events, member, *terms):
    until = await acting.ban(member, *terms)
    return until, await banning.strike_off(events, acting.guild_id, member.id)


def _last_takes_all(tournament, pool):
    places = standings.places(tournament)
    return [pool * (side == places.index(max(places))) for side in range(len(places))]


async def _at_any_price(self, user_id, key, _):
    await _buy(self, user_id, key, (await self.window(user_id)).find(key).price)


_buy = shop.Shop.buy

PLANTED = {  # by the promise that each breaks. Release 1 had the first three
    "terms": ("change_terms", [(seating, "_ask_again", lambda tx, but=None: None)]),
    "clocks": ("discord_fails", [(holds, "_hold", lambda table, since: None)]),
    "limits": ("bet", [(casino, "check_bet", _nothing), (casino, "hold_to_limits", _nothing)]),
    "pools": ("tournament", [(standings, "prizes", _last_takes_all)]),
    "ends": ("tournament", [(draw, "is_played_out", lambda tournament: False)]),
    "seals": ("duplicate", [(Standings, "seen_by", lambda self, reader: self._lines)]),
    "bans": ("ban", [(banning, "ban", _ban_first)]),
    "titles": ("buy", [(shop.Shop, "buy", _at_any_price)]),
    "guests": ("invite", [(guests, "origin", lambda table, person: None)]),
    "lessons": ("learn", [(Lessons, "keep", _nothing)]),
    "check-ins": ("miss_check_in", [(clocks, "postpone", _nothing)]),
    "blocks": ("find", [(blocks, "apart", _nobody), (blocks, "blockers", _nobody)]),
    "lines": ("plan", [(lines, "after", lambda line, played: line[len(played) :])]),
}
