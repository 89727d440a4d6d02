"""`/admin show`, where a manager starts, and the server's settings."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any, TypeAlias

import discord
from discord.app_commands import AppCommandChannel

from bot.chat.commands.admin.group import admin, guild_of_manager
from bot.chat.commands.admin.moderation import turn_record
from bot.chat.interactions.context import Context
from bot.chat.interactions.router import verb
from bot.chat.interactions.slash import command
from bot.chat.interactions.suggestions import suggest_games, suggest_options
from bot.chat.messages.custom_id import CustomId
from bot.chat.messages.message import Blank, cut
from bot.chat.messages.wording import plain
from bot.chat.pages.admin import server as pages
from bot.club import servers
from bot.core import limits
from bot.core.zones import read_zone
from bot.tables.lobby.settings import read_options
from bot.tables.paces import FOR_ANY_GAME
from bot.tables.snapshot import Outdated
from data.models.settings import Server
from games import Match, search
from games.core import LANGUAGES, Refusal, fold
from games.kit.jetons.amounts import read_amount

MOST_CHANNELS = 20
LONGEST_RECORDED = 150  # of an option's value
_NO_CAP = ("aucun", "aucune", "none", "non", "no", "off", "-")
_MENTIONS = {discord.AppCommandOptionType.channel: "#", discord.AppCommandOptionType.role: "@&"}

Edit: TypeAlias = Callable[[Server], Server]


@command("show", admin)
async def show(ctx: Context, member: discord.User | None = None) -> None:
    await (turn_record(ctx, CustomId("record", "", str(member.id))) if member else _start(ctx))


@verb("server")
async def show_start(ctx: Context, to: CustomId) -> None:
    await _start(ctx)


async def _start(ctx: Context) -> None:
    server = await servers.read(ctx.services.storage, guild_of_manager(ctx))
    await ctx.show(pages.start(server, ctx.say))


@command("language", admin, language=pages.MENUS["language"])
async def language(ctx: Context, language: str) -> None:
    await _change(ctx, _in_language(language))


@command("pace", admin, pace=FOR_ANY_GAME)
async def pace(ctx: Context, pace: str) -> None:
    await _change(ctx, lambda server: replace(server, pace=pace))


@command("channels", admin)
async def channels(ctx: Context, channel: AppCommandChannel | None = None) -> None:
    def edit(server: Server) -> Server:
        return replace(server, channels=_toggled(server.channels, channel.id) if channel else [])

    await _change(ctx, edit)


@command("rules", admin, game=suggest_games, options=suggest_options)
async def rules(ctx: Context, game: str, options: str = "") -> None:
    guild_of_manager(ctx)
    named = search.look_up(game)
    found, values = named.game, {**named.options, **read_options(named.game, options)}
    Match(found, options=values)  # refuses what the game would, such as an impossible position

    def edit(server: Server) -> Server:
        house_rules = {**server.house_rules, found.id: values}
        return replace(server, house_rules={key: each for key, each in house_rules.items() if each})

    await _change(ctx, edit)


@command("casino", admin, access=("open", "closed"))
async def casino(
    ctx: Context,
    access: str | None = None,
    channel: AppCommandChannel | None = None,
    role: discord.Role | None = None,
) -> None:
    """`open` lifts every limit, before those given with it apply."""

    def edit(server: Server) -> Server:
        if access == "open":
            server = replace(server, casino=True, casino_channels=[], casino_role=None)
        if access == "closed":
            server = replace(server, casino=False)
        if channel:
            server = replace(server, casino_channels=_toggled(server.casino_channels, channel.id))
        if role:
            server = replace(server, casino_role=None if role.is_default() else role.id)
        return server

    await _change(ctx, edit)


@command("jetons", admin)
async def jeton_limits(
    ctx: Context,
    starting: str | None = None,
    daily: str | None = None,
    losses: str | None = None,
    gifts: str | None = None,
) -> None:
    guild_of_manager(ctx)
    amounts = {"starting": starting, "daily": daily}
    caps = {"loss_cap": losses, "gift_cap": gifts}
    changes: dict[str, Any] = {
        name: None if name in caps and fold(typed) in _NO_CAP else _amount(typed)
        for name, typed in (amounts | caps).items()
        if typed
    }
    await _change(ctx, lambda server: replace(server, **changes))


@verb("configure")
async def configure(ctx: Context, to: CustomId) -> None:
    """The page of settings, or one of its controls."""
    guild_id, say = guild_of_manager(ctx), ctx.say
    server = await servers.read(ctx.services.storage, guild_id)
    if to.argument == "zone" and not ctx.submitted:
        blank = Blank(say.word("settings.blank.zone"), "Paris", server.zone, most=60)
        await ctx.ask(say.word("admin.button.zone"), to, blank)
        return
    if to.argument:
        value, edit = _chosen(ctx, to)
        facts = {"setting": to.argument, "value": value}
        server = await servers.change(ctx.services.tables, guild_id, edit, ctx.person, **facts)
    await ctx.show(pages.settings(server, ctx.place.channel_id, ctx.now, say))


def _chosen(ctx: Context, to: CustomId) -> tuple[str, Edit]:
    """The value, as the record keeps it, and the change that it makes."""
    value = ctx.value
    match to.argument:
        case "language" if value in pages.MENUS["language"]:
            return value, _in_language(value)
        case "pace" if value in pages.MENUS["pace"]:
            return value, lambda server: replace(server, pace=value)
        case "outsiders" if value in pages.MENUS["outsiders"]:
            guests, across = value != "nobody", value == "anyone"
            return value, lambda server: replace(server, guests=guests, across=across)
        case "zone":
            zone = read_zone(value)
            return zone, lambda server: server.in_zone(zone, ctx.now)
        case "results":
            channel_id = _channel_for_results(ctx) if to.decision == "on" else None
            return str(channel_id or ""), lambda server: replace(server, results_channel=channel_id)
    raise Outdated


def _in_language(language: str) -> Edit:
    return lambda server: replace(server, language=language if language in LANGUAGES else None)


def _channel_for_results(ctx: Context) -> int:
    if not isinstance(ctx.interaction.channel, discord.TextChannel):
        raise Refusal("admin.needs_channel")
    rights = ctx.interaction.app_permissions
    if not (rights.view_channel and rights.send_messages):
        raise Refusal("admin.cannot_post", channel=str(ctx.place.channel_id))
    return ctx.place.channel_id


async def _change(ctx: Context, edit: Edit) -> None:
    guild_id = guild_of_manager(ctx)
    server = await servers.change(ctx.services.tables, guild_id, edit, ctx.person, **_as_typed(ctx))
    await ctx.show(pages.start(server, ctx.say))


def _as_typed(ctx: Context) -> dict[str, Any]:
    """The command, for the record: a new setting is thus recorded with no code of its own."""
    data: Any = ctx.interaction.data
    (given,) = data["options"]
    options = {}
    for each in given.get("options", ()):
        sign, value = _MENTIONS.get(discord.AppCommandOptionType(each["type"])), each["value"]
        value = cut(plain(value), LONGEST_RECORDED) if isinstance(value, str) else value
        options[each["name"]] = {"mention": f"<{sign}{value}>"} if sign else value
    return {"command": given["name"], "options": options}


def _toggled(channel_ids: list[int], channel_id: int) -> list[int]:
    if channel_id in channel_ids:
        return [each for each in channel_ids if each != channel_id]
    if len(channel_ids) >= MOST_CHANNELS:
        raise Refusal("admin.too_many_channels", most=MOST_CHANNELS)
    return [*channel_ids, channel_id]


def _amount(typed: str) -> int:
    amount = 0 if typed.strip() == "0" else read_amount(typed)
    if amount > limits.MOST_ALLOWANCE:
        raise Refusal("admin.too_much", most=limits.MOST_ALLOWANCE)
    return amount
