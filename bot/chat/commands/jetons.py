"""`/jetons`: a member's wallet, and keeping oneself from the casino."""

from contextlib import suppress

import discord

from bot.chat.address import Address
from bot.chat.message import Button, Message, lines, rows_of
from bot.chat.pages.terms import jetons
from bot.chat.router import verb
from bot.chat.slash import command, group
from bot.chat.visit import Visit
from bot.chat.voice import Voice
from bot.tables import members
from bot.tables.moves import Outdated
from bot.tables.wallets import Wallets
from data.ledger import Line
from games import CATALOG
from games.core import Quoted, Refusal, Text, Tone, whole_number
from games.kit.jetons.amounts import read_amount

A_PAGE = 15
BREAKS = (1, 7, 30, 180, 365)  # days

wallet = group("jetons")


@command("balance", wallet)
async def balance(visit: Visit) -> None:
    say, held = visit.say, await _wallets(visit).balance(visit.person.id)
    buttons = [
        Button(say.word("wallet.button.daily"), Address("daily"), Tone.GO),
        Button(say.word("wallet.button.history"), Address("history")),
    ]
    await visit.show(Message(say.line("wallet.balance", amount=jetons(held)), rows_of(buttons)))


@command("daily", wallet)
async def daily(visit: Visit) -> None:
    await claim(visit, Address("daily"))


@verb("daily")
async def claim(visit: Visit, to: Address) -> None:
    received, held = await _wallets(visit).claim_daily(visit.person.id)
    await visit.tell("wallet.claimed", received=jetons(received), amount=jetons(held))


@command("give", wallet)
async def give(visit: Visit, member: discord.User, amount: str) -> None:
    if member.bot:
        raise Refusal("wallet.not_to_a_bot")
    wallets = _wallets(visit)
    gift = read_amount(amount, await wallets.balance(visit.person.id))
    await wallets.give(visit.person.id, member.id, gift)
    names = {"giver": Quoted(visit.person.name), "receiver": Quoted(member.display_name)}
    told = Message(visit.say.line("wallet.gave", amount=jetons(gift), **names))
    with suppress(Refusal):  # the gift is made, and where it may not be posted its giver is told
        await visit.check_may_share()
        if await visit.reply.publish(await told.parcel()) is not None:
            return
    await visit.show(told)


@command("history", wallet)
async def history(visit: Visit) -> None:
    await turn_history(visit, Address("history"))


@verb("history")
async def turn_history(visit: Visit, to: Address) -> None:
    wallets, say, page = _wallets(visit), visit.say, min(whole_number(to.argument) or 0, 10**6)
    held = await wallets.balance(visit.person.id)
    found = await wallets.history(visit.person.id, A_PAGE + 1, page * A_PAGE)
    turns = [("newer", page - 1)] * (page > 0) + [("older", page + 1)] * (len(found) > A_PAGE)
    buttons = [
        Button(say.word(f"wallet.button.{label}"), Address("history", argument=str(number)))
        for label, number in turns
    ]
    head = say.line("wallet.history", amount=jetons(held))
    text = lines(head, *(_line(line, say) for line in found[:A_PAGE]))
    await visit.show(Message(text, rows_of(buttons)))


@command("exclude", wallet, days=BREAKS)
async def exclude(visit: Visit, days: int) -> None:
    say = visit.say
    buttons = (
        Button(say.word("wallet.button.exclude"), Address("exclude", argument=str(days)), Tone.RED),
        Button(say.word("chat.button.cancel"), Address("stay")),
    )
    await visit.show(Message(say.line("wallet.exclude_ask", days=days), [buttons]))


@verb("exclude")
async def exclude_now(visit: Visit, to: Address) -> None:
    days = whole_number(to.argument)
    if days is None or days not in BREAKS:
        raise Outdated
    until = await members.exclude(visit.house, visit.person.id, days)
    await visit.tell("tables.excluded", until=str(int(until)))


def _wallets(visit: Visit) -> Wallets:
    return Wallets(visit.house, visit.place.guild_id)


def _line(line: Line, say: Voice) -> str:
    game = Text(f"{line.game}.name") if line.game in CATALOG else "?"
    other = f"<@{line.other}>" if line.other and line.other.isdigit() else Text("wallet.someone")
    what = Text(f"wallet.reason.{line.reason}", game=game, other=other, gain=line.amount > 0)
    return say.line("wallet.line", at=str(int(line.at)), amount=line.amount, what=what)
