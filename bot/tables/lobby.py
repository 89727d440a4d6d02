"""Before the game: who sits down, and on what terms."""

from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager

from bot.tables import casino, limits, stakes, start, terms
from bot.tables.clocks import DAY
from bot.tables.session import Person, Session, Work
from data import invitations, tables
from data.tables import Player, Status
from games.core import Quoted, Refusal, Seat
from games.showcase import NAMES

REMOVED_FOR = 30 * DAY


def capacity(session: Session) -> int:
    return session.table.size or max(session.game.players)


def teams(session: Session) -> Sequence[Sequence[Seat]]:
    """The teams among which partners may be chosen."""
    count = session.table.size or max(session.game.usual_players, session.expected)
    options = session.game.settle_options(count, session.options)
    return () if session.table.seats_drawn else session.game.teams(count, options)


async def join(work: Work, person: Person, seen: str, team: int | None = None) -> None:
    """Sit down, accept a challenge or change team. `seen` marks the terms that the member saw."""
    _check_lobby(work)
    table = work.table
    seat = work.seat_of(person.id)
    if seat is None:
        if len(table.players) >= capacity(work) and (guests := _awaited(work)):
            raise Refusal("tables.reserved", who=guests)
        _check_room(work)
    elif not (table.players[seat].invited or team is not None or _has_new_roles(work, person)):
        raise Refusal("core.already_seated")
    if (seat is None or table.players[seat].invited) and not table.tournament:
        await check_free(work, person)
    terms.check_seen(table, seen)
    if seat is None:
        seat = len(table.players)
        table.players.append(person.as_player())
    await stakes.check_seat(work, person.id, person.name)
    if table.opener_id:
        await invitations.accept(work.db, table.opener_id, person.id)
    casino.note_roles(work, person)
    player = table.players[seat]
    player.name, player.language, player.invited = person.name, person.language, False
    if team is not None and team != player.team:
        taken = sum(other.team == team for other in table.players)
        if team not in range(len(teams(work))) or taken >= len(teams(work)[team]):
            raise Refusal("tables.team_full")
        player.team = team
    table.active_at = work.now
    await start_if_full(work)


def leave(work: Work, user_id: int) -> None:
    """Stand up, or decline a challenge. The lobby closes behind its last member."""
    _check_lobby(work)
    seat = work.seat_of(user_id)
    if seat is None:
        raise Refusal("tables.not_here")
    table = work.table
    del table.players[seat]
    staying = [player.user_id for player in table.players if player.user_id and not player.invited]
    if not staying or table.tournament:
        table.status = Status.CANCELLED
    if table.opener_id == user_id:
        table.opener_id = staying[0] if staying else None
    if table.running and table.seats_drawn:
        table.seats_drawn = False  # the others would shift, and change partners or sides
        _ask_again(work)


async def add_robot(work: Work, person: Person) -> None:
    check_opener(work, person)
    casino.note_roles(work, person)
    _check_room(work)
    work.table.players.append(new_robot(work))
    work.table.active_at = work.now
    await start_if_full(work)


async def begin(work: Work, person: Person, seen: str) -> None:
    check_opener(work, person)
    terms.check_seen(work.table, seen)
    if silent := _awaited(work):
        raise Refusal("tables.awaiting", who=silent)
    casino.note_roles(work, person)
    await start.start(work)


@asynccontextmanager
async def amending(work: Work, person: Person) -> AsyncIterator[None]:
    """Within it the opener changes the table. If its terms change, the others must agree again."""
    check_opener(work, person)
    agreed, cost = work.terms.mark, work.risk.jetons
    yield
    if work.game.buy_in(work.expected, work.options):
        work.table.stake = 0  # the new options have jetons of their own
    start.check_setup(work)
    if work.risk.jetons > cost:
        await stakes.check_seat(work, person.id, person.name)
    work.table.active_at = work.now
    if work.terms.mark != agreed:
        _ask_again(work)


async def remove(work: Work, name: str) -> None:
    """Send away the robot of that name; or the member with that id, who cannot come back."""
    table = work.table
    for seat, player in enumerate(table.players):
        if handle(player) == name and player.user_id != table.opener_id:
            del table.players[seat]
            table.seats_drawn = False
            if player.user_id:
                await invitations.bar(work.db, table.id, player.user_id, work.now + REMOVED_FOR)
            return
    raise Refusal("tables.already_gone")


def handle(player: Player) -> str:
    return str(player.user_id or player.name)


def set_stake(work: Work, stake: int) -> None:
    if stake and work.game.buy_in(work.expected, work.options):
        raise Refusal("tables.has_own_jetons")
    if stake and work.expected == 1:
        raise Refusal("tables.no_stake_alone")
    if not 0 <= stake <= limits.MOST_JETONS:
        raise Refusal("tables.stake_range", most=limits.MOST_JETONS)
    work.table.stake, work.table.counters = stake, not stake


def new_robot(work: Work) -> Player:
    names = (f"🤖 {name}" for name in NAMES)
    name = next(name for name in names if name not in work.names)
    return Player(None, name, work.table.language, work.table.level)


async def start_if_full(work: Work) -> None:
    players = work.table.players
    if len(players) == capacity(work) and not any(player.invited for player in players):
        await start.start(work)


async def check_free(work: Work, person: Person) -> None:
    """Whether this member may take one more seat, and at this game."""
    if work.before and await invitations.is_barred(work.db, work.table.id, person.id):
        raise Refusal("tables.removed")
    await casino.check_admitted(work, person.id, person.roles)
    if await tables.seats_taken(work.db, person.id) >= limits.TABLES_A_MEMBER:
        raise Refusal("tables.too_many", most=limits.TABLES_A_MEMBER)


def check_opener(session: Session, person: Person) -> None:
    _check_lobby(session)
    table = session.table
    if table.opener_id is None:
        raise Refusal("tables.outdated")
    if person.id != table.opener_id:
        opener = next(player for player in table.players if player.user_id == table.opener_id)
        raise Refusal("tables.opener_only", who=Quoted(opener.name))


def _ask_again(work: Work) -> None:
    """The lobby shows who has yet to agree, and pings nobody: an opener could do it without end."""
    table = work.table
    table.amended = True
    for player in table.players:
        player.invited = player.user_id not in (None, table.opener_id)


def _has_new_roles(session: Session, person: Person) -> bool:
    """A casino lobby may be waiting for one of them."""
    known = next(player.roles for player in session.table.players if player.user_id == person.id)
    return session.game.family == "casino" and set(known or ()) != person.roles


def _awaited(session: Session) -> tuple[Quoted, ...]:
    return tuple(Quoted(player.name) for player in session.table.players if player.invited)


def _check_lobby(session: Session) -> None:
    if session.table.status is not Status.LOBBY:
        raise Refusal("tables.already_started" if session.playing else "tables.closed")


def _check_room(session: Session) -> None:
    if len(session.table.players) >= capacity(session):
        raise Refusal("tables.full")
