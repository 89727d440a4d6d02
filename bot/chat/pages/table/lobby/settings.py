"""A lobby's private settings: for its opener, and for those who oversee it."""

from functools import partial

from bot.chat.messages.custom_id import CustomId
from bot.chat.messages.message import Button, Item, Message, Row, Select, lines, rows_of
from bot.chat.messages.wording import Wording
from bot.chat.pages.table import terms
from bot.chat.pages.table.lobby.board import seat_list, summary
from bot.chat.pages.table.lobby.length import how_long
from bot.tables.lobby import seating as seats
from bot.tables.paces import paces_for
from bot.tables.snapshot import TableSnapshot
from games.core import Fact, Option, Quoted, Text, Tone
from games.core.controls.prompt import MENU_CHOICES

TERMS = "terms"  # asks for the settings themselves, whoever the reader is


def oversight(snapshot: TableSnapshot, say: Wording, reader: int) -> Message:
    """For a moderator or an organiser, who comes for its players more often than for its terms."""
    table, name = snapshot.table, terms.name(snapshot.game)
    if not table.running:
        return Message(say.line("lobby.closed", game=name))
    buttons = (
        Button(say.word("lobby.button.terms"), CustomId("setup", table.id, argument=TERMS)),
        Button(say.word("admin.button.end"), CustomId("end_ask", table.id), Tone.RED),
    )
    text = lines(
        say.line("lobby.settings", game=name),
        seat_list(snapshot, say),
        summary(snapshot, say),
        say.line("lobby.on_record"),
    )
    return Message(text, [*_removal(snapshot, say, reader), buttons])


def _removal(snapshot: TableSnapshot, say: Wording, reader: int) -> list[Row]:
    table = snapshot.table
    others = [p for p in table.players if p.user_id != reader]
    leavers = [Item(say.label(Quoted(p.name)) or "?", seats.handle(table, p)) for p in others]
    return _menu(snapshot, say, "remove", leavers)


def _menu(snapshot: TableSnapshot, say: Wording, what: str, items: list[Item]) -> list[Row]:
    to = CustomId("set", snapshot.table.id, "", what)
    return [(Select(say.word(f"lobby.menu.{what}"), to, tuple(items)),)] if items else []


def settings(snapshot: TableSnapshot, say: Wording, reader: int) -> Message:
    """Only its opener frees a seat from here: others have `oversight`."""
    table, game, values = snapshot.table, snapshot.game, snapshot.options
    if not table.running:
        return Message(say.line("lobby.closed", game=terms.name(game)))

    menu = partial(_menu, snapshot, say)

    def switch(what: str, **facts: Fact) -> Button:
        to = CustomId("set", table.id, "", what)
        return Button(say.word(f"lobby.button.{what}", **facts), to)

    presets = [Item(say.word("lobby.usual"), "-")]
    presets += [Item(preset_name(name, say), name) for name in game.presets]
    paces = [
        Item(say.word(f"commands.choice_pace.{p}"), p, p == table.setup.pace)
        for p in paces_for(game, snapshot.expected)
        if not table.token_board
    ]
    options = [
        Item(say.label(o.label(game.id)), o.id, detail=say.label(o.describe(game.id, values[o.id])))
        for o in game.options[:MENU_CHOICES]
    ]
    switches = [switch("level", level=Text(f"lobby.level.n{table.setup.level}"))]
    to_teach = CustomId("set", table.id, "", "teaching")
    switches.append(Button(say.word("teaching.switch", on=table.setup.teaching), to_teach))
    if snapshot.terms.in_club and not table.setup.teaching:
        if not snapshot.terms.sets_position:
            switches.append(switch("rated", on=table.setup.rated))
        if game.buy_in(snapshot.expected, values):
            switches.append(switch("counters", on=table.setup.counters))
        else:
            switches.append(switch("stake", amount=table.setup.stake))
    text = lines(
        say.line("lobby.settings", game=terms.name(game)),
        summary(snapshot, say),
        how_long(snapshot, say),
        *(f"- {option}" for option in terms.options(game, values, say, changed_only=False)),
    )
    rows = [*menu("preset", presets), *menu("option", options), *menu("pace", paces)]
    removal = _removal(snapshot, say, reader) if reader == table.opener_id else []
    return Message(text, [*rows, *removal, *rows_of(switches)])


def option_values(snapshot: TableSnapshot, option: Option, say: Wording) -> Message | None:
    """A menu of an option's values, unless there are too many to list."""
    values = [*option.words, *map(str, option.numbers[: MENU_CHOICES + 1])]
    if option.free or len(values) > MENU_CHOICES:
        return None
    game_id, table_id, now = snapshot.game.id, snapshot.table.id, snapshot.options[option.id]
    items = tuple(Item(say.label(option.describe(game_id, v)), v, v == now) for v in values)
    label = option.label(game_id)
    menu = Select(say.label(label), CustomId("value", table_id, "", option.id), items)
    back = Button(say.word("core.back"), CustomId("setup", table_id, argument=TERMS))
    return Message(f"**{say(label)}**", [(menu,), (back,)])


def preset_name(name: str, say: Wording) -> str:
    return say.word("lobby.preset", name=name)
