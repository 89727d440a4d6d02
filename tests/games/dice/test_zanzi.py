from fractions import Fraction

import pytest

from games.dice.zanzi.state import SCALES, is_zanzi
from games.robots.keeping import Keeper
from tests.support.games.dice import faces, rigged, wins
from tests.support.playing import play, refusal, told


def winner(throws, *moves, players=2, **options):
    match = rigged("zanzi", throws, players, manches="1", **options)
    play(match, *moves)
    (seat,) = match.outcome.winners
    return seat


@pytest.mark.parametrize("bareme", SCALES)
def test_zanzis_come_in_order_above_every_other_hand(bareme):
    hands = ["111", "666", "555", "444", "333", "222", "611"]
    merits = [SCALES[bareme].merit(faces(hand)) for hand in hands]
    assert merits == sorted(set(merits), reverse=True)


def test_the_two_scales():
    points = [scale.points(faces(hand)) for scale in SCALES.values() for hand in ("654", "221")]
    assert points == [150, 140, 69, 104]
    assert winner("654 221", "stop", "stop") == 0
    assert winner("654 221", "stop", "stop", bareme="classique") == 1


def test_equal_totals_go_to_fewer_throws():
    match = rigged("zanzi", "225 4 1  663 2", manches="1")
    events = play(match, "relance 5", "relance 4", "relance 3", "stop")
    assert told(events)[-1] == (
        "Joueur 2 gagne la manche avec 6-6-2 (140 points), en moins de lancers."
    )


def test_only_those_level_for_best_play_off():
    assert winner("662 543 221  543 642  322 222", *["stop"] * 3, players=3) == 2


def test_all_three_dice_are_rethrown_only_with_relance_libre():
    assert refusal(rigged("zanzi", "432"), 0, "relance 4 3 2") == "dice.never_all_three"
    assert "relance 2-3-4" not in rigged("zanzi", "432").legal(0)
    assert "relance 2-3-4" in rigged("zanzi", "432", relance="libre").legal(0)


def test_with_meneur_nobody_throws_more_than_the_opener():
    assert winner("611 432", "stop", meneur="oui") == 0
    assert winner("611 422 2", "stop", "relance 4", "stop") == 1


def test_the_opener_moves_on_and_manches_are_counted():
    match = rigged("zanzi", "111 222 333  432 666 432", 3, manches="2")
    play(match, *["stop"] * 3)
    assert match.waiting == (1,)
    play(match, *["stop"] * 3)
    assert (match.outcome.scores, match.outcome.ranks) == ((1, 0, 1), (1, 3, 1))


def test_playing_only_for_a_zanzi_succeeds_2539_times_in_11664():
    keeper = Keeper(lambda dice, _: is_zanzi(dice), most=2)
    assert keeper.mean(3) == pytest.approx(Fraction(2539, 11664), abs=1e-12)
    endings = keeper.endings(3)
    assert sum(endings.values()) == pytest.approx(1)
    made = sum(odds for (dice, _), odds in endings.items() if is_zanzi(dice))
    assert made == pytest.approx(2539 / 11664)


def test_the_best_robot_plays_for_the_hand_to_beat():
    match = rigged("zanzi", "222 611")
    play(match, "stop")
    assert match.robot_move(1, level=3) == "relance 6"
    match = rigged("zanzi", "432 542")
    play(match, "stop")
    assert match.robot_move(1, level=3) == "stop"


def test_the_best_robot_beats_the_beginner():
    assert wins("zanzi", (3, 1), 30) > 15


def test_the_next_player_reads_one_line_a_hand():
    match = rigged("zanzi", "432 61  542 6 6  221", 3)
    play(match, "garde 4", "stop", "garde 5 4", "garde 6 5")
    assert told(match.news(2)) == [
        "Joueur 1 lance 4-3-2 → 6-4-1 et en reste là.",
        "Joueur 2 lance 5-4-2 → 6-5-4 → 6-6-5.",
        "Joueur 3 lance les dés : 2-2-1.",
    ]
