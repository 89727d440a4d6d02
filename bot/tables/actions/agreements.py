"""Ending a game early, which every member present has to agree to: see `docs/tables.md`."""

from enum import StrEnum, auto

from bot.tables.actions import requests
from bot.tables.clocks import notices
from bot.tables.snapshot import Outdated, Person, TableSnapshot, TableTransaction
from data.models.tables import Vote
from games.core import Refusal, Seat
from games.core.record import Kind

_SEAT_CHANGES = (Kind.LEAVE, Kind.TIMEOUT, Kind.RETURN, Kind.TAKEOVER)


class Ending(StrEnum):
    CANCEL = auto()
    LAST_DEAL = auto()


def open_to(snapshot: TableSnapshot) -> list[Ending]:
    """What is worth offering to propose."""
    return [] if snapshot.table.ending else [e for e in Ending if not _obstacle(snapshot, e)]


def propose(tx: TableTransaction, person: Person, ending: Ending) -> None:
    seat = requests.present_seat(tx, person)
    if obstacle := _obstacle(tx, ending):
        raise Refusal(obstacle)
    if tx.table.ending not in ("", ending):
        raise Refusal("tables.other_proposal")
    if not tx.table.ending and tx.table.players[seat].vote == Vote.SPENT:
        raise Refusal("tables.already_proposed")
    tx.table.ending = ending
    requests.forget_refusals(tx)
    _vote_for(tx, seat)
    notices.call_for_answers(tx)


def agree(tx: TableTransaction, person: Person, decision: str, ending: str) -> None:
    """A yes holds for the proposal and the position that it was shown with."""
    seat = requests.present_seat(tx, person)
    if not tx.table.ending:
        raise Refusal("tables.no_proposal")
    if (decision, ending) != (tx.match.decision(None), tx.table.ending):
        raise Outdated
    _vote_for(tx, seat)


def decline(tx: TableTransaction, person: Person) -> None:
    """Or take one's yes back. Whoever had said yes proposes nothing more until the next move."""
    me = tx.table.players[requests.present_seat(tx, person)]
    if not tx.table.ending:
        raise Refusal("tables.no_proposal")
    tx.table.ending, me.declined = "", "ending"
    for player in tx.table.players:
        player.vote = player.vote and Vote.SPENT


def lapse(tx: TableTransaction) -> None:
    """At any move that shows: a standing yes would let the last to answer wait and see."""
    moved = any(event.to is None for line in tx.new_moves for event in line.events)
    if moved or tx.match.outcome or any(line.entry.kind in _SEAT_CHANGES for line in tx.new_lines):
        _forget(tx)


def _obstacle(snapshot: TableSnapshot, ending: Ending) -> str | None:
    match = snapshot.match
    if not snapshot.policy.agreements:
        return "tables.no_agreement_in_events"
    if len(snapshot.humans) < 2:  # robots would agree to lose, as soon as they were behind
        return "tables.leave_instead"
    if ending is Ending.CANCEL:
        if len(snapshot.present) < 2 or snapshot.game.family == "casino":
            return "tables.leave_instead"
        # An absent player keeps their stack, and the losers must not vote their losses back.
        stacks = snapshot.for_jetons and snapshot.game.buy_in(match.players, match.options)
        return "tables.stack_away" if match.absent and stacks else None
    if not match.may_shorten:
        return "core.no_later_deal"
    # An absent player is ranked last, and must not be robbed of the time to come back.
    at_stake = snapshot.rated or (snapshot.for_jetons and snapshot.risk.jetons)
    return "tables.someone_away" if match.absent and at_stake else None


def _vote_for(tx: TableTransaction, seat: Seat) -> None:
    players = tx.table.players
    players[seat].vote = Vote.YES
    if players[seat].notice == notices.ASKED:
        players[seat].notice = None
    if all(players[each].vote == Vote.YES for each in tx.present):
        tx.match.cancel() if tx.table.ending == Ending.CANCEL else tx.match.shorten()
        _forget(tx)


def _forget(tx: TableTransaction) -> None:
    tx.table.ending = ""
    for player in tx.table.players:
        player.vote = ""
