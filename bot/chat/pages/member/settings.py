"""A member's own settings."""

from bot.chat.messages.custom_id import CustomId
from bot.chat.messages.message import Button, Item, Message, Row, Select, lines
from bot.chat.messages.wording import Wording
from bot.members import preferences
from data.models.settings import Member, Notify
from games.core import LANGUAGES, Tone

SWITCHES = ("hands_by_dm", "text_mode", "confirm_moves")
AUTO = "auto"


def settings(member: Member, now: float, say: Wording) -> Message:
    def menu(name: str, values: tuple[str, ...], chosen: str) -> Row:
        items = tuple(Item(say.word(f"settings.{name}.{v}"), v, v == chosen) for v in values)
        return (Select(say.word(f"settings.{name}"), CustomId("prefer", argument=name), items),)

    def switch(name: str) -> Button:
        on = getattr(member, name)
        label = f"{'☑' if on else '☐'} {say.word(f'settings.button.{name}')}"
        to = CustomId("prefer", "", "off" if on else "on", name)
        return Button(label, to, Tone.CHOSEN if on else Tone.PLAIN)

    def button(verb: str, tone: Tone = Tone.PLAIN) -> Button:
        return Button(say.word(f"settings.button.{verb}"), CustomId(verb), tone)

    end = (member.quiet_from + member.quiet_hours) % 24
    away = member.away_until > now and say.line("settings.away", until=str(int(member.away_until)))
    text = lines(
        say.line("settings.title"),
        say.line("settings.quiet", hours=member.quiet_hours, start=member.quiet_from, end=end),
        say.line("settings.zone", zone=member.zone.replace("_", " ")),
        say.line("settings.holidays", left=preferences.holidays_left(member, now)),
        away or None,
        say.line("settings.explained"),
    )
    rows = [
        menu("language", (AUTO, *LANGUAGES), member.language or AUTO),
        menu("notify", tuple(each.value for each in Notify), member.notify),
        tuple(map(switch, SWITCHES)),
        (button("hours"), button("holidays"), button("blocks")),
        (button("my_data"), button("erase", Tone.RED)),
    ]
    return Message(text, rows)
