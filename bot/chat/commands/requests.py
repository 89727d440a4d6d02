"""Leaving, draws, takebacks and pauses."""

from collections.abc import Callable
from functools import partial

from bot.chat.address import Address
from bot.chat.commands.lobby import tell_host_if_declined
from bot.chat.commands.tournament import withdraw
from bot.chat.finding import at_table
from bot.chat.pages.leaving import leaving_page
from bot.chat.router import verb
from bot.chat.slash import command
from bot.chat.visit import Visit
from bot.tables import moves, pauses, requests
from bot.tables.leaving import consequence
from bot.tables.session import Person, Work
from data.tables import Status
from games.core import Refusal


def _serve(name: str, act: Callable[[Work, Person], None]) -> None:
    @verb(name)
    async def handle(visit: Visit, to: Address) -> None:
        async with visit.changing(to.table) as work:
            act(work, visit.person)
        if visit.reply.clicked:
            await visit.deliver(to.table)
        else:
            await visit.tell("chat.noted" if work.playing else "core.over")


_serve("draw", requests.offer_draw)
_serve("draw_yes", requests.accept_draw)
_serve("draw_no", requests.decline_draw)
_serve("undo", requests.ask_takeback)
_serve("undo_yes", partial(requests.answer_takeback, agreed=True))
_serve("undo_no", partial(requests.answer_takeback, agreed=False))
_serve("pause", pauses.ask_pause)
_serve("resume", pauses.play_on)
_serve("toggle", pauses.toggle_pause)
_serve("back", requests.come_back)


@command("draw")
async def draw(visit: Visit) -> None:
    await at_table(visit, "draw")


@command("pause")
async def pause(visit: Visit) -> None:
    await at_table(visit, "toggle")


@command("leave")
async def leave(visit: Visit) -> None:
    await at_table(visit, "leave")


@verb("leave")
async def ask_before_leaving(visit: Visit, to: Address) -> None:
    session = await visit.read(to.table)
    if not session.started and session.table.tournament:
        moves.seat_of(session, visit.person)
        await withdraw(visit, Address("withdraw", argument=session.table.tournament))
        return
    if not session.started:
        await leave_now(visit, to._replace(decision=session.table.status))
        return
    await visit.show(leaving_page(session, moves.seat_of(session, visit.person), visit.say))


@verb("quit")
async def leave_now(visit: Visit, to: Address) -> None:
    """A yes holds for the cost that was shown, which the others' moves may have changed since."""
    async with visit.changing(to.table) as work:
        seat = work.seat_of(visit.person.id)
        if work.playing and to.decision == Status.LOBBY:
            raise Refusal("tables.already_started")
        stale = work.playing and seat is not None and to.decision != consequence(work, seat)
        if not stale:
            requests.leave(work, visit.person.id)
    if stale and seat is not None:
        await visit.show(leaving_page(work, seat, visit.say, changed=True))
        return
    await visit.tell("chat.left")
    await tell_host_if_declined(visit, work)


@verb("stay")
async def stay(visit: Visit, to: Address) -> None:
    await visit.tell("chat.stayed")
