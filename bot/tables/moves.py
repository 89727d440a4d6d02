"""A member's move, tapped or typed."""

from collections.abc import Sequence

from bot.tables import casino, clocks, limits, lobby, stakes
from bot.tables.session import Person, Session, Work
from games import Match
from games.core import Draft, Form, Refusal, Seat, Text


class Outdated(Refusal):
    """A control from an earlier decision, or one that was never offered."""

    def __init__(self) -> None:
        super().__init__("tables.outdated")


def seat_of(session: Session, person: Person) -> Seat:
    seat = session.seat_of(person.id)
    if seat is None:
        raise Refusal("tables.spectator")
    return seat


def check_current(session: Session, seat: Seat | None, decision: str) -> None:
    if session.match.outcome:
        raise Refusal("core.over")
    if decision not in (session.match.decision(None), session.match.decision(seat)):
        raise Outdated


async def tap(
    work: Work,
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
    match, seat = _as_if_seated(work, person)
    check_current(work, work.seat_of(person.id), decision)
    match.check_turn(seat)
    prompt = match.prompt(seat, work.draft(person.id))
    offer = prompt.find(control) if prompt else None
    if offer is None:
        raise Outdated
    if not isinstance(offer, Form):
        move = offer.move
    elif answers is None:
        return offer
    elif len(answers) == len(offer.fields):
        move = offer.move(answers)
    else:
        raise Outdated
    if move is not None and careful and not match.window and not match.is_open:
        match.copy().play(seat, move, language=person.language)
        work.table.players[seat].proposed = move
        return None
    if move is not None:
        await _play(work, person, move)
    _keep_draft(work, person, offer.draft)
    return None


async def play(work: Work, person: Person, move: str) -> None:
    """A move as it was typed."""
    await _play(work, person, move)
    if not work.match.is_open:
        _keep_draft(work, person, ())


def preselect(work: Work, person: Person, decision: str, control: str) -> None:
    """Choose a move ahead of the turn, or with no `control` drop the one chosen."""
    seat = seat_of(work, person)
    check_current(work, seat, decision)
    if control and control not in work.premoves(seat):
        raise Outdated
    work.table.players[seat].premove = control


def holding(session: Session, person: Person) -> Text:
    """What a newcomer to an open table has in hand, which the board cannot show yet."""
    match, seat = _as_if_seated(session, person)
    prompt = match.prompt(seat, session.draft(person.id))
    return Text("tables.newcomer_holds", what=prompt.holding if prompt and prompt.holding else "")


def _as_if_seated(session: Session, person: Person) -> tuple[Match, Seat]:
    """Anyone at an open table has a seat's controls: it is their first bet that seats them."""
    match, seat = session.match, session.seat_of(person.id)
    if match.outcome:
        raise Refusal("core.over")
    if not match.is_open or seat in match.seated:
        return match, seat_of(session, person)
    trial = match.copy()
    return trial, trial.join(seat=seat)


async def _play(work: Work, person: Person, move: str) -> None:
    match, seat = work.match, work.seat_of(person.id)
    newcomer = match.is_open and seat not in match.seated and not match.outcome
    seat = await _sit_down(work, person) if newcomer else seat_of(work, person)
    if seat in match.absent and not match.outcome:
        match.come_back(seat)
    casino.note_roles(work, person)
    owed, decision = seat in match.waiting, match.decision(None)
    funds = await _funds(work, person, seat, move)
    if newcomer and funds is not None:
        # The buy-in is not in the ledger yet, so a rebuy would draw on the same funds again.
        raise Refusal("tables.bet_first")
    before = match.copy()
    match.play(seat, move, language=person.language, funds=funds)
    await casino.check_bet(work, person, seat, before)
    got_on = owed and (seat not in match.waiting or match.decision(None) != decision)
    if newcomer and got_on:
        raise Refusal("tables.bet_first")
    if not got_on:
        check_record(work, seat)
    player = work.table.players[seat]
    player.name, player.language = person.name, person.language
    clocks.resume(work)


async def _sit_down(work: Work, person: Person) -> Seat:
    await lobby.check_free(work, person)
    funds = await stakes.funds(work, person.id, person.name, least=1)
    seat = work.match.join(funds, work.seat_of(person.id))
    if seat == len(work.table.players):
        work.table.players.append(person.as_player())
    work.table.players[seat].barred = ""
    return seat


async def _funds(work: Work, person: Person, seat: Seat, move: str) -> int | None:
    """What the wallet allows, if the move turns out to be a rebuy."""
    if not work.match.is_open:
        return None
    events = work.match.copy().play(seat, move, language=person.language)
    if not any(who == seat and amount > 0 for event in events for who, amount in event.cash):
        return None
    await casino.check_admitted(work, person.id, work.table.players[seat].roles or ())
    return await stakes.funds(work, person.id, person.name, least=1)


def check_record(session: Session, seat: Seat) -> None:
    """Each seat is sure of an equal share of the lines, so nobody can use up another's."""
    lines, most = session.match.lines, limits.LINES_A_RECORD
    if len(lines) > most and (
        sum(line.entry.seat == seat for line in lines) * session.match.players > most
    ):
        raise Refusal("tables.record_full")


def _keep_draft(work: Work, person: Person, draft: Draft) -> None:
    drafts = work.table.drafts
    drafts.pop(str(person.id), None)
    if draft:
        drafts[str(person.id)] = list(draft)
    if len(drafts) > limits.DRAFTS_A_TABLE:
        del drafts[next(key for key in drafts if work.seat_of(int(key)) is None)]
