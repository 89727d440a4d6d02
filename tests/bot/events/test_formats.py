"""What holds in each format, over fields of every size, with leavers and latecomers."""

from collections import Counter
from itertools import combinations
from random import Random

import networkx
import pytest

from bot.events import draw, standings
from bot.events.formats import FORMATS, scores
from bot.events.formats.league import League, divisions
from data.models.events import Format, Verdict
from tests.support.scenarios.formats import (
    add_entrant,
    go_on,
    in_play,
    miss,
    play,
    play_out,
    started,
    withdraw,
)

SOME = [3, 4, 5, 6, 7, 9, 12, 17, 32, 43, 128]
OTHERS = [count for count in (*range(3, 26), 33, 64, 65, 127) if count not in SOME]
SHAPES = {
    "knock-out": (Format.KNOCKOUT, {}),
    "round robin": (Format.ROUND_ROBIN, {}),
    "league": (Format.LEAGUE, {"pace": "daily"}),
    "swiss": (Format.SWISS, {}),
    "pairs": (Format.SWISS, {"game": "manille", "seats": 4, "partners": "fixed"}),
    "drawn partners": (Format.SWISS, {"game": "whist", "seats": 4, "partners": "drawn"}),
    "tables": (Format.SWISS, {"game": "yams", "seats": 4}),
}


LARGEST = {"slow round robin": (Format.ROUND_ROBIN, {"pace": "daily"})}


def run_at_random(shape, count):
    """Returns it once played out, with who was in the running as each round was drawn."""
    (kind, terms), dice = (SHAPES | LARGEST)[shape], Random(f"{shape}/{count}")
    members = max(count * (1 + (shape == "pairs")), terms.get("seats", 0))
    event = started(kind, members, fee=7, donation=1001, seed=str(count), **terms)
    rules, running = FORMATS[kind], {}
    while playing := in_play(event):
        staying = set(range(len(event.competitors()))) - event.withdrawn()
        running.setdefault(event.rounds_drawn - 1, staying)
        busy = Counter(side for each in playing for side in each.present)
        assert max(busy.values()) <= rules.at_once(event)
        for pairing in dice.sample(playing, (len(playing) + 1) // 2):
            luck, side = dice.random(), dice.choice(pairing.present)
            if luck < 0.02:
                withdraw(event, side)
            elif luck < 0.08 and side not in pairing.absent:
                miss(event, pairing, side)
            else:
                play(event, pairing, lambda _: dice.randrange(5))
        room = len(event.entrants) < event.capacity
        if dice.random() < 0.2 and room and rules.admits_late(event):
            add_entrant(event)
        go_on(event)
    assert draw.is_played_out(event)
    return event, running


def could_all_meet_anew(event, turn, sides):
    earlier = {frozenset(each.sides) for each in event.pairings if each.round < turn}
    graph = networkx.Graph(p for p in combinations(sides, 2) if frozenset(p) not in earlier)
    return len(networkx.max_weight_matching(graph, maxcardinality=True)) == len(sides) // 2


def check(shape, count):
    event, running = run_at_random(shape, count)
    duels = Counter(frozenset(each.sides) for each in event.pairings if len(each.present) == 2)
    if shape == "knock-out":
        lost = Counter(s for each in event.pairings for s in each.present if s != each.winner)
        assert set(lost.values()) == {1}
        assert len(lost) == count - (event.pairings[-1].winner is not None)
    elif event.format == Format.SWISS:
        for turn, sides in running.items():
            matches = [each for each in event.pairings if each.round == turn]
            assert sorted(side for each in matches for side in each.present) == sorted(sides)
            assert sum(len(each.sides) == 1 for each in matches) < event.seats
            earlier = {frozenset(each.sides) for each in event.pairings if each.round < turn}
            repeats = any(frozenset(p.sides) in earlier and len(p.sides) == 2 for p in matches)
            assert not (event.two_sided and repeats and could_all_meet_anew(event, turn, sides))
    else:
        owed = (pair for sides in standings.groups(event) for pair in combinations(sides, 2))
        assert duels == Counter(map(frozenset, owed))

    held = event.donation + event.fee * len(event.entrants)
    if (returned := standings.settle(event)) is None:
        assert not standings.contenders(event) or shape == "knock-out"
        return
    refunds = event.fee * sum(each.never_came for each in event.entrants)
    assert sum(each.prize for each in event.entrants) + refunds + returned == held
    assert not any(each.prize for each in event.entrants if each.withdrawn or each.never_came)


@pytest.mark.parametrize("shape", SHAPES)
@pytest.mark.parametrize(
    "counts", [SOME, pytest.param(OTHERS, marks=pytest.mark.long)], ids=["some", "the others"]
)
def test_everyone_plays_what_they_should_and_the_pool_is_paid_exactly(shape, counts):
    for count in counts:
        if shape != "round robin" or count <= 43:
            check(shape, count)


@pytest.mark.long
def test_so_it_is_in_the_8128_games_of_the_largest_round_robin():
    check("slow round robin", 128)


@pytest.mark.parametrize("count", [3, 4, 5, 8, 13, 16, 17, 100])
def test_a_knock_out_has_one_winner_and_byes_in_its_first_round_alone(count):
    over = play_out(started(Format.KNOCKOUT, count))
    assert sum(pairing.verdict == Verdict.WON for pairing in over.pairings) == count - 1
    assert {p.round for p in over.pairings if p.verdict == Verdict.BYE} <= {0}
    assert standings.places(over)[:3] == (1, 2, 3)
    assert standings.prizes(over, 1001)[:3] == ([701, 300, 0] if count > 3 else [1001, 0, 0])


def test_when_both_forfeit_their_next_opponent_goes_through():
    event = started(Format.KNOCKOUT, 8)
    for side in event.pairings[0].sides:
        withdraw(event, side)
    semi_final = play_out(go_on(event)).pairings[4]
    assert (semi_final.verdict, semi_final.winner) == (Verdict.BYE, 3)


@pytest.mark.parametrize("count", range(3, 17))
def test_in_a_round_robin_all_start_as_often_as_can_be(count):
    over = play_out(started(Format.ROUND_ROBIN, count))
    starts = Counter(pairing.sides[0] for pairing in over.pairings)
    assert {starts[number] for number in range(count)} <= {(count - 1) // 2, count // 2}
    assert standings.places(over) == tuple(range(1, count + 1))


def test_at_a_pace_of_days_all_of_a_round_robin_s_games_are_open_at_once():
    assert len(in_play(started(Format.ROUND_ROBIN, 16, pace="daily"))) == 120
    assert len(in_play(started(Format.ROUND_ROBIN, 128, pace="daily"))) == 7 * 64
    assert len(in_play(started(Format.LEAGUE, 16, pace="daily"))) == 2 * 28
    assert len(in_play(started(Format.LEAGUE, 16, pace="live"))) == 8


@pytest.mark.parametrize("count", [7, 11, 16, 25, 41])
def test_in_a_swiss_colours_balance_byes_go_round_and_leaders_meet(count):
    dice = Random(count)
    over = play_out(started(Format.SWISS, count, rounds=5), lambda _: dice.random())
    games = [each for each in over.pairings if each.begun]
    assert len({frozenset(each.sides) for each in games}) == len(games) == 5 * (count // 2)
    byes = [each.sides[0] for each in over.pairings if each.verdict == Verdict.BYE]
    assert len(set(byes)) == len(byes) == 5 * (count % 2)
    for side in range(count):
        colours = "".join("WB"[each.sides.index(side)] for each in games if side in each.sides)
        assert abs(colours.count("W") - colours.count("B")) <= 2
        assert "WWW" not in colours
        assert "BBB" not in colours
    first = {side: met[0].points for side, met in enumerate(scores.meetings(over))}
    assert sum(first[p.sides[0]] != first[p.sides[1]] for p in games if p.round == 1) <= 1


def test_one_missed_check_in_loses_that_match_and_two_in_a_row_withdraw():
    event = started(Format.SWISS, 8, rounds=5)
    for comes in (False, True, False, False):
        assert not event.withdrawn()
        for pairing in in_play(event):
            if 0 in pairing.sides and not comes:
                miss(event, pairing, 0)
            else:
                play(event, pairing, lambda side: -side)
        go_on(event)
    assert [each.points for each in scores.meetings(event)[0]] == [0, 2, 0, 0]
    assert event.withdrawn() == {0}
    assert all(0 not in pairing.sides for pairing in in_play(event))


def test_drawn_partners_change_at_each_round():
    over = play_out(started(Format.SWISS, 4, **SHAPES["drawn partners"][1]))
    partners = [frozenset(each.sides[n : n + 2]) for each in over.pairings for n in (0, 2)]
    assert len(set(partners)) == 6
    assert [scores.total(met) for met in scores.meetings(over)] == [6, 2, 2, 2]


def test_points_go_by_place_on_one_scale_whatever_the_size_of_the_table():
    event = started(Format.SWISS, 7, game="yams", seats=4, rounds=1)
    tables = [sorted(each.sides) for each in in_play(event)]
    points = list(map(scores.total, scores.meetings(play_out(event))))
    assert [[points[side] for side in each] for each in tables] == [[6, 4, 2, 0], [6, 3, 0]]


def test_two_go_up_and_two_go_down_between_divisions():
    over = play_out(started(Format.LEAGUE, 18))
    ladder = League().ladder(over)
    assert [sorted(ladder[n] for n in each) for each in divisions(18)] == [
        [0, 1, 2, 3, 6, 7],
        [4, 5, 8, 9, 12, 13],
        [10, 11, 14, 15, 16, 17],
    ]
    assert standings.prizes(over, 300) == [70, 30, 0, 0, 0, 0] * 3


@pytest.mark.parametrize("count", [2, 3, 5, 7, 9, 14, 128])
def test_an_evening_seats_everyone_at_each_round_with_few_robots(count):
    dice, night = Random(count), started(Format.EVENING, count)
    for game, robots in (("yams", 0), ("manille", 3), ("dames", 1), ("mistigri", 2)):
        night.game, night.rounds = game, night.rounds + 1
        sides = [side for each in in_play(go_on(night)) for side in each.sides]
        here = [each.side for each in night.entrants if not each.withdrawn]
        assert sorted(side for side in sides if side is not None) == sorted(here)
        assert sides.count(None) <= robots
        play_out(night, lambda _: dice.randrange(4))
        withdraw(night, dice.choice(here))
        add_entrant(night)


def test_nine_at_tables_of_three_meet_nobody_twice_in_two_rounds():
    for seed in range(20):
        night = started(Format.EVENING, 9, game="yams", seed=str(seed))
        night.rounds = 2
        tables = [sorted(each.sides) for each in play_out(go_on(night)).pairings]
        assert len({pair for each in tables for pair in combinations(each, 2)}) == 18
