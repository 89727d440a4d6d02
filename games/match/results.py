"""How a match ended, in words. `board` is the spectators' view of its last position."""

from collections.abc import Iterator, Sequence

from games.core import Seat, Text, joined, whos
from games.core.referee import Position, Referee


def standings(referee: Referee, at: Position, board: object) -> Iterator[Text]:
    """The reason for the end, then a line a seat, best first."""
    assert at.outcome is not None
    yield at.outcome.reason
    for rank, seat in sorted((rank, seat) for seat, rank in enumerate(at.outcome.ranks)):
        yield Text("core.standing", rank=rank, result=result(referee, at, board, [seat]))


def result(referee: Referee, at: Position, board: object, seats: Sequence[Seat]) -> Text:
    """A forfeit or an agreed draw overrules the score, which then goes untold, jetons aside."""
    game, outcome, seat = referee.game, at.outcome, seats[0]
    assert outcome is not None
    stands = outcome.closed_early or any(referee.setup.stacks) or len(at.net) == 1
    counted = stands or game.outcome(at.state)
    score = game.tell_score(board, outcome.scores[seat]) if counted else None
    told = [score] if score else []
    if walked_out(at, seat):
        told.append(Text("core.gone", count=len(seats)))
    return Text("core.result", who=whos(seats), count=len(told), told=joined(" · ", told))


def walked_out(at: Position, seat: Seat) -> bool:
    return seat in at.absent and len(at.net) > 2
