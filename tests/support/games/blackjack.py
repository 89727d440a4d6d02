"""Blackjack from a shoe that a test writes out."""

from games import Match
from games.core import Chance
from games.kit.cards.pack import cards


class Shoe(Chance):
    """The first coup's cards come in this order: each ponte's two, the croupier's, then on."""

    def __init__(self, written):
        super().__init__(b"shoe")
        self._cards = {f"card/1/{n}": card for n, card in enumerate(cards(written))}

    def pick(self, label, items):
        return self._cards.get(label) or super().pick(label, items)


def dealt(shoe, *moves, players=1, stake=10, **how):
    """Everyone has bet, and these moves are played, with whatever they force."""
    match = Match("blackjack", players, chance=Shoe(shoe), **how)
    for move in [f"mise {stake}, confirme"] * players + list(moves):
        match.play(match.waiting[0], move)
        match.play_forced()
    return match
