from dataclasses import replace

import pytest

from games import Match
from games.kit.boards.damier.board import BLACK, WHITE
from render import picture
from render.kit.boards.damier.inset import free_block
from tests.support.playing import plain, play, with_state


def names(match):
    return [played.name for played in match.state.exchange]


def test_all_that_was_played_since_the_movers_last_choice_is_shown():
    match = Match("dames")
    play(match, "32-28", "19-23")
    assert names(match) == ["19-23"]
    match.play_forced()
    assert names(match) == ["28x19"]
    play(match, "14x23")
    assert names(match) == ["19-23", "28x19", "14x23"]
    assert "Derniers coups : 19-23, 28x19, 14x23." in plain(match.text(0))
    last_alone = with_state(match, replace(match.state, played=match.state.played[-1:]))
    assert picture(match) != picture(last_alone)
    play(match, "33-28")
    assert names(match) == ["33-28"]


@pytest.mark.parametrize("game", ["un-contre-tous", "loup-et-agneaux"])
def test_the_end_of_the_first_manche_is_pictured_until_both_have_moved(game):
    match, pictured = Match(game, 2, {"manches": 2}), []
    while len(pictured) < 3:
        if match.state.manche == 2:
            forgotten = with_state(match, replace(match.state, last_manche=None))
            pictured.append(picture(match) != picture(forgotten))
        play(match, match.legal(match.waiting[0])[0])
    assert pictured == [True, True, False]


@pytest.mark.parametrize("depart", range(1, 21))
def test_the_miniature_has_room_wherever_the_black_pion_starts(depart):
    opening = Match("un-contre-tous", 2, {"depart": depart})
    states = [opening.state]
    for move in opening.legal(0):
        play(match := opening.copy(), move)
        states.append(match.state)
    for state in states:
        for near in (WHITE, BLACK):
            assert min(free_block(state, near)[2:]) >= 4
