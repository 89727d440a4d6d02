"""`/ranking`, the roll of honour and `/profile`."""

from dataclasses import replace
from functools import partial

import discord

from bot.chat.gateway.members import is_member
from bot.chat.interactions.context import Context
from bot.chat.interactions.router import verb
from bot.chat.interactions.slash import command, member_command
from bot.chat.interactions.suggestions import suggest_games
from bot.chat.messages.custom_id import CustomId
from bot.chat.messages.message import Message
from bot.chat.pages.club import honours
from bot.chat.pages.club import profile as profile_page
from bot.chat.pages.club import ranking as ranking_page
from bot.chat.pages.club.profile import Career
from bot.chat.pages.club.ranking import LISTED, Contest, Period
from bot.chat.pages.paging import page_at
from bot.chat.pages.table import terms
from bot.club.rankings import leavers
from bot.tables.snapshot import Outdated
from bot.tables.terms import can_be_rated
from data.models.club import EVERY_GAME, IN_DMS
from games import search
from games.core import Options, Refusal
from render.pages.profile import ROWS


@command("ranking", game=suggest_games, by=("play", "jetons"), period=("all", "month", "week"))
async def ranking(
    ctx: Context, game: str | None = None, by: str = "play", period: str = "all"
) -> None:
    contest = Contest(game or EVERY_GAME, by == "jetons", Period(period))
    await ctx.show(await _ranking(ctx, contest))


@verb("ranking")
async def turn_ranking(ctx: Context, to: CustomId) -> None:
    await ctx.show(await _ranking(ctx, Contest.at(to)))


@verb("ranking_share")
async def share_ranking(ctx: Context, to: CustomId) -> None:
    await ctx.share(await _ranking(ctx, Contest.at(to), ctx.person.name))


async def _ranking(ctx: Context, contest: Contest, sharer: str | None = None) -> Message:
    guild_id = ctx.require_guild("club.no_ranking_in_dm")
    contest = _settled(contest)
    period = contest.period.among(await ctx.services.history.periods(guild_id))
    asked = guild_id, contest.game, period, contest.measure, ctx.person.id, LISTED
    rank = partial(ctx.services.history.ranking, *asked)
    ask = partial(is_member, ctx.interaction.client, guild_id)
    found = await leavers.left_out(ctx.services.rosters, guild_id, rank, ask)
    medallists = (each.user_id for each in ranking_page.medallists(found))
    ctx.interaction.client.avatars.look_up(guild_id, medallists)
    titles = (await ctx.services.rosters.get(guild_id)).titles
    message = ranking_page.ranking(contest, found, guild_id, titles, ctx.say, sharer)
    return replace(message, picture=None) if ctx.member.text_mode and not sharer else message


def _settled(contest: Contest) -> Contest:
    """With its game's id. A game that has no rating goes by jetons, if it has some of its own."""
    if contest.game == EVERY_GAME:
        return contest
    game = search.find(contest.game)
    if contest.jetons or can_be_rated(game):
        return contest._replace(game=game.id)
    if not game.buy_in(game.usual_players, Options.read(game.options, {})):
        raise Refusal("club.never_rated", game=terms.name(game), alone=max(game.players) == 1)
    return contest._replace(game=game.id, jetons=True)


@verb("honours")
async def turn_roll(ctx: Context, to: CustomId) -> None:
    guild_id, page, size = ctx.require_guild("club.no_ranking_in_dm"), page_at(to), honours.A_PAGE
    found = await ctx.services.history.roll_of_honour(guild_id, size + 1, page * size)
    await ctx.show(honours.roll(found, page, ctx.say))


@member_command("Profile")
async def profile_of(ctx: Context, member: discord.User) -> None:
    await _show_profile(ctx, member, None)


@command("profile", game=suggest_games)
async def profile(
    ctx: Context, member: discord.User | None = None, game: str | None = None
) -> None:
    await _show_profile(ctx, member, game)


async def _show_profile(ctx: Context, member: discord.User | None, game: str | None) -> None:
    if member and member.bot:
        raise Refusal("club.bots_have_no_profile")
    user = member or ctx.interaction.user
    await ctx.show(await _profile(ctx, user.id, game or "", name=user.display_name))


@verb("profile")
async def turn_profile(ctx: Context, to: CustomId) -> None:
    name = ctx.person.name if to.member == ctx.person.id else None
    await ctx.show(await _profile(ctx, to.member, ctx.value, name=name))


@verb("profile_share")
async def share_profile(ctx: Context, to: CustomId) -> None:
    await ctx.share(await _profile(ctx, to.member, to.argument, sharer=ctx.person.name))


async def _profile(
    ctx: Context, user_id: int, game: str, *, name: str | None = None, sharer: str | None = None
) -> Message:
    guild_id, reader = ctx.place.guild_id or IN_DMS, ctx.person.id
    if guild_id == IN_DMS and user_id != reader:
        raise Refusal("club.only_mine_in_dm")
    chosen = search.find(game) if game else None
    known_as, totals, rivals = await ctx.services.history.career(guild_id, user_id, reader, ROWS)
    if (name := name or known_as) is None:
        raise Outdated
    learnt = await ctx.services.lessons.learnt(user_id)
    won = await ctx.services.history.trophies(guild_id, user_id)
    title = (await ctx.services.rosters.get(guild_id)).titles.get(user_id)
    career = Career(user_id, name, totals, rivals, chosen.id if chosen else "", learnt, won, title)
    if chosen and all(each.game != chosen.id for each in career.games):
        raise Refusal("club.never_played", game=terms.name(chosen))
    text_mode, dm = ctx.member.text_mode and not sharer, guild_id == IN_DMS
    return profile_page.card(career, ctx.say, text_mode=text_mode, dm=dm, sharer=sharer)
