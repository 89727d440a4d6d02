"""Signs: which are true, who receives or spots them, and what they tell of a hand."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import product

from games.cards.aluette.pack import ACES, NAMED, STRONG, message_id
from games.cards.aluette.state import TRICKS, Sign, Signs, State, View
from games.core import Chance, Event, IllegalMove, Seat, Step, Text, Who, whos
from games.kit.cards.pack import Cards
from games.kit.seats import put
from games.kit.tricks.deal import Clue, Deal
from games.kit.tricks.game import team_of

ACE = "as"
MISERE = "misere"  # no card that has a sign
MORDIENNE = "mordienne"
WORDS = (*NAMED.values(), ACE, MISERE, MORDIENNE)
CARDS = {word: card for card, word in NAMED.items()}


def name(word: str) -> Text:
    return Text(f"aluette.{message_id(word)}")


def gesture(word: str) -> Text:
    """The face or hand that makes the sign, and its short name."""
    return Text(f"{name(word).key}.gesture")


def available(hand: Cards, made: Iterable[Sign]) -> list[str]:
    """The signs that are true of this hand and not yet made, with one `as` for each ace."""
    true = [NAMED[card] for card in NAMED if card in hand] + [ACE for card in hand if card in ACES]
    left = Counter([*(true or [MISERE]), MORDIENNE]) - Counter(sign.word for sign in made)
    return list(left.elements())


def selections(words: Sequence[str]) -> Iterator[list[str]]:
    """Every different choice among these signs, from none."""
    counts = Counter(words)
    for numbers in product(*(range(count + 1) for count in counts.values())):
        yield [word for word, number in zip(counts, numbers, strict=True) for _ in range(number)]


def make(state: State, seat: Seat, words: Sequence[str], kept: Cards, chance: Chance) -> State:
    """Note signs about the hand that the seat keeps, and draw who spots each."""
    if words and state.options["signes"] == "non":
        raise IllegalMove("aluette.no_signs")
    made, odds = state.signs[seat], state.options.number("reperage")
    for word in words:
        if word not in available(kept, made):
            again = word in available(kept, ())
            raise IllegalMove(
                "aluette.sign_made" if again else "aluette.sign_false", sign=name(word)
            )
        label = f"spot/{state.deal.number}/{seat}/{word}/{sum(sign.word == word for sign in made)}"
        spotters = (
            other for other in team_of(seat + 1) if chance.below(f"{label}/{other}", 100) < odds
        )
        made = (*made, Sign(word, TRICKS - len(kept), tuple(spotters)))
    return replace(state, signs=put(state.signs, seat, made))


def deliver(seat: Seat, made: Sequence[Sign]) -> list[Event]:
    events = []
    for reader, key in (
        ((seat + 2) % 4, "signs_to_you"),
        *((o, "spots") for o in team_of(seat + 1)),
    ):
        if seen := _seen(made, seat, reader):
            events.append(Event(f"aluette.{key}", to=[reader], who=Who(seat), signs=listed(seen)))
    return events


def make_all(state: State, chance: Chance) -> Step[State]:
    """Everyone makes every true sign about their cards, unasked."""
    events = []
    for seat, hand in enumerate(state.deal.hands):
        words = [word for word in available(hand, ()) if word != MORDIENNE]
        state = make(state, seat, words, hand, chance)
        events += [receipt(seat, state.signs[seat]), *deliver(seat, state.signs[seat])]
    return state, events


def receipt(seat: Seat, made: Sequence[Sign]) -> Event:
    return Event("aluette.you_sign", to=[seat], signs=listed(made), count=len(made))


def publish(signs: Signs) -> list[Event]:
    def told(made: Sequence[Sign]) -> Iterator[Text]:
        for place, (word, _, spotters) in enumerate(made):
            nth = sum(each.word == word for each in made[: place + 1])
            sign = Text("aluette.another_ace", nth=nth) if nth > 1 else name(word)
            yield Text("aluette.spotted", sign=sign, who=whos(spotters), count=len(spotters))

    return [
        Event("aluette.had_signed", who=Who(seat), signs=tuple(told(made)))
        for seat, made in enumerate(signs)
        if made
    ]


def listed(made: Iterable[Sign]) -> tuple[Text, ...]:
    counts = Counter(sign.word for sign in made)
    return tuple(
        Text("aluette.aces", count=count) if count > 1 else name(word)
        for word, count in counts.items()
    )


def seen_by(state: State, reader: Seat | None) -> Signs:
    """Nobody learns whether their own team's signs were spotted, nor what a partner spotted."""
    return tuple(
        _seen(made, seat, reader) if seat == reader or not state.choosing else ()
        for seat, made in enumerate(state.signs)
    )


def still_true(view: View, seat: Seat) -> list[str]:
    """The signs seen of a seat, but for those about cards that it has since played."""
    made, played = view.state.signs[seat], view.deal.played_by(seat)
    aces = [sign for sign in made if sign.word == ACE]
    held = (
        number - sum(card in ACES for card in played[sign.after :])
        for number, sign in enumerate(aces, 1)
    )
    others = [sign.word for sign in made if sign.word != ACE and CARDS.get(sign.word) not in played]
    return sorted(others + [ACE] * max(held, default=0), key=WORDS.index)


def imagined(view: View, chance: Chance) -> Deal:
    """A deal of which every sign that the viewer saw was true."""
    return view.deal.imagined(chance, clues=clues(view))[0]


def clues(view: View) -> list[Clue]:
    told: list[Clue] = []
    for seat in range(4):
        words = still_true(view, seat)
        told += (Clue(seat, (CARDS[word],), 1) for word in words if word in CARDS)
        aces = Clue(seat, ACES, words.count(ACE), at_least=True)
        told.append(Clue(seat, STRONG, 0) if MISERE in words else aces)
    return told


def _seen(made: Iterable[Sign], sender: Seat, reader: Seat | None) -> tuple[Sign, ...]:
    return tuple(
        sign._replace(spotted_by=())
        for sign in made
        if reader in team_of(sender) or reader in sign.spotted_by
    )
