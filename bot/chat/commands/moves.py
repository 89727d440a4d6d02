"""Moves, tapped and typed."""

from bot.chat.address import Address
from bot.chat.delivery import Want
from bot.chat.finding import at_table
from bot.chat.message import Blank, Message, lines
from bot.chat.pages import controls
from bot.chat.router import verb
from bot.chat.slash import command
from bot.chat.suggestions import suggest_moves
from bot.chat.visit import Visit
from bot.tables import moves
from bot.tables.moves import Outdated
from bot.tables.session import Session
from games.core import whos


@verb("pick")
async def pick(visit: Visit, to: Address) -> None:
    choice, visit.values = visit.value, ()
    await tap(visit, to._replace(verb="tap", argument=choice))


@verb("tap")
async def tap(visit: Visit, to: Address) -> None:
    answers, careful = visit.values if visit.submitted else None, visit.member.confirm_moves
    try:
        async with visit.changing(to.table) as work:
            form = await moves.tap(
                work, visit.person, to.decision, to.argument, answers, careful=careful
            )
    except Outdated as outdated:
        await _offer_current(visit, to.table, outdated)
        return
    say = visit.say
    if form:
        blanks = (Blank(say.label(f.label), say.label(f.example), f.default) for f in form.fields)
        title = say.label(form.label)
        worded = any(map(str.isalpha, title))  # a button in a grid may bear only a sign
        await visit.ask(title if worded else say.label(form.fields[0].label), to, *blanks)
    elif work.new_lines or _board_shows_tap(visit, work):
        await visit.deliver(to.table)
    elif work.seat_of(visit.person.id) in work.match.seated:
        await visit.open_panel(work)
    else:
        await visit.aside(Message(say(moves.holding(work, visit.person))))


@verb("pre")
async def preselect(visit: Visit, to: Address) -> None:
    try:
        async with visit.changing(to.table) as work:
            moves.preselect(work, visit.person, to.decision, to.argument)
    except Outdated as outdated:
        await _offer_current(visit, to.table, outdated)
    else:
        await visit.deliver(to.table)


@verb("yes")
async def confirm(visit: Visit, to: Address) -> None:
    try:
        async with visit.changing(to.table) as work:
            seat = moves.seat_of(work, visit.person)
            moves.check_current(work, seat, to.decision)
            move = work.table.players[seat].proposed
            if not move or controls.move_mark(move) != to.argument:
                raise Outdated
            await moves.play(work, visit.person, move)
    except Outdated as outdated:
        await _offer_current(visit, to.table, outdated)
    else:
        await visit.deliver(to.table)


@verb("no")
async def think_again(visit: Visit, to: Address) -> None:
    async with visit.changing(to.table) as work:
        work.table.players[moves.seat_of(work, visit.person)].proposed = ""
    await visit.deliver(to.table)


@command("move", move=suggest_moves)
async def move(visit: Visit, move: str) -> None:
    await at_table(visit, "type", move.replace("\0", ""), to_move=True)


@verb("type")
async def play_typed(visit: Visit, to: Address) -> None:
    async with visit.changing(to.table) as work:
        await moves.play(work, visit.person, to.argument)
    here = work.table.channel_id == visit.place.channel_id
    # Anyone can read the options of a command that got a public answer.
    unseen = work.game.secrets and work.table.guild_id
    if here and not unseen and not (work.match.window and len(work.humans) > 1):
        await visit.deliver(to.table, Want.MOVED_BOARD)
    else:
        await visit.open_panel(work)


def _board_shows_tap(visit: Visit, session: Session) -> bool:
    """Whether the clicked message can show a tap that made no move."""
    seat = session.seat_of(visit.person.id)
    if seat is None or seat not in session.match.seated:
        return False
    if visit.reply.on_ephemeral or visit.place.guild_id is None:
        return True
    if session.table.players[seat].proposed:
        return False
    if session.match.window is None:
        return seat == controls.lone_mover(session)
    prompt = session.match.prompt(seat, session.draft(visit.person.id))
    return prompt is not None and prompt.holding is not None


async def _offer_current(visit: Visit, table_id: str, outdated: Outdated) -> None:
    session = await visit.read(table_id)
    match, seat, note = session.match, session.seat_of(visit.person.id), visit.say(outdated.text)
    can_move = seat is not None and match.prompt(seat) is not None
    if can_move or (seat is not None and visit.reply.on_ephemeral):
        await visit.open_panel(session, note)
    else:
        waiting = match.waiting and visit.say.line("chat.waiting_for", who=whos(match.waiting))
        await visit.aside(Message(lines(note, waiting or None)))
