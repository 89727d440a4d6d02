"""Who meets whom, and who goes through. Pure: it changes the tournament and nothing else."""

from bot.events.formats import FORMATS
from bot.events.formats.rules import lot
from data.models.events import Entrant, Pairing, Tournament, Verdict
from data.models.tables import Status
from games import CATALOG
from games.core import Options

LEAST = 3  # competitors


def fewest(tournament: Tournament) -> int:
    """The members that it takes to start."""
    if tournament.is_evening:
        return 2
    return 2 * LEAST if tournament.in_pairs else max(LEAST, tournament.seats)


def make(tournament: Tournament) -> None:
    tournament.status = Status.PLAYING
    admit(tournament)
    tournament.rounds = FORMATS[tournament.format].rounds(tournament)


def admit(tournament: Tournament) -> None:
    """Number those who wait, by last season's ladder and then by lot.

    Those who have no partner get one by lot, and an odd one goes on waiting.
    """
    first, chance = len(tournament.competitors()), lot(tournament)
    waiting = [each for each in tournament.entrants if each.side is None]
    waiting = list(chance.shuffled(f"entrants/{first}", waiting))
    joining = [[each] for each in waiting]
    if tournament.in_pairs:
        alone = [each for each in waiting if not tournament.partner_of(each)]
        if len(alone) % 2:
            alone.remove(max(alone, key=lambda each: each.ticket))
        for one, other in zip(alone[::2], alone[1::2], strict=True):
            one.partner, other.partner = other.ticket, one.ticket
        pairs = ((each, tournament.partner_of(each)) for each in waiting)
        joining = [[one, other] for one, other in pairs if other and one.ticket < other.ticket]
    for side, members in enumerate(sorted(joining, key=_rung), first):
        for entrant in members:
            entrant.side, entrant.notice = side, ""


def owes_round(tournament: Tournament) -> bool:
    playing = tournament.status is Status.PLAYING
    return playing and tournament.rounds_drawn < tournament.rounds and tournament.all_decided


def add_round(tournament: Tournament, pairings: list[Pairing]) -> None:
    """With none, too few are left for another."""
    tournament.pairings += pairings
    if not pairings:
        tournament.rounds = tournament.rounds_drawn


def is_played_out(tournament: Tournament) -> bool:
    """An evening with no programme goes on until it is ended."""
    drawn = tournament.rounds_drawn
    if tournament.is_evening:
        return tournament.all_decided and 0 < len(tournament.programme) <= drawn
    return tournament.all_decided and drawn >= tournament.rounds


def advance(tournament: Tournament) -> None:
    """Open the matches whose turn has come, and settle those that need no game."""
    gone = tournament.withdrawn()
    for number in FORMATS[tournament.format].ready(tournament):
        pairing = tournament.pairings[number]
        pairing.ready = True
        if pairing.table is None:
            pairing.absent += [s for s in pairing.present if s in gone and s not in pairing.absent]
            _settle_unplayed(tournament, number)


def seating(tournament: Tournament, pairing: Pairing) -> list[tuple[int, Entrant | None]]:
    """By seat: an index in `pairing.sides`, and who sits there, if not a robot.

    Sides change seats after a draw.
    """
    competitors, game = tournament.competitors(), CATALOG[tournament.game]
    people: list[tuple[int, Entrant | None]] = []
    for index, side in list(enumerate(pairing.sides))[:: -1 if pairing.draws % 2 else 1]:
        if side is None or side in pairing.absent:
            people.append((index, None))
        else:
            people += ((index, entrant) for entrant in competitors[side])
    options = game.settle_options(len(people), Options.read(game.options, tournament.options))
    seats = [seat for team in game.teams(len(people), options) for seat in team]
    return [people[seats.index(seat)] for seat in range(len(people))] if seats else people


def _rung(members: list[Entrant]) -> float:
    return min((each.rung for each in members if each.rung is not None), default=float("inf"))


def _settle_unplayed(tournament: Tournament, number: int) -> None:
    pairing = tournament.pairings[number]
    staying = [side for side in pairing.present if side not in pairing.absent]
    teams = {pairing.sides.index(side) // pairing.team for side in staying}
    if len(teams) < (1 if tournament.is_evening else 2):  # an evening's robots are company enough
        pairing.decide(Verdict.FORFEIT if pairing.absent else Verdict.BYE, staying)
    elif (verdict := FORMATS[tournament.format].undecided(pairing)) == Verdict.LOT:
        pairing.decide(Verdict.LOT, [lot(tournament).pick(f"match/{number}", staying)])
    elif verdict == Verdict.FORFEIT:
        call_off(pairing)
    elif verdict:
        pairing.verdict, pairing.ranks = verdict, [1] * len(pairing.sides)


def call_off(pairing: Pairing) -> None:
    """Nobody scores."""
    pairing.absent = pairing.present
    pairing.decide(Verdict.FORFEIT, [])
