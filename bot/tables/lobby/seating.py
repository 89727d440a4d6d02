"""Before the game: who sits down, and on what terms."""

import hmac
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from dataclasses import replace

from bot.core import limits
from bot.core.calendar import DAY
from bot.tables import displays, oversight, terms
from bot.tables.lobby import access, guests, roll_call, start
from bot.tables.snapshot import Person, TableSnapshot, TableTransaction
from bot.tables.stakes import casino, escrow
from data.members import rations, settings
from data.models.moderation import Deed
from data.models.tables import Place, Player, Status, Table
from data.tables import tables
from games.core import Quoted, Refusal, Seat
from games.showcase import NAMES

REMOVED_FOR = 30 * DAY


def capacity(snapshot: TableSnapshot) -> int:
    return snapshot.table.setup.size or max(snapshot.game.players)


def teams(snapshot: TableSnapshot) -> Sequence[Sequence[Seat]]:
    """The teams among which partners may be chosen."""
    count = snapshot.table.setup.size or max(snapshot.game.usual_players, snapshot.expected)
    options = snapshot.game.settle_options(count, snapshot.options)
    return () if snapshot.table.setup.seats_drawn else snapshot.game.teams(count, options)


async def join_from(
    tx: TableTransaction, person: Person, place: Place, seen: str | None, *, private: bool = False
) -> None:
    """As `join`, from any channel or the member's DM, where the table is then shown too.

    A member who has `seen` no terms is seated only if nothing is at risk for them. `private` is for
    a private thread. A channel that another table has is refused with `tables.busy`.
    """
    _check_lobby(tx)
    if not tx.table.display_in(place.channel_id):
        await guests.check_shown_on(tx, place.guild_id)
        language = (await settings.load_server(tx.db, place.guild_id)).language or person.language
        await displays.add(tx, place, None if place.guild_id else person.id, language)
    await _sit(tx, replace(person, channel_id=place.channel_id), seen, private=private)


async def join(tx: TableTransaction, person: Person, seen: str, team: int | None = None) -> None:
    """Sit down, accept a challenge or change team. `seen` marks the terms that the member saw."""
    _check_lobby(tx)
    if tx.seat_of(person.id) is None:
        await guests.check_uninvited(tx, guests.origin(tx.table, person))
    await _sit(tx, person, seen, team)


async def _sit(
    tx: TableTransaction,
    person: Person,
    seen: str | None,
    team: int | None = None,
    *,
    private: bool = False,
) -> None:
    table, risk, foreseen = tx.table, tx.risk, tx.across
    seat = tx.seat_of(person.id)
    if seat is None:
        if len(table.players) >= capacity(tx) and table.awaited:
            raise Refusal("tables.reserved", who=_awaited(tx))
        check_room(tx)
    elif not (table.players[seat].invited or team is not None or _has_new_roles(tx, seat, person)):
        raise Refusal("core.already_seated")
    sitting = seat is None or table.players[seat].invited
    if sitting and not tx.policy.fixture:
        await check_free(tx, person)
    if seen is not None:
        terms.check_seen(table, seen)
    if seat is None:
        seat = len(table.players)
        table.players.append(person.as_player())
        if guests.origin(table, person) is not None:
            table.series = table.id  # the tally of earlier games is not for another server
    player = table.players[seat]
    if sitting:
        guests.note_place(table, player, person)
        displays.drop_deserted(table)
    table.setup.private = private or table.setup.private
    if table.has_guests or private:
        guests.play_for_fun(table)
    if seen is None and (tx.risk.jetons or tx.risk.rated):
        raise terms.NewTerms(table.id)
    if (tx.risk.jetons, tx.risk.rated) != (risk.jetons, risk.rated) and not foreseen:
        _ask_again(tx)
    await escrow.check_seat(tx, person.id, person.name)
    if table.opener_id:
        await rations.restore(tx.db, table.opener_id, person.id)
    casino.note_roles(tx, seat, person)
    player.name, player.language, player.invited = person.name, person.language, False
    if team is not None and team != player.team:
        taken = sum(other.team == team for other in table.players)
        if team not in range(len(teams(tx))) or taken >= len(teams(tx)[team]):
            raise Refusal("tables.team_full")
        player.team = team
    keep_open(tx, person)
    await start_if_full(tx)


def leave(tx: TableTransaction, user_id: int) -> None:
    """Stand up, or decline a challenge. The lobby closes behind its last member."""
    _check_lobby(tx)
    table = tx.table
    del table.players[tx.require_seat(user_id, "tables.not_here")]
    if tx.policy.fixture:
        table.status = Status.CANCELLED
    else:
        _pass_on(table)
    _after_departure(table)
    if table.running and table.setup.seats_drawn:
        table.setup.seats_drawn = False  # the others would shift, and change partners or sides
        _ask_again(tx)


async def add_robot(tx: TableTransaction, person: Person) -> None:
    check_opener(tx, person)
    casino.note_roles(tx, tx.seat_of(person.id), person)
    check_room(tx)
    tx.table.players.append(new_robot(tx))
    await oversight.record_in_lobby(tx, person, Deed.AMEND)
    keep_open(tx, person)
    await start_if_full(tx)


async def begin(tx: TableTransaction, person: Person, seen: str) -> None:
    check_opener(tx, person)
    terms.check_seen(tx.table, seen)
    roll_call.note_present(tx, person.id)
    if silent := _awaited(tx):
        raise Refusal("tables.awaiting", who=silent)
    casino.note_roles(tx, tx.seat_of(person.id), person)
    await oversight.record_in_lobby(tx, person, Deed.START)
    await start.start(tx)


@asynccontextmanager
async def amending(tx: TableTransaction, person: Person) -> AsyncIterator[None]:
    """Within it the member changes the table. If its terms change, the others must agree again."""
    check_opener(tx, person)
    agreed, cost = tx.terms.mark, tx.risk.jetons
    seated = [player for player in tx.table.players if player.user_id]
    yield
    removed = next((each for each in seated if each.user_id not in tx.humans.values()), None)
    await oversight.record_in_lobby(tx, person, Deed.UNSEAT if removed else Deed.AMEND, removed)
    if tx.game.buy_in(tx.expected, tx.options):
        tx.table.setup.stake = 0  # the new options have jetons of their own
    terms.check_playable(tx.terms, tx.expected)
    if tx.risk.jetons > cost and tx.seat_of(person.id) is not None:
        await escrow.check_seat(tx, person.id, person.name)
    if tx.terms.mark != agreed:
        _ask_again(tx, but=person.id)
    keep_open(tx, person)


async def remove(tx: TableTransaction, name: str, by: int | None = None) -> None:
    """Send away the robot of that name; or the member with that id, who cannot come back."""
    table = tx.table
    for seat, player in enumerate(table.players):
        if handle(table, player) == name and player.user_id != (by or table.opener_id):
            del table.players[seat]
            _pass_on(table)
            table.setup.seats_drawn = False
            _after_departure(table)
            if player.user_id:
                await rations.bar(tx.db, table.id, player.user_id, tx.now + REMOVED_FOR)
            return
    raise Refusal("tables.already_gone")


def handle(table: Table, player: Player) -> str:
    """Names a seat in a menu, which must not give away an id from another server."""
    name = str(player.user_id or player.name)
    if table.has_guests:
        return hmac.new(table.seed.encode(), name.encode(), "sha256").hexdigest()[:20]
    return name


def set_stake(tx: TableTransaction, stake: int) -> None:
    if stake and tx.table.has_guests:
        raise Refusal("guests.no_stake")
    if stake and tx.table.setup.teaching:
        raise Refusal("teaching.no_stake")
    if stake and tx.table.setup.private:
        raise Refusal("tables.no_stake_in_private")
    if stake and tx.game.buy_in(tx.expected, tx.options):
        raise Refusal("tables.has_own_jetons")
    if stake and tx.expected == 1:
        raise Refusal("tables.no_stake_alone")
    if not 0 <= stake <= limits.MOST_JETONS:
        raise Refusal("tables.stake_range", most=limits.MOST_JETONS)
    tx.table.setup.stake, tx.table.setup.counters = stake, not stake


def new_robot(tx: TableTransaction) -> Player:
    names = (f"🤖 {name}" for name in NAMES)
    name = next(name for name in names if name not in tx.names)
    return Player(None, name, tx.table.language, tx.table.setup.level)


async def start_if_full(tx: TableTransaction) -> None:
    if len(tx.table.players) == capacity(tx) and not any(p.invited for p in tx.table.players):
        await start.start(tx)


async def check_free(tx: TableTransaction, person: Person) -> None:
    """Whether this member may take one more seat, and at this game."""
    if tx.before and await rations.is_barred(tx.db, tx.table.id, person.id):
        raise Refusal("tables.removed")
    await guests.check_admitted(tx, person)
    await access.check_host(tx, person)
    if await tables.seats_taken(tx.db, person.id) >= limits.TABLES_A_MEMBER:
        raise Refusal("tables.too_many", most=limits.TABLES_A_MEMBER)


def check_opener(snapshot: TableSnapshot, person: Person) -> None:
    _check_lobby(snapshot)
    table = snapshot.table
    if table.opener_id is None:
        raise Refusal("tables.outdated")
    if person.id != table.opener_id and not snapshot.is_overseen_by(person):
        opener = next(player for player in table.players if player.user_id == table.opener_id)
        raise Refusal("tables.opener_only", who=Quoted(opener.name))


def _pass_on(table: Table) -> None:
    """A lobby whose opener has gone is the next member's, and closes if none has agreed to play."""
    seated = [player for player in table.players if player.user_id]
    seated.sort(key=lambda player: player.origin is not None)  # a guest only if need be
    if all(player.user_id != table.opener_id for player in seated):
        table.code = table.code_until = None
        table.opener_id = next((each.user_id for each in seated if not each.invited), None)
        if table.opener_id is None:
            table.status = Status.CANCELLED


def _after_departure(table: Table) -> None:
    if guests.are_alone(table):
        table.status = Status.CANCELLED
    if table.running:
        displays.drop_deserted(table)


def keep_open(tx: TableTransaction, person: Person) -> None:
    """A yes lasts a lobby's time, so nobody winds that clock while another member's stands."""
    roll_call.note_present(tx, person.id)
    if all(player.invited or player.user_id in (None, person.id) for player in tx.table.players):
        tx.table.clock.active_at = tx.now


def _ask_again(tx: TableTransaction, but: int | None = None) -> None:
    """The lobby shows who has yet to agree, and pings nobody: an opener could do it without end."""
    table = tx.table
    table.setup.amended = True
    for player in table.players:
        player.invited |= player.user_id not in (None, but or table.opener_id)


def _has_new_roles(snapshot: TableSnapshot, seat: Seat, person: Person) -> bool:
    """A casino lobby may be waiting for one of them."""
    known = snapshot.table.players[seat].roles
    return snapshot.game.family == "casino" and set(known or ()) != person.roles


def _awaited(snapshot: TableSnapshot) -> tuple[Quoted, ...]:
    return tuple(Quoted(player.name) for player in snapshot.table.players if player.invited)


def _check_lobby(snapshot: TableSnapshot) -> None:
    if snapshot.table.status is not Status.LOBBY:
        raise Refusal("tables.already_started" if snapshot.playing else "tables.closed")


def check_room(snapshot: TableSnapshot) -> None:
    if len(snapshot.table.players) >= capacity(snapshot):
        raise Refusal("tables.full")
