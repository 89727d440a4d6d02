"""Seeded games in which players also leave, return, miss turns, take back and offer draws."""

from random import Random

from games import IllegalMove, Match
from tests.games.conformance.playouts import random_step, setups

# How often each is tried, where it makes sense, as against the others.
_MISHAPS = {
    Match.leave: 2,
    Match.unseat: 1,
    Match.come_back: 4,
    Match.timeout: 4,
    Match.take_back: 2,
    Match.offer_draw: 2,
    Match.decline_draw: 6,
    Match.join: 2,
    Match.shorten: 1,
}
MOST_STEPS = 80


def troubled(game, soak):
    """Some games, each as a copy of its match after every step, and whether that was a mishap."""
    usual, *others = setups(game, soak)
    for number, (players, options) in enumerate([usual, *some(Random(game.id), others, 3 * soak)]):
        seed = f"{game.id}/mishaps/{number}"
        yield _play_out(
            Match(game, players, options, seed, by_hand=number % 2 == 0),
            Random(seed),
            MOST_STEPS * min(soak, 5),
        )


def some(rng, items, how_many):
    return rng.sample(items, min(how_many, len(items)))


def _play_out(match, rng, most):
    steps, rate = [], rng.choice((0.1, 0.3))
    while not match.outcome and len(steps) < most:
        befell = rng.random() < rate and _mishap(match, rng)
        if not befell:
            random_step(match, rng)
        if rng.random() < 0.9:  # a table makes them at once, but Replay shows each
            match.play_forced()
        steps.append((match.copy(), befell))
    if not match.outcome:
        _end(match, rng)
        steps.append((match, True))
    return steps


def _mishap(match, rng):
    """Try some until one is allowed and leaves the game running, or now and then ends it."""
    for mishap in rng.choices(list(_MISHAPS), list(_MISHAPS.values()), k=4):
        seat = rng.choice(match.waiting if mishap is Match.timeout else range(match.players))
        arguments = (rng.randint(1, 300),) if mishap is Match.join else (seat,)
        arguments = () if mishap is Match.shorten else arguments
        trial = match.copy()
        try:
            mishap(trial, *arguments)
        except IllegalMove:
            continue
        if not trial.outcome or rng.random() < 0.03:
            mishap(match, *arguments)
            return True
    return False


def _end(match, rng):
    if match.is_open or rng.random() < 0.3:
        match.abort()
    elif match.game.family != "casino" and rng.random() < 0.4:
        match.cancel()
    present = [seat for seat in range(match.players) if seat not in match.absent]
    rng.shuffle(present)
    while not match.outcome:
        rng.choice((match.leave, match.unseat))(present.pop())
