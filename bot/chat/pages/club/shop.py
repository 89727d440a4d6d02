"""The shop's window, and the question before a purchase."""

from bot.chat.messages.custom_id import CustomId
from bot.chat.messages.message import Button, Item, Message, Row, Select, lines
from bot.chat.messages.wording import Wording
from bot.chat.pages.table.terms import jetons
from bot.chat.pages.titles import title_name, titled
from bot.club.jetons.shop import Window
from data.models.honours import Title
from games.core import Text, Tone


def window(seen: Window, who: str, say: Wording) -> Message:
    worn = next((each for each in seen.titles if seen.owned.get(each.id)), None)
    text = lines(
        say.line("shop.head", amount=jetons(seen.balance)),
        say.line("shop.wearing", who=titled(who, worn)) if worn else say.line("shop.about"),
        *(f"- {say(title_name(each))} · {say(_state(each, seen))}" for each in seen.titles),
        say.line("shop.foot"),
    )
    items = tuple(
        Item(say.label(title_name(each)), each.id, detail=say.label(_state(each, seen)))
        for each in seen.titles
    )
    rows: list[Row] = [(Select(say.word("shop.choose"), CustomId("title"), items),)]
    if worn:
        rows.append((Button(say.word("shop.button.take_off"), CustomId("title_off")),))
    return Message(text, rows)


def offer(title: Title, seen: Window, who: str, say: Wording) -> Message:
    """Its button carries the price that is shown."""
    left, price = seen.balance - title.price, jetons(title.price)
    key = "shop.leaves" if left >= 0 else "shop.lacks"
    text = lines(
        say.line("shop.offer", title=title_name(title), price=price),
        say.line("shop.would_wear", who=titled(who, title)),
        say.line(key, amount=jetons(abs(left))),
    )
    buy = CustomId("title_buy", "", str(title.price), title.id)
    buttons = (
        Button(say.word("shop.button.buy", price=price), buy, Tone.GO, left >= 0),
        Button(say.word("core.back"), CustomId("shop")),
    )
    return Message(text, [buttons])


def _state(title: Title, seen: Window) -> Text:
    if title.id in seen.owned:
        return Text("shop.owned", worn=seen.owned[title.id])
    return Text("shop.price", price=title.price)
