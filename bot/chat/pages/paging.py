"""Lists that are read by pages: from the latest, or around the reader's place in standings.

A list to choose from is spread over menus.
"""

from collections.abc import Sequence
from typing import NamedTuple

from bot.chat.messages.custom_id import CustomId
from bot.chat.messages.message import Button, Item, Row, Select, cut
from bot.chat.messages.wording import Wording
from games.core import whole_number
from games.core.controls.prompt import MENU_CHOICES

A_PAGE = 10  # lines of standings that read on a phone


class Window(NamedTuple):
    """Where a page starts, and those above and below it."""

    start: int
    above: int | None
    below: int | None


def window(count: int, mine: int, asked: int | None, size: int = A_PAGE) -> Window:
    """With the reader between their neighbours, unless another start is `asked` for."""
    last = max(count - size, 0)
    start = max(0, min(mine - size // 2 if asked is None else asked, last))
    above, below = max(start - size, 0), min(start + size, last)
    return Window(start, above if start else None, below if start < last else None)


def up_and_down(to: CustomId, shown: Window, say: Wording) -> list[Button]:
    return [
        Button(say.word(f"duplicate.button.{way}"), to._replace(decision=str(start)))
        for way, start in (("previous", shown.above), ("next", shown.below))
        if start is not None
    ]


def page_at(to: CustomId) -> int:
    return min(whole_number(to.argument) or 0, 10**6)


def turns(to: CustomId, page: int, say: Wording, *, more: bool) -> list[Button]:
    ways = [("newer", page - 1)] * (page > 0) + [("older", page + 1)] * more
    return [
        Button(say.word(f"wallet.button.{way}"), to._replace(argument=str(n))) for way, n in ways
    ]


def menus(label: str, to: CustomId, items: Sequence[Item]) -> list[Row]:
    """As many as the items need. Each one after the first says where it starts."""
    return [
        (
            Select(
                f"{label} ({cut(items[start].label, 20)}…)" if start else label,
                to._replace(decision=f"{to.decision}/{start}"),
                tuple(items[start : start + MENU_CHOICES]),
            ),
        )
        for start in range(0, len(items), MENU_CHOICES)
    ]
