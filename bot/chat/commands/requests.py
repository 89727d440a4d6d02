"""Leaving, draws, takebacks and pauses."""

from collections.abc import Callable
from functools import partial

from bot.chat.address import Address
from bot.chat.commands.lobby import tell_host_if_declined
from bot.chat.commands.tournament import withdraw
from bot.chat.finding import at_table
from bot.chat.message import Button, Message, lines
from bot.chat.pages import terms
from bot.chat.router import verb
from bot.chat.slash import command
from bot.chat.visit import Visit
from bot.chat.voice import Voice
from bot.tables import moves, pauses, requests
from bot.tables.session import Person, Session, Work
from games.core import Refusal, Tone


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
    session, say = await visit.read(to.table), visit.say
    if not session.started and session.table.tournament:
        moves.seat_of(session, visit.person)
        await withdraw(visit, Address("withdraw", argument=session.table.tournament))
        return
    if not session.started:
        await leave_now(visit, to._replace(decision=session.table.status))
        return
    session.match.copy().leave(moves.seat_of(session, visit.person))
    go = Address("quit", to.table, session.table.status)
    buttons = (
        Button(say.word("chat.button.leave"), go, Tone.RED),
        Button(say.word("chat.button.stay"), Address("stay")),
    )
    text = lines(terms.title(session, say), say.line(_cost(session)), _jetons_cost(session, say))
    await visit.show(Message(text, [buttons]))


@verb("quit")
async def leave_now(visit: Visit, to: Address) -> None:
    async with visit.changing(to.table) as work:
        if work.playing and to.decision != work.table.status:
            raise Refusal("tables.already_started")  # they meant to leave a lobby, at no cost
        requests.leave(work, visit.person.id)
    await visit.tell("chat.left")
    await tell_host_if_declined(visit, work)


@verb("stay")
async def stay(visit: Visit, to: Address) -> None:
    await visit.tell("chat.stayed")


def _jetons_cost(session: Session, say: Voice) -> str | None:
    match = session.match
    if session.table.stake:
        return say.line("chat.leaving.stake", amount=terms.jetons(session.table.stake))
    if not session.cost or match.is_open:
        return None
    if match.players == 2:
        return say.line("chat.leaving.pot_lost")
    alone = len(session.present) == 1
    return say.line("chat.leaving.pot_shared" if alone else "chat.leaving.stack_stays")


def _cost(session: Session) -> str:
    match = session.match
    if session.table.private:
        return "daily.leaving"
    if match.is_open:
        return "chat.leaving.open"
    if match.players == 2:
        return "chat.leaving.two"
    return "chat.leaving.last" if len(session.present) == 1 else "chat.leaving.many"
