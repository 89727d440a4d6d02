"""The review of a finished game, and trying it again from a turning point."""

import asyncio

from bot.chat.commands.games.replay import position_at
from bot.chat.delivery.reply import Editor
from bot.chat.interactions.context import Context
from bot.chat.interactions.router import verb
from bot.chat.messages.custom_id import CustomId
from bot.chat.messages.message import Message
from bot.chat.pages.games import review as pages
from bot.club.study import practice
from bot.club.study.replays import Replay
from bot.tables.snapshot import Outdated, TableSnapshot
from games.coaching.review import Review
from games.core import Seat, whole_number

FIRST_SIGN = 0.7  # seconds before progress is shown
NEXT_SIGN = 3


@verb("review")
async def show_review(ctx: Context, to: CustomId) -> None:
    snapshot = await ctx.read(to.table)
    code, _, number = to.decision.partition("/")
    replay = Replay(snapshot, seat := _seat(ctx, snapshot, ctx.value or code), ctx.now)
    screen = _Screen(ctx)
    try:
        review = await _awaited(ctx, snapshot, seat, screen)
        shown = min(whole_number(number) or 0, max(0, len(review.mistakes) - 1))
        if review.mistakes:
            position = await position_at(ctx, replay, review.mistakes[shown].line)
            text_mode = ctx.member.text_mode
            page = pages.moment(replay, review, shown, position, ctx.say, text_mode=text_mode)
        else:
            page = pages.clean(replay, review, ctx.say)
    except Exception:
        if screen.in_use:  # the sign of progress must not stay
            await screen.show(pages.stopped(replay, ctx.say))
        raise
    await screen.show(page)


@verb("retry")
async def try_again(ctx: Context, to: CustomId) -> None:
    snapshot = await ctx.read(to.table)
    code, _, line = to.decision.partition("/")
    replay = Replay(snapshot, seat := _seat(ctx, snapshot, code), ctx.now)
    if (lines := whole_number(line)) is None or lines >= len(snapshot.match.lines):
        raise Outdated
    position, tables = await position_at(ctx, replay, lines), ctx.services.tables
    again = await practice.try_again(
        tables, snapshot, position, seat, ctx.place, ctx.person, ctx.outside
    )
    ctx.reply.on_private &= snapshot.policy.practice  # a review stays, to go back to
    await ctx.open_panel(again)


class _Screen:
    """One private message, rewritten as the work goes on."""

    def __init__(self, ctx: Context) -> None:
        self._ctx = ctx
        self._edit: Editor | None = None
        self._digest = ""

    @property
    def in_use(self) -> bool:
        return self._edit is not None

    async def show(self, message: Message) -> None:
        if self._edit is None:
            self._edit = await self._ctx.show(message)
        elif message.digest != self._digest:
            await self._edit(await message.payload())
        self._digest = message.digest


async def _awaited(ctx: Context, snapshot: TableSnapshot, seat: Seat, screen: _Screen) -> Review:
    coaching, wait = ctx.services.coaching, FIRST_SIGN
    work = asyncio.create_task(coaching.review(snapshot, seat, ctx.party, ctx.now))
    try:
        while not (await asyncio.wait([work], timeout=wait))[0]:
            await screen.show(pages.progress(snapshot, coaching.progress(snapshot, seat), ctx.say))
            wait = NEXT_SIGN
    finally:
        await asyncio.wait([work])  # it counts against the member's share until it ends
    return work.result()


def _seat(ctx: Context, snapshot: TableSnapshot, code: str) -> Seat:
    """That which is named; or else the member's own, or the first member's."""
    if not code:
        own = snapshot.seat_of(ctx.person.id)
        return min(snapshot.humans, default=0) if own is None else own
    if (seat := whole_number(code)) is None or seat >= snapshot.match.players:
        raise Outdated
    return seat
