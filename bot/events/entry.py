"""What members ask of an event: to enter, pair up, start, leave or call it off."""

from contextlib import suppress

from bot.events import draw, store
from bot.events.formats import FORMATS
from bot.events.formats.league import League
from bot.events.store import TournamentStore
from bot.events.transaction import TournamentTransaction
from bot.tables.lobby import access
from bot.tables.snapshot import Person
from data.events import tournaments
from data.members import rations
from data.models.events import Entrant, EventNotice, Tournament
from data.models.moderation import Deed
from data.models.tables import Status
from games.core import Refusal


def is_open(tournament: Tournament) -> bool:
    """Whether it takes entries, if it has room."""
    if tournament.status is Status.PLAYING:
        return FORMATS[tournament.format].admits_late(tournament)
    return tournament.running


def has_room(tournament: Tournament) -> bool:
    return is_open(tournament) and len(tournament.entrants) < tournament.capacity


async def enter(tx: TournamentTransaction, person: Person) -> None:
    """A latecomer plays from the next round. One may come back to an evening."""
    tournament = tx.tournament
    if not is_open(tournament):
        raise _too_late(tournament)
    if known := tournament.entrant(person.id):
        if known.withdrawn and tournament.is_evening:
            known.withdrawn, known.misses, known.notice = False, 0, ""
        elif known.side is not None or not tournament.in_pairs:  # or they may want another partner
            raise Refusal(
                "tournament.no_return" if known.withdrawn else "tournament.already_entered"
            )
        return
    if not has_room(tournament):
        raise Refusal("tournament.full")
    await tx.collect(person, tournament.fee)
    # A ticket is never given twice, since a posted button may name it.
    entrant = Entrant(person.id, person.name, person.language, ticket=tournament.version)
    entrant.rung = await _rung(tx, person.id)
    tournament.entrants.append(entrant)
    await _start_if_full(tx)


def free_partners(tournament: Tournament, entrant: Entrant) -> list[Entrant]:
    """Those who have asked for this one first, then the latest to have signed up."""
    waiting = (each for each in reversed(tournament.entrants) if each.side is None)
    free = [each for each in waiting if each is not entrant and not tournament.partner_of(each)]
    return sorted(free, key=lambda each: each.partner != entrant.ticket)


async def choose_partner(tx: TournamentTransaction, person: Person, ticket: int | None) -> None:
    """Ask another entrant, or agree to their request."""
    tournament = tx.tournament
    if not tournament.running:
        raise _too_late(tournament)
    if (entrant := tournament.entrant(person.id)) is None:
        raise Refusal("tournament.not_entered")
    chosen = tournament.holder(ticket)
    if chosen and entrant.partner == ticket:
        return
    if entrant.side is not None or tournament.partner_of(entrant):
        raise Refusal("tournament.has_partner")
    if not (tournament.in_pairs and chosen and chosen in free_partners(tournament, entrant)):
        raise Refusal("tournament.partner_taken")
    entrant.partner, guest = ticket, Person(chosen.user_id or 0, chosen.name)
    if chosen.partner == entrant.ticket:
        await rations.restore(tx.db, guest.id, person.id)
    else:
        await access.invite(tx.db, tournament.guild_id, person.id, guest, tx.now)
        chosen.notice = str(EventNotice("partner", entrant.ticket))
    _drop_stale_requests(tournament)
    await _start_if_full(tx)


async def begin(tx: TournamentTransaction, person: Person, *, manager: bool) -> None:
    tournament = tx.tournament
    if tournament.status is not Status.LOBBY:
        raise _too_late(tournament)
    if not manager and person.id != tournament.organiser_id:
        raise Refusal("tournament.organiser_only")
    if len(tournament.entrants) < (least := draw.fewest(tournament)):
        raise Refusal("tournament.too_few", least=least, count=len(tournament.entrants))
    if person.id != tournament.organiser_id:
        await tx.record(person, Deed.BEGIN)
    await store.start(tx)


def plays_on(tournament: Tournament, user_id: int) -> bool:
    """Whether they have entered, and may yet have a match."""
    entrant = tournament.entrant(user_id)
    if not tournament.running or entrant is None or entrant.withdrawn:
        return False
    if entrant.side is None or tournament.is_evening or tournament.rounds_drawn < tournament.rounds:
        return True
    return any(entrant.side in each.sides and not each.verdict for each in tournament.pairings)


async def withdraw(tx: TournamentTransaction, user_id: int, *, sure: bool = True) -> None:
    """Before they are drawn, with the fee. Then, once `sure`, forfeiting what is left."""
    tournament = tx.tournament
    if not tournament.running:
        raise _too_late(tournament)
    if (entrant := tournament.entrant(user_id)) is None:
        raise Refusal("tournament.not_entered")
    if not plays_on(tournament, user_id):
        raise Refusal("tournament.nothing_left")
    if entrant.side is None:
        tournament.entrants.remove(entrant)
        _drop_stale_requests(tournament)
        await tx.pay([(user_id, tournament.fee)])
    elif sure or (tournament.is_evening and not matches_of(tournament, entrant)):
        for member in tournament.competitors()[entrant.side]:
            member.withdrawn = True
            member.notice = "" if member is entrant else str(EventNotice("deserted", 0))


def matches_of(tournament: Tournament, entrant: Entrant) -> list[int]:
    """Those that are open."""
    found = (n for n, each in enumerate(tournament.pairings) if each.open)
    mine = [n for n in found if entrant.side in tournament.pairings[n].present]
    return [number for number in mine if entrant.side not in tournament.pairings[number].absent]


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
        raise _too_late(tx.tournament)
    if not manager and tx.tournament.status is not Status.LOBBY:
        raise Refusal("tournament.managers_only")
    if not manager and person.id != tx.tournament.organiser_id:
        raise Refusal("tournament.organiser_only")
    if sure:
        if person.id != tx.tournament.organiser_id or tx.tournament.status is not Status.LOBBY:
            await tx.record(person, Deed.CALL_OFF)
        await tx.cancel()


async def _start_if_full(tx: TournamentTransaction) -> None:
    """Never before the time that was announced, nor while someone may be choosing a partner."""
    tournament, entrants = tx.tournament, tx.tournament.entrants
    full = tournament.status is Status.LOBBY and len(entrants) == tournament.capacity
    paired = not tournament.in_pairs or (full and all(map(tournament.partner_of, entrants)))
    if full and paired and tournament.starts_at is None:
        await store.start(tx)


async def _rung(tx: TournamentTransaction, user_id: int) -> int | None:
    last = await tournaments.load(tx.db, tx.tournament.follows) if tx.tournament.follows else None
    if last is None or (entrant := last.entrant(user_id)) is None or entrant.side is None:
        return None
    return League().ladder(last).index(entrant.side)


def _drop_stale_requests(tournament: Tournament) -> None:
    by_ticket = {each.ticket: each for each in tournament.entrants}
    for entrant in (each for each in tournament.entrants if each.side is None):
        chosen = None if entrant.partner is None else by_ticket.get(entrant.partner)
        if chosen is None or tournament.partner_of(chosen) not in (None, entrant):
            entrant.partner = None
    for entrant in (each for each in tournament.entrants if each.side is None and each.notice):
        asker = by_ticket.get(EventNotice.parse(entrant.notice).about)
        if asker is None or asker.partner != entrant.ticket or tournament.partner_of(entrant):
            entrant.notice = ""


def _too_late(tournament: Tournament) -> Refusal:
    stage = "begun" if tournament.running else "finished"
    return Refusal(f"evening.{stage}" if tournament.is_evening else f"tournament.{stage}")
