"""What a format decides. Competitors are known by their numbers."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from typing import Any

from data.models.events import Pairing, Tournament, Verdict
from games.core import AnyGame, Chance

MOST_COMPETITORS = 128
MOST_GAMES = 3  # without a winner, in one match


class Rules(ABC):
    needs_two_sides = True

    def rounds(self, tournament: Tournament) -> int:
        """How many to draw, as it starts. One is enough if `next_matches` lays out all the rest."""
        return 1

    def admits_late(self, tournament: Tournament) -> bool:
        return False

    @abstractmethod
    def next_matches(self, tournament: Tournament) -> list[Pairing]:
        """Once every match so far is decided. It may be slow, and changes nothing."""

    def ready(self, tournament: Tournament) -> Iterator[int]:
        """The undecided matches whose turn has come. Each is settled, if it can be, as it comes."""
        return (n for n, pairing in enumerate(tournament.pairings) if not pairing.verdict)

    def at_once(self, tournament: Tournament) -> int:
        """The most matches that a competitor has in play."""
        return 1

    def undecided(self, pairing: Pairing) -> Verdict | None:
        """How a match ends whose games so far have had no winner. None: it has another."""
        return Verdict.DRAWN if pairing.draws or pairing.voids >= MOST_GAMES else None

    @abstractmethod
    def merits(self, tournament: Tournament) -> Sequence[Any]:
        """By competitor. The greatest comes first."""


def suits(game: AnyGame) -> bool:
    """Whether an event's entrants can meet at it."""
    return max(game.players) > 1 and game.family != "casino"


def is_for_a_duplicate(game: AnyGame) -> bool:
    """It is played alone, so its entrants can only compare their scores on one deal."""
    return max(game.players) == 1 and game.duplicate is not None


def lot(tournament: Tournament) -> Chance:
    return Chance(tournament.seed.encode())


def in_the_running(tournament: Tournament) -> list[int]:
    """In an order that is drawn anew at each round."""
    gone = tournament.withdrawn()
    staying = [side for side in range(len(tournament.competitors())) if side not in gone]
    return list(lot(tournament).shuffled(f"round/{tournament.rounds_drawn}", staying))
