"""The trophies that a tournament, a league or a game night leaves on profiles."""

from bot.events.standings import has_played, podium
from bot.events.store import find
from bot.events.transaction import TournamentTransaction
from data.club import standings, trophies
from data.members import settings
from data.models.club import EVERY_GAME
from data.models.days import Day
from data.models.events import Tournament
from data.models.honours import Trophy

FEWEST = 3  # competitors who have played: two friends could else make each other any number


async def award(tx: TournamentTransaction) -> None:
    """It subscribes to the end of every event. The last place has no trophy."""
    event, played = tx.tournament, has_played(tx.tournament)
    calendar = (await settings.load_server(tx.db, event.guild_id)).calendar
    if (among := len(played)) < FEWEST or await _honoured_on(tx, calendar.day_at(tx.now)):
        return
    last = max(each.place or 0 for each in event.entrants if each.side in played)
    placed = {e.user_id: e for e in podium(event) if e.user_id and (e.place or last) < last}
    month = calendar.month_at(tx.now)
    about = event.format, EVERY_GAME if event.is_evening else event.game, month.number, tx.now
    won = [
        Trophy(event.guild_id, event.id, user_id, *about, each.place or 0, among)
        for user_id, each in placed.items()
    ]
    await standings.enrol(tx.db, event.guild_id, {n: each.name for n, each in placed.items()})
    await trophies.award(tx.db, event.guild_id, event.id, won)


async def _honoured_on(tx: TournamentTransaction, day: Day) -> bool:
    """The same players give each other trophies once a day, or they could resign all evening."""
    field = _field(tx.tournament)
    for key in await trophies.events_of(tx.db, tx.tournament.guild_id, day):
        earlier = _field(await find(tx.db, key))
        # Whoever has erased their data since may be any of them.
        if len(earlier) == len(field) and set(earlier) <= {*field, None}:
            return True
    return False


def _field(event: Tournament) -> list[int | None]:
    played = has_played(event)
    return [each.user_id for each in event.entrants if each.side in played]
