"""A newcomer takes a seat that a robot holds, if all who are playing agree."""

from bot.core.calendar import DAY
from bot.tables import displays
from bot.tables.actions import requests
from bot.tables.clocks import notices
from bot.tables.lobby import guests, seating
from bot.tables.snapshot import Outdated, Person, TableSnapshot, TableTransaction
from data.members import blocks, rations
from data.models.tables import Claim, Player, SeatClock, Table
from games.core import Quoted, Refusal, Seat

REMEMBERED = 365 * DAY  # that someone has seen a hand at a table


def free_seats(snapshot: TableSnapshot) -> list[Seat]:
    """A robot's own; or a leaver's, once they have given it up or erased their data."""
    if _obstacle(snapshot):
        return []
    players, absent = snapshot.table.players, snapshot.match.absent
    given_up = {seat for seat in absent if players[seat].offers_seat or not players[seat].user_id}
    return [seat for seat, player in enumerate(players) if player.level or seat in given_up]


def may_offer(snapshot: TableSnapshot, seat: Seat) -> bool:
    left = not _obstacle(snapshot) and seat in snapshot.match.absent
    return left and not snapshot.table.players[seat].offers_seat


def offer(tx: TableTransaction, person: Person) -> None:
    """The leaver may still come back, until someone has the seat."""
    seat = tx.require_seat(person.id)
    if obstacle := _obstacle(tx):
        raise Refusal(obstacle)
    if seat not in tx.match.absent:
        raise Refusal("core.not_absent")
    tx.table.players[seat].offers_seat = True


async def ask(tx: TableTransaction, person: Person, seat: Seat | None) -> None:
    table = tx.table
    lapse(tx)
    if tx.seat_of(person.id) is not None:
        raise Refusal("guests.sat_here")
    if seat is None or seat not in free_seats(tx):
        raise Refusal(_obstacle(tx) or "guests.seat_gone")
    if pending := table.pending_claim:
        raise Refusal("guests.claim_pending", who=Quoted(pending.name))
    await _check_newcomer(tx, person)
    # Or asking and withdrawing would ping the players without end.
    if when := await rations.spend(tx.db, person.id, int(table.id, 16), tx.now, 1, tx.pace.lobby):
        raise Refusal("guests.asked_lately", when=str(int(when)))
    until, roles = tx.now + tx.pace.lobby, sorted(person.roles) * (tx.game.family == "casino")
    claim = Claim(seat, person.name, person.language, person.channel_id, roles, until, [])
    table.claimant_id, table.claim = person.id, list(claim)
    requests.forget_refusals(tx)
    notices.call_for_answers(tx)


def agree(tx: TableTransaction, person: Person, seen: str) -> None:
    """A yes holds for the request that was `seen`."""
    table, seat = tx.table, requests.present_seat(tx, person)
    claim = _pending(tx)
    if seen != mark(table):
        raise Outdated
    table.claim = list(claim._replace(agreed=sorted({*claim.agreed, seat})))
    if table.players[seat].notice == notices.ASKED:
        table.players[seat].notice = None


async def decline(tx: TableTransaction, person: Person) -> None:
    """A no is final."""
    table, seat = tx.table, requests.present_seat(tx, person)
    _pending(tx)
    assert table.claimant_id is not None
    await rations.bar(tx.db, table.id, table.claimant_id, tx.now + seating.REMOVED_FOR)
    table.players[seat].declined = "seat"
    _forget(table)


def withdraw(tx: TableTransaction, person: Person) -> None:
    if tx.table.claimant_id != person.id:
        raise Refusal("guests.no_claim")
    _forget(tx.table)


def mark(table: Table) -> str:
    """Names the request on a button, without the newcomer's id."""
    return f"{claim.seat}/{claim.until:.3f}" if (claim := table.pending_claim) else ""


def lapse(tx: TableTransaction) -> None:
    for seat in tx.present if tx.started else ():
        tx.table.players[seat].offers_seat = False
    claim = tx.table.pending_claim
    if claim and (claim.until <= tx.now or claim.seat not in free_seats(tx)):
        _forget(tx.table)


async def settle(tx: TableTransaction) -> None:
    """After any change, since the last player who was waited for may leave instead of answering."""
    lapse(tx)
    claim, user_id = tx.table.pending_claim, tx.table.claimant_id
    if not (claim and user_id and tx.present and set(tx.present) <= set(claim.agreed)):
        return
    _forget(tx.table)
    person = Person(user_id, claim.name, claim.language, frozenset(claim.roles), claim.channel_id)
    try:
        await _check_newcomer(tx, person)
    except Refusal:
        return  # such as a ban since they asked, which is not for the players to read
    await _hand_over(tx, claim.seat, person)


async def remember(tx: TableTransaction, user_id: int) -> None:
    """Whoever knows one hand must never be given another."""
    await rations.bar(tx.db, tx.table.id, user_id, tx.now + REMEMBERED)


async def _hand_over(tx: TableTransaction, seat: Seat, person: Person) -> None:
    table, former = tx.table, tx.table.players[seat]
    if len(tx.humans) == 1 and not tx.pace.total:  # a lone member's turn had no deadline
        for player in table.players:
            player.clock.since = player.clock.remind_at = None
    if former.user_id:
        await remember(tx, former.user_id)
        table.drafts.pop(str(former.user_id), None)
        table.opener_id = None if table.opener_id == former.user_id else table.opener_id
    tx.match.take_over(seat)
    player = table.players[seat] = Player(
        person.id,
        person.name,
        person.language,
        team=former.team,
        took_over=len(tx.match.lines),
        clock=SeatClock(bank=former.clock.bank if tx.pace.total else tx.pace.bank),
        roles=sorted(person.roles) or None,
    )
    guests.note_place(table, player, person)
    displays.drop_deserted(table)
    guests.play_for_fun(table)


async def _check_newcomer(tx: TableTransaction, person: Person) -> None:
    """One refusal serves for a no, a block and a former seat, so that none tells of a block."""
    if (
        tx.table.display_in(person.channel_id) is None
        or await rations.is_barred(tx.db, tx.table.id, person.id)
        or await blocks.apart(tx.db, person.id, list(tx.humans.values()))
    ):
        raise Refusal("guests.no_seat_for_you")
    await seating.check_free(tx, person)


def _obstacle(snapshot: TableSnapshot) -> str | None:
    if not snapshot.playing or snapshot.match.outcome:
        return "core.over" if snapshot.started else "tables.not_started"
    if not snapshot.policy.newcomers or snapshot.match.is_open or not snapshot.table.shared:
        return "guests.seats_fixed"
    staked = snapshot.table.setup.stake or (snapshot.for_jetons and snapshot.match.buy_in)
    return "guests.seat_staked" if staked else None


def _pending(tx: TableTransaction) -> Claim:
    lapse(tx)
    if (claim := tx.table.pending_claim) is None:
        raise Refusal("guests.no_claim")
    return claim


def _forget(table: Table) -> None:
    table.claimant_id = table.claim = None
