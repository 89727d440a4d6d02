"""A server's settings, for its managers."""

from bot.chat.messages.message import Message, cut, lines
from bot.chat.messages.wording import Wording, moment
from bot.chat.pages.table import terms
from data.models.settings import Server
from games import CATALOG
from games.core import Fact, Quoted, Text


def server_settings(server: Server, now: float, say: Wording) -> Message:
    role = f"<@&{server.casino_role}>" if server.casino_role else Text("admin.everyone")
    casino = Text("admin.casino_open", where=_where(server.casino_channels), who=role)
    summary = say.line(
        "admin.summary",
        language=Text(f"commands.choice_language.{server.language or 'auto'}"),
        pace=Text(f"commands.choice_pace.{server.pace}"),
        where=_where(server.channels),
        casino=casino if server.casino else Text("admin.casino_closed"),
        starting=server.starting,
        daily=server.daily,
        losses=_cap(server.loss_cap),
        gifts=_cap(server.gift_cap),
        organisers=f"<@&{named}>"
        if (named := server.organiser_role)
        else Text("moderation.no_role"),
        guests=server.guests,
        zone=Quoted(server.zone),
        next_day=moment(server.calendar.day_at(now).end),
        results=f"<#{server.results_channel}>" if server.results_channel else Text("admin.nowhere"),
    )
    told = [summary, say.line("find.across_setting", on=server.matches_across)]
    for game_id, options in server.house_rules.items():
        typed = Quoted(cut(" ".join(f"{k}={v}" for k, v in options.items()), 150))
        told.append(say.line("admin.house_rule", game=terms.name(CATALOG[game_id]), options=typed))
    return Message(lines(*told))


def _where(channels: list[int]) -> Fact:
    return tuple(f"<#{channel}>" for channel in channels) or Text("admin.everywhere")


def _cap(amount: int | None) -> Fact:
    return Text("admin.no_cap") if amount is None else terms.jetons(amount)
