from collections import Counter
from fractions import Fraction

import pytest

from games.core import Speaker
from tests.support.games.betting import gain, played_odds, rules_page, table, window
from tests.support.playing import refusal, told
from tests.support.taps import taps_for

SPINS = [(Fraction(1, 37), (number,)) for number in range(37)]
CHANCES_SIMPLES = {"rouge", "noir", "pair", "impair", "manque", "passe"}


def test_all_161_spots_give_the_house_one_jeton_in_37():
    found = played_odds("roulette", SPINS)
    assert {mean for _, mean in found.values()} == {Fraction(-1, 37)}
    covered = Counter(chance * 37 for chance, _ in found.values())
    assert covered == {1: 37, 2: 60, 3: 14, 4: 23, 6: 11, 12: 6, 24: 4, 18: 6}


def test_partage_halves_the_edge_on_the_chances_simples_alone():
    for spot, (_, mean) in played_odds("roulette", SPINS, zero="partage").items():
        assert mean == Fraction(-1, 74 if spot in CHANCES_SIMPLES else 37)


@pytest.mark.parametrize(
    ("spot", "numbers"),
    [
        ("rouge", [1, 3, 5, 7, 9, 12, 14, 16, 18, 19, 21, 23, 25, 27, 30, 32, 34, 36]),
        ("impair", range(1, 37, 2)),
        ("passe", range(19, 37)),
        ("colonne 2", range(2, 37, 3)),
        ("colonnes 2-3", [n for n in range(1, 37) if n % 3 != 1]),
        ("douzaine 3", range(25, 37)),
        ("13-36", range(13, 37)),
        ("31-36", range(31, 37)),
        ("32-33-35-36", [32, 33, 35, 36]),
        ("1-4", [1, 4]),
    ],
)
def test_a_spot_wins_on_its_own_numbers(spot, numbers):
    assert [n for n in range(37) if gain("roulette", f"{spot} 2", n) > 0] == list(numbers)


def test_the_result_says_who_won_what_and_why():
    match = table("roulette", 17, players=3)
    events = window(match, "17 2, 17-20 4, rouge 10, 1-24 6", "pair 5", "pair 5")
    assert told(events, names=["Alice", "Bob", "Chloé"])[-4:-1] == [
        "Rien ne va plus ! Le 17 : noir, impair et manque.",
        "Alice gagne 131 jetons : +70 sur le 17, +68 sur le cheval 17-20,"
        " +3 sur les douzaines 1–24 et −10 sur rouge.",
        "Bob et Chloé perdent 5 jetons par personne sur pair.",
    ]


def test_zero_beats_the_chances_simples():
    assert gain("roulette", "pair 10, manque 10", 0) == -20
    assert gain("roulette", "noir 5, 0-1-2-3 1", 0) == 3
    assert gain("roulette", "noir 5, 0-1-2-3 1", 0, zero="partage") == 5


def test_the_limit_is_on_the_whole_slip():
    match = table("roulette", mise_max=100, cave=200)
    match.play(0, "rouge 60")
    assert refusal(match, 0, "rouge 60") == "bank.over_limit"
    assert refusal(match, 0, "noir 40, 17 1") == "bank.over_limit"


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("rouge -5", "amounts.at_least_one"),
        ("rouge -5x", "amounts.unreadable"),
        ("rouge 0", "amounts.at_least_one"),
        ("rouge 2.5", "amounts.not_whole"),
        ("rouge 2,5", "amounts.not_whole"),
        ("rouge 1e9", "amounts.unreadable"),
        ("rouge 5²", "amounts.unreadable"),
        ("rouge " + "9" * 30, "core.too_large"),
        ("17 -5", "amounts.at_least_one"),
        ("17 20 4", "core.ambiguous_number"),
        ("rouge 10 noir", "amounts.unreadable"),
        ("rouge", "bank.needs_stake"),
        ("rouge 5, 17", "bank.needs_stake"),
        ("37 5", "bank.no_such_spot"),
        ("3-4 5", "bank.no_such_spot"),
        ("3-4-6-7 5", "bank.no_such_spot"),
        ("colonnes 1-3 4", "bank.no_such_spot"),
        ("colonnes 1-2 5", "bank.even_stakes_only"),
        ("rouge 96", "bank.over_stack"),
    ],
)
def test_a_bad_bet_is_refused_and_the_slip_stays(typed, cause):
    match = table("roulette")
    match.play(0, "noir 5")
    assert refusal(match, 0, typed) == cause


@pytest.mark.parametrize(
    ("move", "spellings"),
    [
        (
            "rouge 10",
            ["RED 10", "10 rouge", "mise 10 sur rouge", "bet 10 on red", "10 jetons sur rouge"],
        ),
        ("17 5", ["5 sur le 17", "plein 17 5", "17 5 jetons"]),
        ("17 100", ["17 tout", "all on 17"]),
        ("17-20 4", ["cheval 20/17 4", "17 - 20 4", "17–20 4"]),
        ("1-2-4-5 2", ["carré 1-5 2", "5-4-2-1 2"]),
        ("1-6 1", ["sixain 1-2-3-4-5-6 1"]),
        ("13-24 5", ["douzaine 2 5", "d2 5", "douzaine 13-24 5"]),
        ("manque 5", ["1-18 5", "low 5"]),
        ("colonne2 5", ["colonne 2 5", "C2 5", "column 2 5"]),
        ("7 5, 14 5, 21 5", ["7, 14, 21 5", "7,14,21 5", "7 5; 14 5;21 5"]),
        ("confirme", ["Valider", "ok", "confirm"]),
    ],
)
def test_bets_are_typed_in_many_ways(move, spellings):
    match = table("roulette")
    assert {match.game.read(match.view(0).view, typed, None) for typed in spellings} == {move}


def test_only_a_chip_across_several_numbers_needs_the_form():
    match = table("roulette")
    assert taps_for(match, 0, "rouge 5") == (("@rouge",), None)
    for spot in (*range(37), "manque", "passe", "1-12", "colonne3"):
        assert taps_for(match, 0, f"{spot} 5") == ((f"@{spot}",), None)
    assert taps_for(match, 0, "25-36 25") == (("=25", "@25-36"), None)
    assert taps_for(match, 0, "17-20 4") == (("autre",), ("17-20", "4"))


def test_the_rules_page_gives_the_odds_in_force():
    page = rules_page(table("roulette", zero="partage"), Speaker("fr"))
    assert "paie 35, gagne 1 fois sur 37 ; l'avantage de la banque est de 1/37 (2,70 %)" in page
    assert "paie 1, gagne 18 fois sur 37 ; l'avantage de la banque est de 1/74 (1,35 %)" in page
    assert rules_page(table("roulette"), Speaker("fr")).count("1/37") == 1


def test_a_menu_line_gives_the_colour_and_the_pay():
    prompt, say = table("roulette").prompt(None), Speaker("en")
    lines = [say(prompt.find(f"@{spot}").label) for spot in ("0", "17", "36", "13-24")]
    assert lines == ["🟢 0 (pays 35)", "⚫ 17 (pays 35)", "🔴 36 (pays 35)", "Dozen 13–24 (pays 2)"]


@pytest.mark.parametrize("bank", ["maison", "tournante"])
def test_the_last_row_leaves_room_for_the_table_s_own_button(bank):
    assert len(table("roulette", players=2, banque=bank).prompt(1).rows[-1]) == 4


def test_the_status_counts_the_coups_of_a_bank_turn():
    match = table("roulette", players=2, banque="tournante")
    match.play(1, "confirme")
    assert (
        Speaker("en")(match.game.status(match.view(None).view)[1]) == "Round 2 of 3 for this bank."
    )
