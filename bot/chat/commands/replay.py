"""`/replay`: a finished game step by step, or as a GIF."""

from bot.chat.address import Address
from bot.chat.pages import replay as page
from bot.chat.pages.replay import A_PAGE, SPECTATOR, Browsing
from bot.chat.router import verb
from bot.chat.slash import command
from bot.chat.suggestions import suggest_games
from bot.chat.visit import Visit
from bot.tables.moves import Outdated
from bot.tables.queues import in_thread
from bot.tables.replays import Replay, usual_seat
from data import archive
from games import search
from games.core import whole_number
from render.pages.film import MOST_FRAMES, film, spread


@command("replay", game=suggest_games)
async def replay(visit: Visit, game: str | None = None) -> None:
    await _list(visit, Browsing(game=search.find(game).id if game else ""))


@verb("replays")
async def turn_list(visit: Visit, to: Address) -> None:
    here, _, rest = to.decision.partition("/")
    number = min(whole_number(rest.partition("/")[0]) or 0, 10**6)
    await _list(visit, Browsing(here == "1", to.argument and search.find(to.argument).id, number))


async def _list(visit: Visit, at: Browsing) -> None:
    place, wanted = visit.place, (at.game, A_PAGE + 1, at.page * A_PAGE)
    async with visit.house.reading() as db:
        if at.here:
            found = await archive.of_channel(db, place.channel_id, *wanted)
        else:
            found = await archive.of_member(db, visit.person.id, place.guild_id, *wanted)
    dm = place.guild_id is None
    await visit.show(page.archive(found, at, visit.say, visit.member.zone, dm=dm))


@verb("replay")
async def show_step(visit: Visit, to: Address) -> None:
    replay = await _open(visit, to)
    number = replay.step_after(whole_number(to.decision.partition("/")[2]) or 0)
    queues, key = visit.house.queues, ("step", to.table, replay.lines_at(number))
    (position,) = await queues.records.ask(visit.party, key, in_thread(replay.positions, [number]))
    if solving := position.search():
        await queues.searches.ask(visit.party, key, in_thread(solving))
    text_mode = visit.member.text_mode
    await visit.show(page.step(replay, number, position, visit.say, text_mode=text_mode))


@verb("gif")
async def make_gif(visit: Visit, to: Address) -> None:
    replay, person = await _open(visit, to), visit.person
    await visit.reply.think()
    room = visit.interaction.filesize_limit
    key = to.table, replay.session.names, replay.seat, person.language, room
    filming = in_thread(make_film, replay, person.language, room)
    gif = await visit.house.queues.films.ask(visit.party, key, filming)
    dm, sharing = visit.place.guild_id is None, to.argument == "share"
    message = page.film(replay, gif, visit.say, person.name if sharing else None, dm=dm)
    await (visit.share if sharing else visit.aside)(message)


def make_film(replay: Replay, language: str, room: int) -> bytes:
    positions = replay.positions(spread(replay.last + 1, MOST_FRAMES))
    scenes = [position.view(replay.viewer(position)) for position in positions]
    return film(scenes, language, replay.session.names, room)


async def _open(visit: Visit, to: Address) -> Replay:
    session = await visit.read(to.table)
    code = visit.value or to.decision.partition("/")[0]
    if not code:
        return Replay(session, usual_seat(session, visit.person.id), visit.house.clock())
    seat = whole_number(code)
    if code != SPECTATOR and seat not in range(session.match.players):
        raise Outdated
    return Replay(session, seat, visit.house.clock())
