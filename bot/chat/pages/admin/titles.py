"""The titles that a server has added to the shop."""

from collections.abc import Sequence

from bot.chat.messages.custom_id import CustomId
from bot.chat.messages.message import Button, Item, Message, Row, Select, lines
from bot.chat.messages.wording import Wording
from data.models.honours import Title
from games.core import Quoted, Tone


def own_titles(titles: Sequence[Title], note: str, say: Wording) -> Message:
    text = lines(
        note,
        say.line("shop.own"),
        *(f"- {say(Quoted(t.name))} · {say.line('shop.price', price=t.price)}" for t in titles),
    )
    rows: list[Row] = []
    if items := tuple(Item(say.label(Quoted(each.name)), each.id) for each in titles):
        rows.append((Select(say.word("shop.withdraw"), CustomId("untitle_ask"), items),))
    add = Button(say.word("shop.button.add"), CustomId("title_add"), Tone.GO)
    return Message(text, [*rows, (add, Button(say.word("core.back"), CustomId("configure")))])
