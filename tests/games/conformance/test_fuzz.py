"""Mangled moves, positions and records: nothing comes out but a move or a clear refusal."""

import json
from random import Random

import pytest

from games import CATALOG, BadSetup, IllegalMove, Match
from games.core import LANGUAGES, Speaker
from games.kit.jetons.amounts import read_amount
from tests.games.conformance.playouts import random_step
from tests.support.mangling import mangled


def check_refusal(call, *arguments, **named):
    try:
        call(*arguments, **named)
    except (BadSetup, IllegalMove) as refusal:
        said = [Speaker(language)(refusal.text) for language in LANGUAGES]
    else:
        return 0
    assert all(0 < len(words) <= 1500 for words in said)
    return 1


@pytest.mark.parametrize("game_id", CATALOG)
def test_typed_moves_and_records(game_id, soak):
    rng, match, refused = Random(game_id), Match(game_id, seed="fuzz"), 0
    for _ in range(15 * soak):
        if match.outcome:
            match = Match(game_id, seed=str(rng.random()))
        if match.waiting:
            seat = match.waiting[0]
            for move in rng.choices(match.legal(seat), k=8):
                typed, language = mangled(move, rng), rng.choice(LANGUAGES)
                refused += check_refusal(match.copy().play, seat, typed, language=language)
                refused += check_refusal(match.followed_by, [mangled(f"{seat} {move}", rng)])
            random_step(match, rng)
    assert refused
    record = Match(game_id, seed="fuzz").record()
    for name in record:
        for value in (None, -1, 10**30, 1.5, "x", [], [None], {"x": []}, True):
            check_refusal(Match.replay, json.loads(json.dumps(record | {name: value})))


@pytest.mark.parametrize(
    ("game_id", "fen"),
    [("dames", "W:W36-50,K28:B1-15"), ("echecs", "r3k2r/8/8/3pP3/8/8/8/R3K2R w KQkq d6 0 12")],
)
def test_positions(game_id, fen, soak):
    def play(position):
        match = Match(game_id, options={"position": position})
        assert match.text(None)
        for seat in match.waiting:
            match.play(seat, match.legal(seat)[0])

    rng = Random(fen)
    refused = [check_refusal(play, mangled(fen, rng)) for _ in range(300 * soak)]
    assert 0 < sum(refused) < len(refused)


def test_amounts(soak):
    def read(typed):
        assert 1 <= read_amount(typed, 70) < 10**15

    rng = Random(0)
    typed = (mangled(rng.choice(("1 000", "1,5k", "25")), rng) for _ in range(1000 * soak))
    assert 0 < sum(check_refusal(read, each) for each in typed) < 1000 * soak
