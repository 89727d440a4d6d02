"""The cards and their results in words."""

from collections.abc import Iterator

from games.casino.blackjack import strategy
from games.casino.blackjack.hands import DOUBLE, HIT, STAND, Box, Hand
from games.casino.blackjack.state import State
from games.core import Cash, Event, Text, Who, joined
from games.kit.banking import words
from games.kit.banking.state import total
from games.kit.cards.pack import short, shorts

_MOVED = {HIT: "blackjack.hits", STAND: "blackjack.stands", DOUBLE: "blackjack.doubles"}


def counted(hand: Hand) -> Text:
    """`17`, `7 ou 17` while an ace may still count either way, `blackjack`, or bust."""
    kind = "soft" if hand.is_soft and not hand.done and hand.total < 21 else _kind(hand)
    return Text("blackjack.count", total=hand.total, low=hand.total - 10, kind=kind)


def _kind(hand: Hand) -> str:
    return "blackjack" if hand.is_blackjack else "bust" if hand.is_bust else "hard"


def final(hand: Hand) -> Text:
    return counted(hand._replace(done=True))


def house_edge() -> Text:
    whole, cents = divmod(round(-strategy.mean_gain() * 10_000), 100)
    return Text("blackjack.edge", whole=whole, cents=f"{cents:02}")


def dealt(box: Box) -> Event:
    hand = box.hand
    return Event(
        "blackjack.dealt", who=Who(box.seat), cards=shorts(hand.cards), count=counted(hand)
    )


def moved(box: Box, place: int, move: str) -> Event:
    hand = box.hands[place]
    which = Text("blackjack.which", number=place + 1) if hand.split else ""
    key = "blackjack.natural" if hand.is_blackjack else _MOVED[move]
    card, count = short(hand.cards[-1]), counted(hand)
    return Event(key, who=Who(box.seat), which=which, card=card, count=count, stake=hand.stake)


def results(state: State) -> Iterator[Event]:
    croupier = state.croupier
    yield Event("blackjack.croupier", cards=shorts(croupier.cards), count=final(croupier))
    for box in state.boxes:
        gain, why = box.gain(croupier), _account(box, croupier)
        key = "blackjack.wins" if gain > 0 else "blackjack.loses" if gain else "blackjack.ties"
        cash = [Cash(None, gain)] if gain else []
        yield Event(key, cash=cash, who=Who(box.seat), amount=abs(gain), why=why)


def _account(box: Box, croupier: Hand) -> Text:
    """`avec 18`; or, for several stakes, what each one made."""
    gains = [
        (Text("blackjack.with", total=hand.total, kind=_kind(hand)), hand.gain(croupier))
        for hand in box.hands
    ]
    if box.insurance:
        gains.append((Text("blackjack.insurance"), box.insurance_gain(croupier)))
    parts = joined(", ", (Text("blackjack.part", what=what, gain=gain) for what, gain in gains))
    return Text("blackjack.parts", parts=parts) if len(gains) > 1 else gains[0][0]


def describe(state: State) -> Iterator[Text]:
    if state.to_throw:
        yield Text("blackjack.shows", card=short(state.croupier.cards[0]))
        yield from map(_box_line, state.boxes)
    elif state.boxes:
        yield from (event.text for event in results(state))
    for seat in () if state.over else state.seated:
        slip = state.slips[seat]
        left, bets = state.unstaked(seat) - total(slip), words.slip_words(state.tapis, slip)
        jetons = Text("bank.jetons", amount=left)
        yield Text("bank.seat_line", who=Who(seat), left=jetons, bets=bets, count=len(bets))
    yield from words.status(state)


def _box_line(box: Box) -> Text:
    hands = (
        Text(
            "blackjack.hand_line",
            cards=shorts(hand.cards),
            count=counted(hand),
            stake=hand.stake,
            playing=hand.split and place == box.playing,
        )
        for place, hand in enumerate(box.hands)
    )
    told = joined(" · ", hands)
    return Text("blackjack.box_line", who=Who(box.seat), hands=told, insurance=box.insurance)
