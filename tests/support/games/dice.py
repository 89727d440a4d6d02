"""Dice written as they are called out: `"421"`."""

from games import Match
from tests.support.chance import Scripted


def faces(number):
    return tuple(sorted(map(int, number)))


def rigged(game, throws, players=2, **options):
    """A match whose dice fall as in `"421 653 6"`."""
    dice = [int(face) for face in throws if face != " "]
    return Match(game, players, options, chance=Scripted(dice=dice))


def wins(game, levels, games, **options):
    """How many of so many seeded games the first level wins, the robots taking turns to start."""
    won = 0
    for number in range(games):
        match = Match(game, len(levels), options, seed=str(number))
        while match.waiting:
            seat = match.waiting[0]
            match.play(seat, match.robot_move(seat, levels[(seat + number) % len(levels)]))
        won += -number % len(levels) in match.outcome.winners
    return won
