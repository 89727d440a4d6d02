"""A member's move, tapped or typed."""

import zlib
from collections.abc import Sequence

from bot.core import limits
from bot.tables.clocks import stops, windows
from bot.tables.lobby import guests, seating
from bot.tables.snapshot import Outdated, Person, TableSnapshot, TableTransaction
from bot.tables.stakes import casino, escrow
from games import Match
from games.core import Draft, Form, Order, Refusal, Seat, Text

DROP = "-"


def check_current(snapshot: TableSnapshot, seat: Seat | None, decision: str) -> None:
    if snapshot.match.outcome:
        raise Refusal("core.over")
    if decision not in (snapshot.match.decision(None), snapshot.match.decision(seat)):
        raise Outdated


async def tap(
    tx: TableTransaction,
    person: Person,
    decision: str,
    control: str,
    answers: Sequence[str] | None = None,
    *,
    careful: bool = False,
) -> Form | None:
    """Do what a control offers. A form is returned, to be tapped again with its `answers`.

    A `careful` player's move is only proposed, until they confirm it.
    """
    own_seat = tx.seat_of(person.id)
    match, seat = _as_if_seated(tx.match, own_seat)
    check_current(tx, own_seat, decision)
    match.check_turn(seat)
    prompt = match.prompt(seat, tx.draft(person.id))
    offer = prompt.find(control) if prompt else None
    if offer is None:
        raise Outdated
    windows.engage(tx, person.id)
    if not isinstance(offer, Form):
        move = offer.move
    elif answers is None:
        return offer
    elif len(answers) == len(offer.fields):
        move = offer.move(answers)
    else:
        raise Outdated
    # A throw cannot be a slip of the finger: there is nothing else to play.
    careful = careful and move != match.orders(seat).get(Order.THROW)
    if move is not None and careful and not match.window and not match.is_open:
        match.copy().play(seat, move, language=person.language)
        tx.table.players[seat].proposed = move
        return None
    if move is not None:
        await _play(tx, person, own_seat, move)
    _keep_draft(tx, person, offer.draft)
    return None


async def play(tx: TableTransaction, person: Person, move: str) -> None:
    """A move as it was typed."""
    await _play(tx, person, tx.seat_of(person.id), move)
    if not tx.match.is_open:
        _keep_draft(tx, person, ())


async def confirm(tx: TableTransaction, person: Person, decision: str, mark: str) -> None:
    seat = tx.require_seat(person.id)
    check_current(tx, seat, decision)
    move = tx.table.players[seat].proposed
    if not move or move_mark(move) != mark:
        raise Outdated
    await play(tx, person, move)


def think_again(tx: TableTransaction, person: Person) -> None:
    tx.table.players[tx.require_seat(person.id)].proposed = ""


def preselect(tx: TableTransaction, person: Person, decision: str, control: str) -> None:
    """Choose a move ahead of the turn. After `DROP` it is dropped; with no `control`, all are."""
    seat = tx.require_seat(person.id)
    check_current(tx, seat, decision)
    plan, most = [choice.id for choice in tx.plan(seat)], tx.game.most_ahead
    if not control or control.startswith(DROP):
        plan = [each for each in plan if control and DROP + each != control]
    elif control not in tx.premoves(seat):
        raise Outdated
    elif most == 1:
        plan = [control]
    elif control not in plan:
        if len(plan) == most:
            raise Refusal("tables.plan_full", most=most)
        plan.append(control)
    tx.table.players[seat].premove = " ".join(plan)


async def set_order(tx: TableTransaction, person: Person, name: str, *, stands: bool) -> None:
    """Give a standing order or withdraw it. A move that it makes at once is the player's own."""
    seat = tx.require_seat(person.id)
    if tx.match.outcome:
        raise Refusal("core.over")
    if name not in (offered := tx.match.orders(seat)):
        raise Outdated
    player = tx.table.players[seat]
    player.orders = {**(player.orders or {}), name: stands}
    if stands and (move := offered[Order(name)]):
        await play(tx, person, move)


def holding(snapshot: TableSnapshot, person: Person) -> Text:
    """What a newcomer to an open table has in hand, which the board cannot show yet."""
    match, seat = _as_if_seated(snapshot.match, snapshot.seat_of(person.id))
    prompt = match.prompt(seat, snapshot.draft(person.id))
    return Text("tables.newcomer_holds", what=prompt.holding if prompt and prompt.holding else "")


def _as_if_seated(match: Match, seat: Seat | None) -> tuple[Match, Seat]:
    """Anyone at an open table has a seat's controls: it is their first bet that seats them."""
    if match.outcome:
        raise Refusal("core.over")
    if match.is_open and seat not in match.seated:
        trial = match.copy()
        return trial, trial.join(seat=seat)
    if seat is None:
        raise Refusal("tables.spectator")
    return match, seat


async def _play(tx: TableTransaction, person: Person, seat: Seat | None, move: str) -> None:
    match = tx.match
    if newcomer := match.is_open and seat not in match.seated and not match.outcome:
        seat = await _sit_down(tx, person, seat)
    elif seat is None:
        raise Refusal("tables.spectator")
    if seat in match.absent and not match.outcome:
        match.come_back(seat)
    casino.note_roles(tx, seat, person)
    owed, decision = seat in match.waiting, match.decision(None)
    funds = await _funds(tx, person, seat, move)
    if newcomer and funds is not None:
        # The buy-in is not in the ledger yet, so a rebuy would draw on the same funds again.
        raise Refusal("tables.bet_first")
    before = match.copy()
    match.play(seat, move, language=person.language, funds=funds)
    if before.window and len(steps := tx.game.steps(match.lines[-1].entry.text)) > 1:
        # One at a time, so that a bet meets the limits before it can be thrown.
        tx.match_or_none = before
        for step in steps:
            await _play(tx, person, seat, step)
        return
    await casino.check_bet(tx, person, seat, before)
    windows.engage(tx, person.id)
    got_on = owed and (seat not in match.waiting or match.decision(None) != decision)
    if newcomer and got_on:
        raise Refusal("tables.bet_first")
    if not got_on:
        check_record(tx, seat)
    player = tx.table.players[seat]
    player.name, player.language = person.name, person.language
    stops.resume(tx)


async def _sit_down(tx: TableTransaction, person: Person, former: Seat | None) -> Seat:
    await seating.check_free(tx, person)
    funds = await escrow.funds(tx, person.id, person.name, least=1)
    seat = tx.match.join(funds, former)
    if seat == len(tx.table.players):
        tx.table.players.append(person.as_player())
    guests.note_place(tx.table, tx.table.players[seat], person)
    tx.table.players[seat].exit_reason = ""
    return seat


async def _funds(tx: TableTransaction, person: Person, seat: Seat, move: str) -> int | None:
    """What the wallet allows, if the move turns out to be a rebuy."""
    if not tx.match.is_open:
        return None
    events = tx.match.copy().play(seat, move, language=person.language)
    if not any(who == seat and amount > 0 for event in events for who, amount in event.cash):
        return None
    await casino.check_player(tx, seat)
    return await escrow.funds(tx, person.id, person.name, least=1)


def check_record(snapshot: TableSnapshot, seat: Seat) -> None:
    """Each seat is sure of an equal share of the lines, so nobody can use up another's."""
    lines, most = snapshot.match.lines, limits.LINES_A_RECORD
    if len(lines) > most and (
        sum(line.entry.seat == seat for line in lines) * snapshot.match.players > most
    ):
        raise Refusal("tables.record_full")


def _keep_draft(tx: TableTransaction, person: Person, draft: Draft) -> None:
    drafts = tx.table.drafts
    drafts.pop(str(person.id), None)
    if draft:
        drafts[str(person.id)] = list(draft)
    if len(drafts) > limits.DRAFTS_A_TABLE:
        del drafts[next(key for key in drafts if tx.seat_of(int(key)) is None)]


def move_mark(move: str) -> str:
    """Ties a confirmation to its move, which may be too long for an address."""
    return f"{zlib.crc32(move.encode()):x}"
