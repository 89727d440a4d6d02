"""A server's own titles: putting one on sale, and withdrawing it."""

from bot.chat.commands.admin.group import guild_of_manager
from bot.chat.interactions.context import Context
from bot.chat.interactions.router import verb
from bot.chat.messages.custom_id import CustomId
from bot.chat.messages.message import Blank
from bot.chat.messages.wording import Wording
from bot.chat.pages.admin.titles import own_titles
from bot.chat.pages.question import are_you_sure
from bot.chat.pages.table.terms import jetons
from bot.club.jetons.shop import PRICES, Shop
from games.core import LANGUAGES, Quoted, Refusal, fold
from games.kit.jetons.amounts import read_amount

LONGEST_TYPED = 100


@verb("titles")
async def show_titles(ctx: Context, to: CustomId) -> None:
    await _show(ctx)


@verb("title_add")
async def add(ctx: Context, to: CustomId) -> None:
    shop, say = _shop(ctx), ctx.say
    if not (ctx.submitted and len(ctx.values) == 2):
        name = Blank(say.word("shop.blank.title"), most=LONGEST_TYPED)
        price = Blank(say.word("shop.blank.price"), "500", most=30)
        await ctx.ask(say.word("shop.button.add"), to, name, price)
        return
    _check_not_the_bots(ctx.values[0])
    added = await shop.add(ctx.person, ctx.values[0], read_amount(ctx.values[1]))
    await _show(ctx, say.line("shop.added", title=Quoted(added.name), price=jetons(added.price)))


@verb("untitle_ask")
async def ask_before_withdrawing(ctx: Context, to: CustomId) -> None:
    found = next((each for each in await _shop(ctx).own_titles() if each.id == ctx.value), None)
    if found is None:
        raise Refusal("shop.withdrawn")
    text = ctx.say.line("shop.ask_withdraw", title=Quoted(found.name))
    sure = CustomId("untitle", argument=found.id)
    await ctx.show(are_you_sure(text, "shop.button.withdraw", sure, ctx.say))


@verb("untitle")
async def withdraw(ctx: Context, to: CustomId) -> None:
    buyers = await _shop(ctx).withdraw(ctx.person, to.argument)
    await _show(ctx, ctx.say.line("shop.removed", buyers=buyers))


async def _show(ctx: Context, note: str = "") -> None:
    await ctx.show(own_titles(await _shop(ctx).own_titles(), note, ctx.say))


def _check_not_the_bots(name: str) -> None:
    usual = (Wording(each).word(f"shop.title.{key}") for key in PRICES for each in LANGUAGES)
    if fold(name) in map(fold, usual):
        raise Refusal("shop.the_bots", typed=Quoted(name))


def _shop(ctx: Context) -> Shop:
    return Shop(ctx.services.rosters, guild_of_manager(ctx))
