"""Before the game: who sits down, and on what terms."""

import zlib
from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from bot.tables import limits, stakes, start
from bot.tables.session import Person, Session, Work
from data import tables
from data.tables import Player, Status
from games.core import Quoted, Refusal, Seat
from games.showcase import NAMES


def capacity(session: Session) -> int:
    return session.table.size or max(session.game.players)


def teams(session: Session) -> Sequence[Sequence[Seat]]:
    """The teams among which partners may be chosen."""
    count = session.table.size or max(session.game.usual_players, session.expected)
    options = session.game.settle_options(count, session.options)
    return () if session.table.seats_drawn else session.game.teams(count, options)


def terms_mark(session: Session) -> str:
    """Names the pace and the rules, with which an opener could rig a game as with its cost."""
    table = session.table
    return f"{zlib.crc32(repr((table.pace, sorted(table.options.items()))).encode()):x}"


def check_terms(session: Session, seen: str) -> None:
    """Where there is something to lose, a yes holds only for the terms that the member saw."""
    _check_lobby(session)
    if (session.cost or session.rated) and seen != terms_mark(session):
        raise Refusal("tables.new_terms")


async def join(work: Work, person: Person, agreed: int, team: int | None = None) -> None:
    """Sit down, accept a challenge or change team. `agreed` is the cost that the member saw."""
    _check_lobby(work)
    table = work.table
    if work.cost > agreed:
        raise Refusal("tables.dearer", cost=work.cost)
    seat = work.seat_of(person.id)
    if seat is None:
        if len(table.players) >= capacity(work) and (guests := _awaited(work)):
            raise Refusal("tables.reserved", who=guests)
        _check_room(work)
        await check_free(work, person)
        seat = len(table.players)
        table.players.append(person.as_player())
    elif table.players[seat].invited:
        await stakes.check_admitted(work, person)
    elif team is None:
        raise Refusal("core.already_seated")
    await stakes.funds(work, person.id, person.name, work.cost)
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


async def add_robot(work: Work, person: Person) -> None:
    check_opener(work, person)
    _check_room(work)
    work.table.players.append(new_robot(work))
    work.table.active_at = work.now
    await start_if_full(work)


async def begin(work: Work, person: Person) -> None:
    check_opener(work, person)
    if silent := _awaited(work):
        raise Refusal("tables.awaiting", who=silent)
    await start.start(work)


@contextmanager
def new_terms(work: Work, person: Person) -> Iterator[None]:
    """Within it the opener changes the table. Those with jetons at risk must then agree anew."""
    check_opener(work, person)
    cost, mark = work.cost, terms_mark(work)
    yield
    start.check_setup(work)
    if work.game.buy_in(work.expected, work.options):
        work.table.stake = 0  # the new options have jetons of their own
    work.table.active_at = work.now
    if work.cost > cost or (work.cost and terms_mark(work) != mark):
        for player in work.table.players:
            player.invited = player.user_id not in (None, person.id)


def remove(work: Work, name: str) -> None:
    """Send away the robot of that name, or the member with that id."""
    for seat, player in enumerate(work.table.players):
        if handle(player) == name and player.user_id != work.table.opener_id:
            del work.table.players[seat]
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
    await stakes.check_admitted(work, person)
    if len(await tables.of_member(work.db, person.id)) >= limits.TABLES_A_MEMBER:
        raise Refusal("tables.too_many", most=limits.TABLES_A_MEMBER)


def check_opener(session: Session, person: Person) -> None:
    _check_lobby(session)
    table = session.table
    if table.opener_id is None:
        raise Refusal("tables.outdated")
    if person.id != table.opener_id:
        opener = next(player for player in table.players if player.user_id == table.opener_id)
        raise Refusal("tables.opener_only", who=Quoted(opener.name))


def _awaited(session: Session) -> tuple[Quoted, ...]:
    return tuple(Quoted(player.name) for player in session.table.players if player.invited)


def _check_lobby(session: Session) -> None:
    if session.table.status is not Status.LOBBY:
        raise Refusal("tables.already_started" if session.playing else "tables.closed")


def _check_room(session: Session) -> None:
    if len(session.table.players) >= capacity(session):
        raise Refusal("tables.full")
