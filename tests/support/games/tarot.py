"""Positions of tarot that a test writes out."""

from dataclasses import replace

from games import Match
from games.cards.tarot.pack import PACK
from games.cards.tarot.state import Phase
from games.kit.cards.pack import without
from games.kit.tricks.auction import Call
from tests.support.chance import Scripted
from tests.support.games.tricks import holding
from tests.support.playing import play, with_state

STRONG = "21 20 19 18 17 16 15 14 1 excuse R♠ 2♠ 3♠ R♥ 2♥ D♣ 2♣ 2♦"
CHIEN = "13 4♠ 5♠ 3♣ 3♦ R♦"
WEAK = "5 4 3 " + " ".join(f"{rank}{suit}" for rank in "6789" for suit in "♠♥♣♦")[:-3]
FIVE = {"hand": "21 20 19 18 17 1 R♠ 2♠ 3♠ D♥ 2♥ D♣ 2♣ 2♦ 3♦", "chien": "4♠ 5♠ R♦", "players": 5}


def dealt(hand=STRONG, chien=CHIEN, players=4, **options):
    """A is eldest, with this hand. The others share the rest, a card at a time."""
    hand, chien = hand.split(), chien.split()
    rest = without(PACK, hand + chien)
    others = [card for seat in range(players - 1) for card in rest[seat :: players - 1]]
    chance = Scripted(numbers=[players - 1], packs=[(*hand, *others, *chien)])
    match = Match("tarot", players, options, chance=chance)
    match.effort = 0.01
    return match


def taken(bid="garde", **how):
    match = dealt(**how)
    play(match, bid, *["passe"] * (match.players - 1) * (bid != "garde contre"))
    return match


def ending(*hands, trick="", taker=0, **more):
    """Seat 0 is to play, after the cards of `trick`, at a garde sans."""
    played, hands = trick.split(), [hand.split() for hand in hands]
    leader = -len(played) % len(hands)
    for seat, card in enumerate(played, leader):
        hands[seat].append(card)
    match = Match("tarot", len(hands), {"donnes": "1"}, "test")
    match.effort = 0.01
    auction = match.state.auction.after(Call(taker, 4))
    fields = {"phase": Phase.PLAYING, "auction": auction, **more}
    match = holding(match, *map(tuple, hands), leader=leader, **fields)
    deal = match.state.deal
    chien = without(PACK, sum(deal.hands, deal.played))  # whatever the test does not name
    for card in played:
        deal = deal.play(card)
    return with_state(match, replace(match.state, deal=deal, chien=chien))
