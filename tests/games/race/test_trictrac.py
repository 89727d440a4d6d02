from collections import Counter
from dataclasses import replace
from random import Random

import pytest

from games.core import Speaker
from games.race.trictrac import turn
from games.race.trictrac.jans import total
from games.race.trictrac.state import TALONS, Marks, Phase
from render import picture
from tests.support.games import naive_trictrac as naive
from tests.support.games.dice import faces, rigged, wins
from tests.support.games.tablier import check_taps, dames, results, set_up
from tests.support.playing import plain, play, refusal, told, with_state

GRAND_JAN = "7x2 8x2 9x2 10x2 11x3 12x4"
GONE_BY = "1x15"  # an enemy who can fill nothing and be hit nowhere


def position(mine, throw, enemy="", rest=1, **fields):
    return set_up(rigged("trictrac", "21"), dames(mine), dames(enemy), faces(throw), rest, **fields)


def thrown(mine, throw, enemy="", rest=1, marks=None, **options):
    """Seat 0 throws in this position, and is scored as in a game."""
    match = set_up(
        rigged("trictrac", f"21 {throw} 21", **options), dames(mine), dames(enemy), (2, 1), rest
    )
    state = replace(match.state, turn=1, marks=marks or Marks())
    state, events = turn.close(state, (), match._referee.chance)
    return with_state(match, state), events


def test_the_higher_die_opens_with_both_numbers_and_ties_are_thrown_again():
    match = rigged("trictrac", "33 25")
    assert (match.waiting, match.state.dice) == ((1,), (5, 2))


@pytest.mark.parametrize(
    ("mine", "throw", "enemy", "expected"),
    [
        ("4 9 10", "65", "15 13x2", {"vrai": 6}),
        ("12x2", "65", "17x2 18x2 23", {"faux": 4}),
        (GRAND_JAN, "66", "13x2", {"conserve": 6, "impuissance": 4}),
        ("9 12x2", "33", "15 13x2", {"vrai": 8}),
        ("12x2", "65", "17x2 18 23", {"vrai": 6}),
        ("12x2 7 8", "65", "", {"coin": 4}),
        ("12x2 8", "51", "", {}),
        ("12x3 8", "51", "", {"coin": 4}),
        ("12x4", "11", "", {"coin": 6}),
        ("7 9", "54", "", {"deux_tables": 4}),
        ("7 9", "54", "13x2", {"contre_deux_tables": 4}),
        ("7 9 2", "54", "", {}),
        ("12x2", "11", "", {"mezeas": 6}),
        ("12x2", "41", "13x2", {"contre_mezeas": 4}),
        ("7x2 8 9x2 10x2 11x2 12x2 3 5 6", "32", "13x2", {"remplit": 12}),
        ("7x2 8 9x2 10x2 11x2 12x2 4 6", "22", "13x2", {"remplit": 12}),
        ("7x2 8 9 10x2 11x2 12x2 5 6", "33", "13x2", {"remplit_deux": 6}),
        ("7x2 8x2 9x2 10x2 11x2", "65", "13x2", {}),
        # The 1 would fill the petit jan, but the 6 must then break it: filling en passant.
        ("1x2 2x2 3x2 4x2 5x3 6 10x3", "61", "13x2", {}),
    ],
)
def test_what_a_throw_is_worth(mine, throw, enemy, expected):
    found = Counter()
    for jan in position(mine, throw, enemy).state.jans:
        found[jan.kind] += jan.points
    assert found == expected


@pytest.mark.parametrize(("throws", "throw", "points"), [(3, "65", 4), (4, "65", 0), (3, "64", 0)])
def test_six_tables_is_for_the_third_throw(throws, throw, points):
    state = position("2 3 4 5", throw, since_releve=(throws, 2)).state
    assert total(state.jans, gifts=False) == points


def chances(mine, enemy, telling):
    """How many of the 36 throws have each answer to `telling(state)`."""
    throws = (f"{a}{b}" for a in range(1, 7) for b in range(1, 7))
    return Counter(telling(position(mine, throw, enemy).state) for throw in throws)


@pytest.mark.parametrize(
    ("lone", "passage", "expected"),
    [
        ("19", 14, {"vrai": 9, "faux": 12}),
        ("19", 15, {"vrai": 7, "faux": 14}),
        ("19", 18, {"vrai": 2, "faux": 19}),
        ("20", 14, {"vrai": 9, "faux": 6}),
        ("20", 15, {"vrai": 7, "faux": 8}),
        ("20", 18, {"vrai": 2, "faux": 13}),
        ("19 20", 14, {"vrai vrai": 2, "faux faux": 1, "faux vrai": 12}),
        ("19 20", 15, {"vrai vrai": 2, "faux faux": 5, "faux vrai": 8}),
    ],
)
def test_the_published_chances_of_hitting_through_one_passage(lone, passage, expected):
    """Guiton, Traité complet du jeu de trictrac, chapter XV, figures XVIII and XIX."""

    def hits(state):
        kinds = sorted(jan.kind for jan in state.jans if jan.kind in ("vrai", "faux"))
        return " ".join(kinds) if len(kinds) == len(lone.split()) else None

    wall = " ".join(f"{fleche}x2" for fleche in range(13, 19) if fleche != passage)
    found = chances(GRAND_JAN, f"{wall} {lone}", hits)
    del found[None]
    assert found == expected


@pytest.mark.parametrize(("mine", "coin", "deux_tables"), [("9x2", 2, 2), ("8 10", 4, 4)])
def test_the_published_chances_of_taking_the_coin_and_of_deux_tables(mine, coin, deux_tables):
    """Le Jeu de trictrac rendu facile (1852), no. 420, where the talon is flèche 0."""
    takes = chances(mine, "", lambda state: any(side[12] for side in state.throw.results))
    hits = chances(mine, "", lambda state: "deux_tables" in [jan.kind for jan in state.jans])
    assert (takes[True], hits[True]) == (coin, deux_tables)


def test_six_tables_in_a_real_opening():
    match = rigged("trictrac", "21 21 43 21 65")
    events = play(match, "1-3 1-2", "1-4", "1-5 1-4", "1-4")
    assert (events[-1].key, match.state.marks.points) == ("trictrac.jan_six_tables", (4, 0))


def test_a_hit_is_explained_and_marked_before_the_dames_move():
    match, events = thrown("4 9 10", "65", "15 13x2")
    assert told(events) == [
        "Avec 6-5, Joueur 1 **bat** de 3 façons la dame seule en 15, depuis 4, 9 et 10 : **+6**."
    ]
    assert "en 10, depuis 21, 16 et 15" in Speaker("fr", side=1)(events[0].text)
    assert match.state.marks.points == (6, 0)


def test_the_opponent_marks_after_the_play_and_gets_no_choice_for_a_trou():
    match, _ = thrown(GRAND_JAN, "66", "13x2", marks=Marks(points=(0, 10)))
    assert match.state.marks.points == (6, 10)
    play(match, "passe")
    assert match.state.marks == Marks((0, 1), (0, 2), bredouille=1)
    assert (match.waiting, match.state.phase) == ((1,), Phase.MOVE)


@pytest.mark.parametrize(
    ("before", "scored", "doubling", "after"),
    [
        (Marks((0, 0), (10, 4), 1), 16, True, Marks((3, 0), (2, 0), 0)),
        (Marks((0, 0), (10, 4), 1), 16, False, Marks((2, 0), (2, 0), 0)),
        (Marks((0, 0), (8, 4), 0), 4, True, Marks((2, 0), (0, 0), 0)),
        (Marks((0, 0), (0, 4), 1), 2, True, Marks((0, 0), (2, 4), 0)),
        (Marks((0, 0), (2, 4), 1), 2, True, Marks((0, 0), (4, 4), None)),
        (Marks((0, 0), (2, 4), 1), 0, True, Marks((0, 0), (2, 4), 1)),
    ],
)
def test_points_make_trous_and_bredouille_doubles_them(before, scored, doubling, after):
    assert before.plus(0, scored, doubling=doubling) == after


def test_holding_keeps_the_remainder_and_going_starts_afresh():
    held, _ = thrown(GRAND_JAN, "66", "13x2", marks=Marks(points=(8, 2)))
    gone = held.copy()
    assert refusal(held, 0, "passe") == "trictrac.hold_or_go"
    play(held, "tenir", "passe")
    assert held.state.marks == Marks((1, 0), (2, 4), 1)
    play(gone, "s’en aller")
    assert (gone.state.marks, gone.state.sides, gone.waiting) == (Marks((1, 0)), TALONS, (0,))
    assert gone.state.since_releve == (1, 0)


def test_the_last_dame_off_holds_then_brings_a_releve_that_keeps_the_points():
    match, _ = thrown("23", "65", GONE_BY, rest=25, marks=Marks(points=(10, 2)))
    assert refusal(match, 0, "partir") == "trictrac.no_choice_now"
    play(match, "23-sortie")
    assert (match.state.marks, match.state.sides) == (Marks((1, 0), (2, 0), 0), TALONS)
    assert match.waiting == (0,)


def test_the_last_trou_wins_before_the_opponent_marks():
    match, _ = thrown(GRAND_JAN, "66", "13x2", marks=Marks((1, 1), (6, 10)), trous="2")
    assert (match.outcome.ranks, match.outcome.scores) == ((1, 2), (2, 1))


def test_trous_beyond_the_goal_are_not_told_as_three_out_of_two():
    match, events = thrown(GRAND_JAN, "66", "13x2", marks=Marks((1, 0), (6, 0), 0), trous="2")
    assert told(events)[-1].endswith("**2 trous** grâce à la bredouille (3 en tout).")
    assert "Joueur 1 : 3 trous, 0 point." in plain(match.text(0))


@pytest.mark.parametrize(("points", "ranks"), [((2, 4), (2, 1)), ((4, 4), (1, 1))])
def test_after_1000_throws_trous_then_points_decide(points, ranks):
    match = position("", "21", throws=1000, marks=Marks((3, 3), points))
    play(match, "1-4")
    assert match.outcome.ranks == ranks


@pytest.mark.parametrize(("declared", "points"), [(6, (6, 0)), (2, (2, 4)), (10, (6, 4))])
def test_an_ecole_gives_the_difference_to_the_opponent(declared, points):
    match, events = thrown("4 9 10", "65", "15 13x2", ecoles="oui")
    assert not events
    assert refusal(match, 0, "3") == refusal(match, 0, "146") == "trictrac.declare_first"
    play(match, str(declared), "1-6 1-7")
    assert match.state.marks.points == points


@pytest.mark.parametrize(("declared", "phase"), [("6", Phase.HOLD_OR_GO), ("8", Phase.MOVE)])
def test_an_ecole_forbids_going(declared, phase):
    match, _ = thrown("4 9 10", "65", "15 13x2", marks=Marks(points=(8, 0)), ecoles="oui")
    play(match, declared)
    assert (match.state.marks.trous, match.state.phase) == ((1, 0), phase)


def test_nothing_shown_counts_for_a_player_who_has_yet_to_declare(monkeypatch):
    match, _ = thrown("4 9 10", "65", "15 13x2", ecoles="oui")
    shown = picture(match), match.text(0), match.prompt(0), match.legal(0)
    monkeypatch.setattr(type(match.state), "jans", ())
    assert (picture(match), match.text(0), match.prompt(0), match.legal(0)) == shown


def test_a_time_out_declares_nothing_and_plays_the_dames():
    match, _ = thrown("4 9 10", "65", "15 13x2", ecoles="oui")
    match.timeout(0)
    assert (match.waiting, match.state.marks.points) == ((1,), (0, 6))


def test_the_coin_is_taken_par_puissance():
    match = position("7 8", "65")
    assert told(play(match, "8-12 7-12"))[0] == "Joueur 1 joue 6-5 : 7→12, 8→12."


@pytest.mark.parametrize(
    ("mine", "throw", "enemy", "rest", "move", "rule"),
    [
        ("7", "65", "", 1, "7-12 1-7", "trictrac.coin_in_pairs"),
        ("7", "65", "", 1, "7-13 1-6", "trictrac.enemy_coin"),
        ("9", "65", "", 1, "9-15 1-6", "trictrac.forbidden_grand_jan"),
        ("9", "65", "", 1, "9-20", "trictrac.forbidden_petit_jan"),
        ("6 7 8", "65", "", 1, "7-12 8-12", "trictrac.par_effet_first"),
        ("7 8", "65", "13x2", 1, "7-12 8-12", "tablier.not_the_dice"),
        ("7x2 8x2 9x2 10x2 11x2 12x2", "21", "", 1, "7-10", "trictrac.must_fill"),
        ("22 24", "31", GONE_BY, 25, "22-sortie", "trictrac.fewest_excess"),
        ("21 24", "51", GONE_BY, 25, "21-sortie", "trictrac.must_finish"),
    ],
)
def test_a_refusal_names_the_rule(mine, throw, enemy, rest, move, rule):
    assert refusal(position(mine, throw, enemy, rest), 0, move) == rule


def random_side(rng, free):
    """Dames in their own numbering, crowded where the jans are made."""
    stage = rng.choice(["start", "petit", "grand", "grand", "spread", "retour", "sortie"])
    jan = {"petit": 1, "grand": 7, "retour": 19}.get(stage)
    if jan:
        side = rng.sample([*range(jan, jan + 6)] * 2, rng.randint(10, 12))
        side += rng.choices(range(max(1, jan - 7), jan + 6), k=15 - len(side))
    elif stage == "start":
        side = [1] * 13 + rng.choice([[12, 12], rng.choices(range(6, 12), k=2)])
    elif stage == "spread":
        side = rng.choices(rng.sample(range(1, rng.choice([13, 25])), 7), k=15)
    else:
        side = rng.choices(range(19, 25), k=rng.randint(1, 4))
    sound = side.count(12) != 1 and 13 not in side and set(side) <= free
    return side if sound else None


def random_positions(rng):
    while True:
        theirs = random_side(rng, set(range(25)))
        enemy = [25 - place for place in theirs or ()]
        mine = random_side(rng, set(range(25)) - set(enemy))
        if mine and enemy and not set(mine) & set(naive.barred(enemy)):
            yield mine, enemy, (rng.randint(1, 6), rng.randint(1, 6))


@pytest.mark.long
def test_the_legal_plays_and_their_points_agree_with_a_naive_enumeration():
    start, seen = rigged("trictrac", "21"), Counter()
    for number, case in zip(range(700), random_positions(Random("trictrac")), strict=False):
        mine, enemy, throw = case
        match = set_up(start, mine, [*enemy, *[25] * (15 - len(enemy))], throw, rest=25)
        legal, jans = naive.plays(mine, enemy, *throw), match.state.jans
        assert results(match) == {found.dames for found in legal}, case
        points = total(jans, gifts=False), total(jans, gifts=True)
        assert points == naive.points(mine, enemy, *throw, legal), case
        seen.update(jan.kind for jan in jans)
        if number % 12 == 0:
            check_taps(match)
    assert len(seen) == 12, f"every jan but six tables is met: {seen}"


def test_a_sensible_robot_beats_a_beginner():
    assert wins("trictrac", (2, 1), 10, trous="4") >= 8
