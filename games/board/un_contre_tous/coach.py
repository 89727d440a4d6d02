"""At un contre tous nothing is won outright: the question is when the manche stops."""

from collections.abc import Iterator

from games.board.un_contre_tous.rules import PIONS
from games.coaching import Decision, Scale
from games.coaching.reasons.duels.damier import GiveawayCoach
from games.coaching.reasons.duels.lookahead import Line
from games.core import Text
from games.kit.boards.damier.board import WHITE
from games.kit.boards.damier.state import State, View


class UnContreTousCoach(GiveawayCoach):
    mistake = 300

    def merits(self, decision: Decision[View], move: str) -> Iterator[Text]:
        line = self.line(decision, move)
        end = line.states[-1]
        if end.end and (line.before.board.side != WHITE or not end.board.white):
            yield _ending(line, "un-contre-tous.why_ends")
        if line.before.board.side == WHITE or not end.end:
            yield from self.assets(line)

    def faults(self, decision: Decision[View], move: str) -> Iterator[Text]:
        line = self.line(decision, move)
        if _is_cut_short(line):
            yield _ending(line, "un-contre-tous.why_ends_early")
        else:
            yield from self.flaws(line)

    def is_lost(self, decision: Decision[View]) -> bool:
        return _is_cut_short(self.line(decision, decision.move))

    def scale(self, decision: Decision[View]) -> Scale:
        return Scale(self.mistake)

    def loss(self, decision: Decision[View], played: str) -> float | None:
        return decision.gap(played)


def _is_cut_short(line: Line[State]) -> bool:
    """Whether White's line ends the manche with pions still to give."""
    end = line.states[-1]
    return bool(end.end and line.before.board.side == WHITE and end.board.white)


def _ending(line: Line[State], key: str) -> Text:
    given = PIONS - line.states[-1].board.white.bit_count()
    return line.say(key, count=given, replies=len(line.moves) - 1, line=line.replies())
