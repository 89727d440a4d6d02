"""`/ranking` and `/profile`."""

from dataclasses import replace

import discord

from bot.chat.address import Address
from bot.chat.message import Message
from bot.chat.pages import profile as profile_page
from bot.chat.pages import ranking as ranking_page
from bot.chat.pages import terms
from bot.chat.pages.profile import Career
from bot.chat.pages.ranking import LISTED, Contest
from bot.chat.router import verb
from bot.chat.slash import command
from bot.chat.suggestions import suggest_games
from bot.chat.visit import Visit
from bot.tables.moves import Outdated
from bot.tables.ratings import week_of
from bot.tables.terms import can_be_rated
from data import standings
from data.standings import ALL_TIME, EVERY_GAME, IN_DMS
from games import search
from games.core import Options, Refusal
from render.pages.profile import ROWS


@command("ranking", game=suggest_games, by=("play", "jetons"), period=("all", "week"))
async def ranking(
    visit: Visit, game: str | None = None, by: str = "play", period: str = "all"
) -> None:
    contest = Contest(game or EVERY_GAME, by == "jetons", period == "week")
    await visit.show(await _ranking(visit, contest))


@verb("ranking")
async def turn_ranking(visit: Visit, to: Address) -> None:
    await visit.show(await _ranking(visit, Contest.at(to)))


@verb("ranking_share")
async def share_ranking(visit: Visit, to: Address) -> None:
    await visit.share(await _ranking(visit, Contest.at(to), visit.person.name))


async def _ranking(visit: Visit, contest: Contest, sharer: str | None = None) -> Message:
    guild_id = visit.place.guild_id
    if guild_id is None:
        raise Refusal("club.no_ranking_in_dm")
    contest = _settled(contest)
    week = week_of(visit.house.clock()) if contest.this_week else ALL_TIME
    async with visit.house.reading() as db:
        found = await standings.ranking(
            db, guild_id, contest.game, week, contest.measure, visit.person.id, LISTED
        )
    message = ranking_page.ranking(contest, found, visit.say, sharer)
    return replace(message, picture=None) if visit.member.text_mode and not sharer else message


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


@command("profile", game=suggest_games)
async def profile(
    visit: Visit, member: discord.User | None = None, game: str | None = None
) -> None:
    if member and member.bot:
        raise Refusal("club.bots_have_no_profile")
    user = member or visit.interaction.user
    await visit.show(await _profile(visit, user.id, game or "", name=user.display_name))


@verb("profile")
async def turn_profile(visit: Visit, to: Address) -> None:
    await visit.show(await _profile(visit, _member_at(to), visit.value))


@verb("profile_share")
async def share_profile(visit: Visit, to: Address) -> None:
    await visit.share(await _profile(visit, _member_at(to), to.argument, sharer=visit.person.name))


def _member_at(to: Address) -> int:
    digits = to.decision
    if not (digits.isascii() and digits.isdigit() and int(digits) < 2**63):
        raise Outdated
    return int(digits)


async def _profile(
    visit: Visit, user_id: int, game: str, *, name: str | None = None, sharer: str | None = None
) -> Message:
    guild_id, reader = visit.place.guild_id or IN_DMS, visit.person.id
    if guild_id == IN_DMS and user_id != reader:
        raise Refusal("club.only_mine_in_dm")
    chosen = search.find(game) if game else None
    async with visit.house.reading() as db:
        name = name or await standings.name_of(db, guild_id, user_id)
        totals = await standings.of_member(db, guild_id, user_id)
        rivals = await standings.rivalries(db, guild_id, user_id, reader, ROWS)
    if name is None:
        raise Outdated
    career = Career(user_id, name, totals, rivals, chosen.id if chosen else "")
    if chosen and all(each.game != chosen.id for each in career.games):
        raise Refusal("club.never_played", game=terms.name(chosen))
    text_mode, dm = visit.member.text_mode and not sharer, guild_id == IN_DMS
    return profile_page.card(career, visit.say, text_mode=text_mode, dm=dm, sharer=sharer)
