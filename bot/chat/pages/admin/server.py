"""For a server's managers: the page where they start, and the settings that take a tap."""

from bot.chat.messages.custom_id import CustomId
from bot.chat.messages.message import Button, Item, Message, Row, Select, cut, lines
from bot.chat.messages.wording import Wording, moment
from bot.chat.pages.events.messages import hosting_buttons
from bot.chat.pages.table import terms
from bot.tables.paces import FOR_ANY_GAME
from data.models.settings import Server
from games import CATALOG
from games.core import LANGUAGES, Fact, Quoted, Text

MENUS = {
    "language": (*LANGUAGES, "auto"),
    "pace": tuple(FOR_ANY_GAME),
    "outsiders": ("nobody", "guests", "anyone"),
}


def start(server: Server, say: Wording) -> Message:
    """What few servers change is told only once it has been changed."""
    values, usual = _values(server), _values(Server(server.id))
    role = f"<@&{server.casino_role}>" if server.casino_role else Text("admin.everyone")
    casino = Text("admin.casino_open", where=_where(server.casino_channels), who=role)
    told: list[Fact | None] = [
        *(setting(name, values[name]) for name in ("language", "pace")),
        Text("admin.channels", where=_where(server.channels)),
        casino if server.casino else Text("admin.casino_closed"),
        Text("admin.jetons", starting=server.starting, daily=server.daily),
        _cap("admin.loss_cap", server.loss_cap),
        _cap("admin.gift_cap", server.gift_cap),
        Text("admin.organisers", role=f"<@&{named}>") if (named := server.organiser_role) else None,
        *(setting(n, values[n]) for n in ("outsiders", "zone", "results") if values[n] != usual[n]),
    ]
    for game_id, options in server.house_rules.items():
        typed = Quoted(cut(" ".join(f"{k}={v}" for k, v in options.items()), 150))
        told.append(Text("admin.house_rule", game=terms.name(CATALOG[game_id]), options=typed))
    text = lines(say.line("admin.title"), *(f"- {say(each)}" for each in told if each is not None))
    running = _button(say, "configure"), _button(say, "record")
    return Message(text, [hosting_buttons(say), running])


def settings(server: Server, channel_id: int, now: float, say: Wording) -> Message:
    values = _values(server)

    def menu(name: str) -> Row:
        items = tuple(Item(say.label(setting(name, v)), v, v == values[name]) for v in MENUS[name])
        label = say.label(setting(name, values[name]))
        return (Select(label, CustomId("configure", argument=name), items),)

    text = lines(
        say.line("admin.settings"),
        say(setting("zone", values["zone"])),
        say.line("admin.next_day", when=moment(server.calendar.day_at(now).end)),
        say(setting("results", values["results"])),
        say.line("find.across_note") if server.matches_across else None,
        say.line("admin.by_command"),
    )
    switch = "off" if server.results_channel == channel_id else "on"
    zone = Button(say.word("admin.button.zone"), CustomId("configure", argument="zone"))
    to_results = CustomId("configure", "", switch, "results")
    results = Button(say.word(f"admin.button.results_{switch}"), to_results)
    back = Button(say.word("core.back"), CustomId("server"))
    return Message(text, [*map(menu, MENUS), (zone, results), (_button(say, "titles"), back)])


def setting(name: str, value: str) -> Text:
    """One of those that `settings` changes, from the value that the record keeps too."""
    shown: Fact = Quoted(value)
    if name in ("language", "pace"):
        shown = Text(f"commands.choice_{name}.{value}")
    elif name == "outsiders":
        shown = Text(f"admin.outsiders.{value}")
    elif name == "results":
        shown = f"<#{value}>" if value else Text("admin.nowhere")
    return Text(f"admin.setting.{name}", value=shown)


def _values(server: Server) -> dict[str, str]:
    return {
        "language": server.language or "auto",
        "pace": server.pace,
        "outsiders": "anyone" if server.matches_across else "guests" if server.guests else "nobody",
        "zone": server.zone,
        "results": str(server.results_channel or ""),
    }


def _button(say: Wording, verb: str) -> Button:
    return Button(say.word(f"admin.button.{verb}"), CustomId(verb))


def _where(channels: list[int]) -> Fact:
    return tuple(f"<#{channel}>" for channel in channels) or Text("admin.everywhere")


def _cap(key: str, amount: int | None) -> Text | None:
    return None if amount is None else Text(key, amount=terms.jetons(amount))
