"""`/admin`: what a server's managers decide."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

import discord
from discord import app_commands
from discord.app_commands import AppCommandChannel, AppCommandThread

from bot.chat.address import Address
from bot.chat.message import Button, Message
from bot.chat.pages import terms
from bot.chat.pages.server import server_settings
from bot.chat.router import verb
from bot.chat.slash import command, group
from bot.chat.suggestions import suggest_games, suggest_options
from bot.chat.visit import Visit
from bot.tables import limits, members, opening
from bot.tables.clocks import PACES
from bot.tables.wallets import Wallets
from data import preferences, tables
from data.database import lock
from data.preferences import Server
from data.tables import Table
from games import CATALOG, Match, search
from games.core import LANGUAGES, Quoted, Refusal, Tone, fold
from games.kit.jetons.amounts import read_amount

MOST_CHANNELS = 20
_NO_CAP = ("aucun", "aucune", "none", "non", "no", "off", "-")

admin = group(
    "admin",
    default_permissions=discord.Permissions(manage_guild=True),
    allowed_contexts=app_commands.AppCommandContext(guild=True),
)


@command("show", admin)
async def show(visit: Visit) -> None:
    await _change(visit, lambda server: server)


# Channels are taken as Discord sends them: discord.py's cache lacks archived threads.
@command("end", admin)
async def end(visit: Visit, channel: AppCommandChannel | AppCommandThread | None = None) -> None:
    _guild_of_manager(visit)
    async with visit.house.reading() as db:
        table_id = await tables.in_channel(db, channel.id if channel else visit.place.channel_id)
    if table_id is None:
        raise (
            Refusal("admin.no_table", channel=str(channel.id))
            if channel
            else Refusal("chat.no_table")
        )
    game, say = CATALOG[(await _running_table(visit, table_id)).game], visit.say
    buttons = (
        Button(say.word("admin.button.end"), Address("end", table_id), Tone.RED),
        Button(say.word("chat.button.cancel"), Address("stay")),
    )
    await visit.show(Message(say.line("admin.end_ask", game=terms.name(game)), [buttons]))


@verb("end")
async def end_now(visit: Visit, to: Address) -> None:
    await _running_table(visit, to.table)
    await visit.house.close_early(to.table)
    await visit.tell("admin.ended")


async def _running_table(visit: Visit, table_id: str) -> Table:
    """As it is stored: a table whose record no longer replays must still be closed."""
    guild_id = _guild_of_manager(visit)
    async with visit.house.reading() as db:
        table = await tables.load(db, table_id)
    if table is None or table.guild_id != guild_id:
        raise Refusal("tables.unknown")
    if not table.running:
        raise Refusal("core.over")
    return table


@command("language", admin, language=(*LANGUAGES, "auto"))
async def language(visit: Visit, language: str) -> None:
    chosen = language if language in LANGUAGES else None
    await _change(visit, lambda server: replace(server, language=chosen))


@command("pace", admin, pace=tuple(PACES))
async def pace(visit: Visit, pace: str) -> None:
    await _change(visit, lambda server: replace(server, pace=pace))


@command("channels", admin)
async def channels(visit: Visit, channel: AppCommandChannel | None = None) -> None:
    def edit(server: Server) -> Server:
        return replace(server, channels=_toggled(server.channels, channel.id) if channel else [])

    await _change(visit, edit)


@command("rules", admin, game=suggest_games, options=suggest_options)
async def rules(visit: Visit, game: str, options: str = "") -> None:
    _guild_of_manager(visit)
    found = search.find(game)
    values = opening.read_options(found, options)
    Match(found, options=values)  # refuses what the game would, such as an impossible position

    def edit(server: Server) -> Server:
        house_rules = {**server.house_rules, found.id: values}
        return replace(server, house_rules={key: each for key, each in house_rules.items() if each})

    await _change(visit, edit)


@command("casino", admin, access=("open", "closed"))
async def casino(
    visit: Visit,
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

    await _change(visit, edit)


@command("jetons", admin)
async def jeton_limits(
    visit: Visit,
    starting: str | None = None,
    daily: str | None = None,
    losses: str | None = None,
    gifts: str | None = None,
) -> None:
    _guild_of_manager(visit)
    amounts = {"starting": starting, "daily": daily}
    caps = {"loss_cap": losses, "gift_cap": gifts}
    changes: dict[str, Any] = {name: _amount(typed) for name, typed in amounts.items() if typed}
    changes |= {
        name: None if fold(typed) in _NO_CAP else _amount(typed)
        for name, typed in caps.items()
        if typed
    }
    await _change(visit, lambda server: replace(server, **changes))


@command("grant", admin)
async def grant(visit: Visit, member: discord.User, amount: str, take: bool = False) -> None:
    wallets = Wallets(visit.house, _guild_of_manager(visit))
    if member.bot:
        raise Refusal("wallet.not_to_a_bot")
    count = read_amount(amount, await wallets.balance(member.id) if take else None)
    held = await wallets.grant(member.id, count, take=take)
    change = -count if take else count
    await visit.tell("admin.granted", who=Quoted(member.display_name), change=change, amount=held)


def _guild_of_manager(visit: Visit) -> int:
    """Checked at each use: a server can show the command to anyone, and a role can be lost."""
    if visit.place.guild_id is None or not visit.interaction.permissions.manage_guild:
        raise Refusal("admin.managers_only")
    return visit.place.guild_id


async def _change(visit: Visit, edit: Callable[[Server], Server]) -> None:
    guild_id = _guild_of_manager(visit)
    async with visit.house.writing() as db:
        await lock(db, f"server/{guild_id}")
        server = edit(await preferences.load_server(db, guild_id))
        await preferences.save_server(db, server)
    await members.apply_limits(visit.house, guild_id)
    await visit.show(server_settings(server, visit.say))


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
