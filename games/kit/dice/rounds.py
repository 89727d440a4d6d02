"""A round in which everyone makes a hand of three dice, and the play-off of those who tie."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace

from games.core import Chance, Event, Seat, Step, Text, Who
from games.kit.dice.faces import Dice, high_first, in_order
from games.kit.dice.rethrows import THROWS
from games.kit.dice.three_dice import Hand

ATTEMPTS = 200


@dataclass(frozen=True)
class Round:
    number: int
    order: tuple[Seat, ...]  # the leader first
    capped: bool  # nobody may use more throws than the leader did
    most: int = 3  # dice in one rethrow
    hands: tuple[Hand, ...] = ()  # in that order, as far as it has come
    by_hand: bool = False
    to_throw: bool = False  # by hand, the next seat has yet to make its first throw

    @property
    def turn(self) -> Seat:
        return self.order[len(self.hands) if self.to_throw else max(0, len(self.hands) - 1)]

    @property
    def hand(self) -> Hand:
        return self.hands[-1] if self.hands and not self.to_throw else Hand()

    @property
    def label(self) -> str:
        return f"throw/{self.number}/seat{self.turn}"

    @property
    def by_seat(self) -> dict[Seat, Hand]:
        return dict(zip(self.order, self.hands, strict=False))

    @property
    def made(self) -> dict[Seat, Hand]:
        """The hands that will change no more."""
        return {seat: hand for seat, hand in self.by_seat.items() if not hand.left}

    @property
    def done(self) -> bool:
        return len(self.made) == len(self.order)

    def holding(self, hand: Hand) -> "Round":
        return self if self.to_throw else replace(self, hands=(*self.hands[:-1], hand))

    def play_on(self, chance: Chance) -> Step["Round"]:
        """Throw for the next players, until one has a choice, or must throw, or all have a hand."""
        now = self
        events: list[Event] = []
        while not now.hand.left and not now.done:
            if now.by_hand and not now.to_throw:
                return replace(now, to_throw=True), events
            limit = now.hands[0].throws if now.capped and now.hands else THROWS
            now = replace(now, hands=(*now.hands, Hand(limit=limit, most=now.most)), to_throw=False)
            now = now.holding(now.hand.thrown(now.label, chance))
            events.append(now.hand.tell(now.turn))
        return now, events

    def following(self, order: tuple[Seat, ...]) -> "Round":
        return replace(self, number=self.number + 1, order=order, hands=())


class InRounds:
    """Makes a state with a `round` fit for a `ThreeDiceGame`."""

    round: Round

    @property
    def turn(self) -> Seat:
        return self.round.turn

    @property
    def hand(self) -> Hand:
        return self.round.hand

    @property
    def label(self) -> str:
        return self.round.label


def shown(dice: Mapping[Seat, Dice]) -> tuple[Text, ...]:
    """Who has what, as a list for a sentence."""
    return tuple(Text("dice.has", who=Who(seat), what=high_first(dice[seat])) for seat in dice)


def hand_lines(now: Round, worth: Callable[[Dice], Text]) -> list[Text]:
    """The round's hands, for the text form."""
    return [
        Text(
            "dice.hand_line",
            who=Who(seat),
            dice=high_first(hand.dice),
            worth=worth(hand.dice),
            throws=hand.throws,
            left=hand.left,
        )
        for seat, hand in now.by_seat.items()
    ]


def foremost(merits: Mapping[Seat, int]) -> list[Seat]:
    return [seat for seat, merit in merits.items() if merit == max(merits.values())]


def throw_apart(
    seats: Sequence[Seat], merit: Callable[[Dice], int], key: str, label: str, chance: Chance
) -> Step[dict[Seat, int]]:
    """One throw each, told by the message `key`, and again until they are not all level."""
    events = []
    for attempt in range(ATTEMPTS):
        dice = {seat: in_order(chance.dice(f"{label}/{attempt}/seat{seat}", 3)) for seat in seats}
        events.append(Event(key, hands=shown(dice)))
        merits = {seat: merit(dice[seat]) for seat in seats}
        if len(set(merits.values())) > 1:
            return merits, events
    drawn = chance.shuffled(f"{label}/lot", seats)
    return {seat: drawn.index(seat) for seat in seats}, [*events, Event("dice.by_lot")]


def play_off(
    merits: Mapping[Seat, int], merit: Callable[[Dice], int], key: str, label: str, chance: Chance
) -> Step[Seat]:
    """The seat of greatest merit. Those level with it throw for the place."""
    events = []
    while len(seats := foremost(merits)) > 1:
        merits, thrown = throw_apart(seats, merit, key, f"{label}/of{len(seats)}", chance)
        events += thrown
    return seats[0], events
