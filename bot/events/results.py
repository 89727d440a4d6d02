"""What an event learns from its tables: who came, who is late, and how each game ended."""

from bot.events import draw
from bot.events.formats import FORMATS
from data.engine.transaction import Db
from data.events import tournaments
from data.models.club import Result
from data.models.events import Attendance, Entrant, EventNotice, Pairing, Tournament, Verdict
from data.models.tables import Status
from data.tables import results

MOST_MISSES = 2  # check-ins in a row, at which a competitor is withdrawn


async def read(db: Db, tournament: Tournament, now: float) -> None:
    matches = {p.table: n for n, p in enumerate(tournament.pairings) if p.open and p.table}
    found, competitors = await tournaments.attendance(db, list(matches)), tournament.competitors()
    tables = [(matches[key], key, found[key]) for key in matches if key in found]
    for number, _, attendance in tables:
        _note_arrivals(tournament.pairings[number], number, attendance, competitors, now)
    for number, key, attendance in tables:
        if attendance.status == Status.OVER:
            record(tournament, tournament.pairings[number], await results.of_table(db, key))
        elif attendance.status == Status.CANCELLED:
            record_absences(tournament, number, attendance)


def record(tournament: Tournament, pairing: Pairing, by_seat: list[Result]) -> None:
    """A game that began has ended."""
    ranks = [len(by_seat)] * len(pairing.sides)
    for (index, _), result in zip(draw.seating(tournament, pairing), by_seat, strict=True):
        ranks[index] = min(ranks[index], result.rank)
    gone = tournament.withdrawn()
    pairing.absent += [s for s in pairing.present if s in gone and s not in pairing.absent]
    pairing.table, pairing.came, pairing.begun = None, [], True
    if by_seat[0].closed_early:
        pairing.voids += 1
    elif len(set(ranks)) == 1:
        pairing.draws += 1
    elif not (tournament.two_sided and pairing.absent):  # or else it is a forfeit
        pairing.verdict, pairing.ranks = Verdict.WON, ranks


def record_absences(tournament: Tournament, number: int, attendance: Attendance) -> None:
    """A table has closed with no game. Whoever is no longer at it loses this match."""
    pairing, competitors = tournament.pairings[number], tournament.competitors()
    missing = [
        side
        for side in pairing.present
        if side not in pairing.absent
        and any(each.user_id not in attendance.seated for each in competitors[side])
    ]
    # Where matches run side by side, whoever has come to one of them has not gone away.
    side_by_side = FORMATS[tournament.format].at_once(tournament) > 1
    for members in (competitors[side] for side in missing):
        around = side_by_side and all(each.checked_in for each in members)
        for entrant in (each for each in members if not each.withdrawn):
            entrant.misses += 1
            entrant.withdrawn = entrant.misses >= MOST_MISSES and not around
            kind = "withdrawn" if entrant.withdrawn else "missed"
            entrant.notice = str(EventNotice(kind, number, pairing.table or ""))
    pairing.absent += missing
    pairing.table, pairing.remind_at = None, None
    if not missing:
        pairing.voids, pairing.came = pairing.voids + 1, []


def _note_arrivals(
    pairing: Pairing,
    number: int,
    attendance: Attendance,
    competitors: list[list[Entrant]],
    now: float,
) -> None:
    reminder = str(EventNotice("reminder", number, pairing.table or ""))
    waiting = attendance.status == Status.LOBBY
    late = waiting and pairing.remind_at is not None and pairing.remind_at <= now
    if late or not waiting:
        pairing.remind_at = None
    pairing.begun |= attendance.status == Status.PLAYING
    for side in (side for side in pairing.present if side not in pairing.absent):
        here = [attendance.seated.get(each.user_id or 0, False) for each in competitors[side]]
        arrives = all(here) and side not in pairing.came
        pairing.came += [side] * arrives
        for entrant, came in zip(competitors[side], here, strict=True):
            entrant.checked_in |= came
            entrant.misses *= not arrives
            if late and not came:
                entrant.notice = reminder
            elif entrant.notice == reminder and (came or not waiting):
                entrant.notice = ""
