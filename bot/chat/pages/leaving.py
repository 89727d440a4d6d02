"""What leaving a game will cost, asked before it is done."""

from bot.chat.address import Address
from bot.chat.message import Button, Message, lines
from bot.chat.pages import terms
from bot.chat.voice import Voice
from bot.tables.leaving import Consequence, consequence
from bot.tables.session import Session
from games.core import Seat, Tone


def leaving_page(session: Session, seat: Seat, say: Voice, *, changed: bool = False) -> Message:
    table, result = session.table, consequence(session, seat)
    rated = session.rated and result in (Consequence.LOSS, Consequence.DRAW, Consequence.STAND_IN)
    text = lines(
        terms.title(session, say),
        say.line("leaving.changed") if changed else None,
        say.line("daily.leaving" if table.private else f"leaving.{result}"),
        _jetons(session, result, say),
        say.line("leaving.rated") if rated else None,
    )
    buttons = (
        Button(say.word("chat.button.leave"), Address("quit", table.id, result), Tone.RED),
        Button(say.word("chat.button.stay"), Address("stay")),
    )
    return Message(text, [buttons])


def _jetons(session: Session, result: Consequence, say: Voice) -> str | None:
    """No stack's worth is told: settling it may take a throw that nobody has seen."""
    if stake := session.table.stake:
        return say.line("leaving.stake", result=result.value, amount=terms.jetons(stake))
    if not session.risk.jetons or result is Consequence.CASH_OUT:
        return None
    thrown = session.game.family == "casino" and result is not Consequence.STAND_IN
    return say.line("leaving.stack", result="thrown" if thrown else result.value)
