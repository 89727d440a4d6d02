"""Who meets whom, and who goes through. Pure: it changes the tournament and nothing else."""

from bot.events.formats import FORMATS
from data.models.events import Pairing, Tournament, Verdict
from data.models.tables import Status
from games.core import Chance


def make(tournament: Tournament) -> None:
    """Number the entrants by lot, lay out every match, and start."""
    tournament.status = Status.PLAYING
    tournament.entrants = list(_lot(tournament).shuffled("entrants", tournament.entrants))
    tournament.pairings = FORMATS[tournament.format].lay_out(len(tournament.entrants))


def rounds(tournament: Tournament) -> int:
    return tournament.pairings[-1].round + 1


def advance(tournament: Tournament) -> None:
    """Open the matches whose turn has come, and settle those that need no game."""
    for number, pairing in enumerate(tournament.pairings):
        if not pairing.ready:
            awaited = FORMATS[tournament.format].prepare(tournament.pairings, number)
            pairing.ready = all(each.verdict for each in awaited)
        if pairing.open and pairing.table is None:
            _settle_unplayed(tournament, number)


def seating(pairing: Pairing) -> list[int]:
    """The entrants in seat order. They change seats after a draw."""
    return pairing.present[:: -1 if pairing.draws % 2 else 1]


def _settle_unplayed(tournament: Tournament, number: int) -> None:
    pairing = tournament.pairings[number]
    staying = [side for side in pairing.present if not tournament.entrants[side].withdrawn]
    if len(staying) < 2:
        pairing.verdict = Verdict.BYE if staying == pairing.present else Verdict.FORFEIT
        pairing.winner = staying[0] if staying else None
    else:
        pairing.verdict = FORMATS[tournament.format].undecided(pairing)
        if pairing.verdict == Verdict.LOT:
            pairing.winner = _lot(tournament).pick(f"match/{number}", staying)


def _lot(tournament: Tournament) -> Chance:
    return Chance(tournament.seed.encode())
