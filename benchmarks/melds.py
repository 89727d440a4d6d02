"""The CPU time that rami takes to find what a hand allows: `python -m benchmarks.melds`.

The largest hand has 15 cards. Nothing is cached between runs. Each hand's time is the median of
five runs, and the exit status is 1 if finding the melds of any hand takes 5 ms or more.
"""

import sys
from collections.abc import Callable
from statistics import median
from time import process_time

from games.cards.rami.form import Form
from games.cards.rami.lays import Layout, as_written
from games.cards.rami.melds import melds_in
from games.cards.rami.offers import Openings, single_lays
from games.core import Chance
from games.kit.cards.pack import Cards, cards

FORM = Form(modern=True)
BUDGET_MS = 5
DEALT = 500
CRAFTED = {
    "a whole suit, 2 jokers": "♠A2345678910VDR joker joker",
    "11 in a row, 4 jokers": "♠345678910VDR joker joker joker joker",
    "3 suits by 4 ranks, 3 jokers": "♠78910 ♥78910 ♣78910 joker joker joker",
    "twin runs, 3 jokers": "♠8910VDR ♠8910VDR joker joker joker",
}
TABLE = tuple(
    as_written(cards(meld), FORM)
    for meld in ("♥234", "♦567", "♣234", "♦10VD", "♥VDR", "2♠ 2♥ 2♦", "6♥ 6♣ joker", "A♥ A♣ A♦")
)
TASKS: dict[str, Callable[[Cards], object]] = {
    "melds": lambda hand: melds_in(hand, FORM),
    "all lays": lambda hand: single_lays(Layout(hand, TABLE, opened=True), FORM),
    "best opening": lambda hand: Openings(hand, FORM, None),
}


def milliseconds(task: Callable[[Cards], object], hand: Cards) -> float:
    runs = []
    for _ in range(5):
        start = process_time()
        task(hand)
        runs.append(1000 * (process_time() - start))
    return median(runs)


def main() -> int:
    chance = Chance(b"melds")
    dealt = [chance.shuffled(f"hand/{number}", FORM.pack)[:15] for number in range(DEALT)]
    samples = {f"slowest of {DEALT} dealt hands": dealt}
    samples |= {name: [cards(hand)] for name, hand in CRAFTED.items()}
    print(f"{'ms of CPU, 15 cards':30}{'found':>7}", *(f"{task:>13}" for task in TASKS))
    slowest = 0.0
    for name, hands in samples.items():
        times = [max(milliseconds(task, hand) for hand in hands) for task in TASKS.values()]
        found = max(len(melds_in(hand, FORM)) for hand in hands)
        print(f"{name:30}{found:7}", *(f"{time:13.2f}" for time in times))
        slowest = max(slowest, times[0])
    return int(slowest >= BUDGET_MS)


if __name__ == "__main__":
    sys.exit(main())
