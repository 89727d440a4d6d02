"""`/admin ban`, `unban`, `reset`, `grant` and `organisers`, and the record of them all."""

import math

import discord
from discord.app_commands import Range

from bot.chat.commands.admin.group import admin, guild_of_manager, moderation
from bot.chat.interactions.context import Context, Interaction, person_of
from bot.chat.interactions.router import verb
from bot.chat.interactions.slash import command
from bot.chat.interactions.suggestions import Suggester, Suggestion, suggest_games
from bot.chat.messages.custom_id import CustomId
from bot.chat.messages.message import Button, Message, cut
from bot.chat.messages.wording import Wording
from bot.chat.pages.admin import record as pages
from bot.chat.pages.paging import page_at
from bot.chat.pages.question import are_you_sure
from bot.chat.pages.table import terms
from bot.club import servers
from bot.club.jetons.wallets import Wallets
from bot.core.durations import read_duration
from bot.events import banning
from bot.tables.snapshot import Outdated, Person
from games import search
from games.core import Quoted, Refusal, Text, Tone, fold
from games.kit.jetons.amounts import read_amount

LONGEST_REASON = 120
WALLET = "wallet"


async def _durations(interaction: Interaction, typed: str, language: str) -> list[Suggestion]:
    usual = Wording(language).word("moderation.usual_durations").split(", ")
    return [Suggestion(each, each) for each in usual if fold(typed) in fold(each)]


@command("ban", admin, duration=Suggester(_durations))
async def ban(
    ctx: Context,
    member: discord.User,
    duration: str | None = None,
    reason: Range[str, 1, LONGEST_REASON] = "",
) -> None:
    acting, banned, say = moderation(ctx), _person(ctx, member), ctx.say
    seconds = math.inf if duration is None else read_duration(duration)
    store = ctx.services.tournaments
    until, events = await banning.ban(acting, store, banned, seconds, reason.strip())
    told = say.line("moderation.banned", who=Quoted(banned.name), term=pages.term(until))
    if not (events + (tables := len(await acting.tables_of(banned.id)))):
        await ctx.show(Message(told))
        return
    expel = Button(say.word("moderation.button.expel"), _about("expel", banned), Tone.RED)
    counts = {"tables": tables, "events": events}
    begun = tuple(Text(f"moderation.{name}", count=n) for name, n in counts.items() if n)
    more = say.line("moderation.plays_on", begun=begun)
    await ctx.show(Message(f"{told}\n\n{more}", [(expel,)]))


@verb("expel")
async def expel(ctx: Context, to: CustomId) -> None:
    acting, (member, _) = moderation(ctx), _member_at(to)
    await acting.check_banned(member)
    await banning.disqualify(ctx.services.tournaments, acting.guild_id, member, ctx.person)
    for table in await acting.tables_of(member.id):
        await acting.close(table, member)
    await ctx.tell("moderation.expelled", who=Quoted(member.name))


@command("unban", admin)
async def unban(ctx: Context, member: discord.User) -> None:
    await ctx.show(Message(await _unban(ctx, _person(ctx, member))))


@verb("unban")
async def unban_listed(ctx: Context, to: CustomId) -> None:
    user_id, _, name = ctx.value.partition("/")
    done = await _unban(ctx, Person(to._replace(decision=user_id).member, name))
    await _show_bans(ctx, 0, done)


async def _unban(ctx: Context, member: Person) -> str:
    await moderation(ctx).unban(member)
    return ctx.say.line("moderation.unbanned", who=Quoted(member.name))


@command("reset", admin, what=("rating", WALLET), game=suggest_games)
async def reset(ctx: Context, member: discord.User, what: str, game: str | None = None) -> None:
    guild_id, person, say = moderation(ctx).guild_id, _person(ctx, member), ctx.say
    who, found = Quoted(person.name), search.find(game) if game else None
    if what == WALLET and found:
        raise Refusal("moderation.one_wallet")
    if what == WALLET:
        amount = terms.jetons((await servers.read(ctx.services.storage, guild_id)).starting)
        text, scope = say.line("moderation.ask_wallet", who=who, amount=amount), WALLET
    elif found:
        text, scope = say.line("moderation.ask_rating", who=who, game=terms.name(found)), found.id
    else:
        text, scope = say.line("moderation.ask_ratings", who=who), ""
    to = _about("reset", person, scope)
    await ctx.show(are_you_sure(text, "moderation.button.reset", to, say))


@verb("reset")
async def reset_now(ctx: Context, to: CustomId) -> None:
    acting, (member, scope) = moderation(ctx), _member_at(to)
    if scope == WALLET:
        amount = terms.jetons(await acting.reset_wallet(member))
        await ctx.tell("moderation.wallet_reset", who=Quoted(member.name), amount=amount)
    else:
        await acting.reset_ratings(member, scope or None)
        await ctx.tell("moderation.rating_reset", who=Quoted(member.name))


@command("grant", admin)
async def grant(ctx: Context, member: discord.User, amount: str, take: bool = False) -> None:
    wallets = Wallets(ctx.services.storage, guild_of_manager(ctx))
    if member.bot:
        raise Refusal("wallet.not_to_a_bot")
    count = read_amount(amount, await wallets.balance(member.id) if take else None)
    by = ctx.person, person_of(member, ctx.person.language)
    held = await wallets.grant(member.id, count, take=take, between=by)
    change = -count if take else count
    await ctx.tell("admin.granted", who=Quoted(member.display_name), change=change, amount=held)


@command("organisers", admin)
async def organisers(ctx: Context, role: discord.Role | None = None) -> None:
    acting = moderation(ctx)
    if role and role.is_default():
        raise Refusal("moderation.not_everyone")
    await acting.name_organisers(role.id if role else None)
    key = "moderation.organisers" if role else "moderation.no_organisers"
    await ctx.tell(key, role=role.mention if role else "")


@verb("record")
async def turn_record(ctx: Context, to: CustomId) -> None:
    user_id, page, size = to.member if to.decision else None, page_at(to), pages.ACTS_A_PAGE
    found = await moderation(ctx).record(user_id, size + 1, page * size)
    await ctx.show(pages.record_page(found, user_id, page, ctx.say))


@verb("bans")
async def turn_bans(ctx: Context, to: CustomId) -> None:
    await _show_bans(ctx, page_at(to))


async def _show_bans(ctx: Context, page: int, done: str = "") -> None:
    found = await moderation(ctx).bans(pages.BANS_A_PAGE + 1, page * pages.BANS_A_PAGE)
    await ctx.show(pages.bans_page(found, page, ctx.say, done))


def _person(ctx: Context, member: discord.User) -> Person:
    if member.bot:
        raise Refusal("moderation.not_a_bot")
    return person_of(member, ctx.person.language)


def _about(name: str, member: Person, scope: str = "") -> CustomId:
    """It carries their name, which the bot could not look up once they have left."""
    return CustomId(name, "", str(member.id), f"{scope}/{cut(member.name, 40)}")


def _member_at(to: CustomId) -> tuple[Person, str]:
    scope, slash, name = to.argument.partition("/")
    if not slash:
        raise Outdated
    return Person(to.member, name), scope
