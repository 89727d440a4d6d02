from dataclasses import replace
from random import Random

import pytest

from games import Match
from games.core import Speaker
from tests.support.games.dice import faces, rigged, wins
from tests.support.games.tablier import check_taps, dames, listed, results, set_up
from tests.support.playing import plain, play, refusal, told, with_state


def position(mine, throw, enemy="", rest=1, **options):
    return set_up(Match("jacquet", 2, options), dames(mine), dames(enemy), faces(throw), rest)


def test_an_opening_six_six_stops_before_the_enemy_talon():
    match = rigged("jacquet", "66")
    assert match.legal(0) == ["1-7"]
    assert told(match.play_forced())[0] == "Joueur 1 joue 6-6 : 1→7 (3 dés injouables)."


def test_an_opening_five_five_takes_the_postillon_to_21():
    assert rigged("jacquet", "55").legal(0) == ["1-21"]


def test_the_other_dames_may_move_as_soon_as_the_postillon_is_placed():
    assert sorted(position("16", "32").legal(0)) == ["16-19 1-3", "16-21"]


def test_the_postillon_may_be_placed_from_13_on():
    assert "1-6" in position("16", "32", postillon="13").legal(0)


@pytest.mark.parametrize(("mine", "throw"), [("21 23", "61"), ("20 23", "42")])
def test_one_of_the_last_two_dames_stays_on_23_or_24_as_the_player_chooses(mine, throw):
    assert results(position(mine, throw, rest=25)) == {(23,), (24,)}


@pytest.mark.parametrize(("doublets", "move"), [("toujours", "4-12"), ("premier", "4-8")])
def test_a_later_doublet_counts_four_times_or_twice(doublets, move):
    match = rigged("jacquet", "21 22 22", doublets=doublets)
    play(match, "1-4", "1-9")
    assert match.legal(0) == [move]


def test_bearing_off_the_last_dame_wins():
    match = position("22", "61", rest=25)
    play(match, "22-sortie")
    assert (match.outcome.ranks, match.outcome.scores) == ((1, 2), (15, 0))


def test_gathering_wins_at_once_under_rentree():
    match = position("18", "21", rest=20, fin="rentree")
    assert refusal(match, 0, "18-19 20-23") == "tablier.not_the_dice"
    play(match, "18-19")
    assert match.outcome.winners == (0,)


@pytest.mark.parametrize(("enemy", "ranks"), [("", (1, 2)), ("16", (1, 1)), ("17", (2, 1))])
def test_after_500_throws_the_shorter_way_left_wins(enemy, ranks):
    match = position("", "21", enemy)
    match = with_state(match, replace(match.state, throws=500))
    play(match, "1-4")
    assert match.outcome.ranks == ranks


def test_the_short_game_has_nine_dames():
    assert listed(Match("jacquet", 2, {"dames": "9"}).state.sides[1]) == (1,) * 9


@pytest.mark.parametrize(
    ("mine", "throw", "enemy", "rest", "move", "rule"),
    [
        ("16", "32", "", 1, "5-8 16-18", "no_dame"),
        ("16", "32", "", 1, "16-11", "forward_only"),
        ("16", "32", "", 1, "16-18 1-4", "postillon_first"),
        ("20", "32", "4", 1, "1-4 1-3", "closed"),
        ("20", "32", "3 4", 1, "1-6", "no_pause"),
        ("20", "32", "", 1, "1-9", "not_the_dice"),
        ("20", "32", "", 1, "1-4", "play_all"),
        ("20", "32", "", 1, "passe", "play_all"),
        ("20", "54", "", 1, "20-sortie 1-5", "not_all_home"),
        ("19 23", "43", "", 25, "23-sortie 19-22", "rearmost_first"),
        ("8", "32", "", 24, "8-10", "higher_number"),
    ],
)
def test_a_refusal_names_the_rule(mine, throw, enemy, rest, move, rule):
    assert refusal(position(mine, throw, enemy, rest), 0, move) == f"tablier.{rule}"


@pytest.mark.parametrize(
    "typed", ["1-5 1-5", "1-5x2", "1→5 ×2", "1/3/5, 1 -> 5", "1→3 (2) 3→5 (2) 1-5"]
)
def test_a_play_may_be_typed_in_many_ways(typed):
    match = position("20", "22")
    play(match, typed)
    assert listed(match.state.sides[0])[-4:] == (1, 5, 5, 20)


def test_a_throw_is_played_die_by_die_and_can_be_undone_until_it_is_validated():
    match, say = position("20", "52"), Speaker("fr")

    def buttons(draft):
        return {plain(say(offer.label)): offer for offer in match.prompt(0, draft).offers()}

    assert list(buttons(())) == ["1→3 (2)", "1→6 (5)", "20→22 (2)"]
    first = buttons(())["1→6 (5)"].draft
    assert list(buttons(first)) == ["1→3 (2)", "6→8 (2)", "20→22 (2)", "↩ 1→6"]
    both = buttons(buttons(first)["6→8 (2)"].draft)
    assert list(both) == ["✓ Valider", "↩ 6→8"]
    assert (both["✓ Valider"].move, both["↩ 6→8"].draft) == ("1-8", first)


def test_a_play_is_told_once_in_the_numbering_of_the_readers_picture():
    match = rigged("jacquet", "21")
    (played,) = play(match, "1-4")
    readers = [Speaker("en", side=match.facing(seat))(played.text) for seat in (0, 1, None)]
    assert [line.split(": ")[1] for line in readers] == ["1→4.", "13→16.", "13→16."]
    assert "→" not in match.text(1, "en")
    assert "arrow 19" in match.text(1, "en")
    assert "arrow 7" in match.text(0, "en")


def naive(mine, enemy, throw, post, gathering):
    """The sheet, read word for word, over a list of dames and with no short cut."""
    a, b = throw
    numbers = [a] * 4 if a == b else [a, b]
    ends = []

    def go_on(places, left, used):
        if not places or (gathering and min(places) >= 19):
            ends.append((places, numbers))
            return
        ends.append((places, used))
        placed = len(places) < 15 or max(places) >= post
        for die in set(left):
            for place in set(places) if placed else [max(places)]:
                others, rest, to = list(places), list(left), place + die
                others.remove(place)
                rest.remove(die)
                if to <= 24 and to not in enemy:
                    go_on(tuple(sorted([*others, to])), rest, [*used, die])
                elif to > 24 and min(places) >= 19 and (to == 25 or place == min(places)):
                    go_on(tuple(others), rest, [*used, die])

    go_on(tuple(sorted(mine)), numbers, [])
    most = max((len(used), sum(used)) for _, used in ends)
    return {places for places, used in ends if (len(used), sum(used)) == most}


def random_position(rng):
    stage = rng.choice(["postillon", "middle", "middle", "nearly home", "home"])
    if stage == "postillon":
        mine = [1] * 14 + [rng.randint(1, 18)]
    elif stage == "middle":
        mine = [*rng.choices(rng.sample(range(1, 25), rng.randint(1, 5)), k=14), 20]
    elif stage == "nearly home":
        mine = [*rng.choices(range(19, 25), k=13), rng.randint(14, 22), rng.randint(13, 18)]
    else:
        mine = rng.choices(range(19, 25), k=rng.randint(1, 6))
    free = [place for place in range(1, 25) if place not in mine]
    enemy = rng.choices(rng.sample(free, rng.randint(1, 14)), k=15)
    nobody_home = min(mine) < 19 and not set(enemy) <= set(range(7, 13))
    gathering = nobody_home and rng.random() < 0.4
    return mine, enemy, (rng.randint(1, 6), rng.randint(1, 6)), rng.choice([13, 19]), gathering


def test_the_legal_plays_agree_with_a_naive_enumeration():
    rng = Random("jacquet")
    for number in range(1200):
        case = mine, enemy, throw, post, gathering = random_position(rng)
        options = {"postillon": post, "fin": "rentree" if gathering else "sortie"}
        match = set_up(Match("jacquet", 2, options), mine, enemy, throw, rest=25)
        assert results(match) == naive(*case), case
        if number % 8 == 0:
            check_taps(match)


def test_a_sensible_robot_beats_a_beginner():
    assert wins("jacquet", (2, 1), 12) >= 9


def test_a_hop_made_for_the_player_is_not_told_as_their_own():
    ask = Speaker("en")(position("21", "55").prompt(0).ask)
    assert ask.startswith("Played for you, as there was no choice: 1→6.")
