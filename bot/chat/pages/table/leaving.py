"""What leaving a game will cost, asked before it is done."""

from bot.chat.messages.custom_id import CustomId
from bot.chat.messages.message import Message, lines
from bot.chat.messages.wording import Wording
from bot.chat.pages.question import are_you_sure
from bot.chat.pages.table import terms
from bot.tables.actions.leaving import Consequence, consequence
from bot.tables.snapshot import TableSnapshot
from games.core import Seat


def leaving_page(
    snapshot: TableSnapshot, seat: Seat, say: Wording, *, changed: bool = False
) -> Message:
    table, result = snapshot.table, consequence(snapshot, seat)
    rated = snapshot.rated and result in (Consequence.LOSS, Consequence.DRAW, Consequence.STAND_IN)
    cost = "duplicate.leaving" if snapshot.policy.sealed else f"leaving.{result}"
    text = lines(
        terms.title(snapshot, say),
        say.line("leaving.changed") if changed else None,
        say.line(cost, deals=table.deals),
        _jetons(snapshot, result, say),
        say.line("leaving.rated") if rated else None,
    )
    to = CustomId("quit", table.id, result)
    return are_you_sure(text, "chat.button.leave", to, say, no="chat.button.stay")


def _jetons(snapshot: TableSnapshot, result: Consequence, say: Wording) -> str | None:
    """No stack's worth is told: settling it may take a throw that nobody has seen."""
    if stake := snapshot.table.setup.stake:
        return say.line("leaving.stake", result=result.value, amount=terms.jetons(stake))
    if not snapshot.risk.jetons or result is Consequence.CASH_OUT:
        return None
    thrown = snapshot.game.family == "casino" and result is not Consequence.STAND_IN
    return say.line("leaving.stack", result="thrown" if thrown else result.value)
