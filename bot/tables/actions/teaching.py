"""Open hands, at a teaching table."""

from bot.tables.snapshot import Person, TableSnapshot, TableTransaction
from games.core import Refusal, Seat


def may_show_hands(snapshot: TableSnapshot) -> bool:
    teaching = snapshot.table.setup.teaching and len(snapshot.humans) > 1
    return teaching and snapshot.playing and snapshot.game.hands


def open_hands(snapshot: TableSnapshot) -> list[Seat]:
    """Whoever is to move comes first."""
    if not may_show_hands(snapshot):
        return []
    shown = (seat for seat in snapshot.present if snapshot.table.players[seat].shows_hand)
    return sorted(shown, key=lambda seat: seat not in snapshot.match.waiting)


def show_hand(tx: TableTransaction, person: Person, *, shown: bool) -> None:
    seat = tx.require_seat(person.id)
    if not may_show_hands(tx):
        raise Refusal("teaching.only_here" if tx.playing else "core.over")
    tx.table.players[seat].shows_hand = shown
