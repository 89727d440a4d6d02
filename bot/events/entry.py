"""What members ask of a tournament: to open it, enter, start, leave or call it off."""

from contextlib import suppress
from dataclasses import dataclass, replace

from bot.core import limits
from bot.core.storage import Storage
from bot.events import draw
from bot.events.store import TournamentStore, TournamentTransaction
from bot.tables import opening, oversight
from bot.tables.lobby import access, fitting
from bot.tables.opening import Request
from bot.tables.snapshot import Person
from bot.tables.terms import Terms, check_playable
from data.engine.database import Db, lock
from data.events import tournaments
from data.members import settings
from data.models.events import Entrant, Format, Tournament
from data.models.moderation import Deed
from data.models.tables import Place, Status
from games import CATALOG
from games.core import AnyGame, Options, Refusal, Text

LEAST, MOST = 3, 16  # entrants; a bracket of more would not read on a phone


@dataclass(frozen=True)
class Formula:
    format: Format = Format.KNOCKOUT
    fee: int = 0
    donation: int = 0


def suits(game: AnyGame) -> bool:
    return 2 in game.players and game.family != "casino"


def terms_of(tournament: Tournament) -> Terms:
    """Those of each of its matches, fixed when sign-up opens."""
    game = CATALOG[tournament.game]
    options = Options.read(game.options, tournament.options)
    return Terms(game, options, tournament.pace, 2, counters=True, sides_known=True)


async def announce(
    storage: Storage, place: Place, organiser: Person, request: Request, formula: Formula
) -> Tournament:
    assert place.guild_id is not None
    size = MOST if request.players is None else request.players
    if not suits(request.game):
        raise Refusal("tournament.not_a_duel", game=Text(f"{request.game.id}.name"))
    if not LEAST <= size <= MOST:
        raise Refusal("tournament.size_range", least=LEAST, most=MOST)
    if not all(0 <= amount <= limits.MOST_ALLOWANCE for amount in (formula.fee, formula.donation)):
        raise Refusal("tournament.amount_range", most=limits.MOST_ALLOWANCE)
    async with storage.writing() as db:
        server, now = await settings.load_server(db, place.guild_id), storage.clock()
        access.check_place(place, server)
        if not request.manager:
            await _check_room(db, place.guild_id, organiser)
        # What a table would get: the server's house rules, language and pace.
        model = opening.requested(place, organiser, replace(request, players=2), server, now)
        fitting.fit_to_pace(model)
        tournament = Tournament(
            model.id,
            place.guild_id,
            place.channel_id,
            organiser.id,
            model.game,
            formula.format,
            model.setup.options,
            model.setup.pace,
            model.language,
            size,
            formula.fee,
            formula.donation,
            model.seed,
            now,
        )
        check_playable(replace(terms_of(tournament), stake=formula.fee + formula.donation), 2)
        await TournamentTransaction(tournament, db, now).collect(organiser, formula.donation)
        await tournaments.save(db, tournament, now)
    return tournament


async def enter(tx: TournamentTransaction, person: Person) -> None:
    tournament = tx.tournament
    _check_sign_up(tournament)
    if tournament.number_of(person.id) is not None:
        raise Refusal("tournament.already_entered")
    await tx.collect(person, tournament.fee)
    tournament.entrants.append(Entrant(person.id, person.name, person.language))
    if len(tournament.entrants) == tournament.size:
        draw.make(tournament)


async def begin(tx: TournamentTransaction, person: Person, *, manager: bool) -> None:
    tournament = tx.tournament
    _check_sign_up(tournament)
    if not manager and person.id != tournament.organiser_id:
        raise Refusal("tournament.organiser_only")
    if len(tournament.entrants) < LEAST:
        raise Refusal("tournament.too_few", least=LEAST, count=len(tournament.entrants))
    if person.id != tournament.organiser_id:
        await _record(tx, person, Deed.BEGIN)
    draw.make(tournament)


def plays_on(tournament: Tournament, user_id: int) -> bool:
    """Whether they have entered, and may yet have a match."""
    if not tournament.running or (number := tournament.number_of(user_id)) is None:
        return False
    mine = [pairing for pairing in tournament.pairings if number in pairing.sides]
    return not (tournament.entrants[number].withdrawn or (mine and all(p.verdict for p in mine)))


async def withdraw(tx: TournamentTransaction, user_id: int, *, sure: bool = True) -> None:
    """Before the start, with the fee. After it, once they are `sure`, forfeiting what is left."""
    tournament = tx.tournament
    number = tournament.number_of(user_id)
    if not tournament.running:
        raise Refusal("tournament.finished")
    if number is None:
        raise Refusal("tournament.not_entered")
    if not plays_on(tournament, user_id):
        raise Refusal("tournament.nothing_left")
    if tournament.status is Status.LOBBY:
        del tournament.entrants[number]
        await tx.pay([(user_id, tournament.fee)])
    elif sure:
        tournament.entrants[number].withdrawn = True


async def leave_all(events: TournamentStore, user_id: int) -> None:
    async def go(tx: TournamentTransaction) -> None:
        with suppress(Refusal):  # they have no match left in it
            await withdraw(tx, user_id)
        if tx.tournament.organiser_id == user_id and not tx.tournament.entrants:
            await tx.cancel()  # it would hold a place that counts against nobody

    async with events.storage.reading() as db:
        theirs = await tournaments.of_member(db, user_id)
        theirs += await tournaments.running(db, organiser_id=user_id)
    for key in theirs:
        await events.change(key, go)


async def call_off(tx: TournamentTransaction, person: Person, *, manager: bool, sure: bool) -> None:
    """Once it has begun, an organiser who is losing must not be able to get their fee back."""
    if not tx.tournament.running:
        raise Refusal("tournament.finished")
    if not manager and tx.tournament.status is not Status.LOBBY:
        raise Refusal("tournament.managers_only")
    if not manager and person.id != tx.tournament.organiser_id:
        raise Refusal("tournament.organiser_only")
    if sure:
        if person.id != tx.tournament.organiser_id or tx.tournament.status is not Status.LOBBY:
            await _record(tx, person, Deed.CALL_OFF)
        await tx.cancel()


async def _record(tx: TournamentTransaction, by: Person, deed: Deed) -> None:
    await oversight.record(tx.db, tx.tournament.guild_id, tx.now, by, deed, game=tx.tournament.game)


async def _check_room(db: Db, guild_id: int, organiser: Person) -> None:
    await lock(db, f"organiser/{organiser.id}")
    most = limits.TOURNAMENTS_AN_ORGANISER
    if len(await tournaments.running(db, guild_id=guild_id, organiser_id=organiser.id)) >= most:
        raise Refusal("tournament.too_many", most=most)
    if len(await tournaments.running(db, guild_id=guild_id)) >= limits.TOURNAMENTS_A_SERVER:
        raise Refusal("tournament.server_full", most=limits.TOURNAMENTS_A_SERVER)


def _check_sign_up(tournament: Tournament) -> None:
    if tournament.status is not Status.LOBBY:
        raise Refusal("tournament.begun" if tournament.running else "tournament.finished")
