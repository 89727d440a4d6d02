"""Deals that a test writes out."""

from dataclasses import replace

from games.kit.cards.pack import cards, without
from games.kit.tricks.deal import Trick
from tests.support.playing import with_state


def holding(match, *hands, leader=0, winners=(), rules=None, **fields):
    """The match with these hands, after tricks that these seats took.

    Those tricks are filled from the rest of the pack, in its order; a `Trick` is taken as it is.
    `rules` changes fields of the deal's rules, and `fields` those of the state.
    """
    deal = match.state.deal
    rules = replace(deal.rules, **rules or {})
    held = tuple(rules.in_order(cards(h) if isinstance(h, str) else h) for h in hands)
    given = [card for trick in winners if isinstance(trick, Trick) for card in trick.cards]
    rest = iter(without(rules.pack, sum(held, tuple(given))))
    past = tuple(
        won if isinstance(won, Trick) else Trick(0, tuple(next(rest) for _ in hands), won)
        for won in winners
    )
    deal = replace(deal, rules=rules, hands=held, leader=leader, trick=(), past=past, shown=())
    return with_state(match, replace(match.state, deal=deal, **fields))


def in_play(match, *hands, trick="", **more):
    """`holding`, with seat 0 to play after the cards of `trick`, which are not in `hands`."""
    played, hands = cards(trick), [cards(hand) for hand in hands]
    leader = -len(played) % len(hands)
    for seat, card in enumerate(played, leader):
        hands[seat] += (card,)
    match = holding(match, *hands, leader=leader, **more)
    deal = match.state.deal
    for card in played:
        deal = deal.play(card)
    return with_state(match, replace(match.state, deal=deal))
