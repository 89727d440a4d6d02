"""The measured lengths, and the forms that games take over days."""

from functools import partial

import pytest

from games import CATALOG, Match
from games.lengths import MOST_VISITS, length, options_over_days, survey
from games.lengths.playing import Plain, play_out, sample


def test_the_stored_lengths_are_those_of_todays_games():
    stored = {game: kept["mark"] for game, kept in survey.stored().items()}
    stale = [game.id for game in CATALOG.values() if stored.pop(game.id, "") != survey.mark(game)]
    assert not stale, f"run python -m benchmarks.visits --write {' '.join(stale)}"
    assert not stored, "these games are gone"


def test_over_days_no_game_of_chance_takes_more_than_thirty_visits_and_no_game_of_skill_is_cut():
    for game in CATALOG.values():
        for players in game.players:
            for known in (players, None):
                added = options_over_days(game, known, game.with_opponents)
                if game.nature == "skill":
                    assert not added
                else:
                    for form in (added, game.presets["court"]):
                        visits = length(game, players, {**game.with_opponents, **form}).visits
                        # A bank that goes round twelve players takes three coups from each.
                        most = 33 if game.family == "casino" and players == 12 else MOST_VISITS
                        assert visits <= most, (game.id, players, form)


@pytest.mark.parametrize(
    ("game", "players", "chosen", "added"),
    [
        ("polignac", 4, {}, {"cible": "10", "donnes": "3"}),
        ("polignac", 4, {"cible": "20"}, {}),
        ("piquet", 2, {"cible": "221"}, {}),
        ("piquet", 2, {"compte": "classique"}, {"donnes": "2"}),
        ("ecarte", 2, {}, {}),
        ("menteur", 4, {}, {}),
        ("menteur", 2, {}, {"poses": "50"}),
        ("menteur", None, {}, {"poses": "50"}),
        ("yams", 3, {"grille": "moderne"}, {"simultane": "oui"}),
        ("yams", 3, {"simultane": "non"}, {}),
    ],
)
def test_a_short_form_is_added_only_to_a_long_game_whose_length_nobody_chose(
    game, players, chosen, added
):
    assert options_over_days(CATALOG[game], players, chosen) == added


@pytest.mark.parametrize(
    ("game", "players", "options"),
    [
        ("zanzi", 5, {"manches": "9"}),
        ("mistigri", 4, {"donnes": "5"}),
        ("manille", 4, {"donnes": "3"}),
    ],
)
def test_the_estimate_is_near_the_truth_where_nothing_was_measured(game, players, options):
    played = sample(partial(survey.start, CATALOG[game], players, options), 1)
    estimate = length(CATALOG[game], players, options)
    assert estimate.visits == pytest.approx(played.visits, rel=0.25)
    assert estimate.moves == pytest.approx(played.moves, rel=0.25)


def test_every_value_of_every_option_has_a_length():
    for game in CATALOG.values():
        for option in survey.length_options(game):
            for value in (*option.samples, *map(str, option.numbers[2:3])):
                for form in ({}, game.presets["court"]):
                    figures = length(game, max(game.players), {**form, option.id: value})
                    assert 0 <= min(figures) <= figures.moves < 100_000, (game.id, option.id, value)


@pytest.mark.parametrize("game", ["yams", "osselets"])
def test_turns_taken_at_once_need_one_visit_and_meet_the_same_dice(game):
    together, in_turn = (Match(game, 3, {"simultane": on}, "dice") for on in ("oui", "non"))
    assert together.waiting == (0, 1, 2)
    assert play_out(together, Plain())[:2] == (1, 1)
    assert play_out(in_turn, Plain()).visits >= 3
    assert together.outcome.scores == in_turn.outcome.scores
