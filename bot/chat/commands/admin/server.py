"""`/admin`: what a server's managers decide."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

import discord
from discord import app_commands
from discord.app_commands import AppCommandChannel, AppCommandThread

from bot.chat.interactions.context import Context, person_of
from bot.chat.interactions.router import verb
from bot.chat.interactions.slash import command, group
from bot.chat.interactions.suggestions import suggest_games, suggest_options
from bot.chat.messages.custom_id import CustomId
from bot.chat.messages.message import cut
from bot.chat.messages.wording import plain
from bot.chat.pages.admin.server import server_settings
from bot.chat.pages.question import are_you_sure
from bot.chat.pages.table import terms
from bot.club import servers
from bot.club.jetons.wallets import Wallets
from bot.club.moderation import Moderation
from bot.core import limits
from bot.core.zones import read_zone
from bot.tables.lobby.settings import read_options
from bot.tables.paces import FOR_ANY_GAME
from data.models.settings import Server
from data.models.tables import Status, Table
from games import CATALOG, Match, search
from games.core import LANGUAGES, Quoted, Refusal, fold
from games.kit.jetons.amounts import read_amount

MOST_CHANNELS = 20
LONGEST_RECORDED = 150  # of an option's value
_NO_CAP = ("aucun", "aucune", "none", "non", "no", "off", "-")
_MENTIONS = {discord.AppCommandOptionType.channel: "#", discord.AppCommandOptionType.role: "@&"}

admin = group(
    "admin",
    default_permissions=discord.Permissions(manage_guild=True),
    allowed_contexts=app_commands.AppCommandContext(guild=True, dm_channel=False),
)


@command("show", admin)
async def show(ctx: Context) -> None:
    await _change(ctx, lambda server: server)


# Channels are taken as Discord sends them: discord.py's cache lacks archived threads.
@command("end", admin)
async def end(ctx: Context, channel: AppCommandChannel | AppCommandThread | None = None) -> None:
    _guild_of_manager(ctx)
    table_id = await ctx.services.tables.in_channel(channel.id if channel else ctx.place.channel_id)
    if table_id is None and channel:
        raise Refusal("admin.no_table", channel=str(channel.id))
    if table_id is None:
        raise Refusal("chat.no_table")
    await ask_before_ending(ctx, CustomId("end_ask", table_id))


@verb("end_ask")
async def ask_before_ending(ctx: Context, to: CustomId) -> None:
    acting, table = await _running_table(ctx, to.table)
    key = "admin.end_ask" if table.club_id == acting.guild_id else "admin.end_visit"
    text = ctx.say.line(key, game=terms.name(CATALOG[table.game]))
    await ctx.show(are_you_sure(text, "admin.button.end", CustomId("end", table.id), ctx.say))


@verb("end")
async def end_now(ctx: Context, to: CustomId) -> None:
    acting, table = await _running_table(ctx, to.table)
    await acting.close(table)
    await ctx.tell("admin.ended")


async def _running_table(ctx: Context, table_id: str) -> tuple[Moderation, Table]:
    """As it is stored: a table whose record no longer replays must still be closed."""
    if ctx.person.oversees is None:
        raise Refusal("admin.managers_only")
    services, table = ctx.services, await ctx.services.tables.stored(table_id)
    acting = Moderation(services.tables, services.rosters, ctx.person.oversees, ctx.person)
    if not acting.answers_for(table):
        raise Refusal("tables.unknown")
    if not table.running:
        raise Refusal("core.over")
    if table.status is not Status.LOBBY:
        _guild_of_manager(ctx)  # an organiser only closes lobbies
    return acting, table


@command("language", admin, language=(*LANGUAGES, "auto"))
async def language(ctx: Context, language: str) -> None:
    chosen = language if language in LANGUAGES else None
    await _change(ctx, lambda server: replace(server, language=chosen))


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
    _guild_of_manager(ctx)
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


@command("guests", admin)
async def guests(ctx: Context, allowed: bool) -> None:
    await _change(ctx, lambda server: replace(server, guests=allowed))


@command("jetons", admin)
async def jeton_limits(
    ctx: Context,
    starting: str | None = None,
    daily: str | None = None,
    losses: str | None = None,
    gifts: str | None = None,
) -> None:
    _guild_of_manager(ctx)
    amounts = {"starting": starting, "daily": daily}
    caps = {"loss_cap": losses, "gift_cap": gifts}
    changes: dict[str, Any] = {
        name: None if name in caps and fold(typed) in _NO_CAP else _amount(typed)
        for name, typed in (amounts | caps).items()
        if typed
    }
    await _change(ctx, lambda server: replace(server, **changes))


@command("zone", admin)
async def zone(ctx: Context, city: str) -> None:
    await _change(ctx, lambda server: server.in_zone(read_zone(city), ctx.now))


@command("results", admin)
async def results(ctx: Context, channel: discord.TextChannel | None = None) -> None:
    _guild_of_manager(ctx)
    if channel and (me := channel.guild.me):
        rights = channel.permissions_for(me)
        if not (rights.view_channel and rights.send_messages):
            raise Refusal("admin.cannot_post", channel=str(channel.id))
    await _change(ctx, lambda s: replace(s, results_channel=channel.id if channel else None))


@command("across", admin, matching=("on", "off"))
async def across(ctx: Context, matching: str) -> None:
    await _change(ctx, lambda server: replace(server, across=matching == "on"))


@command("grant", admin)
async def grant(ctx: Context, member: discord.User, amount: str, take: bool = False) -> None:
    wallets = Wallets(ctx.services.storage, _guild_of_manager(ctx))
    if member.bot:
        raise Refusal("wallet.not_to_a_bot")
    count = read_amount(amount, await wallets.balance(member.id) if take else None)
    by = ctx.person, person_of(member, ctx.person.language)
    held = await wallets.grant(member.id, count, take=take, between=by)
    change = -count if take else count
    await ctx.tell("admin.granted", who=Quoted(member.display_name), change=change, amount=held)


def moderation(ctx: Context) -> Moderation:
    return Moderation(ctx.services.tables, ctx.services.rosters, _guild_of_manager(ctx), ctx.person)


def _guild_of_manager(ctx: Context) -> int:
    """Checked at each use: a server can show the command to anyone, and a role can be lost."""
    if ctx.place.guild_id is None or not ctx.manages:
        raise Refusal("admin.managers_only")
    return ctx.place.guild_id


async def _change(ctx: Context, edit: Callable[[Server], Server]) -> None:
    guild_id = _guild_of_manager(ctx)
    server = await servers.change(ctx.services.tables, guild_id, edit, ctx.person, **_as_typed(ctx))
    await ctx.show(server_settings(server, ctx.now, ctx.say))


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
