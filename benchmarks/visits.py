"""Visits a seat, at release 1 and now: `python -m benchmarks.visits [--write] [id ...]`.

`--write` first measures anew the lengths that lobbies and `docs/games.md` quote.
"""

import sys
from functools import partial
from itertools import takewhile

from games import CATALOG, Match, ahead
from games.core import AnyGame, Chance, Order, Seat
from games.kit.tricks.game import TrickGame
from games.lengths import length, options_over_days, survey
from games.lengths.playing import Plain, sample
from tests.support.playing import with_state

MOVES = 300  # to a figure


class Thrifty(Plain):
    """Members who give every standing order, and choose ahead when they are fairly sure.

    That is, when they would play the same in two imagined deals of what they cannot see.
    """

    def __init__(self, *, orders: bool = True) -> None:
        self._orders = list(Order) if orders else []
        self._plans: dict[Seat, list[str]] = {}

    def settle(self, match: Match) -> None:
        orders = dict.fromkeys(range(match.players), self._orders)
        self._plans = ahead.play_ahead(match, orders, self._plans)

    def leave(self, match: Match, seat: Seat) -> None:
        if ahead.on_offer(match, seat) and (first := self._foresee(match, seat, "first")):
            both = zip(first, self._foresee(match, seat, "second"), strict=False)
            self._plans[seat] = [one for one, _ in takewhile(lambda ids: len(set(ids)) == 1, both)]

    def _foresee(self, match: Match, seat: Seat, guess: str) -> list[str]:
        game, offered = match.game, ahead.on_offer(match, seat)
        chance = Chance(f"{guess}/{len(match.lines)}".encode())
        twin = with_state(match, game.imagine(match.view(seat).view, chance))
        plan: list[str] = []
        while twin.waiting and len(plan) < game.most_ahead:
            mover = twin.waiting[0]
            move = twin.robot_move(mover, level=1)
            if mover == seat:
                ids = (c.id for c in ahead.on_offer(twin, seat).values() if c.move == move)
                if (chosen := next(ids, "")) not in offered:
                    break
                plan.append(chosen)
            twin.play(mover, move)
            twin.play_forced()
        return plan


def row(game: AnyGame) -> str:
    players, usual = game.usual_players, game.with_opponents
    options = {**usual, **options_over_days(game, players, usual)}

    def first_release(seed: str) -> Match:
        return Match(game, players, seed=seed, revision=1)

    before = sample(first_release, MOVES).visits
    # Its only means was a card chosen ahead, in trick games.
    thrifty = partial(Thrifty, orders=False)
    at_best = (
        sample(first_release, MOVES, thrifty).visits if isinstance(game, TrickGame) else before
    )
    now = partial(survey.start, game, players, options)
    after, with_means = length(game, players, options), sample(now, MOVES, Thrifty)
    figures = (
        before,
        at_best,
        after.visits,
        with_means.visits,
        after.rounds / 2,
        with_means.rounds / 2,
    )
    return f"| {game.id} | {' | '.join(f'{max(figure, 1):.0f}' for figure in figures)} |"


if __name__ == "__main__":
    games = [CATALOG[each] for each in sys.argv[1:] if each != "--write"] or list(CATALOG.values())
    if "--write" in sys.argv:
        survey.store(survey.stored() | {game.id: survey.survey(game) for game in games})
    print("| Game | Before | with means | After | with means | Days | with means |")
    print("|---|--:|--:|--:|--:|--:|--:|")
    for game in games:
        if game.nature != "skill":
            print(row(game), flush=True)
