"""Moves, tapped and typed."""

from bot.chat.commands.shortcuts import action_button
from bot.chat.delivery.round import Want
from bot.chat.interactions.context import Context
from bot.chat.interactions.finding import at_table
from bot.chat.interactions.router import Handler, verb
from bot.chat.interactions.slash import command
from bot.chat.interactions.suggestions import suggest_moves
from bot.chat.messages.custom_id import CustomId
from bot.chat.messages.message import Message, lines
from bot.chat.pages.table import controls
from bot.chat.pages.table.more import more_page
from bot.tables.actions import moves
from bot.tables.snapshot import Outdated, TableSnapshot
from games.core import whos

action_button("no", moves.think_again)


@verb("pick")
async def pick(ctx: Context, to: CustomId) -> None:
    choice, ctx.values = ctx.value, ()
    await tap(ctx, to._replace(verb="tap", argument=choice))


def _on_current(handler: Handler) -> Handler:
    """A control from an earlier decision brings the current ones."""

    async def handle(ctx: Context, to: CustomId) -> None:
        try:
            await handler(ctx, to)
        except Outdated as outdated:
            await _offer_current(ctx, to.table, outdated)

    return handle


@verb("tap")
@_on_current
async def tap(ctx: Context, to: CustomId) -> None:
    answers, careful = ctx.values if ctx.submitted else None, ctx.member.confirm_moves
    tx, form = await ctx.act(
        to.table, moves.tap, to.decision, to.argument, answers, careful=careful
    )
    say = ctx.say
    if form:
        title, blanks = controls.form(form, say)
        await ctx.ask(title, to, *blanks)
    elif tx.new_lines or _board_shows_tap(ctx, tx):
        await ctx.deliver(to.table)
    elif tx.seat_of(ctx.person.id) in tx.match.seated:
        await ctx.open_panel(tx)
    else:
        await ctx.aside(Message(say(moves.holding(tx, ctx.person))))


@verb("pre")
@_on_current
async def preselect(ctx: Context, to: CustomId) -> None:
    await ctx.act(to.table, moves.preselect, to.decision, ctx.value or to.argument)
    await ctx.deliver(to.table)


@verb("order")
async def set_order(ctx: Context, to: CustomId) -> None:
    stands = to.decision == "on"
    await ctx.act(to.table, moves.set_order, to.argument, stands=stands)
    await ctx.deliver(to.table)


@verb("switch")
async def switch_order(ctx: Context, to: CustomId) -> None:
    """From under *More*, which stays open and shows the new setting."""
    tx, _ = await ctx.act(to.table, moves.set_order, to.argument, stands=to.decision == "on")
    await ctx.show(more_page(tx, tx.seat_of(ctx.person.id), ctx.say))


@verb("yes")
@_on_current
async def confirm(ctx: Context, to: CustomId) -> None:
    await ctx.act(to.table, moves.confirm, to.decision, to.argument)
    await ctx.deliver(to.table)


@command("move", move=suggest_moves)
async def move(ctx: Context, move: str) -> None:
    await at_table(ctx, "type", move.replace("\0", ""), to_move=True)


@verb("type")
async def play_typed(ctx: Context, to: CustomId) -> None:
    tx, _ = await ctx.act(to.table, moves.play, to.argument)
    here = tx.table.display_in(ctx.place.channel_id)
    # Anyone can read the options of a command that got a public answer.
    unseen = tx.game.secrets and here and here.reader is None
    if here and not unseen and not (tx.match.window and len(tx.humans) > 1):
        await ctx.deliver(to.table, Want.MOVED_BOARD)
    else:
        await ctx.open_panel(tx)


def _board_shows_tap(ctx: Context, snapshot: TableSnapshot) -> bool:
    """Whether the clicked message can show a tap that made no move."""
    seat = snapshot.seat_of(ctx.person.id)
    if seat is None or seat not in snapshot.match.seated:
        return False
    here = snapshot.table.display_in(ctx.place.channel_id)
    if ctx.reply.on_private or here is None or here.reader is not None:
        return True
    if snapshot.table.players[seat].proposed:
        return False
    if snapshot.match.window is None:
        return seat == controls.lone_mover(snapshot)
    prompt = snapshot.match.prompt(seat, snapshot.draft(ctx.person.id))
    return prompt is not None and prompt.holding is not None


async def _offer_current(ctx: Context, table_id: str, outdated: Outdated) -> None:
    snapshot = await ctx.read(table_id)
    match, seat, note = snapshot.match, snapshot.seat_of(ctx.person.id), ctx.say(outdated.text)
    can_move = seat is not None and match.prompt(seat) is not None
    if can_move or (seat is not None and ctx.reply.on_private):
        await ctx.open_panel(snapshot, note)
    else:
        waiting = match.waiting and ctx.say.line("chat.waiting_for", who=whos(match.waiting))
        await ctx.aside(Message(lines(note, waiting or None)))
