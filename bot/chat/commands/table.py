"""Looking at a table: the board again, one's hand, the text form, a hint, the record."""

import json

from bot.chat.address import Address
from bot.chat.delivery import Want
from bot.chat.finding import at_table
from bot.chat.message import MOST_TEXT, Message, length, lines, pages
from bot.chat.pages import controls, mygames, terms
from bot.chat.pages.table import news
from bot.chat.router import verb
from bot.chat.slash import command
from bot.chat.visit import Visit
from bot.tables import fairness, moves, requests
from bot.tables.agenda import agenda
from bot.tables.queues import in_thread
from bot.tables.session import Session
from games.core import Refusal, Text


@command("table")
async def table(visit: Visit) -> None:
    await at_table(visit, "table")


@verb("table")
async def show_board(visit: Visit, to: Address) -> None:
    session = await visit.read(to.table)
    if session.table.channel_id == visit.place.channel_id:
        await visit.deliver(to.table, Want.MOVED_BOARD)
    else:
        await visit.open_panel(session)


@command("hand")
async def hand(visit: Visit) -> None:
    await at_table(visit, "hand")


@verb("hand")
async def show_hand(visit: Visit, to: Address) -> None:
    session = await visit.read(to.table)
    await visit.open_panel(session)
    seat = session.seat_of(visit.person.id)
    prompt = session.match.prompt(seat, session.draft(visit.person.id))
    rows = controls.prompt_rows(session, seat, prompt, visit.say)
    if not visit.reply.clicked and controls.crowded(rows):
        await show_more(visit, to)


@verb("text")
async def show_text(visit: Visit, to: Address) -> None:
    session = await visit.read(to.table)
    seat, say = session.seat_of(visit.person.id), visit.say
    told = lines(terms.title(session, say), *map(say, session.match.describe(seat)))
    *first, last = pages([told], MOST_TEXT)
    missed = news(session, seat, say, MOST_TEXT, most=100)
    ends = [lines(last, missed)] if length(last + missed) < MOST_TEXT else [last, missed]
    for text in filter(None, (*first, *ends)):
        await visit.aside(Message(text))


@verb("more")
async def show_more(visit: Visit, to: Address) -> None:
    session = await visit.read(to.table)
    rows = controls.more(session, session.seat_of(visit.person.id), visit.say)
    await visit.aside(Message(terms.title(session, visit.say), rows))


@verb("hint")
async def hint(visit: Visit, to: Address) -> None:
    session = await visit.read(to.table)
    match, seat = session.match, moves.seat_of(session, visit.person)
    match.check_turn(seat)
    if not requests.may_hint(session):
        raise Refusal("chat.no_hint")
    await visit.reply.think()
    move = await visit.interaction.client.robots.hint(session, seat, visit.party)
    now = (await visit.read(to.table)).match
    if seat not in now.waiting or now.decision(seat) != match.decision(seat):
        raise Refusal("queues.stale_hint")
    await visit.aside(Message(visit.say(Text("chat.hint", move=match.label(seat, move)))))


@verb("export")
async def export(visit: Visit, to: Address) -> None:
    session = await visit.read(to.table)
    position = session.table.id, session.table.version
    writing = in_thread(_record_files, session, visit.house.clock())
    files = await visit.house.queues.records.ask(visit.party, ("files", position), writing)
    key = "chat.record" if session.match.outcome else "chat.export"
    await visit.aside(Message(visit.say.line(key), files=files))


def _record_files(session: Session, now: float) -> list[tuple[str, bytes]]:
    stem, files = f"{session.game.id}-{session.table.id}", []
    if usual := session.match.export(session.names):
        files.append((f"{stem}.{usual[0]}", usual[1].encode()))
    if session.match.outcome or not files:
        record = json.dumps(fairness.published_record(session, now), ensure_ascii=False, indent=1)
        files.append((f"{stem}.json", record.encode()))
    return files


@command("mygames")
async def my_games(visit: Visit) -> None:
    await turn_my_games(visit, Address("mygames"))


@verb("mygames")
async def turn_my_games(visit: Visit, to: Address) -> None:
    mine = await agenda(visit.house, visit.person.id, visit.place.guild_id)
    await visit.show(mygames.my_games(mine, visit.say, to.argument))


@verb("next")
async def next_game(visit: Visit, to: Address) -> None:
    mine = await agenda(visit.house, visit.person.id, visit.place.guild_id)
    waiting = [each.table.id for each in mine if each.on_my_panel]
    if not waiting:
        raise Refusal("chat.nothing_waiting")
    waiting.sort(key=to.table.__eq__)  # this table last
    await visit.open_panel(await visit.read(waiting[0]))
