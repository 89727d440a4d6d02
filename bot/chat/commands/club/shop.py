"""`/jetons shop`."""

from bot.chat.commands.club.jetons import wallet
from bot.chat.commands.shortcuts import shortcut
from bot.chat.interactions.context import Context
from bot.chat.interactions.router import verb
from bot.chat.messages.custom_id import CustomId
from bot.chat.pages.club import shop as pages
from bot.club.jetons.shop import Shop
from bot.tables.snapshot import Outdated
from games.core import whole_number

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


def _shop(ctx: Context) -> Shop:
    return Shop(ctx.services.rosters, ctx.place.guild_id)
