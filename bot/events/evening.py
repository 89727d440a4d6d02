"""A game night's own steps: choosing each game, calling its round, and ending."""

from collections import Counter
from functools import lru_cache
from typing import NamedTuple

from bot.core import limits
from bot.core.calendar import HOUR, MINUTE
from bot.events import draw, standings
from bot.events.formats.evening import tables_for
from bot.events.formats.mixing import teams_by_size
from bot.events.formats.rules import lot, suits
from bot.events.transaction import TournamentTransaction
from bot.tables.snapshot import Outdated, Person
from data.club import bans
from data.members import settings
from data.models.events import Entrant, EventNotice, Tournament
from data.models.moderation import Deed
from data.models.tables import Status
from games import CATALOG, lengths, search
from games.core import Refusal

IDLE = 6 * HOUR  # with no round, after which it ends by itself
HOST_AWAY = 10 * MINUTE  # between two rounds, after which any player may call the next
LONGEST = 30  # minutes, of a game on the ballot


def attending(tournament: Tournament) -> list[Entrant]:
    return [each for each in tournament.entrants if not each.withdrawn]


class Candidate(NamedTuple):
    minutes: int
    in_duels: bool


def ballot(tournament: Tournament) -> dict[str, Candidate]:
    """The games that suit their number: they need one robot at most, and are not too long."""
    return _ballot(max(len(attending(tournament)), 2))


@lru_cache(maxsize=32)
def _ballot(count: int) -> dict[str, Candidate]:
    found = {}
    for game in filter(suits, CATALOG.values()):
        tables = tables_for(count, [size for size in game.players if size > 1])
        members, size = tables[0]
        minutes = lengths.minutes(game, size, lengths.short_form(game, size))
        if sum(seats for _, seats in tables) <= count + 1 and minutes <= LONGEST:
            found[game.id] = Candidate(minutes, members == 2)
    return found


def votes(tournament: Tournament) -> Counter[str]:
    return Counter(each.vote for each in attending(tournament) if each.vote)


async def vote(tx: TournamentTransaction, person: Person, game: str) -> None:
    tournament = tx.tournament
    if not tournament.running:
        raise Refusal("evening.finished")
    if (entrant := tournament.entrant(person.id)) is None or entrant.withdrawn:
        raise Refusal("evening.join_to_vote")
    if not tournament.is_evening or tournament.programme or game not in ballot(tournament):
        raise Outdated
    entrant.vote = game


async def next_round(
    tx: TournamentTransaction, person: Person, seen: int, *, manager: bool
) -> None:
    """`seen` is the number of rounds that the button knew of, so that two taps call one round."""
    tournament = tx.tournament
    _check_host(tx, person, manager=manager)
    if playing := sum(not pairing.verdict for pairing in tournament.pairings):
        raise Refusal("evening.still_playing", count=playing)
    if seen != tournament.rounds or draw.owes_round(tournament):
        raise Outdated
    if tournament.rounds >= limits.ROUNDS_AN_EVENING:
        raise Refusal("evening.too_many_rounds", most=limits.ROUNDS_AN_EVENING)
    for entrant in attending(tournament):  # a ban lets them finish their game, and no more
        banned = await bans.until(tx.db, [tournament.guild_id], entrant.user_id or 0, tx.now)
        entrant.withdrawn = bool(banned)
    if len(attending(tournament)) < draw.fewest(tournament):
        raise Refusal("evening.too_few")
    await call_round(tx)


async def call_round(tx: TournamentTransaction) -> None:
    tournament = tx.tournament
    programme = tournament.programme[tournament.rounds :]
    game, variant = search.look_up(programme[0] if programme else _elected(tournament))
    house = (await settings.load_server(tx.db, tournament.guild_id)).house_rules.get(game.id, {})
    size = tables_for(len(attending(tournament)), [n for n in game.players if n > 1])[0][1]
    own = {**lengths.short_form(game, size), **game.variants.get(variant, {})}
    tournament.game = game.id
    tournament.options = house | own if teams_by_size(game, house | own) else own
    tournament.rounds, tournament.idle_since = tournament.rounds + 1, None
    for entrant in tournament.entrants:
        entrant.vote = ""
        if entrant.user_id == tournament.organiser_id:
            entrant.notice = ""


async def end(tx: TournamentTransaction, person: Person, *, manager: bool, sure: bool) -> None:
    """Games in play are closed, and score nothing."""
    _check_host(tx, person, manager=manager)
    if sure or tx.tournament.all_decided:
        if manager and person.id != tx.tournament.organiser_id:
            await tx.record(person, Deed.CALL_OFF)
        await _close(tx)


def ends_at(tournament: Tournament) -> float | None:
    return tournament.idle_since and tournament.idle_since + IDLE


async def wait_for_host(tx: TournamentTransaction) -> None:
    tournament = tx.tournament
    if tournament.idle_since is None:
        tournament.idle_since, host = tx.now, tournament.entrant(tournament.organiser_id)
        if host and not host.withdrawn:
            host.notice = str(EventNotice("host", tournament.rounds))
    if tournament.idle_since + IDLE <= tx.now or not attending(tournament):
        await _close(tx)


async def _close(tx: TournamentTransaction) -> None:
    for pairing in (each for each in tx.tournament.pairings if not each.verdict):
        draw.call_off(pairing)
    await (tx.finish() if standings.has_played(tx.tournament) else tx.cancel())


def _elected(tournament: Tournament) -> str:
    """The host's vote breaks a tie, and then the lot. With no vote, a new game for several."""
    cast, host = votes(tournament), tournament.entrant(tournament.organiser_id)
    leading = sorted(game for game in cast if cast[game] == max(cast.values()))
    if host and host.vote in leading:
        return host.vote
    others = {game: each for game, each in ballot(tournament).items() if game != tournament.game}
    sociable = [game for game, each in others.items() if not each.in_duels]
    return lot(tournament).pick(f"game/{tournament.rounds}", leading or sociable or list(others))


def _check_host(tx: TournamentTransaction, person: Person, *, manager: bool) -> None:
    """The players take over from a host who has left, or keeps them waiting."""
    tournament = tx.tournament
    if not tournament.is_evening or tournament.status is not Status.PLAYING:
        raise Outdated if tournament.running else Refusal("evening.finished")
    if manager or person.id == tournament.organiser_id:
        return
    host, entrant = tournament.entrant(tournament.organiser_id), tournament.entrant(person.id)
    waited = tx.now - (tournament.idle_since or tx.now) >= HOST_AWAY
    left = tournament.organiser_id is None or (host is not None and host.withdrawn)
    if entrant is None or entrant.withdrawn or not (left or waited):
        raise Refusal("evening.host_only", minutes=HOST_AWAY // MINUTE)
