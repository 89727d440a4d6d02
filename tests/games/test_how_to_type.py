"""The examples of typed moves are those of the table's own rules."""

import re

import pytest

from games import CATALOG, IllegalMove, Match
from games.core import LANGUAGES, Speaker
from tests.support.playing import refusal


def examples(text):
    return re.findall(r"`([^`]+)`", text)


def suggested(match, language="fr"):
    return examples(Speaker(language)(match.game.how_to_type(match.setup)))


@pytest.mark.parametrize(
    ("game", "example", "having", "lacking"),
    [
        ("yams", "6", "grille=livret", "grille=courte"),
        ("dames", "souffle 27", "prise=souffle", "prise=majoritaire"),
        ("dames", "42-37", "rangs=2", "rangs=4"),
        ("echecs", "0-0", "regles=fide", "regles=livret"),
        ("jacquet", "21-sortie", "fin=sortie", "fin=rentree"),
        ("matador", "garde", "matador=choix", "matador=cumul"),
        ("trictrac", "marque 4", "ecoles=oui", "ecoles=non"),
        ("aluette", "signes aucun", "signes=manuel", "signes=auto"),
        ("aluette", "7c + vache", "signes=auto", "signes=non"),
        ("ane", "joue", "par_tour=toutes", "par_tour=une"),
        ("manille", "montre", "forme=parlee", "forme=muette"),
        ("manille", "coinche", "forme=coinchee", "forme=encheres"),
        ("rami", "ouvre", "forme=moderne", "forme=livret"),
        ("rami", "echange 6♦", "echange_joker=oui", "echange_joker=non"),
        ("mille", "stop", "relances=oui", "relances=non"),
        ("osselets", "large", "variante=simple", "variante=ramassage"),
        ("french-bank", "as 1", "pari_as=oui", "pari_as=non"),
        ("passe-anglaise", "lance", "banque=aucune", "banque=maison"),
        ("passe-monegasque", "10", "banque=maison", "banque=tournante"),
        ("solitaire", "indice", "indices=oui", "indices=non"),
        ("taquin", "annuler", "annulations=20", "annulations=0"),
    ],
)
def test_a_move_is_suggested_only_where_it_exists(game, example, having, lacking):
    for setting, expected in ((having, True), (lacking, False)):
        match = Match(game, options=dict([setting.split("=")]))
        assert (example in suggested(match)) == expected


@pytest.mark.parametrize(("game", "options"), [("yams", {"grille": "courte"}), ("jacquet", {})])
def test_an_unreadable_move_is_answered_with_the_examples(game, options):
    match = Match(game, options=options)
    with pytest.raises(IllegalMove) as refused:
        match.play(match.waiting[0], "%%%")
    assert examples(Speaker("fr")(refused.value.text)) == suggested(match)


@pytest.mark.parametrize("game", CATALOG.values(), ids=CATALOG)
def test_the_examples_are_short_in_every_form(game):
    for given in ({}, *game.presets.values()):
        setup = game.setup(game.usual_players, given)
        for language in LANGUAGES:
            text = Speaker(language)(game.how_to_type(setup))
            assert examples(text)
            assert len(text) <= 300


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("banque", ["maison", "tournante"])
@pytest.mark.parametrize("game", ["boule", "roulette", "sept", "passe-dix", "french-bank"])
def test_every_suggested_bet_can_be_placed(game, banque, language):
    match = Match(game, options={"banque": banque})
    for example in suggested(match, language):
        assert match.copy().play(match.waiting[0], example, language=language)


def test_a_bet_on_no_spot_is_answered_with_this_tables_spots():
    match = Match("french-bank", 1, {"pari_as": "oui"})
    assert refusal(match, 0, "rouge 10") == "bank.no_such_spot"
    with pytest.raises(IllegalMove, match="aces 1"):
        match.play(0, "rouge 10")
