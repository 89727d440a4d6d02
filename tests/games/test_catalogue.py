import pytest

from games import CATALOG, BadSetup, search
from games.core import LANGUAGES, Speaker, Text
from games.core.texts.phrasebook import GAME_TEXTS

IDS = """
dames qui-perd-gagne un-contre-tous loup-et-agneaux echecs marelle halma cinq-croix carres
bataille-navale pendu dada oie jacquet matador trictrac solitaire taquin loto osselets puce
sept-familles rami piquet piquet-voleur ecarte mistigri polignac manille whist aluette nain-jaune
vieux-garcon bataille ane menteur valets
yams 421 zanzi mille cochon bezette bidou roulette boule sept passe-dix passe-anglaise
passe-monegasque french-bank craps
"""


def test_the_box_holds_its_52_games():
    assert sorted(CATALOG) == sorted(IDS.split())
    assert len(CATALOG) == 52


@pytest.mark.parametrize(
    ("typed", "game_id"),
    [
        ("petits chevaux", "dada"),
        ("ludo", "dada"),
        ("checkers", "dames"),
        ("yahtzee", "yams"),
        ("battleship", "bataille-navale"),
        ("7 familles", "sept-familles"),
        ("echec", "echecs"),
        ("ÉCHECS", "echecs"),
        ("le jeu de l’oie", "oie"),
        ("roulete", "roulette"),
        ("tric trac", "trictrac"),
        ("bataile naval", "bataille-navale"),
        ("wist", "whist"),
    ],
)
def test_a_game_is_found_by_what_people_call_it(typed, game_id):
    assert search.find(typed).id == game_id


def test_every_id_and_every_name_finds_its_own_game():
    for game_id in CATALOG:
        names = [Speaker(language)(Text(f"{game_id}.name")) for language in LANGUAGES]
        assert [search.name_of(game_id, language) for language in LANGUAGES] == names
        assert {search.find(name).id for name in (game_id, *names)} == {game_id}


def test_every_alias_finds_its_game_or_lists_it_among_the_candidates():
    for game_id in CATALOG:
        for language in LANGUAGES:
            aliases = GAME_TEXTS.line(f"{game_id}.aliases", language)
            assert aliases == Speaker(language)(Text(f"{game_id}.aliases"))
            for alias in aliases.split(","):
                assert game_id in [game.id for game in search.suggest(alias)[:3]], alias


@pytest.mark.parametrize("typed", ["monopoly", "passe", "?", "x" * 5000])
def test_otherwise_the_nearest_are_suggested(typed):
    with pytest.raises(BadSetup) as refusal:
        search.find(typed)
    assert len(refusal.value.text["near"]) == 3
