"""Seeded random games, played once and shared by every check."""

import json
from dataclasses import dataclass
from functools import lru_cache
from random import Random

from games import IllegalMove, Match
from games.core import OpenGame
from tests.support.chance import Watched

MOST_MOVES = 20_000
NAMES = ("Éléonore-Françoise de Montmorency", "W" * 32, "王小明", "Ωμέγα", "مريم", "🎲🎲", "Zoé")


@dataclass
class Playout:
    title: str
    steps: list[Match]  # the start, then a copy after each move
    labels: list[list[str]]  # the chance that each of those drew

    @property
    def end(self):
        return self.steps[-1]

    def sample(self, how_many):
        """Unfinished positions, drawn by a seed."""
        return Random(self.title).sample(self.steps[:-1], min(how_many, len(self.steps) - 1))


def quick_format(game):
    assert "court" in game.presets, f"{game.id} needs a preset named court, even an empty one"
    return game.presets["court"]


def setups(game, soak):
    """Every player count, every preset, and some random options."""
    rng, court = Random(game.id), quick_format(game)
    presets = [{}, *game.presets.values()]
    # A bank's circuit takes as many moves as the square of its players: crowds are for the soak.
    counts = game.players[:4] if isinstance(game, OpenGame) and soak == 1 else game.players
    for _ in range(soak):
        yield game.usual_players, {}
        for number, players in enumerate(game.players):
            # The quick format carries the many player counts; a soak gives each the others too.
            yield players, rng.choice(presets) if soak > 1 else court
            if number == 0:
                yield from ((rng.choice(counts), preset) for preset in presets[1:])
        for _ in range(2):
            values = {option.id: _value(option, rng, soak) for option in game.options}
            players = rng.choice(counts)
            if "tours" in values and players > 4 and isinstance(game, OpenGame):
                values["tours"] = "1"  # a crowd's ten circuits would outrun MOST_MOVES
            yield players, values
    if isinstance(game, OpenGame) and game.secrets:
        # Slips are secret only at a closed table, which the draws above may miss.
        yield 4, {**court, "banque": "tournante"}


def _value(option, rng, soak):
    # The big numbers make long games, which are left to the soak.
    numbers = option.numbers if soak > 1 else option.numbers[: len(option.numbers) // 8 + 2]
    if option.free or (option.words and (not numbers or rng.random() < 0.5)):
        return option.default if option.free else rng.choice(option.words)
    return str(rng.choice(numbers))


@lru_cache(maxsize=2)
def playouts(game, soak=1):
    return [
        _play_out(game, players, options, f"{game.id}/{number}", by_hand=number % 2 == 1)
        for number, (players, options) in enumerate(setups(game, soak))
    ]


def _play_out(game, players, options, seed, by_hand=False):
    chance, rng = Watched(seed.encode()), Random(seed)
    match = Match(game, players, options, seed, chance=chance, by_hand=by_hand)
    playout = Playout(f"{seed}, {players} players, {options}", [], [])
    while True:
        playout.steps.append(match.copy())
        playout.labels.append(chance.labels.copy())
        chance.labels.clear()
        if match.outcome:
            return playout
        assert len(playout.steps) < MOST_MOVES, f"{playout.title} does not end"
        random_step(match, rng)


def random_step(match, rng):
    assert match.waiting, "a game that is not over waits for someone"
    if match.is_open and rng.random() < 0.02:
        gone = [seat for seat in range(match.players) if seat not in match.seated]
        try:
            match.join(funds=rng.randint(1, 300), seat=rng.choice([*gone, None]))
        except IllegalMove:
            pass  # the table is full
        else:
            return
    seat = rng.choice(match.waiting)
    if rng.random() < 0.1 and match.legal(anyone := rng.randrange(match.players)):
        seat = anyone
    match.play(seat, rng.choice(match.legal(seat)))


def positions(game, soak, each):
    """The first position of a game, and so many from every playout."""
    games = playouts(game, soak)
    return [games[0].steps[0], *(match for playout in games for match in playout.sample(each))]


@lru_cache(maxsize=64)
def replayed(match):
    """A step of a playout, rebuilt from its record as JSON. It is shared: `followed_by` copies."""
    return Match.replay(json.loads(json.dumps(match.record())))


def replayed_after(start, match):
    """A match that went on from that step, rebuilt without replaying their common part again."""
    record, known = json.loads(json.dumps(match.record())), replayed(start)
    moves, done = record["moves"], len(known.lines)
    assert record | {"moves": moves[:done]} == known.record()
    return known.followed_by(moves[done:])


def readers(match):
    return [None, *range(match.players)]
