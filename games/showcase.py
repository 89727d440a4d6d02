"""Games that robots play among themselves: to show what one looks like, and to simulate."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import islice

from games.catalog.search import find
from games.core import Setup
from games.match import Match

# The figures of a French pack.
NAMES = (
    *("Lahire", "Judith", "Hector", "Pallas", "Ogier", "Argine"),
    *("Lancelot", "Rachel", "César", "David", "Alexandre", "Charles"),
)
FIRST_GAMES = ("dames", "yams", "sept-familles")  # for a newcomer, who may well know their rules
DEMO_GAMES = ("piquet", "dames", "yams")  # one has hands, one a board, one dice


def robot_moves(match: Match, levels: Sequence[int] = (1,)) -> Iterator[Match]:
    """Play the match to its end, yielding it after each move. Seats take the levels in turn."""
    match.play_forced()
    while match.waiting:
        seat = match.waiting[0]
        match.play(seat, match.robot_move(seat, levels[seat % len(levels)]))
        match.play_forced()
        yield match


@lru_cache(maxsize=128)
def showcase(name: str, setup: Setup | None = None) -> Match:
    """A position from the middle of a game, always the same. It is shared: copy it to play on."""
    game = find(name)
    if setup:
        match = Match(game, setup.players, setup.options, "showcase", revision=setup.revision)
    else:
        match = Match(name, max(game.usual_players, min(2, max(game.players))), seed="showcase")
    # Under some options a game plays itself, and has no step but its end.
    steps = [step.copy() for step in islice(robot_moves(match), 50)] or [match]
    return steps[len(steps) * 3 // 5] if len(steps) > 4 else steps[-1]
