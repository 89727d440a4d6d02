"""Opening a duplicate, for a friend or for a whole server."""

from dataclasses import replace

from bot.core import limits
from bot.core.calendar import DAY
from bot.core.storage import Storage
from bot.events.duplicates.standings import form_of
from bot.tables import opening
from bot.tables.lobby import access
from bot.tables.snapshot import Person
from data.engine.database import lock
from data.events import duplicates
from data.members import settings
from data.models.events import Duplicate
from data.models.tables import Place
from games import search
from games.core import AnyGame, Options, Quoted, Refusal, Text

USUAL_DAYS, MOST_DAYS = 3, 7


def suits(game: AnyGame) -> bool:
    return game.duplicate is not None


def find_game(typed: str) -> AnyGame:
    """A name that asks for other options than the duplicate's must not quietly get these."""
    named = search.look_up(typed)
    game = named.game
    if game.duplicate:
        played = Options.read(game.options, game.duplicate.options)
        if not named.options.items() <= played.items():
            raise Refusal(
                "duplicate.no_variant", game=Text(f"{game.id}.name"), typed=Quoted(typed[:40])
            )
    return game


def new_duplicate(game: AnyGame, guild_id: int, language: str, now: float, end: float) -> Duplicate:
    """House rules do not apply: some would let a choice change the chance, or add deals."""
    form = form_of(game)
    return Duplicate(
        opening.new_id(),
        guild_id,
        game.id,
        dict(form.options),
        game.revision,
        1 if form.alone else game.usual_players,
        form.deals,
        language,
        opening.new_seed(),
        now,
        end,
    )


async def announce(
    storage: Storage, place: Place, opener: Person, game: AnyGame, guest: Person | None, days: int
) -> tuple[Duplicate, bool]:
    """The duplicate, and whether it is new: asking again leads to one that is still to play."""
    assert place.guild_id is not None
    _check_request(opener, game, guest, days)
    async with storage.writing() as db:
        await lock(db, f"organiser/{opener.id}")
        server, now = await settings.load_server(db, place.guild_id), storage.clock()
        access.check_place(place, server)
        if guest:
            await access.check_invitation(db, place.guild_id, opener.id, guest, now)
        pair = {opener.id, guest.id} if guest else None
        for each in await duplicates.awaiting(db, place.guild_id, place.channel_id, opener.id, now):
            same = each.pair == pair and (each.private or each.channel_id == place.channel_id)
            same &= each.game == game.id
            if same and not await duplicates.is_barred(db, each, opener.id, now):
                return each, False
        theirs = await duplicates.opened_by(db, place.guild_id, opener.id, now)
        if len(theirs) >= (most := limits.DUPLICATES_A_MEMBER):
            raise Refusal("duplicate.too_many", most=most, when=str(int(theirs[0].closes_at)))
        if await duplicates.count_open(db, place.guild_id, now) >= limits.DUPLICATES_A_SERVER:
            raise Refusal("duplicate.server_full", most=limits.DUPLICATES_A_SERVER)
        if guest:
            await access.invite(db, place.guild_id, opener.id, guest, now)
        language = server.language or opener.language
        made = replace(
            new_duplicate(game, place.guild_id, language, now, now + days * DAY),
            channel_id=place.channel_id,
            opener_id=opener.id,
            guest_id=guest.id if guest else None,
            private=guest is not None,
        )
        await duplicates.add(db, made, due_at=now)
    return made, True


def _check_request(opener: Person, game: AnyGame, guest: Person | None, days: int) -> None:
    if not suits(game):
        why = "casino" if game.family == "casino" else game.nature
        raise Refusal("duplicate.not_offered", game=Text(f"{game.id}.name"), why=why)
    if not 1 <= days <= MOST_DAYS:
        raise Refusal("duplicate.days_range", most=MOST_DAYS)
    if guest and guest.id == opener.id:
        raise Refusal("tables.challenges_self")
