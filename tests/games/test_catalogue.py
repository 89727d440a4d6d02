from types import SimpleNamespace

import pytest

from games import CATALOG, BadSetup, Match, search
from games.catalog.missing import MISSING
from games.core import LANGUAGES, Speaker, Text, fold
from games.core.texts.phrasebook import GAME_TEXTS
from tests.support.playing import plain

IDS = """
backgammon quatre-en-ligne
dames qui-perd-gagne un-contre-tous loup-et-agneaux echecs marelle halma cinq-croix carres
bataille-navale pendu dada oie jacquet matador trictrac solitaire taquin loto osselets puce
sept-familles rami piquet piquet-voleur ecarte mistigri polignac manille whist aluette nain-jaune
vieux-garcon bataille ane menteur valets belote tarot
huit-americain president
yams 421 zanzi mille cochon bezette bidou roulette boule sept passe-dix passe-anglaise
passe-monegasque french-bank craps blackjack
"""


def test_the_box_holds_its_games():
    assert sorted(CATALOG) == sorted(IDS.split())


@pytest.mark.parametrize(
    ("typed", "game_id"),
    [
        ("petits chevaux", "dada"),
        ("ludo", "dada"),
        ("checkers", "dames"),
        ("yahtzee", "yams"),
        ("battleship", "bataille-navale"),
        ("7 familles", "sept-familles"),
        ("dame", "dames"),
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
    for game in CATALOG.values():
        for language in LANGUAGES:
            aliases = GAME_TEXTS.line(f"{game.id}.aliases", language)
            assert aliases == Speaker(language)(Text(f"{game.id}.aliases"))
            for alias in aliases.split(","):
                assert search.Named(game) in search.suggest(alias)[:3], alias


@pytest.mark.parametrize(
    ("typed", "option", "value"),
    [
        ("manille coinchée", "forme", "coinchee"),
        ("la Manille coinche", "forme", "coinchee"),
        ("manille muette", "forme", "muette"),
        ("rami 51", "forme", "moderne"),
        ("rami51", "forme", "moderne"),
        ("rami", "forme", "livret"),
        ("yahtzee", "grille", "moderne"),
        ("Go Fish", "pioche", "oui"),
        ("gomoku", "but", "premier"),
        ("8-puzzle", "taille", "3"),
        ("retournette", "variante", "retournette"),
    ],
)
def test_a_name_carries_its_options(typed, option, value):
    assert Match(typed).options[option] == value


def test_every_variant_is_found_and_playable():
    for game in CATALOG.values():
        for name, options in game.variants.items():
            assert search.look_up(name).options == options
            match = Match(name)
            assert (match.game, dict(match.options)) == (game, {**match.options, **options})
    assert Match("rami 51", options={"forme": "livret"}).options["forme"] == "livret"


def refused(typed):
    with pytest.raises(BadSetup) as refusal:
        Match(typed)
    return plain(Speaker("en")(refusal.value.text))


@pytest.mark.parametrize(
    ("typed", "answer"),
    [
        ("poker", "“poker” is not in the box. Try its cousin: Bidou."),
        ("bataille corse", "“bataille corse” is not in the box. Try its cousin: War."),
        ("bataile corse", "“bataile corse” is not in the box. Try its cousin: War."),
        ("yatzy", "“yatzy” is not in the box. Try its cousin: Yahtzee."),
        ("go", "“go” is not in the box."),
        ("monopoly", "No game in the box is called “monopoly”."),
        ("?", "No game in the box is called “?”."),
        ("x" * 5000, f"No game in the box is called “{'x' * 40}”."),
    ],
    ids=lambda text: text[:20],
)
def test_what_is_not_in_the_box_is_said_so(typed, answer):
    assert refused(typed) == answer


@pytest.mark.parametrize(
    ("typed", "near"),
    [("passe", "Passe dix"), ("rami 500", "Rummy"), ("bataille belge", "War"), ("nain", "Dwarf")],
)
def test_what_is_only_alike_is_offered_and_never_opened(typed, near):
    assert near in refused(typed)


def test_no_missing_game_opens_another_and_every_cousin_is_known():
    for line, cousins in MISSING.items():
        first, *others = line.split(", ")
        for name in (first, *others):
            meant = search.suggest(name)[0]
            if isinstance(meant, search.Missing):
                assert "is not in the box" in refused(name)
                assert bool(meant.cousins) == bool(cousins)
            else:
                assert meant.game.id == fold(first).replace(" ", "-")


def test_adding_a_game_retires_its_answer(monkeypatch, request):
    newcomer = type("Poker", (), {"id": "poker", "variants": {}})()
    monkeypatch.setattr(search, "CATALOG", {**CATALOG, "poker": newcomer})
    monkeypatch.setattr(search, "name_of", lambda game_id, _: game_id)
    monkeypatch.setattr(search, "GAME_TEXTS", SimpleNamespace(line=lambda key, _: key))
    search._index.cache_clear()
    request.addfinalizer(search._index.cache_clear)
    assert search.find("Poker") is search.find("texas hold’em") is newcomer
