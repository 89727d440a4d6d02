from dataclasses import replace

from games import Match
from games.board.loto.cartons import column_of, deal
from games.core import Chance, Speaker
from tests.support.chance import Scripted
from tests.support.playing import plain, play, told, with_state

A = ((4, 23, 41, 67, 90), (10, 24, 30, 50, 70), (5, 11, 31, 51, 71))
B = ((1, 20, 40, 60, 80), (12, 25, 32, 52, 72), (6, 13, 33, 53, 71))
C = ((2, 21, 42, 61, 81), (14, 26, 34, 54, 73), (7, 15, 35, 55, 74))


def numbers(*rows):
    return [number for row in rows for number in row]


def loto(cartons, order, **options):
    """A game in which the bag gives these numbers first."""
    bag, picks = list(range(1, 91)), []
    for number in dict.fromkeys(order):
        picks.append(bag.index(number))
        bag.remove(number)
    options["cartons"] = len(cartons[0])
    match = Match("loto", len(cartons), options, chance=Scripted(numbers=picks))
    return with_state(match, replace(match.state, cartons=cartons))


def test_cartons_are_real_ones():
    cartons = deal(Chance(b"cartons"), 100)
    assert len({frozenset(numbers(*carton)) for carton in cartons}) == 100
    assert set(numbers(*numbers(*cartons))) == set(range(1, 91))
    for carton in cartons:
        assert [len({column_of(number) for number in row}) for row in carton] == [5, 5, 5]
        for column in range(9):
            downwards = [number for number in numbers(*carton) if column_of(number) == column]
            assert downwards
            assert downwards == sorted(set(downwards))
    assert [column_of(number) for number in (1, 9, 10, 79, 80, 90)] == [0, 0, 1, 7, 8, 8]


def test_a_terne_is_worth_nothing_or_three_jetons_with_all_prizes():
    for primes, won, pot in (("quine", 0, 6), ("toutes", 3, 63)):
        match = loto(((A,), (B,)), [4, 41, 90], tirage="un", primes=primes)
        play(match, "tire", "tire", "tire")
        assert (match.state.won, match.state.pot) == ((won, 0), pot)


def test_a_call_runs_to_the_next_quine_and_the_bag_goes_round():
    match = loto(((A,), (B,)), [4, 88, 23, 41, 67, 90])
    assert told(play(match, "tire")) == [
        "Joueur 1 tire 4, 88, 23, 41, 67… et le **90**, le papé.",
        "**Quine** pour Joueur 1 ! 1 jeton.",
    ]
    assert match.waiting == (1,)


def test_the_winner_takes_what_the_quines_have_left():
    match = loto(((A,), (B,)), numbers(B[0], *A), tirage="auto")
    match.play_forced()
    assert (match.outcome.ranks, match.outcome.scores) == ((1, 2), (5, 1))
    assert match.outcome.jetons == (0, 0)


def test_joint_winners_split_the_pot_rounding_down():
    order = [number for number in numbers(*A, *B) if number != 71] + [71]
    match = loto(((A,), (B,), (C,)), order, tirage="auto")
    match.play_forced()
    assert (match.outcome.ranks, match.outcome.scores) == ((1, 1, 3), (4, 4, 0))


def test_equal_jetons_are_ranked_by_fewest_empty_cells():
    match = loto(((A,), (B,), (C,)), [2, 21, *numbers(*A)], tirage="auto")
    match.play_forced()
    assert match.outcome.ranks == (1, 3, 2)


def test_one_full_carton_wins_only_with_fin_carton():
    for fin in ("tous", "carton"):
        match = loto(((A, C), (B, C[::-1])), numbers(*A), fin=fin)
        play(match, "tire", "tire", "tire")
        assert bool(match.outcome) == (fin == "carton")


def test_the_calls_in_full_give_every_number_of_a_game_of_twelve():
    match = Match("loto", 12, {"tirage": "auto", "cartons": 3}, "a")
    match.play_forced()
    calls = [e.in_full or e.text for e in match.news(None) if e.key == "loto.draws"]
    called = [n for call in calls for n in (*call["others"].parts, call["last"]["number"])]
    assert tuple(called) == match.state.drawn
    assert len(match.text(None)) < 2000


def test_a_long_call_is_counted_and_only_its_last_numbers_are_named():
    match = loto(((A,), (B,)), [2, 3, 7, 8, 9, *A[0]])
    assert told(play(match, "tire"))[0] == (
        "Joueur 1 tire 10 numéros, dont 23, 41, 67… et le **90**, le papé."
    )


def test_the_leader_is_whoever_needs_the_fewest_numbers_to_win():
    for fin, needed in (("tous", 25), ("carton", 10)):
        match = loto(((A, C), (B, C[::-1])), A[0], fin=fin)
        assert not match.game.status(match.game.view(match.state, None))
        play(match, "tire")
        (line,) = match.game.status(match.game.view(match.state, None))
        assert plain(Speaker("fr")(line)) == (
            f"En tête : Joueur 1, à {needed} numéros de la victoire."
        )
