"""Whether a table is open to anyone, and what becomes of a lobby to which nobody comes."""

from bot.tables.lobby import roll_call, seating, start
from bot.tables.paces import IDLE
from bot.tables.snapshot import Person, TableSnapshot, TableTransaction
from data.club import wishes
from data.models.finding import Vacancy
from data.models.tables import Status, TableKind
from data.tables import vacancies


def lacks_players(snapshot: TableSnapshot) -> bool:
    """A friendly lobby with a free seat, which awaits nobody in particular."""
    table = snapshot.table
    friendly = table.status is Status.LOBBY and table.kind == TableKind.FRIENDLY
    return friendly and len(table.players) < seating.capacity(snapshot) and not table.awaited


def vacancy_of(snapshot: TableSnapshot) -> Vacancy | None:
    table, home = snapshot.table, snapshot.table.displays[0]
    if not (lacks_players(snapshot) or _takes_bettors(snapshot)):
        return None
    if table.code:  # its free seats are meant for those who were given it
        return None
    public = home.holds_channel and table.setup.private is False
    if not public or table.club_id is None or home.place.guild_id != table.club_id:
        return None
    until = (
        table.opened_at + IDLE if snapshot.started else table.clock.active_at + snapshot.pace.lobby
    )
    channel_id = home.place.parent_id or home.place.channel_id
    return Vacancy(table.club_id, channel_id, table.game, table.setup.pace, snapshot.across, until)


async def update(tx: TableTransaction) -> None:
    vacancy = vacancy_of(tx)
    if vacancy != (vacancy_of(tx.before) if tx.before else None):
        await vacancies.save(tx.db, tx.table.id, vacancy)
    if tx.before and not tx.before.started:
        # Whoever stands up is no longer looking, unlike one who missed a roll call.
        missed = roll_call.called(tx.before.table) if has_waited(tx.before, tx.now) else ()
        if gone := {*tx.before.humans.values()} - {*tx.humans.values(), *missed}:
            await wishes.stop_looking(tx.db, gone, tx.table.game)


def unseat_the_silent(tx: TableTransaction) -> None:
    """Those who have not answered a roll call make way for others."""
    if tx.table.clock.held_at is None and has_waited(tx, tx.now):
        while silent := roll_call.called(tx.table):
            seating.leave(tx, silent[0])


def has_waited(snapshot: TableSnapshot, now: float) -> bool:
    """Long enough to offer its opener robots, or to end a roll call."""
    return now >= snapshot.table.clock.active_at + snapshot.pace.patience


def usual_size(snapshot: TableSnapshot) -> int:
    """The seats to fill: those that the opener asked for, or as many as the game usually has."""
    game, table = snapshot.game, snapshot.table
    least = max(len(table.players) + 1, game.usual_players)
    return table.setup.size or min(count for count in game.players if count >= least)


async def fill_with_robots(tx: TableTransaction, person: Person) -> None:
    """And start."""
    seating.check_opener(tx, person)
    size = usual_size(tx) if lacks_players(tx) else 0
    await seating.add_robot(tx, person)
    while len(tx.table.players) < size:
        await seating.add_robot(tx, person)
    if not (tx.started or tx.table.awaited):
        await start.start(tx)


def _takes_bettors(snapshot: TableSnapshot) -> bool:
    if not (snapshot.playing and snapshot.started and snapshot.match.is_open):
        return False
    friendly = snapshot.table.kind == TableKind.FRIENDLY
    return friendly and len(snapshot.match.seated) < max(snapshot.game.players)
