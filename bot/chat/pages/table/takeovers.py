"""Asking for a seat that a robot holds, offering one's own, and the players' answer."""

from collections.abc import Iterator

from bot.chat.messages.custom_id import CustomId
from bot.chat.messages.message import Button, Message, lines, rows_of
from bot.chat.messages.wording import Wording
from bot.chat.pages.table import terms
from bot.tables.actions import takeovers
from bot.tables.snapshot import TableSnapshot
from games.core import Quoted, Seat, Tone, Who, whos

MOST_SEATS = 20


def choice(snapshot: TableSnapshot, say: Wording) -> Message:
    """For a spectator, who reads what they agree to before they ask."""
    buttons = (
        Button(
            say.word("takeovers.button.seat", who=Who(seat)),
            CustomId("claim", snapshot.table.id, argument=str(seat)),
            Tone.GO,
        )
        for seat in takeovers.free_seats(snapshot)[:MOST_SEATS]
    )
    text = lines(
        terms.title(snapshot, say),
        say.line("takeovers.choose"),
        f"⏱ {say.line(f'commands.choice_pace.{snapshot.table.setup.pace}')}",
        say.line("lobby.hands") if snapshot.game.hands and not snapshot.table.token_board else None,
    )
    return Message(text, rows_of(buttons))


def news(snapshot: TableSnapshot, say: Wording) -> Iterator[str]:
    if claim := snapshot.table.pending_claim:
        awaited = [seat for seat in snapshot.present if seat not in claim.agreed]
        who, holder = Quoted(claim.name), Who(claim.seat)
        yield say.line("takeovers.asked", who=who, holder=holder, awaited=whos(awaited))
        if snapshot.rated:
            yield say.line("takeovers.unrated")
    elif _offered(snapshot):
        yield say.line("takeovers.offered")


def answers(snapshot: TableSnapshot, seat: Seat | None, say: Wording) -> Iterator[Button]:
    """To one seat, or on the board to anyone."""
    table = snapshot.table
    if claim := table.pending_claim:
        if seat not in (*claim.agreed, *snapshot.match.absent):
            label = say.word("takeovers.button.yes", who=Quoted(claim.name[:20]))
            yield Button(label, CustomId("claim_yes", table.id, takeovers.mark(table)), Tone.GO)
        if seat not in snapshot.match.absent:
            yield Button(say.word("takeovers.button.no"), CustomId("claim_no", table.id))
    elif seat is None and _offered(snapshot):
        yield from asking(snapshot, say)


def asking(snapshot: TableSnapshot, say: Wording) -> Iterator[Button]:
    if takeovers.free_seats(snapshot):
        yield Button(
            say.word("takeovers.button.ask"), CustomId("seats", snapshot.table.id), Tone.GO
        )


def offering(snapshot: TableSnapshot, seat: Seat | None, say: Wording) -> Iterator[Button]:
    if seat is not None and takeovers.may_offer(snapshot, seat):
        yield Button(say.word("takeovers.button.offer"), CustomId("offer_seat", snapshot.table.id))


def _offered(snapshot: TableSnapshot) -> bool:
    return any(not snapshot.table.players[seat].level for seat in takeovers.free_seats(snapshot))
