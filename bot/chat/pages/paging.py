"""The buttons under a list that is read by pages, the latest first."""

from bot.chat.messages.custom_id import CustomId
from bot.chat.messages.message import Button
from bot.chat.messages.wording import Wording
from games.core import whole_number


def page_at(to: CustomId) -> int:
    return min(whole_number(to.argument) or 0, 10**6)


def turns(to: CustomId, page: int, say: Wording, *, more: bool) -> list[Button]:
    ways = [("newer", page - 1)] * (page > 0) + [("older", page + 1)] * more
    return [
        Button(say.word(f"wallet.button.{way}"), to._replace(argument=str(n))) for way, n in ways
    ]
