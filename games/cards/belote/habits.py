"""How belote is played in a café: the bids and the cards that a partner expects."""

from games.cards.belote import bidding
from games.cards.belote.pack import belote_cards
from games.cards.belote.scoring import CAPOT
from games.cards.belote.state import COINCHE, State
from games.core import Seat
from games.kit.cards.pack import PACK_32, SUITS, Card, Cards, Suit, of_suit, rank_of, suit_of
from games.kit.tricks.auction import PASS
from games.robots.tricks.reading import Reading

TO_TAKE = 38  # the `strength` of five cards and the turned one
_HAS_TAKEN = 44  # that of a taker's eight cards
_TO_OPEN, _A_STEP = 42, 12  # that of eight cards, to bid 80 and each ten more
_TO_COINCHE = 108  # that of a defender's cards, plus half the bid
_AS_TRUMP = {"V": 22, "9": 14, "A": 8, "10": 6}


def strength(hand: Cards, trump: Suit) -> int:
    """What a hand is worth at a glance: its top trumps, their length, the belote and side aces."""
    trumps = of_suit(hand, trump)
    total = sum(_AS_TRUMP.get(rank_of(card), 5) for card in trumps) + 4 * max(0, len(trumps) - 2)
    total += 10 * (set(belote_cards(trump)) <= set(hand)) - 8 * (len(trumps) < 2)
    return total + sum(10 + 6 * (f"10{suit_of(ace)}" in hand) for ace in side_aces(hand, trump))


def assets(trump: Suit) -> dict[Card, int]:
    """The cards that make a hand's `strength`, and about how much."""
    trumps = {card: _AS_TRUMP.get(rank_of(card), 5) for card in of_suit(PACK_32, trump)}
    return dict.fromkeys(side_aces(PACK_32, trump), 7) | trumps


def side_aces(hand: Cards, trump: Suit) -> Cards:
    return tuple(card for card in hand if rank_of(card) == "A" and suit_of(card) != trump)


def opening(hand: Cards, trump: Suit) -> int:
    """The most that a hand bids unaided, or 0. It needs the valet or the 9, well guarded."""
    trumps = of_suit(hand, trump)
    tops = sum(rank_of(card) in ("V", "9") for card in trumps)
    spare = strength(hand, trump) - _TO_OPEN
    return 80 + 10 * (spare // _A_STEP) if tops and tops + len(trumps) > 3 and spare >= 0 else 0


def promises(state: State) -> dict[tuple[Seat, Suit], int]:
    """The `strength` that the first to name each suit should have, with eight cards."""
    if not state.is_coinche:
        return {state.contract[:2]: _HAS_TAKEN} if state.contract else {}
    first = {call.suit: call for call in reversed(state.auction.calls)}
    return {
        (seat, suit): _TO_OPEN + _A_STEP * (min(level, 120) - 80) // 10
        for seat, level, suit in first.values()
        if suit
    }


def support(hand: Cards, trump: Suit) -> int:
    """What a hand adds to its partner's bid: 20 for the valet, 10 for the 9 and each side ace."""
    tops = 20 * (f"V{trump}" in hand) + 10 * (f"9{trump}" in hand)
    return max(0, tops + 10 * len(side_aces(hand, trump)) - 10 * (not of_suit(hand, trump)))


def bid(state: State, *, timid: bool = False) -> str:
    """A `timid` player wants more to speak, and never raises a partner or doubles."""
    moves, seat = bidding.moves(state), state.speaker
    hand = state.deal.hands[seat]
    if state.to_answer:
        return PASS
    if state.turned:
        calls = {move: bidding.call_of(state, move) for move in moves}
        held = (*hand, state.turned)
        worth = {move: strength(held, call.suit or "") for move, call in calls.items() if call}
        take = max(worth, key=worth.__getitem__)
        return take if worth[take] >= TO_TAKE + 3 * timid else PASS
    best = state.auction.best
    if best and COINCHE in moves and not timid:
        trump = best.suit or ""
        defence = strength(hand, trump) + best.level // 2
        if f"V{trump}" in hand if best.level == CAPOT else defence >= _TO_COINCHE:
            return COINCHE
    limits = {suit: opening(hand, suit) - 10 * timid for suit in SUITS}
    ours = [call for call in state.auction.calls if call.level and call.seat % 2 == seat % 2]
    for call in ours:  # each says once what they hold in a suit
        spoken = timid or any(each.seat == seat and each.suit == call.suit for each in ours)
        limits[call.suit or ""] = 0 if spoken else call.level + support(hand, call.suit or "")
    suit = max(limits, key=lambda suit: (limits[suit], strength(hand, suit)))
    move = bidding.bid_move(min(limits[suit], 160), suit)
    return move if move in moves else PASS


def convention(at: Reading, taker: Seat) -> Card | None:
    """What even a beginner is taught: draw trumps, cash an ace, feed a partner's trick."""
    if not at.deal.trick:
        return _draw_trumps(at, taker) or _cash(at)
    if not at.is_partner(at.winner()):
        return None
    spare = [card for card in at.deal.playable if not at.is_trump(card)]
    if not spare or not _should_hold(at, spare[-1]):
        return None
    # The top master of another suit is kept, to take a trick of its own.
    led = at.suit(at.deal.trick[0])
    masters = [card for card in spare if not at.above(card) and at.suit(card) != led]
    kept = {at.held(at.suit(card))[0] for card in masters} if len(at.hand) > 2 else set()
    return max(spare, key=lambda card: (card not in kept, at.points(card), -at.cost(card)[1]))


def card(at: Reading, taker: Seat) -> Card:
    if usual := convention(at, taker):
        return usual
    if not at.deal.trick:
        return min(at.hand, key=lambda each: _risk_of_leading(at, each))
    winners = [each for each in at.takers if _should_hold(at, each)]
    if winners and not (at.is_partner(at.winner()) and not at.threats(at.deal.playable[-1])):
        if at.later and not at.is_trump(winners[0]):
            return winners[0]
        # A ten or an ace that could be caught later is brought home now.
        exposed = [each for each in winners if at.above(each) and 10 <= at.points(each) <= 11]
        return exposed[0] if exposed and not at.threats(exposed[0]) else winners[-1]
    return _trump_to_feed(at) or min(at.deal.playable, key=lambda each: _risk_of_losing(at, each))


def _trump_to_feed(at: Reading) -> Card | None:
    """Under a partner's best trump, the ace or the ten that an opponent's might catch later."""
    if not at.is_trump(at.deal.trick[0]) or not at.is_partner(at.winner()):
        return None
    exposed = (each for each in at.deal.playable if at.above(each) and at.points(each) in (10, 11))
    return next((each for each in exposed if not at.threats(each)), None)


def _draw_trumps(at: Reading, taker: Seat) -> Card | None:
    deal, trump = at.deal, at.deal.rules.trump
    held, out = at.held(trump), at.may_hold(at.opponents(at.others), trump)
    if not held or not out or deal.turn % 2 != taker % 2:
        return None
    rounds = sum(at.is_trump(trick.cards[0]) for trick in deal.past)
    if not at.above(held[0]):
        return held[0] if len(held) > 1 or len(out) == 1 or not rounds else None
    # A small one, to the taker's valet or to force out the defence's.
    is_worth_it = not rounds and (len(held) > 2 or deal.turn != taker)
    return held[-1] if is_worth_it and at.points(held[-1]) < 14 else None


def _cash(at: Reading) -> Card | None:
    masters = [c for c in at.hand if not at.is_trump(c) and _should_hold(at, c)]
    return max(masters, key=at.points, default=None)


def _should_hold(at: Reading, played: Card) -> bool:
    """Whether the side should keep the trick after this card, short of an unlikely ruff."""
    led, opponents = at.suit((*at.deal.trick, played)[0]), at.opponents(at.later)
    threats = at.threats(played)
    if any(at.suit(threat) == led for threat in threats):
        return False
    is_ruffed = any(at.may_trump(seat, led) for seat in opponents)
    return not threats or not (is_ruffed or len(at.may_hold(at.others, led)) < len(at.later))


def _risk_of_leading(at: Reading, lead: Card) -> tuple[bool, int, int]:
    suit = at.suit(lead)
    ruffs = any(at.may_trump(seat, suit) for seat in at.partners(at.others))
    is_trump, risk, height = _risk_of_losing(at, lead)
    return is_trump, risk - 5 * ruffs, height


def _risk_of_losing(at: Reading, lost: Card) -> tuple[bool, int, int]:
    held = at.held(at.suit(lost))
    bares_a_ten = len(held) == 2 and lost == held[1] and rank_of(held[0]) == "10"
    return at.is_trump(lost), at.points(lost) + 6 * bares_a_ten, at.cost(lost)[1]
