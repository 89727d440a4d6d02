"""A member's tables, those waiting for them first."""

from collections.abc import Sequence

from bot.chat.messages.custom_id import CHOSEN, CustomId
from bot.chat.messages.message import Button, Item, Message, Select, cut, lines, pages, rows_of
from bot.chat.messages.wording import Wording, moment
from bot.chat.pages.table import terms
from bot.chat.pages.table.notices import link
from bot.members.agenda import Engagement
from games.core import Quoted, Tone, joined, whole_number
from games.core.controls.prompt import MENU_CHOICES


def my_games(agenda: Sequence[Engagement], say: Wording, page: str = "0") -> Message:
    if not agenda:
        return Message(say.line("chat.no_games"))
    leaves = pages((_line(each, say) for each in agenda), 1800, "\n")
    number = (whole_number(page) or 0) % len(leaves)
    waiting = sum(each.awaits_me for each in agenda)
    head = say.line("chat.my_games", count=len(agenda), waiting=waiting)
    buttons = []
    if any(each.on_my_panel for each in agenda):
        buttons.append(Button(say.word("chat.button.play"), CustomId("next"), Tone.GO))
    if len(leaves) > 1:
        to = CustomId("mygames", argument=str(number + 1))
        buttons.append(Button(say.word("catalogue.button.next"), to))
    return Message(lines(head, leaves[number]), rows_of(buttons))


def which(agenda: Sequence[Engagement], say: Wording, to: CustomId) -> Message:
    """Asks which table a command is for. The answer goes to the verb of `to`."""
    items = tuple(_item(each, say) for each in agenda[:MENU_CHOICES])
    ask = say.word("chat.which_table")
    return Message(ask, [(Select(ask, to._replace(table=CHOSEN), items),)])


def _item(each: Engagement, say: Wording) -> Item:
    others = say.label(joined(", ", map(Quoted, each.others)))
    label = " · ".join(filter(None, (say.label(terms.name(each.game)), others)))
    return Item(label, each.table.id, detail=say.word(f"chat.state.{each.state}"))


def _line(each: Engagement, say: Wording) -> str:
    url = link(each.table.place_of(each.me.user_id), each.board_id)
    parts = [
        f"[{say(terms.name(each.game))}](<{url}>)",
        say(Quoted(cut(", ".join(each.others), 60))),
        say.line(f"chat.state.{each.state}"),
        f"⏱ {moment(each.deadline)}" if each.deadline else None,
    ]
    return ("🔔 " if each.awaits_me else "▫️ ") + " · ".join(filter(None, parts))
