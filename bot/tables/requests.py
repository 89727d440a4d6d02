"""What a player may ask for besides a move: leaving, a draw, a takeback, a hint."""

from bot.tables import clocks, lobby, moves
from bot.tables.session import Person, Session, Work
from games.core import Refusal, Seat


def leave(work: Work, user_id: int) -> None:
    if not work.started:
        lobby.leave(work, user_id)
    elif (seat := work.seat_of(user_id)) is None:
        raise Refusal("tables.not_here")
    else:
        work.match.leave(seat)
        work.table.players[seat].roles = None
        work.table.active_at = work.now


def come_back(work: Work, person: Person) -> None:
    seat = moves.seat_of(work, person)
    work.match.come_back(seat)
    moves.check_record(work, seat)


def offer_draw(work: Work, person: Person) -> None:
    """Offer one, or accept the opponent's. A robot always plays on."""
    seat = moves.seat_of(work, person)
    work.match.offer_draw(seat)
    if work.has_robots:
        raise Refusal("tables.robot_plays_on")


def accept_draw(work: Work, person: Person) -> None:
    if work.match.draw_offer in (None, moves.seat_of(work, person)):
        raise Refusal("core.no_draw_offer")
    offer_draw(work, person)


def decline_draw(work: Work, person: Person) -> None:
    work.match.decline_draw(moves.seat_of(work, person))


def may_take_back(session: Session) -> bool:
    return session.game.nature == "skill" and session.match.players > 1 and len(session.humans) <= 2


def ask_takeback(work: Work, person: Person) -> None:
    """The other member is asked. Robots agree."""
    seat = moves.seat_of(work, person)
    if not may_take_back(work):
        raise Refusal("core.no_takeback")
    work.match.copy().take_back(seat)
    moves.check_record(work, seat)
    if len(work.humans) == 1:
        _take_back(work, seat)
    else:
        work.table.takeback = seat
        forget_refusals(work)
        clocks.call_for_answers(work)


def answer_takeback(work: Work, person: Person, *, agreed: bool) -> None:
    asker, seat = work.table.takeback, moves.seat_of(work, person)
    if asker is None or asker == seat:
        raise Refusal("tables.no_takeback_asked")
    work.table.takeback = None
    if agreed:
        _take_back(work, asker)
    else:
        work.table.players[seat].declined = "takeback"


def forget_refusals(work: Work) -> None:
    for player in work.table.players:
        player.declined = ""


def may_hint(session: Session) -> bool:
    game = session.game
    # Puzzles have hints of their own, which they count.
    decides = game.nature != "luck" and game.family not in ("casino", "solo")
    table, staked = session.table, session.risk.jetons or session.table.stake
    contest = staked or session.rated or table.private or table.tournament
    return session.playing and decides and not contest


def _take_back(work: Work, seat: Seat) -> None:
    work.match.take_back(seat)
    work.table.drafts = {}
