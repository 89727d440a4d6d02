"""Short ways to play and to be refused."""

import pickle

import pytest

from games import IllegalMove
from games.core import LANGUAGES, Speaker


def play(match, *moves):
    """Play each move for the first seat that is waited for. Returns all the events."""
    return [event for move in moves for event in match.play(match.waiting[0], move)]


def refusal(match, seat, move, **how):
    """The key of the rule that refuses a move, having checked that nothing changed."""
    state, lines = pickle.dumps(match.state), match.lines.copy()
    with pytest.raises(IllegalMove) as refused:
        match.play(seat, move, **how)
    assert (match.state, match.lines) == (pickle.loads(state), lines)
    for language in LANGUAGES:
        assert Speaker(language)(refused.value.text)
    return refused.value.key


def told(events, language="fr", names=()):
    """The narration, with plain spaces and apostrophes so that a test can spell it."""
    say = Speaker(language, names)
    return [plain(say(event.text)) for event in events]


def plain(text):
    return text.translate(str.maketrans({"\xa0": " ", "\u202f": " ", "’": "'", "\u2060": ""}))


def with_state(match, state):
    """A copy of the match, set to a state that a test has built. Its record will not replay."""
    twin = match.copy()
    twin.log.at, _ = twin._referee._settle(match.log.at._replace(state=state), [])
    return twin
