"""`/jetons`: a member's wallet, and keeping oneself from the casino."""

from contextlib import suppress

import discord

from bot.chat.commands.shortcuts import shortcut
from bot.chat.interactions.context import Context
from bot.chat.interactions.router import verb
from bot.chat.interactions.slash import command, group
from bot.chat.messages.custom_id import CustomId
from bot.chat.messages.message import Button, Message, lines, rows_of
from bot.chat.messages.wording import Wording
from bot.chat.pages.paging import page_at, turns
from bot.chat.pages.question import are_you_sure
from bot.chat.pages.table.terms import jetons
from bot.club.jetons.wallets import Wallets
from bot.members import preferences
from bot.tables.snapshot import Outdated
from data.models.club import WalletLine
from games import CATALOG
from games.core import Quoted, Refusal, Text, Tone, whole_number
from games.kit.jetons.amounts import read_amount

A_PAGE = 15
BREAKS = (1, 7, 30, 180, 365)  # days

wallet = group("jetons")


shortcut("balance", "balance", wallet)


@verb("balance")
async def balance(ctx: Context, to: CustomId) -> None:
    say, held = ctx.say, await _wallets(ctx).balance(ctx.person.id)
    buttons = [
        Button(say.word("wallet.button.daily"), CustomId("daily"), Tone.GO),
        Button(say.word("wallet.button.history"), CustomId("history")),
        Button(say.word("shop.button.shop"), CustomId("shop")),
    ]
    await ctx.show(Message(say.line("wallet.balance", amount=jetons(held)), rows_of(buttons)))


shortcut("daily", "daily", wallet)


@verb("daily")
async def claim(ctx: Context, to: CustomId) -> None:
    received, held = await _wallets(ctx).claim_daily(ctx.person.id)
    await ctx.tell("wallet.claimed", received=jetons(received), amount=jetons(held))


@command("give", wallet)
async def give(ctx: Context, member: discord.User, amount: str) -> None:
    if member.bot:
        raise Refusal("wallet.not_to_a_bot")
    wallets = _wallets(ctx)
    gift = read_amount(amount, await wallets.balance(ctx.person.id))
    await wallets.give(ctx.person.id, member.id, gift)
    names = {"giver": Quoted(ctx.person.name), "receiver": Quoted(member.display_name)}
    told = Message(ctx.say.line("wallet.gave", amount=jetons(gift), **names))
    with suppress(Refusal):  # the gift is made, and where it may not be posted its giver is told
        await ctx.check_may_share()
        if await ctx.reply.publish(await told.payload()) is not None:
            return
    await ctx.show(told)


shortcut("history", "history", wallet)


@verb("history")
async def turn_history(ctx: Context, to: CustomId) -> None:
    wallets, say, page = _wallets(ctx), ctx.say, page_at(to)
    held = await wallets.balance(ctx.person.id)
    found = await wallets.history(ctx.person.id, A_PAGE + 1, page * A_PAGE)
    buttons = turns(CustomId("history"), page, say, more=len(found) > A_PAGE)
    head = say.line("wallet.history", amount=jetons(held))
    text = lines(head, *(_line(line, say) for line in found[:A_PAGE]))
    await ctx.show(Message(text, rows_of(buttons)))


@command("exclude", wallet, days=BREAKS)
async def exclude(ctx: Context, days: int) -> None:
    text, to = ctx.say.line("wallet.exclude_ask", days=days), CustomId("exclude", "", "", str(days))
    await ctx.show(are_you_sure(text, "wallet.button.exclude", to, ctx.say))


@verb("exclude")
async def exclude_now(ctx: Context, to: CustomId) -> None:
    days = whole_number(to.argument)
    if days is None or days not in BREAKS:
        raise Outdated
    stores = ctx.services.members, ctx.services.tables
    until = await preferences.exclude(*stores, ctx.person.id, days)
    await ctx.tell("tables.excluded", until=str(int(until)))


def _wallets(ctx: Context) -> Wallets:
    return Wallets(ctx.services.storage, ctx.place.guild_id)


def _line(line: WalletLine, say: Wording) -> str:
    game = Text(f"{line.game}.name") if line.game in CATALOG else "?"
    other = f"<@{line.other}>" if line.other and line.other.isdigit() else Text("wallet.someone")
    what = Text(f"wallet.reason.{line.reason}", game=game, other=other, gain=line.amount > 0)
    return say.line("wallet.line", at=str(int(line.at)), amount=line.amount, what=what)
