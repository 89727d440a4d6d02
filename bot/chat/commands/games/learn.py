"""`/learn`: a guided first game, played with the game's own controls."""

from dataclasses import replace

from bot.chat.interactions.context import Context
from bot.chat.interactions.router import verb
from bot.chat.interactions.slash import command
from bot.chat.interactions.suggestions import suggest_games
from bot.chat.messages.avatars import avatar_of
from bot.chat.messages.custom_id import CustomId
from bot.chat.pages.games import lesson as pages
from bot.chat.pages.table import controls
from bot.members.lessons import Bookmark, typed_in
from bot.tables.snapshot import Outdated, TableSnapshot
from games import CATALOG, IllegalMove, search
from games.core import Form, whole_number


@command("learn", game=suggest_games)
async def learn(ctx: Context, game: str | None = None) -> None:
    await _resume(ctx, game)


@verb("learn")
async def learn_from_button(ctx: Context, to: CustomId) -> None:
    await _resume(ctx, ctx.value or to.argument)


@verb("learn_page")
async def turn_page(ctx: Context, to: CustomId) -> None:
    await _show(ctx, await _addressed(ctx, to))


@verb("learn_pick")
async def pick(ctx: Context, to: CustomId) -> None:
    choice, ctx.values = ctx.value, ()
    await tap(ctx, to._replace(verb="learn_tap", argument=choice))


@verb("learn_tap")
async def tap(ctx: Context, to: CustomId) -> None:
    mark = await _addressed(ctx, to)
    try:
        offer = mark.offer(to.argument)
    except Outdated:
        await _show(ctx, mark)
        return
    if not isinstance(offer, Form):
        if offer.move is None:
            await _show(ctx, replace(mark, draft=offer.draft))
        else:
            await _try(ctx, mark, offer.move)
    elif ctx.submitted:
        await _try(ctx, mark, typed_in(offer, ctx.values))
    else:
        title, blanks = controls.form(offer, ctx.say)
        await ctx.ask(title, to, *blanks)


async def offer_lesson(ctx: Context, snapshot: TableSnapshot) -> None:
    """To a member who has just sat down at a game for the first time."""
    if await ctx.services.lessons.is_new_to(ctx.person.id, snapshot.game.id):
        timed = len(snapshot.humans) > 1 and snapshot.playing and snapshot.pace.realtime
        timed = timed and not snapshot.table.token_board
        await ctx.aside(pages.offer(snapshot.game, ctx.say, timed=timed))


async def _try(ctx: Context, mark: Bookmark, typed: str) -> None:
    page, say = mark.page, pages.reader(mark, ctx.person.name, ctx.person.language)
    try:
        move = page.read(typed, say.language)
    except IllegalMove as refusal:
        await _show(ctx, mark, objection=say.line("lesson.illegal", why=refusal.text))
        return
    label = page.match.label(page.seat, move)
    if why := page.objection(move):
        objection = say.line("lesson.wrong", move=label, why=why[say.language])
        await _show(ctx, mark.at(mark.number), objection=objection)
    else:
        remark = say.line("lesson.fine", move=label) if move != page.step.play else ""
        await _show(ctx, mark.at(mark.number + 1), remark=remark)


async def _resume(ctx: Context, game: str | None) -> None:
    if game:
        await _show(ctx, await _find(ctx, search.find(game).id, None))
    else:
        await ctx.show(pages.shelf(await ctx.services.lessons.learnt(ctx.person.id), ctx.say))


async def _addressed(ctx: Context, to: CustomId) -> Bookmark:
    game, _, number = to.decision.partition("/")
    if game not in CATALOG:
        raise Outdated
    return await _find(ctx, game, whole_number(number))


async def _find(ctx: Context, game: str, number: int | None) -> Bookmark:
    return await ctx.services.lessons.find(ctx.party, ctx.person.id, game, number)


async def _show(ctx: Context, mark: Bookmark, *, remark: str = "", objection: str = "") -> None:
    await ctx.services.lessons.keep(ctx.person.id, mark)
    say, text_mode = pages.reader(mark, ctx.person.name, ctx.person.language), ctx.member.text_mode
    face = avatar_of(ctx.place.guild_id, ctx.person.id)
    await ctx.show(
        pages.page(mark, say, remark=remark, objection=objection, text_mode=text_mode, avatar=face)
    )
