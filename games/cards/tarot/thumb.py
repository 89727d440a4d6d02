"""Rules of thumb for a deal of tarot whose hands are all known, or imagined."""

from collections.abc import Iterator, Sequence

from games.cards.tarot.pack import EXCUSE, PETIT, Rules
from games.core import Seat
from games.kit.cards.pack import Card
from games.kit.tricks.deal import Deal
from games.kit.tricks.partners import holder
from games.robots.tricks.thumb import Aims, Masks, Played, Thumb, preferred


class TarotThumb(Thumb):
    """It knows the Excuse and the Petit, and finds the partner anew in each imagined deal."""

    def __init__(self, deal: Deal, aims: Aims, taker: Seat, called: Card | None) -> None:
        super().__init__(deal.rules, aims)
        bits = self._pack.bits
        self._taker, self._partner = taker, holder(deal, called)
        self._called = bits[called] if called else 0
        self._excuse, self._petit = bits[EXCUSE], bits[PETIT]
        self._honours = sum(bit for bit, worth in self._pack.points.items() if worth > 2)
        self._openings = sum(map(bits.__getitem__, filter(Rules(called=called).may_open, bits)))

    def _play(self, deal: Deal, masks: Masks, first: Card | None) -> Iterator[Played]:
        pack, hands, leader, excuse = self._pack, list(masks), deal.leader, self._excuse
        attack = [
            seat in (self._taker, self._partner) or bool(hand & self._called)
            for seat, hand in enumerate(hands)
        ]
        given = [pack.bits[card] for card in (*deal.trick, first) if card][::-1]
        allowed = -1 if deal.played else self._openings
        while given or hands[leader]:
            trick, led, top, winner, seats = [], 0, 0, leader, self._rounds[leader]
            for place, seat in enumerate(seats):
                hand = hands[seat]
                if given:
                    card = given.pop()
                elif hand & excuse and hand.bit_count() <= 2:  # the last trick would capture it
                    card = excuse
                elif not led:
                    card = self._open(hands, hand & ~excuse & allowed, seat, attack)
                else:
                    card = self._answer(hands, seats[place:], led, top, attack[winner], attack)
                hands[seat] &= ~card
                trick.append(card)
                if card != excuse:
                    led = led or pack.suit_of[card]
                    if card > top and card & (led | pack.trumps):
                        top, winner = card, seat
                allowed = -1
            yield leader, trick, winner
            leader = winner

    def _open(self, hands: list[int], cards: int, seat: Seat, attack: Sequence[bool]) -> int:
        """Hunt the Petit or draw trumps; else cash an honour; else play low in a long suit."""
        pack, trumps, petit = self._pack, self._pack.trumps, self._petit
        rivals = [hand for other, hand in enumerate(hands) if attack[other] != attack[seat]]
        against = longest = 0
        for hand in rivals:
            against |= hand & trumps
            longest = max(longest, (hand & trumps).bit_count())
        held = cards & trumps & ~petit
        if held and against and attack[seat]:
            if against & petit and held > against and held.bit_count() >= longest:
                return 1 << held.bit_length() - 1
            if held.bit_count() > longest + 1:
                return held & -held
        low, best, out = 0, -1, sum(hands) - hands[seat]
        for suit in pack.plain_suits:
            if own := cards & suit:
                theirs = 0
                for hand in rivals:
                    theirs |= hand & suit or hand & trumps
                # Nobody leads a dame on the chance that the roi is a partner's.
                if own > theirs | out & suit and (own & self._honours or not against):
                    return 1 << own.bit_length() - 1
                lowest = own & -own
                merit = 0 if lowest & self._honours else own.bit_count() + 2 * (theirs > suit)
                if merit > best:
                    low, best = lowest, merit
        return low or held & -held or cards

    def _answer(
        self,
        hands: list[int],
        seats: Sequence[Seat],
        led: int,
        top: int,
        top_attacks: bool,
        attack: Sequence[bool],
    ) -> int:
        """Feed a trick that is safely ours; else take it; else give little, or the Excuse."""
        pack, trumps, petit = self._pack, self._pack.trumps, self._petit
        hand, side, higher = hands[seats[0]], attack[seats[0]], pack.above[top.bit_length()]
        cards = hand & led & ~trumps or hand & trumps & higher or hand & trumps
        cards = cards or hand & ~self._excuse
        ours, theirs = (top, 0) if top_attacks == side else (0, top)
        for other in seats[1:]:
            if attack[other] == side:
                ours |= hands[other] & led or hands[other] & trumps
            else:
                theirs |= hands[other] & led or hands[other] & trumps
        winning = pack.above[theirs.bit_length()]
        if ours & winning:
            return cards & -cards if cards & trumps else preferred(pack.to_risk, cards)
        if sure := cards & (led | trumps) & winning:
            return sure & -sure if sure & trumps else 1 << sure.bit_length() - 1
        spare = cards & ~petit or cards
        card = spare & -spare if spare & (led | trumps) else preferred(pack.cheap, spare)
        return hand & self._excuse or card if card & self._honours else card
