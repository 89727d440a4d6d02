"""The analysis board and conditional moves."""

from bot.chat.interactions.context import Context
from bot.chat.interactions.router import Handler, verb
from bot.chat.messages.custom_id import CustomId
from bot.chat.pages.table import analysis as pages
from bot.core.queues import in_thread
from bot.tables.analysis import board as actions
from bot.tables.analysis.board import Board
from bot.tables.snapshot import Outdated


def _on_current(handler: Handler) -> Handler:
    """A control from an earlier position brings the current board."""

    async def handle(ctx: Context, to: CustomId) -> None:
        try:
            await handler(ctx, to)
        except Outdated:
            _, board = await ctx.act(to.table, actions.look)
            await _show(ctx, board, ctx.say.line("analysis.outdated"))

    return handle


@verb("analyse")
async def analyse(ctx: Context, to: CustomId) -> None:
    _, board = await ctx.act(to.table, actions.look)
    await _show(ctx, board)


@verb("try")
@_on_current
async def tap(ctx: Context, to: CustomId) -> None:
    _, board = await ctx.act(to.table, actions.tap, to.decision, to.argument)
    await _show(ctx, board)


@verb("try_pick")
async def pick(ctx: Context, to: CustomId) -> None:
    await tap(ctx, to._replace(argument=ctx.value))


@verb("try_back")
@_on_current
async def undo(ctx: Context, to: CustomId) -> None:
    _, board = await ctx.act(to.table, actions.undo, to.decision)
    await _show(ctx, board)


@verb("try_anew")
async def start_over(ctx: Context, to: CustomId) -> None:
    _, board = await ctx.act(to.table, actions.start_over)
    await _show(ctx, board)


@verb("try_save")
@_on_current
async def save(ctx: Context, to: CustomId) -> None:
    _, board = await ctx.act(to.table, actions.save, to.decision)
    await _show(ctx, board)


@verb("try_play")
@_on_current
async def play(ctx: Context, to: CustomId) -> None:
    tx, before = await ctx.act(to.table, actions.play, to.decision)
    if tx.playing and pages.has_sequel(before):
        _, board = await ctx.act(to.table, actions.look)
        if board.analysis.conditionals:
            await _show(
                ctx, board, ctx.say.line("analysis.played", moves=pages.first_moves(before))
            )
            return
    await ctx.open_panel(tx)


@verb("recall")
@_on_current
async def recall(ctx: Context, to: CustomId) -> None:
    _, board = await ctx.act(to.table, actions.recall, ctx.value)
    await _show(ctx, board)


@verb("lines")
async def list_lines(ctx: Context, to: CustomId) -> None:
    _, board = await ctx.act(to.table, actions.look)
    await _list(ctx, board, page=to.argument)


@verb("forget")
async def forget(ctx: Context, to: CustomId) -> None:
    try:
        _, board = await ctx.act(to.table, actions.remove, ctx.value)
        note = ""
    except Outdated:
        _, board = await ctx.act(to.table, actions.look)
        note = ctx.say.line("analysis.not_removed")
    await _list(ctx, board, note)


@verb("forget_all")
async def forget_all(ctx: Context, to: CustomId) -> None:
    _, board = await ctx.act(to.table, actions.remove, None)
    await _list(ctx, board)


async def _show(ctx: Context, board: Board, note: str = "") -> None:
    await ctx.show(pages.analysis_board(board, ctx.say, note, text_mode=ctx.member.text_mode))


async def _list(ctx: Context, board: Board, note: str = "", page: str = "") -> None:
    composing = in_thread(pages.conditionals, board, ctx.say, note, page)
    await ctx.show(await ctx.services.records.ask(ctx.party, object(), composing))
