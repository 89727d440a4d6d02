"""Who may bet, and how much. A limit holds from the moment that it is set: see `docs/tables.md`."""

from collections import Counter
from collections.abc import Collection
from contextlib import suppress

from bot.tables.snapshot import Person, TableSnapshot, TableTransaction
from bot.tables.stakes import escrow
from data.engine.transaction import Db
from data.members import aliases, settings
from data.models.settings import Server
from data.models.tables import Place
from games import Match
from games.core import Quoted, Refusal, Seat


async def check_admitted(tx: TableTransaction, user_id: int, roles: Collection[int]) -> None:
    """Refuse a casino table to someone whom their server, or their own choice, keeps from it."""
    if tx.game.family != "casino":
        return
    await check_not_excluded(tx, user_id)
    check_server(tx.home, await tx.server(), roles)


async def check_player(tx: TableTransaction, seat: Seat) -> None:
    """For one who is seated. A guest is told nothing of the club's channels and roles."""
    player, user_id = tx.table.players[seat], tx.humans[seat]
    if player.origin is None:
        return await check_admitted(tx, user_id, player.roles or ())
    if await _barred(tx, seat):
        raise Refusal("guests.not_admitted")
    return await check_not_excluded(tx, user_id)


async def check_not_excluded(tx: TableTransaction, user_id: int) -> None:
    if tx.game.family == "casino" and (until := await excluded_until(tx.db, user_id)) > tx.now:
        raise Refusal("tables.excluded", until=str(int(until)))


async def excluded_until(db: Db, user_id: int) -> float:
    member = await settings.load_member(db, user_id)
    return max(member.excluded_until, await aliases.excluded_until(db, user_id))


def check_server(place: Place, server: Server, roles: Collection[int]) -> None:
    check_open(place, server)
    if not has_role(server, roles):
        raise Refusal("tables.casino_role", role=str(server.casino_role))


def check_open(place: Place, server: Server) -> None:
    if not server.casino:
        raise Refusal("tables.casino_closed")
    if not place.among(server.casino_channels):
        channels = tuple(f"<#{channel}>" for channel in server.casino_channels)
        raise Refusal("tables.casino_elsewhere", channels=channels)


async def check_all_admitted(tx: TableTransaction) -> None:
    """As a lobby starts. Whoever reads the refusal does not learn of another's self-exclusion."""
    if tx.game.family != "casino":
        return
    if not tx.table.has_guests:  # who must not read which channels the club has
        check_open(tx.home, await tx.server())
    for seat in tx.humans:
        try:
            await check_player(tx, seat)
        except Refusal:
            raise Refusal("tables.not_admitted", who=Quoted(tx.names[seat])) from None


def note_roles(snapshot: TableSnapshot, seat: Seat | None, person: Person) -> None:
    """Discord gives a member's roles only with their clicks on the server."""
    if seat is not None and snapshot.game.family == "casino":
        player = snapshot.table.players[seat]
        player.roles = sorted(person.roles) or player.roles or []


def forget_roles(tx: TableTransaction) -> None:
    for seat, player in enumerate(tx.table.players):
        if not tx.table.running or (tx.started and seat not in tx.present):
            player.roles = None


async def check_bet(tx: TableTransaction, person: Person, seat: Seat, before: Match) -> None:
    """After a move: refuse it if it is a bet that the member may no longer make."""
    if not _banked(before) or not _slip(tx.match, seat) - _slip(before, seat):
        return
    await check_player(tx, seat)
    room = await _room(tx, seat)
    if room is not None and _wagered(tx.match, seat) > room:
        cap, room = (await tx.server()).loss_cap or 0, max(0, room - _wagered(before, seat))
        raise Refusal("tables.loss_cap", who=Quoted(person.name), cap=cap, room=room)


async def hold_to_limits(tx: TableTransaction) -> None:
    """Nobody is waited for who cannot bet. What they have confirmed plays out."""
    match = tx.match
    if match.outcome or not (tx.table.club_id or tx.table.has_guests) or not _banked(match):
        return
    if match.is_open:
        while await _pass_over_one(tx):
            match.play_forced(tx.orders, tx.present)
        return
    # A bank that goes round has no cashing out, and puts each stack at risk unasked.
    for seat in tx.humans:
        room, stack = await _room(tx, seat), tx.game.jetons(match.state)[seat]
        capped = room is not None and max(room, 0) < stack
        if reason := await _barred(tx, seat) or ("cap" if capped else ""):
            tx.table.players[seat].exit_reason = reason
            match.abort()
            return


async def _pass_over_one(tx: TableTransaction) -> bool:
    match = tx.match
    for seat in (seat for seat in match.waiting if seat in tx.humans):
        barred = await _barred(tx, seat)
        if _slip(match, seat):
            room = await _room(tx, seat)
            if not barred and (room is None or _wagered(match, seat) <= room):
                continue  # theirs to confirm or to clear
            barred = barred or "slip"  # leaving clears it; the window's end would confirm it
        if reason := barred or await _spent(tx, seat):
            if barred or not _wagered(match, seat):
                tx.table.players[seat].exit_reason = reason
                match.leave(seat)
            else:
                match.timeout(seat)  # a standing bet may yet give them room
            return True
    return False


async def _barred(tx: TableTransaction, seat: Seat) -> str:
    """Those who exclude themselves are cashed out as they do."""
    player = tx.table.players[seat]
    reason = _keeps_out(await tx.server(), tx.home, player.roles)
    if player.origin and not reason:
        own = await settings.load_server(tx.db, player.origin)
        return _keeps_out(own, tx.locate(tx.table.place_of(player.user_id)), player.roles)
    return reason


def _keeps_out(server: Server, place: Place, roles: Collection[int] | None) -> str:
    # On a peer's server a channel's category is unknown, and may be what lets it in.
    elsewhere = place.category_id is not None and not place.among(server.casino_channels)
    if not server.casino or elsewhere:
        return "closed"
    return "" if roles is None or has_role(server, roles) else "role"


async def _spent(tx: TableTransaction, seat: Seat) -> str:
    room = await _room(tx, seat)
    if room is not None and room <= _wagered(tx.match, seat):
        return "cap"
    if not tx.for_jetons or not tx.match.is_broke(seat):
        return ""
    with suppress(Refusal):
        funds = await escrow.funds(tx, tx.humans[seat], tx.names[seat], least=1)
        if (funds or 0) > escrow.unsettled(tx, seat):
            return ""
    return "broke"


async def _room(tx: TableTransaction, seat: Seat) -> int | None:
    """What the seat may still lose today. The ledger counts its whole stack as lost already."""
    cap = (await tx.server()).loss_cap
    if cap is None or not tx.for_jetons:
        return None
    await escrow.carry_over(tx)
    today = (await tx.server()).calendar.day_at(tx.now)
    lost = await escrow.ledger_of(tx).lost_on(tx.humans[seat], today)
    stack = tx.game.jetons(tx.match.state)[seat]
    return cap - lost - escrow.unsettled(tx, seat) + stack


def _banked(match: Match) -> bool:
    return match.game.bets(match.state, 0) is not None


def _slip(match: Match, seat: Seat) -> Counter[str]:
    bets = match.game.bets(match.state, seat)
    return Counter(bets.placed if bets else {})


def _wagered(match: Match, seat: Seat) -> int:
    bets = match.game.bets(match.state, seat)
    return sum(bets.placed.values()) + bets.standing if bets else 0


def has_role(server: Server, roles: Collection[int]) -> bool:
    return not server.casino_role or server.casino_role in roles
