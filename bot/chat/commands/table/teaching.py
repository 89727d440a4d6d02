"""Showing one's hand to a teaching table, and looking at one that is shown."""

from bot.chat.interactions.context import Context
from bot.chat.interactions.router import verb
from bot.chat.messages.custom_id import CustomId
from bot.chat.messages.message import MOST_TEXT, Button, Message, cut, lines
from bot.chat.pages.table.board import seat_picture
from bot.chat.pages.table.more import more_page
from bot.tables.actions import teaching
from games.core import Refusal, Who, whole_number


@verb("bare")
async def show_or_hide(ctx: Context, to: CustomId) -> None:
    tx, _ = await ctx.act(to.table, teaching.show_hand, shown=to.decision == "on")
    await ctx.show(more_page(tx, tx.seat_of(ctx.person.id), ctx.say))


@verb("peek")
async def look_at_hand(ctx: Context, to: CustomId) -> None:
    snapshot, seat = await ctx.read(to.table), whole_number(to.argument)
    if seat is None or seat not in teaching.open_hands(snapshot):
        raise Refusal("teaching.not_shown")
    say, text_mode = ctx.say, ctx.member.text_mode
    told = map(say, snapshot.match.describe(seat) if text_mode else ())
    text = cut(lines(say.line("teaching.as_seen_by", who=Who(seat)), *told), MOST_TEXT)
    again = Button(say.word("chat.button.refresh"), to._replace(decision="again"))
    picture = None if text_mode else seat_picture(snapshot, seat, say, ())
    # The first look must not take the place of the reader's own hand.
    await (ctx.show if to.decision else ctx.aside)(Message(text, [(again,)], picture))
