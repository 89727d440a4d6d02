import json
import re
from collections import Counter
from fractions import Fraction
from random import Random

import pytest

from games import IllegalMove, Match, rulebook
from games.casino.blackjack import strategy
from games.casino.blackjack.hands import SHOE, Hand
from games.core import Speaker
from tests.support.games.blackjack import dealt
from tests.support.playing import plain, play, refusal, told


@pytest.mark.parametrize(
    ("shoe", "moves", "gain"),
    [
        ("♠AR ♥957", "", 15),
        ("8♠ 8♥ 10♦ 3♣ 9♣ R♣ 9♦", "separe double reste", 10),
        ("8♠ 8♥ 10♦ 3♣ 9♣ R♣ A♦", "separe double reste", -30),
        ("♠R9 ♥AD", "assure reste", 0),
        ("♠R9 ♥A6", "assure reste", 5),  # the croupier stands on a soft 17
        ("♠AR ♥AD", "refuse", 0),
        ("♠AR ♥AD", "assure", 10),
        ("♠R6 6♥ ♣RDV", "carte", -10),  # bust first, though the croupier busts too
        ("♠R2 6♥ ♣DV", "reste", 10),
        ("♠R8 ♥R8", "reste", 0),
        ("♠R5 R♥ 6♣ A♥", "carte", -10),  # 21 is no match for a blackjack
        ("A♠ A♥ 9♦ R♣ D♣ R♦", "separe", 20),  # nor is it one after a split
        ("A♠ A♥ 9♦ A♣ 2♣ 3♣ 4♣ R♦", "separe separe", -30),
    ],
)
def test_what_a_stake_of_ten_is_paid(shoe, moves, gain):
    match = dealt(shoe, *moves.split())
    assert (match.state.coup, match.game.scores(match.state)) == (2, (gain,))


@pytest.mark.parametrize(
    ("shoe", "moves", "line"),
    [
        ("♠R9 ♥R8", "reste", "gagne 10 jetons avec 19."),
        ("♠R6 6♥ ♣RDV", "carte", "perd 10 jetons en sautant à 26."),
        ("♠R9 ♥A6", "assure reste", "gagne 5 jetons (+10 avec 19, −5 sur l'assurance)."),
        ("♠RD 9♥ ♣9RR", "separe reste reste", "gagne 10 jetons (0 avec 19, +10 avec 20)."),
    ],
)
def test_a_result_says_what_each_stake_made(shoe, moves, line):
    *before, last = moves.split()
    assert f"Joueur 1 {line}" in told(play(dealt(shoe, *before), last))


def test_an_odd_stake_is_refused_for_one_that_the_stack_allows():
    with pytest.raises(IllegalMove, match="14, for instance"):
        Match("blackjack", 1, funds=[15]).play(0, "15")


def test_a_blackjack_comes_192_times_in_4043():
    shoe = Counter(SHOE)
    pairs = ((one, two) for one in shoe for two in shoe if Hand((one, two)).is_blackjack)
    assert Fraction(sum(shoe[one] * shoe[two] for one, two in pairs), 312 * 311) == Fraction(
        192, 4043
    )


def test_cards_leave_the_shoe_until_the_next_deal():
    match = dealt("8♠ 8♠ 10♦")
    assert (len(match.state.shoe), match.state.shoe.count("8♠")) == (309, 4)


@pytest.mark.parametrize(
    ("shoe", "moves", "move", "key"),
    [
        ("♠R9 5♥", "", "separe", "no_pair"),
        ("♠R9 5♥", "", "assure", "no_insurance"),
        ("♠R9 5♥", "", "mise 10", "in_play"),
        ("♠R9 A♥", "", "carte", "insurance_first"),
        ("♠23 5♥ 4♣", "carte", "double", "double_on_two"),
        ("♠RD 5♥ ♣V10", "separe separe", "separe", "most_hands"),
        ("A♠ A♥ 5♥ A♣", "separe", "carte", "split_ace"),
        ("♠R9 ♥R9", "reste", "double", "bet_first"),
        ("♠R9 ♥R9", "reste", "15", "even_stakes"),
        ("♠R9 ♥R9", "reste 10", "20 ok", "already_bet"),
    ],
)
def test_refusals_name_the_rule(shoe, moves, move, key):
    assert (
        refusal(dealt(shoe, *moves.split(" ", 1) if moves else ()), 0, move) == f"blackjack.{key}"
    )


def test_extra_stakes_need_the_jetons_but_ignore_the_table_limit():
    assert "double" in dealt("8♠ 8♥ 5♦", options={"mise_max": "10"}).legal(0)
    poor = dealt("8♠ 8♥ A♦", funds=[14])
    assert poor.legal(0) == ["reste", "carte"]  # insurance was declined for them
    assert refusal(poor, 0, "double") == refusal(poor, 0, "separe") == "blackjack.too_dear"


@pytest.mark.parametrize(
    ("shoe", "move", "placed"),
    [("♠56 5♥", "double", 20), ("8♠ 8♥ 5♥", "separe", 20), ("♠AR A♥", "assure", 15)],
)
def test_a_move_that_adds_a_stake_shows_no_card(shoe, move, placed):
    match = dealt(shoe)
    play(match, move)
    assert (len(match.state.seen), match.game.bets(match.state, 0).placed) == (3, {"mise": placed})


def test_all_play_at_once_and_nobody_comes_or_rebuys_meanwhile():
    match = dealt("♠R9 ♥R5 7♦ 2♣ R♦", players=2, funds=[100, 50])
    with pytest.raises(IllegalMove, match="round is under way"):
        match.join()
    assert refusal(match, 1, "recave") == "bank.rebuy_between_coups"
    before = match.decision(None)
    match.play(1, "carte")
    assert (match.waiting, match.decision(None)) == ((0, 1), before)
    play(match, "reste", "reste")
    assert match.game.scores(match.state) == (10, 0)


def test_the_last_to_decide_gets_new_buttons_with_each_card():
    match = dealt("♠23 7♦ 2♣")
    before = match.decision(None)
    play(match, "carte")
    assert match.decision(None) != before


@pytest.mark.parametrize("how", ["leave", "timeout", "abort"])
def test_hands_that_nobody_plays_stand_and_are_paid(how):
    match = dealt("9♠ 9♥ 7♦ R♣ D♣ R♦", "separe")
    match.abort() if how == "abort" else getattr(match, how)(0)
    assert match.game.scores(match.state) == (20,)


def test_no_cards_without_a_stake_and_seven_seats_at_most():
    match = Match("blackjack", 7)
    with pytest.raises(IllegalMove, match="7"):
        match.join()
    play(match, *["passe"] * 7)
    assert (match.state.coup, match.state.seen) == (2, ())


@pytest.mark.parametrize(
    ("typed", "move"),
    [
        ("10", "mise 10"),
        ("Mise 10, valider", "mise 10, confirme"),
        ("tout ok", "mise 100, confirme"),
    ],
)
def test_stakes_as_they_are_typed(typed, move):
    match = Match("blackjack", 1)
    match.play(0, typed)
    assert match.lines[-1].entry.text == move


def test_the_rules_page_gives_the_edge_and_no_rotating_bank():
    game = Match("blackjack").game
    page = plain(" ".join(rulebook.prose(game, game.setup(1, {}), Speaker("en"))))
    assert "about 0.47%" in page
    assert "rotating" not in page


def test_the_stored_values_are_those_that_the_tool_works_out():
    from tools.blackjack_values import Against, column

    assert Against(2).ends((1, 7)).sum() == pytest.approx(1, abs=1e-12)
    stored = json.loads(strategy.FILE.read_text())
    for row, values in column(10)[0].items():
        assert stored[row][9] == pytest.approx(values, abs=1e-4)


def test_totals_are_those_of_open_spiel():
    pyspiel = pytest.importorskip("pyspiel")
    game, rng, totals = pyspiel.load_game("blackjack"), Random(0), set()
    for _ in range(500):
        state = game.new_initial_state()
        while not state.is_terminal():
            state.apply_action(rng.choice(state.legal_actions()))
        for player, held in enumerate(re.findall(r"Cards: (.*)", str(state))):
            ranks = ("10" if card[1] in "TJQK" else card[1] for card in held.split())
            hand = Hand(tuple(f"{rank}♠" for rank in ranks))
            assert hand.total == state.get_best_player_total(player), held
            totals.add((hand.total, hand.is_soft))
    assert {(21, True), (21, False), (22, False)} <= totals


def test_the_edge_that_is_worked_out_is_that_of_a_simulation_of_these_rules():
    assert float(strategy.mean_gain()) == pytest.approx(-0.0048, abs=0.0002)
