"""Robots do not play a game of luck to its end before its member has had a turn."""

import pytest

from bot.tables.robots import Robots
from games import Match
from tests.support.hall import ALICE


@pytest.mark.parametrize("tirage", ["auto", "fin"])
def test_the_draws_stop_at_a_person_until_one_has_drawn(tirage):
    match = Match("vieux-garcon", 4, {"tirage": tirage}, seed="first")
    (robot,) = match.waiting
    person = (robot + 2) % 4
    match.play(robot, "tire")
    assert len(match.play_forced(people=[person])) > 0
    assert (match.waiting, len(match.lines)) == ((person,), 2)
    match.play(person, "tire")
    match.play_forced(people=[person])
    assert len(match.lines) > 3
    assert bool(match.outcome) == (tirage == "auto")


async def test_one_tap_plays_the_whole_game_and_it_is_the_members(hall):
    table = await hall.lobby("vieux-garcon", robots=True, players=8, options="tirage=auto")
    await Robots(hall.store, processes=0, tempo=0).play(table)
    snapshot = await hall.read(table)
    assert snapshot.match.waiting == (snapshot.seat_of(ALICE.id),)
    await hall.play(table, ALICE, "tire")
    assert (await hall.read(table)).match.outcome


@pytest.mark.parametrize(
    ("game", "options"),
    [
        ("cochon", {}),
        ("bezette", {}),
        ("passe-monegasque", {"banque": "tournante"}),
        ("passe-anglaise", {"banque": "aucune"}),
    ],
)
def test_automatic_dice_wait_for_a_person_and_end_the_same(game, options):
    hand, table = (
        Match(game, 3, {**options, "auto": "oui"}, "first", by_hand=by) for by in (True, False)
    )
    hand.play(0, "lance")
    hand.play_forced(people=[2])
    assert hand.waiting == (2,)
    hand.play(2, "lance")
    hand.play_forced(people=[2])
    table.play(0, "lance")
    assert table.outcome
    assert hand.outcome == table.outcome
