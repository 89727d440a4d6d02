from dataclasses import replace
from fractions import Fraction

from games.kit.banking.rotation import give_bank
from tests.support.games.betting import dice_coups, gain, played_odds, stacks, table, window
from tests.support.playing import play, refusal, told

GAME = "passe-monegasque"


def rotating(*throws, **options):
    return table(GAME, *throws, players=3, banque="tournante", **options)


def test_the_game_is_exactly_fair():
    coups = dice_coups(3, lambda faces: len(set(faces)) < 3, void=["654"])
    assert played_odds(GAME, coups) == {"manque": (Fraction(1, 2), 0)}


def test_a_void_throw_opens_no_window_and_is_no_coup():
    match = table(GAME, "621", "225")
    assert told(window(match, "10"))[-2:] == [
        "🎲 Le croupier fait 9 (2-2-5), après un jet nul : manque, la banque paie.",
        "Joueur 1 gagne 10 jetons sur manque.",
    ]
    assert match.state.coup == 2


def test_a_triple_counts_by_its_total():
    assert (gain(GAME, "10", "444"), gain(GAME, "10", "333")) == (-10, 10)


def test_two_hundred_void_throws_return_the_stake_and_count_as_a_coup():
    assert gain(GAME, "10", *["123"] * 199, "111") == 10
    assert gain(GAME, "10", *["123"] * 200, "111") == 0


def test_one_click_plays_until_the_banker_loses():
    match = rotating("654", "551", "442")
    assert (match.waiting, match.window, match.in_private) == ((0,), None, False)
    assert refusal(match, 0, "manque 5") == "core.unreadable"
    keys = [event.key for event in play(match, "lance")]
    assert keys.index("bank.bank_wins") < keys.index("bank.bank_loses")
    assert (stacks(match), match.waiting) == ([100, 100, 100], (1,))


def test_twenty_straight_wins_end_the_bank_turn():
    match = rotating(*["666"] * 21, mise=2)
    play(match, "lance")
    assert (stacks(match), match.waiting) == ([180, 60, 60], (1,))


def test_a_stake_shrinks_to_the_stack_and_to_the_allowance():
    match = rotating("666", "111", mise=20, cave=30)
    play(match, "lance")
    assert stacks(match) == [30, 30, 30]  # 15 each way: first the allowance, then all they have
    match = rotating("111", mise=20, cave=30)
    play(match, "lance")
    assert stacks(match) == [0, 45, 45]


def test_a_banker_with_one_jeton_against_two_pontes_does_not_throw():
    match = rotating("111")
    state = match.state.with_account(1, replace(match.state.accounts[1], stack=1))
    state, events = give_bank(state, 1)
    assert [event.key for event in events] == ["bank.cannot_bank", "bank.banks"]
    assert state.banker == 2


def test_auto_plays_the_whole_game_on_the_first_click():
    match = rotating(auto="oui")
    events = match.play(0, "lance")
    assert sum(event.key == "bank.banks" for event in events) == 8
    assert sum(match.outcome.jetons) == 0


def test_a_whole_turn_of_the_bank_is_told_in_two_lines():
    match = table("passe-monegasque", "444", "123", "566", "112", players=3, banque="tournante")
    match.play(0, "lance")
    assert [line.replace("\u2060", "") for line in told(match.news(0))] == [
        "🎲 Joueur 1 passe avec 12 et 17, puis fait 4 (1-1-2) : manque, la banque paie.",
        "Au total : Joueur 1 +2 · Joueur 2 et Joueur 3 \u22121.",
        "Joueur 2 prend la banque.",
    ]
