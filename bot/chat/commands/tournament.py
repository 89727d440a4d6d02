"""`/tournament`: opening one, and the buttons under its bracket."""

import discord

from bot.chat.address import Address
from bot.chat.commands.play import check_rights, manages
from bot.chat.message import Button, Message
from bot.chat.pages import terms
from bot.chat.pages import tournament as pages
from bot.chat.router import verb
from bot.chat.slash import command
from bot.chat.suggestions import suggest_duels, suggest_options, suggest_presets
from bot.chat.visit import Visit
from bot.tables.clocks import PACES
from bot.tables.opening import Request
from bot.tables.tournaments import entry, office
from data import posts, tournaments
from data.schema import tournament_posts
from data.tables import Status
from data.tournaments import Format, Tournament
from games import search
from games.core import Refusal, Tone

_THREAD_RIGHTS = ("create_public_threads", "send_messages_in_threads", "read_message_history")


@command(
    "tournament",
    game=suggest_duels,
    preset=suggest_presets,
    options=suggest_options,
    format_=[each.value for each in Format],
    pace=tuple(PACES),
)
async def tournament(
    visit: Visit,
    game: str | None = None,
    format_: str = Format.KNOCKOUT.value,
    pace: str | None = None,
    players: int | None = None,
    fee: int = 0,
    prize: int = 0,
    preset: str | None = None,
    options: str = "",
) -> None:
    guild_id = visit.place.guild_id
    if guild_id is None:
        raise Refusal("tournament.needs_server")
    if game is None:
        async with visit.house.reading() as db:
            running = [await office.find(db, k) for k in await tournaments.of_server(db, guild_id)]
        await visit.show(pages.listing(running, visit.say))
        return
    if not isinstance(visit.interaction.channel, discord.TextChannel):
        raise Refusal("tournament.needs_channel")
    check_rights(visit, *_THREAD_RIGHTS)
    request = Request(search.find(game), players=players, preset=preset, options=options, pace=pace)
    asked = entry.Formula(Format(format_), fee, prize)
    opened = await entry.announce(
        visit.house, visit.place, visit.person, request, asked, manager=manages(visit)
    )
    await _done(visit, opened, "tournament.opened")


@verb("bracket")
async def show_bracket(visit: Visit, to: Address) -> None:
    found = await _read(visit, to)
    async with visit.house.reading() as db:
        posted = await posts.load(db, found.id, tournament_posts)
    threads = {n: post.message_id for (kind, n), post in posted.items() if kind == posts.Kind.MATCH}
    await visit.show(pages.board(found, visit.say, threads))


@verb("enter")
async def enter(visit: Visit, to: Address) -> None:
    async with office.changing(visit.house, (await _read(visit, to)).id) as desk:
        await entry.enter(desk, visit.person)
    await _done(visit, desk.tournament, "tournament.welcome")


@verb("begin")
async def begin(visit: Visit, to: Address) -> None:
    async with office.changing(visit.house, (await _read(visit, to)).id) as desk:
        entry.begin(desk, visit.person, manager=_manages(visit, desk.tournament))
    await _done(visit, desk.tournament, "tournament.drawn")


@verb("withdraw")
async def withdraw(visit: Visit, to: Address) -> None:
    """A forfeit is asked for twice. Leaving before the start costs nothing."""
    async with office.changing(visit.house, (await _read(visit, to)).id) as desk:
        found = desk.tournament
        entry.check_in_play(found, visit.person.id)
        begun = found.status is Status.PLAYING
        if sure := bool(to.decision) or not begun:
            await entry.leave(desk, visit.person.id)
    if sure:
        await _done(visit, found, "tournament.forfeited" if begun else "tournament.left")
    else:
        await _ask(visit, to, found, "forfeit")


@verb("call_off")
async def call_off(visit: Visit, to: Address) -> None:
    async with office.changing(visit.house, (await _read(visit, to)).id) as desk:
        found = desk.tournament
        entry.check_may_cancel(found, visit.person, manager=_manages(visit, found))
        if to.decision:
            await desk.cancel()
    if to.decision:
        await _done(visit, found, "tournament.cancelled")
    else:
        await _ask(visit, to, found, "cancel")


async def _read(visit: Visit, to: Address) -> Tournament:
    """A tournament is for its own server, and for its entrants' DMs."""
    async with visit.house.reading() as db:
        found = await office.find(db, to.argument)
    own_dm = visit.place.guild_id is None and found.number_of(visit.person.id) is not None
    if found.guild_id != visit.place.guild_id and not own_dm:
        raise Refusal("tournament.unknown")
    return found


def _manages(visit: Visit, found: Tournament) -> bool:
    return visit.place.guild_id == found.guild_id and manages(visit)


async def _ask(visit: Visit, to: Address, found: Tournament, what: str) -> None:
    say = visit.say
    buttons = (
        Button(say.word(f"tournament.button.{what}"), to._replace(decision="sure"), Tone.RED),
        Button(say.word("tournament.button.keep"), Address("stay")),
    )
    text = say.line(f"tournament.ask_{what}", paid=found.fee > 0, pool=found.pool > 0)
    await visit.show(Message(text, [buttons]))


async def _done(visit: Visit, found: Tournament, key: str) -> None:
    visit.interaction.client.director.drains.kick(found.id)
    await visit.tell(key, paid=found.fee > 0, fee=terms.jetons(found.fee), pool=found.pool > 0)
