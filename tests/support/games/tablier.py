"""Positions on the tablier, written as `"1x13 12x2"`: thirteen dames on 1 and two on 12."""

from dataclasses import replace

from games import Match
from games.kit.boards.tablier.board import BAR, OFF, TALON, side_of
from tests.support.playing import with_state
from tests.support.taps import walk


def dames(written):
    stacks = (stack.partition("x") for stack in written.split())
    return [int(place) for place, _, count in stacks for _ in range(int(count or 1))]


def listed(side):
    """A side's dames on the board, rearmost first."""
    return tuple(place for place in range(OFF) for _ in range(side[place]))


def set_up(match, mine, enemy, throw, rest=TALON, **fields):
    """Seat 0 to play. Both lists are in its numbering, and its unlisted dames stand on `rest`."""
    state = match.state
    theirs = [place if place == OFF else state.across(place) for place in enemy]
    sides = (
        side_of([*mine, *[rest] * (15 - len(mine))]),
        side_of([*theirs, *[TALON] * (15 - len(theirs))]),
    )
    dice = tuple(sorted(throw, reverse=True))
    return with_state(match, replace(state, sides=sides, turn=0, dice=dice, **fields))


def backgammon(mine, throw, enemy="", **options):
    """Seat 0 to play, or with no `throw` to throw. Both lists are in the numbers that it reads.

    For either side 25 is the bar and 0 is off, where the unlisted dames are.
    """
    match = Match("backgammon", 2, options, "position")
    own = [OFF - place for place in dames(mine)]
    theirs = [{25: BAR, 0: OFF}.get(place, place) for place in dames(enemy)]
    sides = tuple(side_of([*each, *[OFF] * (15 - len(each))]) for each in (own, theirs))
    dice = tuple(sorted(map(int, throw), reverse=True))
    return with_state(match, replace(match.state, sides=sides, turn=0, dice=dice))


def results(match):
    return {listed(side) for side in match.game.throw(match.state).results}


def check_taps(match):
    """Taps build the legal plays and no other, and whatever is tapped can be taken back."""
    built = set()
    for prompt, taps in walk(match, 0):
        offers = list(prompt.offers())
        built |= {offer.move for offer in offers if offer.move}
        assert not taps or any(offer.id.startswith("<") for offer in offers)
    assert built == set(match.legal(0))
