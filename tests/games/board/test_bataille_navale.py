from dataclasses import replace
from random import Random
from statistics import mean

import pytest

from games import Match
from games.board.bataille_navale.fleet import NAVIES, check, random_fleet, spelt
from games.core import Chance
from games.kit.boards.cells import read_cells
from tests.support.playing import plain, play, refusal, told, with_state
from tests.support.taps import taps_for

FLEET = "B1-D1 F1-F3 A3-B3 D3-D4 H3-H4 A5 C6 E6 G7"
CELLS = ("B1", "C1", "D1", "F1", "F2", "F3", "A3", "B3", "D3", "D4", "H3", "H4", "A5", "C6", "E6")


def battle(fleet=FLEET, **options):
    match = Match("bataille-navale", 2, options)
    play(match, fleet, fleet)
    return match


def answers(match, *shots):
    return [event.key.removeprefix("bataille-navale.") for event in play(match, *shots)]


def test_a_shot_misses_or_sinks_and_the_turn_passes_either_way():
    assert told(play(battle(), "g4", "feu a 5", "A5")) == [
        "Joueur 1 tire en G4 : à l'eau.",
        "Joueur 2 tire en A5 : **coulé !** C'était un sous-marin.",
        "Joueur 1 tire en A5 : **coulé !** C'était un sous-marin.",
    ]


def test_sinking_marks_the_water_around_the_ship():
    match = battle(rejouer="oui")
    assert answers(match, "C1", "B1", "D1") == ["hits", "hits", "sinks"]
    assert "Eau : A2 B2 C2 D2 E1 E2." in plain(match.text(None))
    assert refusal(match, 0, "E2") == "bataille-navale.known_water"
    assert refusal(match, 0, "C1") == "bataille-navale.already_shot"
    assert refusal(match, 0, "H9") == "bataille-navale.corner"
    assert refusal(match, 0, "I1") == "bataille-navale.off_grid"
    assert refusal(match, 0, "autre") == "bataille-navale.fleet_is_final"


@pytest.mark.parametrize(
    ("ship", "instead", "rule"),
    [
        ("C6", "C5", "ships_touch"),
        ("C6", "E6", "ships_touch"),
        ("C6", "H9", "corner"),
        ("C6", "C10", "off_grid"),
        ("C6", "", "wrong_ships"),
        ("C6", "C6-C7", "wrong_ships"),
        ("D3-D4", "D3-E4", "ships_lie_straight"),
        (FLEET, "C6", "place_first"),
    ],
)
def test_a_bad_fleet_is_refused_with_its_fault(ship, instead, rule):
    typed = FLEET.replace(ship, instead)
    assert refusal(Match("bataille-navale"), 1, typed) == f"bataille-navale.{rule}"


def test_a_typed_fleet_replaces_every_random_one():
    match = Match("bataille-navale", seed="redrawn")
    offered = set()
    for move in ("autre", "flotte g7, d1 – b1; F1F3 A3-B3 D3-D4 H3-H4 A5 C6 E6"):
        offered.update(*match.view(1).view.own.fleet)
        match.play(1, move)
    fleet = match.view(1).view.own.fleet
    assert spelt(*fleet) == FLEET
    assert (len(fleet), sum(map(len, fleet))) == (9, 16)
    match.play(0, "ok")
    abandoned = offered.difference(*fleet)
    assert {answers(match.copy(), str(cell))[0] for cell in abandoned} == {"misses"}


def test_redraws_are_secret_and_limited_and_acceptance_is_final():
    match = Match("bataille-navale")
    public, decision = match.view(None), match.decision(None)
    events = [event for _ in range(20) for event in match.play(1, "autre")]
    assert (match.view(None), match.decision(None)) == (public, decision)
    assert {event.to for event in events} == {(1,)}
    assert refusal(match, 1, "autre") == "bataille-navale.no_more_redraws"
    assert match.play_forced() == []  # typing a fleet is still open
    match.play(1, "accepte")
    assert refusal(match, 1, FLEET) == "core.not_your_turn"


@pytest.mark.parametrize(
    ("options", "shooters"),
    [
        ({}, [0, 1, 0, 1, 0, 1]),
        ({"salve": "3"}, [0, 0, 0, 1, 1, 1]),
        ({"rejouer": "oui"}, [0, 0, 1, 1, 0, 1]),
        ({"salve": "3", "rejouer": "oui"}, [0, 0, 0, 0, 0, 1]),
    ],
)
def test_who_fires_next(options, shooters):
    match, fired = battle(**options), []
    for shot in ("A5", "G4", "C1", "G5", "B9", "C9"):
        fired.append(match.waiting[0])
        play(match, shot)
    assert fired == shooters


def test_the_last_ship_ends_the_game_and_shows_both_fleets():
    match = battle(rejouer="oui")
    play(match, *CELLS)
    assert match.view(None).view.harbours == (None, None)
    play(match, "G7")
    assert (match.outcome.ranks, match.outcome.scores) == ((1, 2), (9, 0))
    assert plain(match.text(None)).count("B1-D1, F1-F3") == 2


def test_the_other_fleets():
    assert answers(battle("B1 D1 F1 B3 D3 F3 B5 D5 F5", flotte="livret"), "B1") == ["sinks"]
    modern = battle("A1-E1 J7-J10 A3-A5 C3-E3 A9-A10", flotte="moderne")
    assert answers(modern, "A1", "J10", "J1") == ["hits", "hits", "misses"]


def test_a_time_out_accepts_the_fleet_or_fires_the_rest_of_the_salvo():
    match = Match("bataille-navale", 2, {"salve": "3"})
    match.play(1, "accepte")
    match.timeout(0)
    assert match.state.battle.chart.shots == ()
    play(match, "B2")
    match.timeout(0)
    assert (len(match.state.battle.charts[0].shots), match.waiting) == (3, (1,))


def test_a_shot_takes_two_taps_on_the_board():
    assert Match("bataille-navale").in_private
    assert not battle().in_private
    assert taps_for(battle(), 0, "G4") == (("g", "g/4"), None)


@pytest.mark.parametrize("navy", NAVIES)
def test_random_and_imagined_fleets_are_legal_and_give_the_same_answers(navy):
    rng = Random(navy)
    for seed in map(str, range(4)):
        check(NAVIES[navy], random_fleet(NAVIES[navy], Chance(seed.encode()), "fleet"))
        match = Match("bataille-navale", 2, {"flotte": navy}, seed)
        play(match, "accepte", "accepte")
        start, shots = match.copy(), []
        while len(match.legal(match.waiting[0])) > 12 and len(match.state.battle.chart.afloat) > 1:
            shots.append(rng.choice(match.legal(match.waiting[0])))
            play(match, shots[-1])
        imagined = match.game.imagine(match.view(None).view, Chance(b"world")).harbours
        for harbour in imagined:
            check(NAVIES[navy], harbour.fleet)
        twin = with_state(start, replace(start.state, harbours=imagined))
        play(twin, *shots)
        assert twin.view(None) == match.view(None)


def test_a_robot_follows_two_hits_along_their_line():
    match = battle(rejouer="oui")
    play(match, "F2", "F3")
    assert {match.robot_move(0, level) for level in (2, 3)} <= {"F1", "F4"}


def test_each_level_needs_fewer_shots():
    def shots(level, seed):
        match = Match("bataille-navale", 2, {"flotte": "moderne"}, seed)
        play(match, "accepte", "accepte")
        while match.waiting:
            play(match, match.robot_move(match.waiting[0], level))
        return len(match.state.battle.chart.shots)

    first, second, third = (mean(shots(level, s) for s in "abcdef") for level in (1, 2, 3))
    assert first > second > third


def test_cells_are_read_whole_or_not_at_all():
    assert [str(cell) for cell in read_cells("A1b 12, c3")] == ["a1", "b12", "c3"]
    assert read_cells("a0") == read_cells("a123") == read_cells("a1 x") == []
