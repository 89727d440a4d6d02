"""What holds at every banked game."""

from collections import Counter
from contextlib import suppress
from random import Random

import pytest

from games import CATALOG, IllegalMove, Match
from games.core import Chance, Speaker
from games.kit.banking import BankedGame
from games.kit.banking.odds import odds
from tests.support.games.betting import rules_page

BANKED = [game.id for game in CATALOG.values() if isinstance(game, BankedGame)]


def variants(game, banque):
    presets = [{}, *CATALOG[game].presets.values()]
    return [{**preset, "banque": banque} for preset in presets if "banque" not in preset]


@pytest.mark.parametrize("game", BANKED)
def test_no_bet_beats_the_house(game):
    for options in variants(game, "maison"):
        tapis = Match(game, 1, options).state.tapis
        assert max(odds(tapis, spot).mean for spot in tapis.bets) <= 0


# The chi-square value that a fair throw exceeds once in a thousand, by degrees of freedom.
@pytest.mark.parametrize(
    ("game", "freedom", "bound"),
    [("boule", 8, 26.12), ("sept", 20, 45.31), ("roulette", 36, 67.99), ("passe-dix", 55, 93.17)],
)
def test_the_throws_are_fair(game, freedom, bound):
    tapis, chance, count = Match(game, 1).state.tapis, Chance(b"fair"), 4320
    seen = Counter(tapis.throw(chance, f"coup/{number}/1") for number in range(count))
    ways = sum(tapis.throws.values())
    expected = {throw: count * weight / ways for throw, weight in tapis.throws.items()}
    assert len(expected) == freedom + 1
    assert sum((seen[throw] - due) ** 2 / due for throw, due in expected.items()) < bound


@pytest.mark.parametrize("game", BANKED)
def test_pontes_who_stake_all_they_may_never_break_a_bank(game):
    for number, options in enumerate(variants(game, "tournante") * 2):
        rng = Random(number)
        match = Match(game, 4, {**options, "cave": 40, "tours": 1}, seed=str(number))
        while not match.outcome:
            state, seat = match.state, match.waiting[0]
            for stake in (1, "tout", "tout"):
                with suppress(IllegalMove):
                    match.play(seat, f"{rng.choice([*state.tapis.on_offer(state.point)])} {stake}")
            try:
                match.play(seat, "confirme")
            except IllegalMove:  # a compulsory stake is missing, or there is only a throw to make
                match.timeout(seat) if match.window else match.play(seat, "lance")
            heaps = match.game.jetons(match.state)
            assert min(heaps) >= 0
            assert sum(heaps) == (0 if match.outcome else 160)
        assert any(match.outcome.jetons)


@pytest.mark.parametrize("game", BANKED)
@pytest.mark.parametrize("level", [1, 2, 3])
def test_robots_bet_and_finish_a_game(game, level):
    options = {**CATALOG[game].presets["court"], "banque": "tournante"}
    match = Match(game, 3, options, seed="robots")
    while match.waiting:
        match.play(match.waiting[0], match.robot_move(match.waiting[0], level))
    assert any(
        event.key == "bank.wins" or event.key == "bank.loses"
        for line in match.lines
        for event in line.events
    )


@pytest.mark.parametrize(
    ("game", "option", "words"),
    [
        ("boule", {"manque_passe": "oui"}, "**Low**: 1 to 4"),
        ("craps", {"rapide": "oui"}, "second throw"),
        ("craps", {"bande_a": "champ"}, "pays double"),
        ("craps", {"banque": "tournante"}, "must bet"),
        ("french-bank", {"pari_as": "oui"}, "also bet"),
        ("passe-monegasque", {"banque": "tournante"}, "placed for you"),
        ("roulette", {"zero": "partage"}, "only half"),
        ("roulette", {"banque": "tournante"}, "can win 35"),
    ],
)
def test_the_rules_page_tells_only_the_rules_in_force(game, option, words):
    assert words in rules_page(Match(game, 2, option), Speaker("en"))
    assert words not in rules_page(Match(game, 2), Speaker("en"))
