"""Pairings, tie-breaks and prizes."""

from collections import Counter
from itertools import combinations

import pytest

from bot.events import draw, standings
from bot.events.formats.round_robin import score
from data.models.events import Entrant, Format, Tournament, Verdict


def drawn(count, kind, pool=0):
    made = Tournament("t", 1, 2, None, "", kind, {}, "live", "fr", count, 0, pool, "seed", 0)
    made.entrants = [Entrant(number, str(number), "fr") for number in range(count)]
    draw.make(made)
    draw.advance(made)
    return made


def play_out(tournament, winner_of=min):
    while playing := [pairing for pairing in tournament.pairings if pairing.open]:
        busy = [side for pairing in playing for side in pairing.sides]
        assert len(busy) == len(set(busy))
        pairing = playing[-1]
        pairing.winner = winner_of(pairing.sides)
        pairing.verdict = Verdict.DRAWN if pairing.winner is None else Verdict.WON
        draw.advance(tournament)
    assert all(pairing.verdict for pairing in tournament.pairings)
    return tournament


@pytest.mark.parametrize("count", range(3, 17))
def test_a_knock_out_has_one_winner_and_byes_in_its_first_round_alone(count):
    over = play_out(drawn(count, Format.KNOCKOUT, pool=1001))
    assert sum(pairing.verdict == Verdict.WON for pairing in over.pairings) == count - 1
    assert {p.round for p in over.pairings if p.verdict == Verdict.BYE} <= {0}
    assert standings.places(over)[:3] == (1, 2, 3)
    assert standings.prizes(over)[:3] == ([701, 300, 0] if count > 3 else [1001, 0, 0])


@pytest.mark.parametrize("count", range(3, 17))
def test_in_a_round_robin_all_meet_once_and_start_as_often_as_can_be(count):
    over = play_out(drawn(count, Format.ROUND_ROBIN))
    assert sorted(tuple(sorted(p.sides)) for p in over.pairings) == [*combinations(range(count), 2)]
    starts = Counter(pairing.sides[0] for pairing in over.pairings)
    assert {starts[number] for number in range(count)} <= {(count - 1) // 2, count // 2}
    assert standings.places(over) == tuple(range(1, count + 1))


def league(count, *wins):
    """`wins` are (winner, loser); every other game is drawn."""

    def winner_of(sides):
        return next((pair[0] for pair in wins if set(pair) == set(sides)), None)

    return play_out(drawn(count, Format.ROUND_ROBIN, pool=100), winner_of)


def test_equal_points_are_parted_by_the_game_between_them():
    assert standings.places(league(4, (1, 0), (0, 2), (0, 3), (1, 2), (3, 1), (2, 3))) == (
        2,
        1,
        3,
        4,
    )


def test_then_by_the_points_of_those_they_beat():
    # 0 and 1 draw, and have 5 points each. 0 beat 2, who has 4; 1 beat 3, who has 3.
    over = league(5, (0, 2), (1, 3), (2, 4))
    assert [score(over, number).points for number in range(5)] == [5, 5, 4, 3, 3]
    assert standings.places(over)[:3] == (1, 2, 3)


def test_those_who_cannot_be_parted_share_the_pool_to_the_last_jeton():
    assert standings.prizes(league(3)) == [34, 33, 33]


def test_a_finalist_who_forfeits_leaves_the_second_prize_to_the_winner():
    tournament = drawn(4, Format.KNOCKOUT, pool=100)
    for pairing in tournament.pairings[:2]:
        pairing.verdict, pairing.winner = Verdict.WON, min(pairing.sides)
    tournament.entrants[0].withdrawn = True
    draw.advance(tournament)
    assert standings.prizes(tournament) == [0, 100, 0, 0]


def test_when_both_forfeit_their_next_opponent_goes_through():
    tournament = drawn(8, Format.KNOCKOUT)
    for side in tournament.pairings[0].sides:
        tournament.entrants[side].withdrawn = True
    draw.advance(tournament)
    semi_final = play_out(tournament).pairings[4]
    assert (semi_final.verdict, semi_final.winner) == (Verdict.BYE, 3)
