"""A rules page tells the game as this table plays it."""

import re
from dataclasses import replace
from random import Random

import pytest

from games import CATALOG, rulebook
from games.core import LANGUAGES, Speaker
from tests.support.playing import plain

each_game = pytest.mark.parametrize("game", CATALOG.values(), ids=CATALOG)

ROTATING = {"banque": "tournante"}
# An option that belongs to one form of its game, and that form.
FORMS = {
    ("manille", "sans_atout_double"): {"forme": "coinchee"},
    ("osselets", "face"): {"variante": "retournette"},
    ("passe-anglaise", "auto"): {"banque": "aucune"},
    ("passe-monegasque", "auto"): ROTATING,
    ("passe-monegasque", "mise"): ROTATING,
    ("craps", "main"): ROTATING,
    ("french-bank", "main"): ROTATING,
    **{(game.id, "tours"): ROTATING for game in CATALOG.values() if game.family == "casino"},
}
POSITIONS = {"echecs": "4k3/8/8/8/8/8/8/R3K3 b - - 0 1"}


def page(game, players, given, language="en"):
    setup = game.setup(players, given)
    return plain("\n\n".join(rulebook.prose(game, setup, Speaker(language))))


def values_of(game, option):
    if option.free:
        return {option.default, POSITIONS.get(game.id, "B:W31,32:B19,20")}
    return {*option.samples, *map(str, option.numbers if len(option.numbers) < 8 else ())}


@each_game
def test_every_value_of_every_option_has_its_own_prose(game):
    # `auto` is the same as some value for one number of players, and never for both of these.
    counts = {min(game.players), max(game.players)}
    for option in game.options:
        form, values = FORMS.get((game.id, option.id), {}), values_of(game, option)
        for language in LANGUAGES:
            pages = {
                tuple(page(game, n, {**form, option.id: value}, language) for n in counts)
                for value in values
            }
            assert len(pages) == len(values), (option.id, language)


@each_game
def test_no_page_is_a_wall_of_text_or_shows_a_seam(game):
    lot = Random(game.id)
    drawn = [{o.id: lot.choice(o.samples) for o in game.options} for _ in range(4)]
    for given in ({}, *game.presets.values(), *drawn):
        for language in LANGUAGES:
            told = page(game, lot.choice(game.players), given, language)
            assert max(map(len, told.split("\n\n"))) <= 1000
            assert max(map(len, told.splitlines())) <= 600
            assert not re.search(r"(?m)^ | $|  |\n\n\n| [,.]|,[,.]", told)


@each_game
def test_the_defaults_depart_from_tradition_wherever_its_preset_says_and_the_preset_nowhere(game):
    preset = game.presets.get("livret", {})
    usual, traditional = (game.setup(game.usual_players, o) for o in ({}, preset))
    assert {d.option.id: d.traditional for d in rulebook.departures(game, usual)} == preset
    assert rulebook.departures(game, traditional) == []


@pytest.mark.parametrize(
    ("game_id", "players", "given", "departures"),
    [
        ("yams", 2, {"grille": "moderne"}, []),
        ("sept-familles", 2, {}, [("demande", 2)]),
        ("sept", 1, {}, [("banque", 2)]),
        ("jacquet", 2, {"fin": "rentree"}, [("doublets", 2), ("postillon", 2)]),
    ],
)
def test_only_a_departure_that_matters_at_this_table_is_named(game_id, players, given, departures):
    game = CATALOG[game_id]
    found = rulebook.departures(game, game.setup(players, given))
    assert [(each.option.id, each.least_players) for each in found] == departures


@pytest.mark.parametrize(
    ("game_id", "players", "given", "said", "unsaid"),
    [
        ("yams", 2, {"sacrifice": "force"}, "only when no free box would score", "for 0"),
        ("yams", 2, {"sacrifice": "force", "grille": "moderne"}, "do not fit, for 0", "Minus"),
        ("yams", 1, {"grille": "courte"}, "grid of 5 boxes", "Sixes"),
        ("bataille-navale", 2, {"flotte": "livret"}, "a ship was there", "Hit"),
        ("dames", 2, {"position": "B:W31:B19"}, "position set for this table", "White starts"),
        ("pendu", 1, {}, "drawn at random", "other player"),
        ("cochon", 2, {"des": "3"}, "4, 2 and 1 give the ear", "6 and 1"),
        ("sept-familles", 2, {}, "Everyone gets 7 cards", "All the cards are dealt"),
        ("menteur", 5, {}, "All 52 cards", "32"),
        ("polignac", 7, {}, "gets 4, from a pack of 32 less the 7s", "red"),
        ("aluette", 4, {"signes": "non"}, "plays without them", "wink"),
        ("nain-jaune", 5, {"mise": 3}, "after 5 deals. You bring 1,125", "15 jetons"),
        ("manille", 4, {"forme": "encheres", "coupe": "toujours"}, "higher, nor trump.", "Two"),
        ("manille", 4, {"forme": "encheres"}, "someone reaches 100 points", "50"),
        ("roulette", 4, ROTATING, "your share, 33 at the start", "table is open"),
        ("solitaire", 1, {"depart": "tire", "indices": "non"}, "removed at random", "Hint"),
    ],
)
def test_a_page_tells_this_tables_rules_and_no_others(game_id, players, given, said, unsaid):
    told = page(CATALOG[game_id], players, given)
    assert said in told
    assert unsaid not in told


REVISED = {game.id for game in CATALOG.values() if game.revision > 1}
SAME_RULES = {"matador", "trictrac"}  # only the labels of their throws have changed


@pytest.mark.parametrize("game_id", sorted(REVISED - SAME_RULES))
@pytest.mark.parametrize("language", LANGUAGES)
def test_a_game_begun_before_a_rule_changed_is_told_its_old_rule(game_id, language):
    game, say = CATALOG[game_id], Speaker(language)
    setup = game.setup(game.usual_players, {})
    assert rulebook.prose(game, replace(setup, revision=1), say) != rulebook.prose(game, setup, say)
