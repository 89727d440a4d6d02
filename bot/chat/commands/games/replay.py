"""`/replay`: a finished game step by step, or as a GIF."""

from bot.chat.interactions.context import Context
from bot.chat.interactions.router import verb
from bot.chat.interactions.slash import command
from bot.chat.interactions.suggestions import suggest_games
from bot.chat.messages.custom_id import CustomId
from bot.chat.pages.games import replay as page
from bot.chat.pages.games.replay import A_PAGE, SPECTATOR, Browsing
from bot.club.study.replays import Replay, usual_seat
from bot.core.queues import in_thread
from bot.tables.snapshot import Outdated
from games import Match, search
from games.core import whole_number
from render.pages.film import MOST_FRAMES, film, spread


@command("replay", game=suggest_games)
async def replay(ctx: Context, game: str | None = None) -> None:
    await _list(ctx, Browsing(game=search.find(game).id if game else ""))


@verb("replays")
async def turn_list(ctx: Context, to: CustomId) -> None:
    here, _, rest = to.decision.partition("/")
    number = min(whole_number(rest.partition("/")[0]) or 0, 10**6)
    await _list(ctx, Browsing(here == "1", to.argument and search.find(to.argument).id, number))


async def _list(ctx: Context, at: Browsing) -> None:
    place, wanted = ctx.place, (at.game, A_PAGE + 1, at.page * A_PAGE)
    found = await ctx.services.history.finished(place, None if at.here else ctx.person.id, *wanted)
    dm = place.guild_id is None
    await ctx.show(page.archive(found, at, ctx.say, ctx.member.zone, dm=dm))


@verb("replay")
async def show_step(ctx: Context, to: CustomId) -> None:
    replay = await _open(ctx, to)
    number = replay.step_after(whole_number(to.decision.partition("/")[2]) or 0)
    position = await position_at(ctx, replay, replay.lines_at(number))
    await ctx.show(page.step(replay, number, position, ctx.say, text_mode=ctx.member.text_mode))


async def position_at(ctx: Context, replay: Replay, lines: int) -> Match:
    """After so many lines of the record, and ready to be shown."""
    services, key = ctx.services, ("step", replay.snapshot.table.id, lines)
    (position,) = await services.records.ask(ctx.party, key, in_thread(replay.after, [lines]))
    if solving := position.search():
        await services.searches.ask(ctx.party, key, in_thread(solving))
    return position


@verb("gif")
async def make_gif(ctx: Context, to: CustomId) -> None:
    replay, person = await _open(ctx, to), ctx.person
    await ctx.reply.think()
    room = ctx.interaction.filesize_limit
    key = to.table, replay.snapshot.names, replay.seat, person.language, room
    filming = in_thread(make_film, replay, person.language, room)
    gif = await ctx.services.films.ask(ctx.party, key, filming)
    dm, sharing = ctx.place.guild_id is None, to.argument == "share"
    message = page.film(replay, gif, ctx.say, person.name if sharing else None, dm=dm)
    await (ctx.share if sharing else ctx.aside)(message)


def make_film(replay: Replay, language: str, room: int) -> bytes:
    positions = replay.positions(spread(replay.last + 1, MOST_FRAMES))
    scenes = [position.view(replay.viewer(position)) for position in positions]
    return film(scenes, language, replay.names(positions[0]), room)


async def _open(ctx: Context, to: CustomId) -> Replay:
    snapshot = await ctx.read(to.table)
    code = ctx.value or to.decision.partition("/")[0]
    if not code:
        return Replay(snapshot, usual_seat(snapshot, ctx.person.id), ctx.now)
    seat = whole_number(code)
    if code != SPECTATOR and seat not in range(snapshot.match.players):
        raise Outdated
    return Replay(snapshot, seat, ctx.now)
