"""`/jetons shop`, and `/admin title` and `untitle`."""

from discord.app_commands import Range

from bot.chat.commands.admin.server import admin, moderation
from bot.chat.commands.club.jetons import wallet
from bot.chat.commands.shortcuts import shortcut
from bot.chat.interactions.context import Context, Interaction
from bot.chat.interactions.router import verb
from bot.chat.interactions.slash import command
from bot.chat.interactions.suggestions import Suggester, Suggestion
from bot.chat.messages.custom_id import CustomId
from bot.chat.messages.wording import Wording
from bot.chat.pages.club import shop as pages
from bot.chat.pages.question import are_you_sure
from bot.chat.pages.table.terms import jetons
from bot.club.jetons.shop import PRICES, Shop
from bot.tables.snapshot import Outdated
from games.core import LANGUAGES, Quoted, Refusal, fold, whole_number
from games.kit.jetons.amounts import read_amount

LONGEST_TYPED = 100

shortcut("shop", "shop", wallet)


@verb("shop")
async def show_window(ctx: Context, to: CustomId) -> None:
    await ctx.show(pages.window(await _shop(ctx).window(ctx.person.id), ctx.person.name, ctx.say))


@verb("title")
async def choose(ctx: Context, to: CustomId) -> None:
    seen = await _shop(ctx).window(ctx.person.id)
    title = seen.find(ctx.value)
    if title.id in seen.owned:
        await _shop(ctx).wear(ctx.person.id, title.id)
        await show_window(ctx, to)
    else:
        await ctx.show(pages.offer(title, seen, ctx.person.name, ctx.say))


@verb("title_buy")
async def buy(ctx: Context, to: CustomId) -> None:
    if (price := whole_number(to.decision)) is None:
        raise Outdated
    await _shop(ctx).buy(ctx.person.id, to.argument, price)
    await show_window(ctx, to)


@verb("title_off")
async def take_off(ctx: Context, to: CustomId) -> None:
    await _shop(ctx).wear(ctx.person.id, "")
    await show_window(ctx, to)


@command("title", admin)
async def add(ctx: Context, title: Range[str, 1, LONGEST_TYPED], price: str) -> None:
    shop = _managed_shop(ctx)
    _check_not_the_bots(title)
    added = await shop.add(ctx.person, title, read_amount(price))
    await ctx.tell("shop.added", title=Quoted(added.name), price=jetons(added.price))


async def _own_titles(interaction: Interaction, typed: str, language: str) -> list[Suggestion]:
    own = await Shop(interaction.client.services.rosters, interaction.guild_id).own_titles()
    return [Suggestion(each.name, each.name) for each in own if fold(typed) in fold(each.name)]


@command("untitle", admin, title=Suggester(_own_titles, any_language=False))
async def ask_before_withdrawing(ctx: Context, title: Range[str, 1, LONGEST_TYPED]) -> None:
    own = await _managed_shop(ctx).own_titles()
    found = next((each for each in own if fold(each.name) == fold(title)), None)
    if found is None:
        _check_not_the_bots(title)
        raise Refusal("shop.unknown", typed=Quoted(title))
    text = ctx.say.line("shop.ask_withdraw", title=Quoted(found.name))
    to = CustomId("untitle", argument=found.id)
    await ctx.show(are_you_sure(text, "shop.button.withdraw", to, ctx.say))


@verb("untitle")
async def withdraw(ctx: Context, to: CustomId) -> None:
    await ctx.tell(
        "shop.removed", buyers=await _managed_shop(ctx).withdraw(ctx.person, to.argument)
    )


def _check_not_the_bots(name: str) -> None:
    usual = (Wording(each).word(f"shop.title.{key}") for key in PRICES for each in LANGUAGES)
    if fold(name) in map(fold, usual):
        raise Refusal("shop.the_bots", typed=Quoted(name))


def _shop(ctx: Context) -> Shop:
    return Shop(ctx.services.rosters, ctx.place.guild_id)


def _managed_shop(ctx: Context) -> Shop:
    return Shop(ctx.services.rosters, moderation(ctx).guild_id)
