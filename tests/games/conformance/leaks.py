"""Deal anew what a seat cannot see: nothing that it is shown may change."""

import dataclasses
from functools import cache, partial
from operator import attrgetter
from random import Random

from games import IllegalMove, ahead
from games.core import Chance
from games.match import LEVELS
from tests.games.conformance.playouts import positions, readers
from tests.support.chance import Remembered
from tests.support.playing import with_state

WORLDS = 3


def check_no_leak(game, soak=1, draw=None):
    rng = Random(game.id)
    hidden, varied = set(), set()
    sample = positions(game, soak, 8)
    some_moves = sorted({move for match in sample for move in match.legal(match.waiting[0])})
    for number, match in enumerate(sample):
        # What the real match does is the same whichever twin it is compared with.
        legal, played = cache(match.legal), cache(partial(_played, match))
        answer = cache(partial(_answer, match))
        for reader in dict.fromkeys((None, rng.choice(readers(match)), match.waiting[0])):
            view, shown = game.view(match.state, reader), _shown(match, reader)
            secrets = {name: _parts(name, match, reader) for name in game.secrets}
            for world in range(WORLDS):
                state = game.imagine(view, Remembered(f"{number}/{world}".encode()))
                for path in _differences(match.state, state):
                    declared = any(f"{path}.".startswith(f"{name}.") for name in game.secrets)
                    assert declared, f"imagine changes {path}, which is not among the secrets"
                twin = with_state(match, state)
                # With nothing dealt anew, only the events of two different moves can differ.
                anew = state != match.state
                if anew:
                    assert _shown(twin, reader) == shown, "the view leaks"
                if anew and draw and world == 0 and number % 25 == 0:
                    assert draw(twin, reader) == draw(match, reader), "the picture leaks"
                if anew or world == 0:
                    _check_events(legal, played, twin, reader, rng)
                if anew and reader is not None:
                    for move in rng.sample(some_moves, min(3, len(some_moves))):
                        answers = answer(reader, move), _answer(twin, reader, move)
                        assert answers[0] == answers[1], f"the answer to {move!r} leaks"
                for name, real in secrets.items():
                    imagined = _parts(name, twin, reader)
                    hidden |= {part for part in real if real[part]}
                    varied |= {part for part in real if real[part] != imagined.get(part)}
    for name in game.secrets:
        assert any(part[0] == name for part in varied), f"the secret {name} never varies"
    assert hidden <= varied, f"these secrets never vary: {hidden - varied}"


def check_robots_are_blind(game, soak=1):
    """Whatever the cards that it cannot see, a robot of any level finds the same values."""
    choices = [at for at in positions(game, soak, 2) if len(at.legal(at.waiting[0])) > 1]
    for number, match in enumerate(Random(game.id).sample(choices, min(3 * soak, len(choices)))):
        seat = match.waiting[0]
        state = game.imagine(game.view(match.state, seat), Chance(f"anew/{number}".encode()))
        match = match.copy()
        match.effort = 0.003
        for level in LEVELS:
            # Each is made anew, as a match keeps its views.
            both = (with_state(match, each) for each in (state, match.state))
            imagined, real = (at.values_task(seat, level)() for at in both)
            assert (imagined, imagined.move) == (real, real.move), "a robot peeks"


def check_orders_tell_nothing(game, soak=1):
    """A standing order answers at once, so whether it does must not depend on anything hidden."""
    for number, match in enumerate(positions(game, soak, 8)):
        assert match.orders(0).keys() == game.orders(game.view(match.state, None)).keys()
        if not (game.secrets and match.orders(0)):
            continue
        public = game.view(match.state, None)
        twin = with_state(match, game.imagine(public, Remembered(f"{number}/0".encode())))
        for seat in match.waiting:
            assert _seen(match, seat) == _seen(twin, seat), "an order betrays a hand by its speed"


def _seen(match, seat):
    """The orders that would now answer in a way that the others notice."""
    played = {order: _played(match, seat, m) for order, m in match.orders(seat).items() if m}
    return {
        order
        for order, (after, events) in played.items()
        if after.waiting != match.waiting or any(event.to is None for event in events)
    }


def _shown(match, reader):
    return (
        match.view(reader),
        match.describe(reader),
        match.prompt(reader),
        match.window,
        match.game.scores(match.state),
        reader is not None and match.legal(reader),
        reader is not None and ahead.on_offer(match, reader),
    )


def _check_events(legal, played, twin, reader, rng):
    """A view holds all that its seat has seen, so equal views were told the same things."""
    seat = rng.choice(twin.waiting)
    move = rng.choice(legal(seat))
    moves = twin.legal(seat)
    twins_move = move if move in moves and rng.random() < 0.7 else rng.choice(moves)
    (match, twin), events = zip(played(seat, move), _played(twin, seat, twins_move), strict=True)
    heard = [[event.text for event in told if event.reaches(reader)] for told in events]
    if match.view(reader) == twin.view(reader):
        assert heard[0] == heard[1], "the events tell what the view does not hold"


def _played(match, seat, move):
    match = match.copy()
    return match, match.play(seat, move)


def _answer(match, seat, move):
    try:
        match.copy().play(seat, move)
    except IllegalMove as refusal:
        return refusal.text
    return None


def _differences(one, other, path=""):
    if one is other:
        return
    if dataclasses.is_dataclass(one) and type(one) is type(other):
        for field in dataclasses.fields(one):
            values = getattr(one, field.name), getattr(other, field.name)
            yield from _differences(*values, f"{path}.{field.name}".lstrip("."))
    elif one != other:
        yield path


def _parts(name, match, reader):
    """A secret's parts: what the next and the previous seat hold, or both ends of a pile."""
    try:
        value = attrgetter(name)(match.state)
    except AttributeError:
        return {}  # not in this phase
    who = "spectator" if reader is None else "player"
    if not isinstance(value, tuple) or not value:
        return {(name, who, "whole"): value} if reader is None else {}
    if len(value) == match.players and not isinstance(value[0], int | str):
        others = {side: ((reader or 0) + side) % len(value) for side in (1, -1)}
        return {(name, who, side): value[seat] for side, seat in others.items() if seat != reader}
    return {(name, who, "first"): value[0], (name, who, "last"): value[-1]}
