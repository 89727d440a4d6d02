"""Looking at a table: the board again, one's hand, the text form, a hint, the record."""

import json
from datetime import UTC, datetime

from bot.chat.commands.shortcuts import table_shortcut
from bot.chat.delivery.round import Want
from bot.chat.interactions.context import Context
from bot.chat.interactions.router import verb
from bot.chat.messages.custom_id import CustomId
from bot.chat.messages.message import MOST_TEXT, Message, length, lines, pages
from bot.chat.pages.games.replay import SPECTATOR
from bot.chat.pages.table import controls, narration, terms
from bot.chat.pages.table.lobby import board as lobby
from bot.chat.pages.table.more import more_page
from bot.club.study import fairness
from bot.core.queues import in_thread
from bot.tables.actions import requests
from bot.tables.snapshot import Outdated, TableSnapshot
from games.core import Refusal, whole_number

table_shortcut("table", "table")
table_shortcut("hand", "hand")


@verb("table")
async def show_board(ctx: Context, to: CustomId) -> None:
    snapshot = await ctx.read(to.table)
    if snapshot.table.display_in(ctx.place.channel_id):
        await ctx.deliver(to.table, Want.MOVED_BOARD)
    else:
        await ctx.open_panel(snapshot)


@verb("refresh")
async def refresh_board(ctx: Context, to: CustomId) -> None:
    await ctx.read(to.table)
    await ctx.deliver(to.table)


@verb("hand")
async def show_hand(ctx: Context, to: CustomId) -> None:
    snapshot = await ctx.read(to.table)
    await ctx.open_panel(snapshot)
    seat = snapshot.seat_of(ctx.person.id)
    prompt = snapshot.match.prompt(seat, snapshot.draft(ctx.person.id))
    rows = controls.prompt_rows(snapshot, seat, prompt, ctx.say)
    if not ctx.reply.clicked and controls.crowded(rows):
        await show_more(ctx, to)


@verb("text")
async def show_text(ctx: Context, to: CustomId) -> None:
    snapshot = await ctx.read(to.table)
    seat, say = snapshot.seat_of(ctx.person.id), ctx.say
    say = say.facing(snapshot.match.facing(seat))
    told = lines(terms.title(snapshot, say), *map(say, snapshot.match.describe(seat)))
    *first, last = pages([told], MOST_TEXT)
    missed, rows = narration.in_full(
        snapshot, seat, narration.unread(snapshot, seat), say, MOST_TEXT
    )
    ends = [lines(last, missed)] if length(last + missed) < MOST_TEXT else [last, missed]
    *first, last = filter(None, (*first, *ends))
    for text in first:
        await ctx.aside(Message(text))
    await ctx.aside(Message(last, rows))


@verb("story")
async def show_story(ctx: Context, to: CustomId) -> None:
    """The next page of a narration in full."""
    snapshot = await ctx.read(to.table)
    seat = snapshot.seat_of(ctx.person.id)
    if to.decision:  # a replay's viewpoint, which may be another player's
        fairness.check_published(snapshot, ctx.now)
        seat = None if to.decision == SPECTATOR else whole_number(to.decision)
    start, _, end = to.argument.partition("/")
    passage = narration.Passage(whole_number(start) or 0, whole_number(end) or 0, to.decision)
    say = ctx.say.facing(snapshot.match.facing(seat))
    text, rows = narration.in_full(snapshot, seat, passage, say, MOST_TEXT)
    if not text:
        raise Outdated
    await ctx.aside(Message(text, rows))


@verb("more")
async def show_more(ctx: Context, to: CustomId) -> None:
    snapshot = await ctx.read(to.table)
    me, table = ctx.person, snapshot.table
    if snapshot.started:
        await ctx.aside(more_page(snapshot, snapshot.seat_of(me.id), ctx.say))
    else:
        host = me.id == table.opener_id or snapshot.is_overseen_by(me)
        await ctx.aside(lobby.more(snapshot, to.decision, ctx.say, host=host))


@verb("hint")
async def hint(ctx: Context, to: CustomId) -> None:
    snapshot = await ctx.read(to.table)
    match, seat = snapshot.match, snapshot.require_seat(ctx.person.id)
    match.check_turn(seat)
    if not requests.may_hint(snapshot):
        raise Refusal("chat.no_hint")
    await ctx.reply.think()
    move, reason = await ctx.services.coaching.hint(snapshot, seat, ctx.party)
    now = (await ctx.read(to.table)).match
    if seat not in now.waiting or now.decision(seat) != match.decision(seat):
        raise Refusal("queues.stale_hint")
    say = ctx.say.facing(match.facing(seat))
    await ctx.aside(Message(say.line("chat.hint", move=match.label(seat, move), reason=reason)))


@verb("export")
async def export(ctx: Context, to: CustomId) -> None:
    snapshot = await ctx.read(to.table)
    position = snapshot.table.id, snapshot.table.version
    writing = in_thread(_record_files, snapshot, ctx.now)
    files = await ctx.services.records.ask(ctx.party, ("files", position), writing)
    key = "chat.record" if snapshot.match.outcome else "chat.export"
    await ctx.aside(Message(ctx.say.line(key), files=files))


def _record_files(snapshot: TableSnapshot, now: float) -> list[tuple[str, bytes]]:
    stem, files = f"{snapshot.game.id}-{snapshot.table.id}", []
    day = datetime.fromtimestamp(snapshot.table.opened_at, UTC).date().isoformat()
    if usual := snapshot.match.export(snapshot.names, day):
        files.append((f"{stem}.{usual[0]}", usual[1].encode()))
    if snapshot.match.outcome or not files:
        record = json.dumps(fairness.published_record(snapshot, now), ensure_ascii=False, indent=1)
        files.append((f"{stem}.json", record.encode()))
    return files
