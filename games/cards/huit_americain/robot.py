"""Which card to play.

Level 1 often plays any. Level 2 sheds its dearest, and keeps its wild cards. Level 3 also minds
its suits, extra turns and who is nearly out, and tries its moves in imagined deals: a value is the
others' mean penalty less its own, over that of its first idea.
"""

from collections import deque
from collections.abc import Mapping, Sequence
from functools import partial

from games.cards.huit_americain.state import (
    DRAW,
    PENALTY,
    WILD,
    Power,
    Table,
    View,
    imagine,
    moves_of,
    penalty,
)
from games.core import Chance
from games.kit.cards.pack import JOKER, SUITS, Card, Cards, Hands, Suit, rank_of, suit_of
from games.kit.cards.shedding import PASS
from games.robots import Effort, Robot, Unit, Values, unweighed
from games.robots.beginner import plays_on_a_whim
from games.robots.sampling import beyond_doubt, worlds

TRIALS = 5000
_MOST_TURNS = 150
_WILD = frozenset(card for card in PENALTY if rank_of(card) in WILD)
_ANSWERS = frozenset(card for card in PENALTY if rank_of(card) in ("A", "8"))
_FITS = {
    (suit, rank): _WILD | {card for card in PENALTY if suit == card[-1] or rank == card[:-1]}
    for suit in SUITS
    for rank in map(rank_of, PENALTY)
}


class HuitRobot(Robot[View]):
    def weigh(self, view: View, effort: Effort, chance: Chance) -> Values[str]:
        table, hand, playable = view.table, view.hand, view.playable
        if not playable:
            return unweighed(view.otherwise)
        if plays_on_a_whim(effort.level, chance):
            return unweighed(chance.pick("suit", moves_of(chance.pick("card", playable))))
        if effort.level < 3:
            dearest = {_move(c, hand): PENALTY[c] * (-1 if c in _WILD else 1) for c in playable}
            return Values(dearest, Unit.RANK)
        powers = {card: table.power(card) for card in PENALTY}
        others = [size for seat, size in enumerate(view.sizes) if seat != view.seat]
        appeal = partial(_appeal, hand, powers, len(view.sizes), min(others))
        moves = [_move(card, hand) for card in sorted(playable, key=appeal, reverse=True)]
        moves += [m for m in self.game.legal(view) if _is_worth_trying(view, m, effort)]
        moves = list(dict.fromkeys(moves))
        deals = worlds(partial(_deal, view), min(1400, TRIALS // len(moves)), effort, chance)
        value = partial(_play_out, table, powers)
        return beyond_doubt(moves, deals, value, Unit.POINTS, effort.priced)


def longest_suit(hand: Sequence[Card]) -> Suit:
    """Wild cards count for none."""
    suits = [card[-1] for card in hand if card not in _WILD]
    return max(SUITS, key=suits.count)


def _move(card: Card, hand: Sequence[Card]) -> str:
    return f"{card} {longest_suit(hand)}" if card[0] == "8" else card


def _is_worth_trying(view: View, move: str, effort: Effort) -> bool:
    """An 8 for any suit held; and no card at all, to save a wild one."""
    if move in (DRAW, PASS):
        return move in effort.priced or _WILD.issuperset(view.playable)
    return move in effort.priced or move[-1] in (c[-1] for c in view.hand if c not in _WILD)


def _appeal(
    hand: Sequence[Card], powers: Mapping[Card, Power], players: int, shortest: int, card: Card
) -> float:
    if card in _WILD:
        return PENALTY[card] - 20 if shortest <= 2 and card == JOKER else PENALTY[card] / 10 - 20
    power, suit = powers[card], card[-1]
    suited = sum(other[-1] == suit and other not in _WILD for other in hand) - 1
    appeal = 3 * suited + PENALTY[card] * (0.6 if shortest <= 2 else 0.2)
    if power.steps % players == 0:
        follows = suited or sum(other[:-1] == card[:-1] for other in hand) > 1
        appeal += 10 if follows or len(hand) == 2 else -3
    return appeal + power.draws * (4 if shortest <= 2 else 1)


def _deal(view: View, chance: Chance) -> tuple[Hands, Cards]:
    """The hands, and all that will be drawn: the stock, then the pile."""
    state = imagine(view, chance)
    stock = (card for packet in state.stock for card in packet)
    return state.hands, (*stock, *chance.shuffled("pile", view.table.pile[:-1]))


def _play_out(
    table: Table, powers: Mapping[Card, Power], world: tuple[Hands, Cards], move: str
) -> float:
    hands, stock = [list(hand) for hand in world[0]], deque(world[1])
    me = seat = table.turn
    players, direction, debt = len(hands), table.direction, table.debt
    suit, rank, top = table.suit, table.rank, table.pile[-1]

    def draw(hand: list[Card], count: int) -> None:
        hand += [stock.popleft() for _ in range(min(count, len(stock)))]

    for _ in range(_MOST_TURNS):
        hand, fits = hands[seat], _ANSWERS if debt else _FITS[suit, rank]
        if not move:
            cards = [card for card in hand if card in fits]
            if len(cards) > 1:
                shortest = min(len(other) for other in hands if other is not hand)
                cards = [max(cards, key=partial(_appeal, hand, powers, players, shortest))]
            move = _move(cards[0], hand) if cards else DRAW
        if move == DRAW:
            draw(hand, debt or 1)
            move, debt = _move(hand[-1], hand) if not debt and hand[-1] in fits else PASS, 0
        steps = 1
        if move != PASS:
            card, _, named = move.partition(" ")
            steps, draws, owed, reverses = powers[card]
            hand.remove(card)
            stock.append(top)
            top, debt = card, debt + owed if owed else 0
            if card != JOKER:
                suit, rank = named or suit_of(card), card[:-1]
            direction = -direction if reverses else direction
            if draws or not hand:
                draw(hands[(seat + direction) % players], draws + debt)
            if not hand:
                break
        seat, move = (seat + steps * direction) % players, ""
    points = list(map(penalty, hands))
    return (sum(points) - points[me]) / (players - 1) - points[me]
