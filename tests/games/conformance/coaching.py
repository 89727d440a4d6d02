"""What holds of every game's advice and reviews."""

import pickle
from dataclasses import replace
from random import Random

from games.core import LANGUAGES, Chance, Speaker
from games.core.record import Kind
from tests.games.conformance.playouts import NAMES, playouts, positions
from tests.support.playing import with_state

EFFORT = 0.003


def check_advice(game, soak=1):
    """It is legal and has its words; and hidden cards dealt anew change neither move nor reason."""
    sample = positions(game, soak, 2)
    choices = [at for at in sample if len(at.legal(at.waiting[0])) > 1] or sample
    for number, match in enumerate(Random(game.id).sample(choices, min(3 * soak, len(choices)))):
        match, seat = match.copy(), match.waiting[0]
        match.effort = EFFORT
        move, reason = pickle.loads(pickle.dumps(match.advice_task(seat)()))
        if game.secrets:
            state = game.imagine(game.view(match.state, seat), Chance(f"anew/{number}".encode()))
            assert with_state(match, state).advice_task(seat)() == (move, reason), "advice peeks"
        _check_words(reason)
        match.play(seat, move)


def check_review(game, soak=1):
    """The start of a random game, whose moves are poor: each mistake has a legal better move."""
    for playout in playouts(game, soak)[:soak]:
        match = playout.steps[min(12 * soak, len(playout.steps) - 1)].copy()
        if not match.outcome:
            match.abort()
        reviewer = replace(match.reviewer(0), share=EFFORT, engine=None)
        for mistake in reviewer.run().mistakes:
            assert match.lines[mistake.line].entry[:3] == (Kind.MOVE, 0, mistake.played)
            assert mistake.better != mistake.played
            playout.steps[mistake.line].copy().play(0, mistake.better)
            _check_words(mistake.reason)
        for state in (playout.steps[0].state, playout.end.state):
            assert isinstance(reviewer.coach.fortune(state, 0), int | float | None)


def _check_words(reason):
    french, english = (Speaker(language, NAMES)(reason) for language in LANGUAGES)
    assert french != english
    assert all(said.endswith((".", "!")) and len(said) <= 550 for said in (french, english))
