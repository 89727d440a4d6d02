"""What is the same in every game, and the library's fixed interface."""

import json

import pytest

from games import CATALOG, BadSetup, IllegalMove, Match
from games.core import Chance
from render import picture


def test_the_library_reads_as_its_docs_do():
    match = Match("dames", players=2, options={"rangs": "4"}, seed="any text")
    assert (match.waiting, 2 in CATALOG["dames"].players) == ((0,), True)
    assert "32-28" in match.legal(0)
    assert match.play(0, " 32 – 28 ")
    assert match.robot_move(1, level=2) in match.legal(1)
    assert "28" in match.text(None, "en")
    assert picture(match, seat=0, language="fr").startswith(b"\x89PNG")
    assert Match.replay(json.loads(json.dumps(match.record()))).view(0) == match.view(0)


def test_a_copy_is_played_on_without_touching_the_original():
    match = Match("dames")
    match.copy().play(0, "32-28")
    assert match.followed_by(["0 31-27"]).waiting == (1,)
    assert (match.waiting, match.lines) == ((0,), [])


def test_a_draw_is_pinned_so_that_old_records_replay_for_ever():
    assert Chance(b"seed").dice("throw/0", 5) == (4, 3, 5, 4, 6)
    assert Chance(b"seed").shuffled("deal/1", "abcdef") == tuple("ebdafc")


def test_neither_a_refusal_nor_the_order_of_simultaneous_answers_changes_a_draw():
    first, second = (Match("yams", 2, {"simultane": "oui"}, "seed") for _ in range(2))
    moves = [(seat, first.legal(seat)[-1]) for seat in (0, 1)]
    with pytest.raises(IllegalMove):
        second.play(0, "relance 9")
    for match, order in ((first, moves), (second, moves[::-1])):
        for seat, move in order:
            match.play(seat, move)
    assert first.text(0) == second.text(0)


def test_another_players_simultaneous_move_does_not_outdate_my_controls():
    match = Match("bataille-navale", seed="seed")
    before = match.decision(None), match.decision(1)
    match.play(0, match.robot_move(0))
    assert (match.decision(None), match.decision(1)) == before


def test_leaving_forfeits_a_game_of_two_and_only_unseats_at_a_larger_one():
    duel, table = Match("yams", 2), Match("yams", 3)
    duel.leave(0)
    table.leave(0)
    assert (duel.outcome.ranks, table.outcome, table.absent) == ((2, 1), None, {0})
    while table.waiting:
        table.play(
            table.waiting[0], table.robot_move(table.waiting[0], 2 if table.waiting == (0,) else 1)
        )
    assert table.outcome.ranks[0] == 3


def test_a_draw_offer_lapses_with_the_opponents_move():
    match = Match("dames")
    match.offer_draw(0)
    match.play(0, "32-28")
    assert match.draw_offer == 0
    match.play(1, "17-21")
    assert match.draw_offer is None


@pytest.mark.parametrize(
    ("record", "key"),
    [
        ({}, "core.bad_record"),
        ({"format": 2}, "core.newer_record"),
        ({"revision": 99}, "core.newer_record"),
        ({"game": "monopoly"}, "core.unknown_game"),
        ({"moves": ["0 32-28", "0 28-23"]}, "core.bad_entry"),
        ({"moves": ["0 !teleport"]}, "core.bad_entry"),
        ({"moves": [7]}, "core.bad_entry"),
    ],
)
def test_a_record_that_cannot_be_replayed_says_why(record, key):
    with pytest.raises(BadSetup) as refusal:
        Match.replay(record and Match("dames").record() | record)
    assert refusal.value.key == key
