"""A right-click on a member, then *Challenge*."""

import discord

from bot.chat.commands.table.play import open_here
from bot.chat.interactions.context import Context, person_of
from bot.chat.interactions.router import verb
from bot.chat.interactions.slash import member_command
from bot.chat.messages.custom_id import CustomId
from bot.chat.pages.finding import challenge as page
from bot.chat.pages.games import catalogue
from bot.tables.lobby import access
from bot.tables.opening import Request
from bot.tables.snapshot import Outdated, Person
from games import search
from games.core import Refusal


@member_command("Challenge")
async def challenge(ctx: Context, member: discord.User) -> None:
    if member == ctx.interaction.client.user:
        await ctx.show(catalogue.front(ctx.say))
        return
    if member.bot:
        raise Refusal("chat.not_a_bot")
    if member.id == ctx.person.id:
        raise Refusal("tables.challenges_self")
    ctx.check_rights()
    guest, guild_id = person_of(member, ctx.person.language), ctx.place.guild_id
    await ctx.services.storage.read(
        access.check_invitation, guild_id, ctx.person.id, guest, ctx.now
    )
    favourites = await ctx.services.history.favourites(guild_id, ctx.person.id)
    await ctx.show(page.which_game(guest, favourites, ctx.say))


@verb("challenge")
async def challenge_at(ctx: Context, to: CustomId) -> None:
    digits, _, game = to.decision.partition("/")
    if not (digits.isascii() and digits.isdigit() and 0 < int(digits) < 2**63):
        raise Outdated
    guest = Person(int(digits), to.argument, ctx.person.language)
    await open_here(ctx, Request(search.find(ctx.value or game), guests=(guest,)))
