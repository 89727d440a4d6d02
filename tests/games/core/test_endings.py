"""The ends that are the same in every game: the last one standing, calling off, a fault."""

import pytest

from games import CATALOG, BadSetup, IllegalMove, Match, RulesFault
from games.core import Chance, OpenGame

MATE = "R5k1/5ppp/8/8/8/8/8/4K3 b - - 0 1"
# A casino game has a closed table only if it changes for named opponents.
LARGER = [
    game
    for game in CATALOG.values()
    if max(game.players) > 2 and (game.family != "casino" or game.with_opponents)
]


def deserted(game, last):
    options = {"banque": "tournante"} if isinstance(game, OpenGame) else {}
    match = Match(game, max(3, min(game.players)), options, "seed")
    for seat in range(match.players):
        if seat != last:
            match.leave(seat)
    return match


@pytest.mark.parametrize("game", LARGER, ids=lambda game: game.id)
@pytest.mark.parametrize("goes", [Match.leave, Match.unseat])
def test_the_last_one_at_a_larger_table_has_won(game, goes):
    match = deserted(game, last=1)
    goes(match, 1)
    assert (match.outcome.winners, match.outcome.closed_early) == ((1,), False)
    assert sum(match.outcome.jetons) == 0
    assert "Everyone else had left the table: Player 2 wins." in match.text(None, "en")
    assert Match.replay(match.record()).outcome == match.outcome


def test_the_last_one_has_won_when_their_time_runs_out_too():
    match = deserted(CATALOG["yams"], last=2)
    while not match.outcome:
        match.timeout(match.waiting[0])
    assert (match.outcome.ranks, match.record()["moves"][-1]) == ((2, 2, 1), "2 !last")


def test_the_last_one_takes_the_cagnotte():
    match = deserted(CATALOG["rami"], last=2)
    match.leave(2)
    assert match.outcome.jetons == (-1, -1, 2)


def test_an_old_record_in_which_everyone_left_is_still_closed_early():
    match = Match("yams", 3).followed_by(["0 !leave", "1 !leave", "2 !timeout"])
    assert (match.outcome.closed_early, match.outcome.winners) == (True, ())


def test_a_record_cannot_claim_the_win_while_others_are_present():
    with pytest.raises(BadSetup):
        Match("yams", 3).followed_by(["0 !leave", "1 !last"])


def test_a_game_of_skill_begins_when_each_side_has_moved_and_stays_begun():
    match, begun = Match("echecs"), []
    for step in ("0 e2e4", "0 !takeback", "0 d2d4", "1 d7d5", "0 !takeback"):
        match = match.followed_by([step])
        begun.append(match.begun)
    assert begun == [False, False, False, True, True]
    with pytest.raises(IllegalMove, match="has begun"):
        match.call_off()


def test_only_games_with_no_chance_and_no_secret_wait_to_begin():
    assert {game for game in CATALOG if not Match(game).begun} == {
        "carres",
        "cinq-croix",
        "dames",
        "echecs",
        "halma",
        "loup-et-agneaux",
        "marelle",
        "quatre-en-ligne",
        "qui-perd-gagne",
        "un-contre-tous",
    }


def test_a_game_called_off_counts_for_nothing():
    match = Match("dames")
    match.play(0, "32-28")
    match.call_off()
    assert (match.outcome.closed_early, match.outcome.winners) == (True, ())
    assert "called off before each side had moved: it counts for nothing" in match.text(0, "en")
    assert Match.replay(match.record()).outcome == match.outcome


@pytest.mark.parametrize(
    ("game", "options", "sets"),
    [
        ("echecs", {"position": MATE}, True),
        ("echecs", {"regles": "livret"}, False),
        ("dames", {"position": "W:W31:B1"}, True),
        ("dames", {"rangs": "2"}, False),
        ("qui-perd-gagne", {"position": "W:W31:B1"}, True),
        ("un-contre-tous", {"depart": "20"}, True),
    ],
)
def test_a_game_says_which_options_set_its_position(game, options, sets):
    assert CATALOG[game].sets_position(options) is sets


def test_no_default_sets_a_position_and_all_free_text_does():
    for game in CATALOG.values():
        assert not game.sets_position(Match(game).options)
        assert all(option.sets_position for option in game.options if option.free)


@pytest.mark.parametrize(("game", "position"), [("echecs", MATE), ("dames", "B:W46,47,41:B36")])
def test_a_finished_position_is_refused_but_an_old_record_of_one_replays(game, position):
    with pytest.raises(BadSetup, match="nothing left to play"):
        Match(game, options={"position": position})
    old = Match(game).record() | {"revision": 1, "options": {"position": position}}
    assert Match.replay(old).outcome.winners == (0,)


def broken(monkeypatch, game, method):
    match = Match(game, 2)
    monkeypatch.setattr(type(match.game), method, lambda *_: 1 / 0)
    return match


@pytest.mark.parametrize(
    ("game", "method", "act"),
    [
        ("dames", "play", lambda match: match.play(0, "32-28")),
        ("dames", "outcome", lambda match: match.play(0, "32-28")),
        ("dames", "forced_move", Match.play_forced),
        ("dames", "stop", Match.abort),
        ("yams", "default_move", lambda match: match.timeout(match.waiting[0])),
    ],
)
def test_a_crash_in_the_rules_is_a_rules_fault(monkeypatch, game, method, act):
    match = broken(monkeypatch, game, method)
    with pytest.raises(RulesFault) as fault:
        act(match)
    assert isinstance(fault.value.__cause__, ZeroDivisionError)
    assert match.lines == []


def test_a_forced_move_that_the_rules_refuse_is_their_fault(monkeypatch):
    match = Match("dames")
    monkeypatch.setattr(type(match.game), "forced_move", lambda *_: "31-22")
    with pytest.raises(RulesFault):
        match.play_forced()


@pytest.mark.parametrize(
    ("method", "act"),
    [
        ("read", lambda match: match.play(0, "32-28")),
        ("describe", lambda match: match.text(0)),
        ("prompt", lambda match: match.prompt(0)),
    ],
)
def test_a_crash_in_reading_or_showing_is_not(monkeypatch, method, act):
    with pytest.raises(ZeroDivisionError):
        act(broken(monkeypatch, "dames", method))


@pytest.mark.parametrize(
    "game", [game for game in CATALOG.values() if game.family == "casino"], ids=lambda game: game.id
)
def test_a_player_is_broke_once_their_last_jeton_is_lost(game):
    went_broke = 0
    for seed in range(12):
        match = Match(game, 1, seed=str(seed), funds=[2])
        assert not match.is_broke(0)
        while not match.outcome and sum(game.jetons(match.state)):
            assert not match.is_broke(0)
            moves = [move for move in match.legal(0) if move not in ("recave", "encaisse")]
            match.play(0, Chance(b"bets").pick(f"{seed}/{len(match.lines)}", moves))
        if not match.outcome:
            assert match.is_broke(0)
            match.play(0, "recave")
            assert not match.is_broke(0)
            went_broke += 1
    assert went_broke
    assert not Match("yams").is_broke(0)
