from statistics import mean

import pytest

from games import Match
from games.dice.yams.grid import LAYOUTS, Grid
from games.kit.dice.faces import throws
from tests.support.chance import Scripted
from tests.support.playing import play, refusal, told
from tests.support.taps import taps_for


def yams(*dice, players=1, **options):
    faces = [int(face) for throw in dice for face in throw]
    return Match("yams", players, options, chance=Scripted(dice=faces))


def worth(box, dice, layout="livret", **filled):
    filled = {name.removeprefix("_"): points for name, points in filled.items()}
    return Grid(LAYOUTS[layout], filled).worth(box, tuple(sorted(map(int, dice))))


def test_the_boxes_on_offer_show_what_they_would_score():
    offers = yams("55521").view(0).view.offers
    assert {box: points for box, points in offers.items() if points} == {
        "1": 1, "2": 2, "5": 15, "plus": 18, "moins": 18,
    }  # fmt: skip
    assert len(offers) == 11


def test_with_sacrifice_force_a_zero_is_the_last_resort():
    assert refusal(yams("55521", sacrifice="force"), 0, "yams") == "yams.must_score"
    assert told(play(yams("55521"), "yams"))[0] == "Joueur 1 barre la case Yams."
    assert "yams" in yams("55521", sacrifice="force", grille="moderne").legal(0)


def test_plus_must_beat_moins():
    assert worth("moins", "66541", plus=23) == 22
    assert worth("moins", "66542", plus=23) == 0
    assert worth("plus", "66542", moins=23) == 0
    assert worth("plus", "66543", moins=23) == 24


def test_five_alike_are_a_full_only_once_yams_and_their_face_are_filled():
    assert worth("full", "66666", yams=40, _6=0) == 20
    assert worth("full", "66666", yams=40) == 0
    assert worth("full", "66666", "courte", yams=0) == 20
    assert worth("full", "66666", "moderne", yams=50, _6=30) == 0


@pytest.mark.parametrize(
    ("upper", "bonus"), [((0, 6, 9, 12, 15, 18), 30), ((1, 4, 9, 12, 15, 18), 0)]
)
def test_the_bonus_takes_sixty_points(upper, bonus):
    assert Grid(LAYOUTS["livret"], dict(zip("123456", upper, strict=True))).bonus == bonus


def test_the_modern_grid():
    assert worth("petite", "12334", "moderne") == 30
    assert worth("petite", "12356", "moderne") == 0
    assert worth("brelan", "33356", "moderne") == 20


@pytest.mark.parametrize(
    ("box", "ways"),
    [
        ("yams", 6),
        ("grande", 240),
        ("petite", 1200),
        ("full", 300),
        ("carre", 156),
        ("brelan", 1656),
    ],
)
def test_each_figure_comes_in_as_many_of_the_7776_throws_as_counting_says(box, ways):
    grid = Grid(LAYOUTS["moderne"])
    assert sum(odds for dice, odds in throws(5) if grid.worth(box, dice)) * 7776 == pytest.approx(
        ways
    )


@pytest.mark.parametrize(("layout", "most"), [("livret", 284), ("courte", 149), ("moderne", 375)])
def test_the_best_possible_grid(layout, most):
    grid = Grid(LAYOUTS[layout])
    for box in grid.layout.boxes:
        grid = grid.fill(
            box, max((dice for dice, _ in throws(5)), key=lambda d: grid.worth(box, d))
        )
    assert grid.total == most


def test_kept_dice_may_be_picked_up_again_but_three_throws_is_all():
    match = yams("55521", "66", "123")
    play(match, "garde 5 5 5", "relance 555")
    assert match.view(0).view.player.dice == (1, 2, 3, 6, 6)
    assert refusal(match, 0, "relance 1") == "yams.three_throws_at_most"


@pytest.mark.parametrize(
    ("typed", "rule"),
    [
        ("relance 6", "dice.not_your_dice"),
        ("garde", "yams.rethrow_takes_a_die"),
        ("relance", "yams.rethrow_takes_a_die"),
        ("garde tout", "yams.rethrow_takes_a_die"),
        ("brelan", "yams.no_such_box"),
        ("5", "yams.box_is_filled"),
    ],
)
def test_a_refusal_names_its_rule(typed, rule):
    match = yams("55521", "55521")
    play(match, "Cinq")
    assert refusal(match, 0, typed) == rule


def test_a_rethrow_takes_a_tap_a_kept_die_and_one_more():
    assert taps_for(yams("55521"), 0, "relance 1-2") == (("+2", "+3", "+4", "ok"), None)


def test_kept_dice_stay_kept_until_they_are_tapped():
    match = yams("55521", "53")
    play(match, "relance 1 2")
    assert taps_for(match, 0, "relance 3-5") == (("ok",), None)
    assert taps_for(match, 0, "relance 3") == (("+4", "ok"), None)
    assert taps_for(match, 0, "relance 3-5-5-5-5") == (("-1", "-2", "-3", "ok"), None)


def test_a_zero_takes_a_second_tap_only_while_a_rethrow_is_left():
    match = yams("55521", "1", "1")
    assert taps_for(match, 0, "5") == (("5",), None)
    assert taps_for(match, 0, "yams") == (("barrer", "yams"), None)
    play(match, "relance 1", "relance 1")
    assert taps_for(match, 0, "yams") == (("yams",), None)


@pytest.mark.parametrize("grille", LAYOUTS)
def test_the_table_keeps_a_row_even_for_the_dice_that_score_in_most_boxes(grille):
    assert len(yams("12345", grille=grille).prompt(0).rows) <= 4


def test_a_time_out_fills_the_topmost_box_that_scores_most():
    match = yams("55521", players=2)
    match.timeout(0)
    assert match.state.players[0].grid.filled == {"plus": 18}


def test_with_simultane_everyone_plays_at_their_own_pace():
    match = yams(players=3, simultane="oui")
    match.play(2, "plus")
    match.play(2, "moins")
    assert match.waiting == (0, 1, 2)
    assert yams(players=3).waiting == (0,)


def test_the_family_robot_scores_more_than_the_beginner():
    def score(level, seed):
        match = Match("yams", 1, seed=str(seed))
        while match.waiting:
            match.play(0, match.robot_move(0, level))
        return match.outcome.scores[0]

    beginner, family = (mean(score(level, seed) for seed in range(12)) for level in (1, 2))
    assert beginner + 20 < family


def test_the_next_player_reads_a_turn_in_two_lines():
    match = yams("55512", "53", "5", "12346", players=2)
    play(match, "garde 555", "garde 5555", "yams")
    assert told(match.news(1))[:2] == [
        "Joueur 1 lance 1-2-5-5-5 → 3-5-5-5-5 → 5-5-5-5-5.",
        "Joueur 1 marque 40 points dans la case Yams.",
    ]
