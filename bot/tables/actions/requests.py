"""What a player may ask for besides a move: leaving, a draw, a takeback, a hint."""

from typing import Literal

from bot.tables.actions import moves
from bot.tables.actions.leaving import consequence
from bot.tables.clocks.notices import call_for_answers
from bot.tables.lobby import seating
from bot.tables.snapshot import Person, TableSnapshot, TableTransaction
from data.models.tables import Status
from games.core import AnyGame, Refusal, Seat


def present_seat(tx: TableTransaction, person: Person) -> Seat:
    if tx.match.outcome:
        raise Refusal("core.over")
    if (seat := tx.require_seat(person.id)) not in tx.present:
        raise Refusal("core.not_seated")
    return seat


def leave(tx: TableTransaction, user_id: int) -> None:
    if not tx.started:
        seating.leave(tx, user_id)
    else:
        seat = tx.require_seat(user_id, "tables.not_here")
        tx.match.leave(seat)
        tx.table.players[seat].roles = None
        tx.table.clock.active_at = tx.now


def give_up(tx: TableTransaction, person: Person, cost_seen: str) -> bool:
    """A yes holds for the cost that was shown, which the others' moves may have changed since."""
    seat = tx.seat_of(person.id)
    if tx.playing and cost_seen == Status.LOBBY:
        raise Refusal("tables.already_started")
    if tx.playing and seat is not None and cost_seen != consequence(tx, seat):
        return False
    leave(tx, person.id)
    return True


def come_back(tx: TableTransaction, person: Person) -> None:
    seat = tx.require_seat(person.id)
    tx.match.come_back(seat)
    moves.check_record(tx, seat)


def offer_draw(tx: TableTransaction, person: Person) -> None:
    """Offer one, or accept the opponent's. A robot always plays on."""
    tx.match.offer_draw(tx.require_seat(person.id))
    if tx.has_robots:
        raise Refusal("tables.robot_plays_on")


def accept_draw(tx: TableTransaction, person: Person) -> None:
    if tx.match.draw_offer in (None, tx.require_seat(person.id)):
        raise Refusal("core.no_draw_offer")
    offer_draw(tx, person)


def decline_draw(tx: TableTransaction, person: Person) -> None:
    tx.match.decline_draw(tx.require_seat(person.id))


def may_take_back(snapshot: TableSnapshot) -> bool:
    """One member's yes is enough, so among more than two it takes a teaching table.

    A robot always says yes, so in an event there must be a member to ask.
    """
    match, few = snapshot.match, snapshot.is_solitary or len(snapshot.humans) == 2
    return match.allows_takebacks and match.players > 1 and (few or match.setup.takebacks)


def ask_takeback(tx: TableTransaction, person: Person) -> None:
    """The other member is asked. Robots agree."""
    seat = tx.require_seat(person.id)
    if not may_take_back(tx):
        raise Refusal("core.no_takeback")
    tx.match.copy().take_back(seat)
    moves.check_record(tx, seat)
    if len(tx.humans) == 1:
        _take_back(tx, seat)
    else:
        tx.table.takeback = seat
        forget_refusals(tx)
        call_for_answers(tx)


def answer_takeback(tx: TableTransaction, person: Person, *, agreed: bool) -> None:
    asker, seat = tx.table.takeback, tx.require_seat(person.id)
    if asker is None or asker == seat:
        raise Refusal("tables.no_takeback_asked")
    tx.table.takeback = None
    if agreed:
        _take_back(tx, asker)
    else:
        tx.table.players[seat].declined = "takeback"


def forget_refusals(tx: TableTransaction) -> None:
    for player in tx.table.players:
        player.declined = ""


def hint_kind(game: AnyGame) -> Literal["move", "odds", "none"]:
    """Puzzles have hints of their own, which they count."""
    if game.nature == "luck":
        return "odds" if game.family == "casino" else "none"
    return "none" if game.family == "solo" else "move"


def may_hint(snapshot: TableSnapshot) -> bool:
    """To know a bet's odds gives no edge, and matters most when jetons are at stake."""
    at_stake = snapshot.risk.jetons or snapshot.table.setup.stake or snapshot.rated
    fair = {"move": not at_stake, "odds": True, "none": False}[hint_kind(snapshot.game)]
    return snapshot.playing and snapshot.policy.hints and fair


def _take_back(tx: TableTransaction, seat: Seat) -> None:
    tx.match.take_back(seat)
    tx.table.drafts = {}


def open_to(snapshot: TableSnapshot) -> list[str]:
    """What is worth offering to a player who is present, by its verb."""
    match, table, members = snapshot.match, snapshot.table, len(snapshot.humans)
    timed = (not snapshot.is_solitary or table.clock.window_ends) and snapshot.pace.decision
    offered = {
        "hint": may_hint(snapshot),
        "analyse": snapshot.is_duel,
        "draw": match.players == members == 2 and not match.is_open and match.draw_offer is None,
        "undo": may_take_back(snapshot) and table.takeback is None,
        "pause": (timed or snapshot.pace.total)
        and not any(player.wants_pause for player in table.players),
    }
    return [verb for verb, possible in offered.items() if possible]
