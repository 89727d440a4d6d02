"""The reasons of dada, bidou, osselets and puce, and the luck of games with nothing to decide."""

from dataclasses import replace

import pytest

from games import Match
from games.coaching.luck import Luck
from games.dice.bidou.state import Betting
from games.kit.dice.three_dice import Hand
from tests.support.games.coaching import advised, check_reason, decided, reviewed, said_of
from tests.support.games.dice import faces
from tests.support.playing import play, with_state


def changed(match, **fields):
    return with_state(match, replace(match.state, **fields))


def apart(match, given, withheld):
    return {"given": said_of(match, given), "withheld": said_of(match, withheld)}


def dada(mine, die, rival=(0, 0), **options):
    """Horses by progress. The rival enters on square 29, so its progress 41 is square 13."""
    match = Match("dada", 2, options, seed="s")
    match.effort = 0.001
    return changed(match, track=replace(match.state.track, horses=(mine, rival)), die=die)


def test_a_capture_tells_what_the_rival_loses():
    said = check_reason("dada.why_captures", **apart(dada((40, 10), 3, (41, 0)), "10-13", "40-43"))
    assert said.endswith("costs it 41 squares.")


def test_the_stairs_and_their_foot():
    said = check_reason("dada.why_arrives", **apart(dada((62, 10), 6), "m6-centre", "10-16"))
    assert said.endswith("and win.")
    check_reason("dada.why_climbs", **apart(dada((56, 10), 1), "56-m1", "10-11"))
    classic, free = dada((53, 10), 3), dada((53, 10), 3, escalier="libre")
    check_reason("dada.why_foot", given=said_of(classic, "53-56"), withheld=said_of(free, "53-56"))


def test_a_horse_within_one_throw_of_a_rival():
    match = dada((40, 17), 4, (41, 0))
    check_reason("dada.why_escapes", **apart(match, "17-21", "40-44"))
    check_reason("dada.why_left_in_reach", **apart(match, "40-44", "17-21"))


def test_a_rivals_entry_square_is_within_its_reach_while_its_stable_is_not_empty():
    match, emptied = dada((26, 10), 3), dada((26, 10), 3, (58, 57))
    check_reason(
        "dada.why_into_reach", given=said_of(match, "26-29"), withheld=said_of(emptied, "26-29")
    )
    check_reason(
        "dada.why_keeps_clear", given=said_of(match, "10-13"), withheld=said_of(emptied, "10-13")
    )


def test_entering_chasing_and_leading():
    check_reason("dada.why_enters", **apart(dada((10, 0), 6), "sortie", "10-16"))
    check_reason("dada.why_chases", **apart(dada((40, 5), 3, (41, 0)), "5-8", "40-43"))
    one, both = dada((40, 5), 3), dada((40, 5), 3, arrivee="tous")
    check_reason("dada.why_leader", given=said_of(one, "40-43"), withheld=said_of(both, "40-43"))


def bidou(dice, bid=None):
    match = Match("bidou", seed="s")
    if bid is None:
        return changed(match, hands=(Hand(faces(dice), 1), match.state.hands[1]))
    hands = tuple(Hand(faces(each), 2).stopped() for each in (dice, "543"))
    betting = Betting(0, bid, {1: bid} if bid else {})
    return changed(match, hands=hands, throwing=(), betting=betting)


def test_a_hand_is_kept_or_thrown_by_its_rank():
    good, poor = advised(bidou("666")), advised(bidou("622"))
    assert "lower 94%" in check_reason("bidou.why_stand", given=good, withheld=poor)
    assert "no. 45 of 56" in check_reason("bidou.why_rethrow", given=poor, withheld=good)


def test_a_stake_follows_the_hand():
    good, poor = bidou("666", 0), bidou("322", 0)
    check_reason("bidou.why_high", given=advised(good), withheld=said_of(poor, "mise 9"))
    check_reason("bidou.why_low", given=advised(poor), withheld=said_of(good, "mise 1"))
    check_reason(
        "bidou.why_overbid", given=said_of(poor, "mise 9"), withheld=said_of(good, "mise 9")
    )


def test_calling_and_folding():
    good, poor = bidou("666", 9), bidou("322", 9)
    check_reason("bidou.why_call", given=advised(good), withheld=said_of(poor, "tenu"))
    said = check_reason("bidou.why_fold", given=advised(poor), withheld=said_of(good, "passe"))
    assert said.endswith("better to take 5 than to risk 9.")


def test_a_moderate_bluff_is_not_a_mistake_and_a_wild_one_is():
    coach, decision = decided(bidou("322", 0))
    assert coach.loss(decision, "mise 4") is None
    assert coach.loss(decision, "mise 9") > 7


def osselets(scores):
    """In the last round, with the rival's turn to come."""
    return changed(Match("osselets", seed="s"), scores=scores, turns=4)


def test_the_score_calls_for_the_best_mean_or_a_risk():
    ahead, behind = advised(osselets((25, 20))), advised(osselets((10, 20)))
    assert "8.7 points" in check_reason("osselets.why_most", given=ahead, withheld=behind)
    said = check_reason("osselets.why_bold", given=behind, withheld=ahead)
    assert said.startswith("You trail by 10")
    assert "55% of the time, against 8%" in said


def test_a_safer_try_than_the_best_on_average():
    lying = changed(Match("osselets", 2, {"variante": "ramassage"}, seed="s"), scores=(3, 0))
    check_reason("osselets.why_careful", given=said_of(lying, "1"), withheld=said_of(lying, "4"))


def puce(*distances):
    return changed(Match("puce", seed="s"), distances=(distances, (30,) * 4))


def test_the_likeliest_force_or_the_one_that_keeps_its_ground():
    near, far = advised(puce(4)), advised(puce(30))
    assert "cannot miss" in check_reason("puce.why_likeliest", given=near, withheld=far)
    said = check_reason("puce.why_keeps_ground", given=far, withheld=near)
    assert "only 10% of the time, against 30% for force 10" in said


def test_a_force_that_is_too_hard_or_too_soft():
    check_reason("puce.why_too_hard", **apart(puce(15), "15 force 9", "15 force 1"))
    said = check_reason("puce.why_too_soft", **apart(puce(15), "15 force 1", "15 force 5"))
    assert said.endswith("stops about 12 away.")


def test_with_a_further_jeton_only_the_force_is_judged():
    match = puce(4, 30)
    _, decision = decided(match, priced=["30 force 9", "30 force 1"])
    assert decision.gap("30 force 9") == 0 < decision.gap("30 force 1")
    assert reviewed(match, "30 force 1")[-1].key == "coaching.why_more"


@pytest.mark.parametrize("game", ["oie", "cochon", "bezette"])
def test_with_nothing_to_decide_the_winner_was_the_luckier(game):
    match = Match(game, 2, seed="luck")
    while match.waiting:
        play(match, match.legal(match.waiting[0])[0])
    (winner,) = match.outcome.winners
    told = [match.reviewer(seat).luck() for seat in (winner, 1 - winner)]
    assert told == [Luck.GOOD, Luck.BAD]


def test_a_game_of_pure_luck_that_was_cut_short_tells_nothing_of_luck():
    match = Match("oie", 2, seed="luck")
    play(match, "lance")
    match.abort()
    assert match.reviewer(0).luck() is None
