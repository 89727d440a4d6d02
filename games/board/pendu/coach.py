"""A guess is weighed by the words of the list that fit the slate."""

from collections.abc import Iterator

from games.board.pendu.guess import fitting_words
from games.board.pendu.lexicon import words
from games.board.pendu.state import HIDDEN, Slate, View
from games.coaching import Coach, Decision, Scale, percent
from games.core import Chance, Text
from games.robots import Effort, Unit, Values

_ENOUGH = 4  # listed words, for them to say something of a word that may not be listed


class PenduCoach(Coach[View]):
    samples = False

    def weigh(self, view: View, effort: Effort, chance: Chance) -> Values[str]:
        values, slate = super().weigh(view, effort, chance), view.table.seeking
        if slate is None or values.unit is not Unit.ODDS:
            return values._replace(leanings={})
        fitting = fitting_words(slate, view.table.rules.revision)
        priced = {
            move: _hits(slate, fitting, move) / len(fitting) for move in sorted(effort.priced)
        }
        return values._replace(by_move={**values.by_move, **priced})

    def scale(self, decision: Decision[View]) -> Scale | None:
        table = decision.view.table
        if table.seeking is None:
            return None
        listed = table.setter is None or table.rules.listed_only
        telling = listed or len(fitting_words(table.seeking, table.rules.revision)) >= _ENOUGH
        return Scale(0.5) if telling else None

    def merits(self, decision: Decision[View], move: str) -> Iterator[Text]:
        slate, revision = decision.view.table.seeking, decision.view.table.rules.revision
        if slate is None:
            listed = words(revision)
            shares = {c: sum(c in word[1:-1] for word in listed) / len(listed) for c in move[1:-1]}
            rarest = min(shares, key=shares.__getitem__)
            if shares[rarest] < 0.15:
                yield Text("pendu.why_rare", letter=rarest, share=percent(shares[rarest]))
            return
        fitting = fitting_words(slate, revision)
        hits = _hits(slate, fitting, move)
        if fitting == [move]:
            yield Text("pendu.why_only_word", word=move)
        elif hits and len(move) == 1:
            yield Text("pendu.why_letter", letter=move, hits=hits, count=len(fitting))
        elif not fitting and move == decision.values.move:
            yield Text("pendu.why_common", letter=move)

    def faults(self, decision: Decision[View], move: str) -> Iterator[Text]:
        slate = decision.view.table.seeking
        if slate and (fitting := fitting_words(slate, decision.view.table.rules.revision)):
            hits = _hits(slate, fitting, move)
            if 2 * hits <= _hits(slate, fitting, decision.move):
                yield Text("pendu.why_unlikely", guess=move, hits=hits)


def _hits(slate: Slate, fitting: list[str], guess: str) -> int:
    """For how many of these words a letter or a word is right."""
    hidden = [place for place, letter in enumerate(slate.shown) if letter == HIDDEN]
    return sum(guess == word or any(word[n] == guess for n in hidden) for word in fitting)
