"""The reasons of the games in which dice are kept."""

from dataclasses import replace

from games.dice.yams.grid import Grid
from tests.support.games.coaching import advised, check_reason, reviewed, said_of
from tests.support.games.dice import rigged
from tests.support.playing import plain, play, with_state


def second(game, throws):
    """The second player's hand, once the first has stood."""
    match = rigged(game, throws)
    play(match, "stop")
    return match


def yams(dice, **filled):
    match = rigged("yams", dice, players=1)
    player = match.state.players[0]
    grid = Grid(player.grid.layout, {box.strip("_"): points for box, points in filled.items()})
    return with_state(match, replace(match.state, players=(replace(player, grid=grid),)))


def test_the_best_odds_are_claimed_only_for_the_best_handful():
    match = second("zanzi", "611 115")
    said = check_reason(
        "keeping.why_best_odds", given=advised(match), withheld=said_of(match, "relance 1")
    )
    # Only a third ace will do, in two throws: 1 - (5/6)².
    assert said == "Your best chance of beating 6-1-1 is by keeping 1-1: 31%."


def test_standing_is_praised_only_for_a_hand_that_does_its_job():
    ahead, behind = (said_of(second("zanzi", f"652 {dice}"), "stop") for dice in ("116", "234"))
    said = check_reason("keeping.why_stand", given=ahead, withheld=behind)
    assert said.endswith("yours is the best hand so far.")


def test_standing_on_a_beaten_hand_had_no_chance():
    match = second("zanzi", "611 115")
    given, withheld = reviewed(match, "stop"), reviewed(match, "relance 1-5")
    said = check_reason("keeping.why_no_chance", given=given, withheld=withheld)
    assert said == "By standing on 5-1-1 you had no chance of beating 6-1-1."


def test_a_kept_six_makes_a_rethrow_free_at_mille():
    match = rigged("mille", "356")
    check_reason("mille.why_free_throw", given=advised(match), withheld=said_of(match, "relance 6"))


def test_yams_compares_two_plans():
    reason = plain(yams("35556").advice(0, "en").reason)
    assert reason.startswith("On average, keeping 5-5-5 (going for Fives) is worth about ")
    assert reason.count("Fives") == 1
    assert "keeping 2-3-4-5 (going for Straight)" in plain(yams("22345").advice(0, "en").reason)


def test_the_bonus_is_promised_only_if_the_box_reaches_it():
    enough, short = (said_of(yams("15556", _6=24, _4=16, _3=n), "5") for n in (6, 3))
    said = check_reason("yams.why_bonus", given=enough, withheld=short)
    assert said == "Filling Fives secures the bonus of 30 points."


def test_a_richer_box_is_saved_only_if_that_pays():
    said = check_reason(
        "yams.why_save_box", given=said_of(yams("13333"), "3"), withheld=said_of(yams("13333"), "1")
    )
    assert said.startswith("Plus would score 13 now")


def test_the_cheapest_box_to_cross_out():
    match = yams("12246", _1=3, _2=6, _3=9, _4=12, _5=15, _6=18, plus=25, moins=20, sequence=30)
    check_reason(
        "yams.why_cross_out", given=said_of(match, "yams"), withheld=said_of(match, "full")
    )


def test_throws_left_unused():
    match = yams("12255 346 2")
    early = reviewed(match, "5")
    play(match, "relance 1-2-2", "relance 3")
    said = check_reason("yams.why_throws_left", given=early, withheld=said_of(match, "5"))
    assert said == "You stopped with 2 rethrows still to use."
