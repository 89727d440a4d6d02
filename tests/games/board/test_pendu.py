from hashlib import sha256

import pytest

from games import Match
from games.board.pendu import Pendu
from games.board.pendu.lexicon import normalised, words
from games.core import Speaker
from tests.support.playing import plain, play, refusal, told
from tests.support.taps import taps_for
from tools.pendu_words import blocked


def pendu(word, **options):
    match = Match("pendu", 2, options)
    play(match, word)
    return match


def shown(match, *moves):
    play(match, *moves)
    return match.view(None).view.table.slate.shown


def strokes_left(match):
    return match.state.table.strokes_left


def test_a_repeated_letter_is_named_once_for_each_copy():
    match = pendu("banane")
    assert [shown(match), shown(match, "a"), shown(match, "À")] == ["B....E", "BA...E", "BA.A.E"]
    assert told(play(match, "a")) == ["Joueur 2 propose A : il n'y en a pas d'autre."]
    assert strokes_left(match) == 9
    assert refusal(match, 1, "a") == "pendu.already_tried"


def test_with_lettres_toutes_a_letter_is_named_once_for_good():
    match = pendu("banane", lettres="toutes")
    assert shown(match, "a") == "BA.A.E"
    assert refusal(match, 1, "a") == "pendu.already_tried"


def test_the_end_letters_must_still_be_asked_for_inside_the_word():
    match = pendu("élève")
    assert [shown(match), shown(match, "e")] == ["E...E", "E.E.E"]


@pytest.mark.parametrize(
    ("typed", "word"), [("cœur", "COEUR"), ("Cæcum", "CAECUM"), (" façade ", "FACADE")]
)
def test_accents_and_ligatures_are_spelt_out(typed, word):
    assert pendu(typed).state.word == word


@pytest.mark.parametrize(
    ("typed", "rule"),
    [
        ("arc-en-ciel", "letters_only"),
        ("la mer", "letters_only"),
        ("слово", "letters_only"),
        ("mer", "word_length"),
        ("a" * 16, "word_length"),
        ("xylophage", "not_in_list"),
    ],
)
def test_a_word_that_cannot_be_set(typed, rule):
    assert refusal(Match("pendu", 2, {"dictionnaire": "oui"}), 0, typed) == f"pendu.{rule}"


def test_the_word_is_told_to_nobody_but_its_setter():
    match = Match("pendu")
    assert told(play(match, "xylophage")) == ["Joueur 1 a choisi un mot de 9 lettres."]
    assert ["XYLOPHAGE" in match.text(seat) for seat in (0, 1, None)] == [True, False, False]


@pytest.mark.parametrize("guess", ["7", "-", "🙂"])
def test_what_is_no_letter_costs_no_stroke(guess):
    match = pendu("banane")
    assert refusal(match, 1, guess) == "pendu.letters_only"
    assert strokes_left(match) == 10


def test_a_wrong_word_costs_a_stroke_once():
    match = pendu("banane")
    assert refusal(match, 1, "bateaux") == "pendu.wrong_length"
    play(match, "bougie")
    assert refusal(match, 1, "BOUGIE") == "pendu.already_tried"
    assert strokes_left(match) == 9


@pytest.mark.parametrize("strokes", [6, 10, 12])
def test_a_hanged_seeker_seeks_again(strokes):
    match = pendu("banane", traits=strokes)
    play(match, *"cdfghijklmop"[: strokes - 1])
    assert match.waiting == (1,)
    assert "BANANE" in told(play(match, "z"))[-1]
    assert (match.game.scores(match.state), match.waiting) == ((1, 0), (0,))


def test_the_finder_sets_next_and_two_manches_win():
    match = pendu("banane")
    play(match, "a", "n", "a", "n")
    assert (match.game.scores(match.state), match.waiting) == ((0, 1), (1,))
    play(match, "cœur", "coeur", "lune", "u", "n")
    assert (match.outcome.ranks, match.outcome.scores) == ((2, 1), (1, 2))
    single = pendu("banane", victoires=1)
    play(single, "banane")
    assert single.outcome.winners == (1,)


def test_alone_one_word_is_won_or_lost():
    match = Match("pendu", 1, {"traits": 6}, seed="solo")
    word, loser = match.state.word, match.copy()
    assert word not in match.text(0)
    play(match, word)
    play(loser, *[letter for letter in loser.legal(0) if letter not in word][:6])
    assert (match.outcome.winners, loser.outcome.lost) == ((0,), True)


def test_a_time_out_forfeits_and_shows_the_word():
    match = pendu("banane")
    match.timeout(1)
    assert match.outcome.winners == (0,)
    assert "Le mot était BANANE." in plain(match.text(None))


def test_every_letter_is_one_or_two_taps_away_within_four_rows():
    match = pendu("banane")
    taps = [taps_for(match, 1, letter) for letter in match.legal(1)]
    assert sorted(len(ids) for ids, typed in taps if typed is None) == [1] * 18 + [2] * 8
    assert len(match.prompt(1).rows) == 4


def test_every_word_of_the_bot_can_be_set_and_none_is_blocked():
    listed = words(1)
    assert len(set(listed)) == len(listed) > 2500
    assert all(4 <= len(word) <= 15 and normalised(word) == word for word in listed)
    assert set("".join(listed)) <= set("ABCDEFGHIJKLMNOPQRSTUVWXYZ")
    assert blocked().isdisjoint(listed)


def test_the_list_that_old_records_draw_from_never_changes():
    text = "".join(f"{word}\n" for word in words(1))
    assert sha256(text.encode()).hexdigest().startswith("bbaa8b4d8d1696c0")


@pytest.mark.parametrize("today", [1, 2])
def test_an_old_solo_record_keeps_its_word_whatever_the_revision_today(monkeypatch, today):
    record = {**Match("pendu", 1, seed="pour toujours").record(), "revision": 1}
    monkeypatch.setattr(Pendu, "revision", today)
    assert Match.replay(record).state.word == "CONSEQUENCE"
    assert Match("pendu", 1).state.word in words(today)


def test_each_level_makes_fewer_mistakes():
    def mistakes(word, level):
        match = pendu(word, victoires=1, traits=12)
        while match.waiting:
            play(match, match.robot_move(1, level))
        return 12 - strokes_left(match)

    sample = [*words(1)[::100], "xylophage"]
    first, second, third = (sum(mistakes(word, level) for word in sample) for level in (1, 2, 3))
    assert first > second > third


def test_a_lone_player_is_told_how_many_mistakes_the_word_cost():
    match = Match("pendu", 1, seed="mistakes")
    word = match.state.word
    play(match, *[letter for letter in "WKZXQJ" if letter not in word][:2], word)
    assert plain(Speaker("fr")(match.outcome.reason)) == "Gagné, avec 2 erreurs."
