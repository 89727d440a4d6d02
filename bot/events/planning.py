"""Announcing a tournament or an evening, on terms that are then fixed."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import islice

from bot.core import limits
from bot.core.storage import Storage
from bot.events import draw, entry
from bot.events.formats import FORMATS, swiss
from bot.events.formats.rules import MOST_COMPETITORS, suits
from bot.events.store import find
from bot.events.transaction import TournamentTransaction
from bot.tables import opening
from bot.tables.lobby import access, fitting
from bot.tables.opening import Request
from bot.tables.paces import LIVE
from bot.tables.snapshot import Person
from bot.tables.terms import Terms, check_playable
from data.engine.database import lock
from data.engine.transaction import Db
from data.events import tournaments
from data.members import settings
from data.models.events import Format, Partners, Tournament
from data.models.settings import Server
from data.models.tables import Place
from games import CATALOG, search
from games.core import AnyGame, Options, Refusal, Text

MOST_GAMES = 12  # in an evening's programme

_BETWEEN_GAMES = re.compile(
    r"(?:[,;+/\n>→•·|]|(?<= )[-–](?= )|(?<!\w)1?[0-9][.)](?= +\w))(?: *(?:et|and) )?"
    r"|\b(?:et |and )?(?:puis|ensuite|then)\b",
    re.IGNORECASE,
)
_AND = re.compile(r"( et | and |&)", re.IGNORECASE)


@dataclass(frozen=True)
class Formula:
    """What is left at None follows from the game."""

    format: Format | None = None
    fee: int = 0
    donation: int = 0
    seats: int | None = None
    partners: Partners | None = None
    rounds: int | None = None
    starts_at: float | None = None


def terms_of(tournament: Tournament) -> Terms:
    """Those of each of a tournament's matches."""
    game = CATALOG[tournament.game]
    options = Options.read(game.options, tournament.options)
    return Terms(game, options, tournament.pace, tournament.seats, counters=True, sides_known=True)


async def announce(
    storage: Storage, place: Place, organiser: Person, request: Request, formula: Formula
) -> Tournament:
    game = request.game
    _check_game(game)
    if not all(0 <= amount <= limits.MOST_ALLOWANCE for amount in (formula.fee, formula.donation)):
        raise Refusal("tournament.amount_range", most=limits.MOST_ALLOWANCE)
    usual = 2 if 2 in game.players and not formula.partners else game.usual_players
    seats = usual if formula.seats is None else formula.seats
    if seats < 2:
        raise Refusal("tournament.seats_range")
    game.check_players(seats)
    async with storage.writing() as db:
        server, now = await _admit(db, place, organiser, manager=request.manager), storage.clock()
        # What a table would get: the server's house rules, language and pace.
        model = opening.requested(place, organiser, replace(request, players=seats), server, now)
        fitting.fit_to_pace(model)
        tournament = replace(
            _blank(place, organiser, server, now, formula.starts_at),
            game=game.id,
            options=model.setup.options,
            pace=model.setup.pace,
            fee=formula.fee,
            donation=formula.donation,
            seats=seats,
        )
        check_playable(replace(terms_of(tournament), stake=formula.fee + formula.donation), seats)
        _choose_partners(tournament, formula)
        _choose_format(tournament, formula, request.players)
        if tournament.format == Format.LEAGUE:
            last = await tournaments.last_season(db, server.id, game.id, tournament.partners)
            if last:
                tournament.follows, tournament.season = last, (await find(db, last)).season + 1
        await TournamentTransaction(tournament, db, now).collect(organiser, formula.donation)
        await tournaments.save(db, tournament, now)
    return tournament


async def announce_season(
    storage: Storage, place: Place, organiser: Person, last: Tournament
) -> Tournament:
    """On the last one's terms, but for its donation. Everyone signs up anew."""
    async with storage.writing() as db:
        await lock(db, f"season/{last.id}")
        server = await _admit(db, place, organiser, manager=organiser.oversees == place.guild_id)
        latest = await tournaments.last_season(db, server.id, last.game, last.partners)
        if latest != last.id or await tournaments.running(db, follows=last.id):
            raise Refusal("tournament.season_opened")
        kept = ("game", "format", "options", "pace", "size", "fee", "seats", "partners")
        tournament = replace(
            _blank(place, organiser, server, now := storage.clock(), None),
            **{name: getattr(last, name) for name in kept},
            season=last.season + 1,
            follows=last.id,
        )
        await tournaments.save(db, tournament, now)
    return tournament


async def announce_evening(
    storage: Storage, place: Place, host: Person, games: str, starts_at: float | None
) -> Tournament:
    programme = read_programme(games)
    async with storage.writing() as db:
        server = await _admit(db, place, host, manager=host.oversees == place.guild_id)
        tournament = _blank(place, host, server, now := storage.clock(), starts_at)
        tournament.programme = programme
        await entry.enter(TournamentTransaction(tournament, db, now), host)
        await tournaments.save(db, tournament, now)
    return tournament


def read_programme(typed: str) -> list[str]:
    """Games as people list them: `yams, 421 et le loup et les agneaux`."""
    parts = (part for part in _BETWEEN_GAMES.split(typed) if part.strip(" .…=-\t\r"))
    found = list(islice((named for part in parts for named in _games_in(part)), MOST_GAMES + 1))
    if len(found) > MOST_GAMES:
        raise Refusal("evening.too_many_games", most=MOST_GAMES)
    for named in found:
        _check_game(named.game)
    return [named.name for named in found]


def _games_in(part: str) -> Iterator[search.Named]:
    """A game's own name may have an "and" in it."""
    words = _AND.split(part)  # names, with the word that joins each to the next
    while words:
        try:
            named, words = search.look_up(" ".join(words[:3])), words[4:]
        except Refusal:
            named, words = search.look_up(words[0]), words[2:]
        yield named


def _blank(
    place: Place, organiser: Person, server: Server, now: float, starts_at: float | None
) -> Tournament:
    """An evening, with no game yet."""
    return Tournament(
        opening.new_id(),
        server.id,
        place.channel_id,
        organiser.id,
        game="",
        format=Format.EVENING,
        options={},
        pace=LIVE,
        language=server.language or organiser.language,
        size=MOST_COMPETITORS,
        fee=0,
        donation=0,
        seed=opening.new_seed(),
        opened_at=now,
        starts_at=starts_at,
    )


def _check_game(game: AnyGame) -> None:
    if not suits(game):
        why = "casino" if game.family == "casino" else "duplicate" if game.duplicate else "alone"
        raise Refusal("tournament.not_offered", game=Text(f"{game.id}.name"), why=why)


def _choose_partners(tournament: Tournament, formula: Formula) -> None:
    agreed, seats = terms_of(tournament), tournament.seats
    teams = agreed.game.teams(seats, agreed.game.settle_options(seats, agreed.options))
    may_be_fixed = [len(team) for team in teams] == [2, 2]
    if formula.partners and not (may_be_fixed if formula.partners == Partners.FIXED else teams):
        raise Refusal("tournament.no_partners", game=Text(f"{tournament.game}.name"))
    if teams:
        usual = Partners.FIXED if may_be_fixed else Partners.DRAWN
        tournament.partners = formula.partners or usual


def _choose_format(tournament: Tournament, formula: Formula, size: int | None) -> None:
    tournament.format = formula.format or Format.KNOCKOUT
    if not formula.format and (formula.rounds is not None or not tournament.two_sided):
        tournament.format = Format.SWISS
    if FORMATS[tournament.format].needs_two_sides and not tournament.two_sided:
        raise Refusal("tournament.needs_swiss")
    most = swiss.MOST_ROUNDS if tournament.format == Format.SWISS else 0
    if formula.rounds is not None and not 1 <= formula.rounds <= most:
        raise Refusal("tournament.rounds_range", most=swiss.MOST_ROUNDS)
    tournament.size = MOST_COMPETITORS if size is None else size
    least, pairs = draw.fewest(tournament) // (1 + tournament.in_pairs), tournament.in_pairs
    if not least <= tournament.size <= MOST_COMPETITORS:
        raise Refusal("tournament.size_range", pairs=pairs, least=least, most=MOST_COMPETITORS)
    if formula.rounds is not None:
        tournament.rounds = min(formula.rounds, swiss.most_rounds(tournament, tournament.size))


async def _admit(db: Db, place: Place, organiser: Person, *, manager: bool) -> Server:
    guild_id, most = place.guild_id, limits.TOURNAMENTS_AN_ORGANISER
    server = await settings.load_server(db, guild_id)
    access.check_place(place, server)
    if not manager:
        await lock(db, f"organiser/{organiser.id}")
        if len(await tournaments.running(db, guild_id=guild_id, organiser_id=organiser.id)) >= most:
            raise Refusal("tournament.too_many", most=most)
        if len(await tournaments.running(db, guild_id=guild_id)) >= limits.TOURNAMENTS_A_SERVER:
            raise Refusal("tournament.server_full", most=limits.TOURNAMENTS_A_SERVER)
    return server
