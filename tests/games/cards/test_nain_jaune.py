from dataclasses import replace

import pytest

from games import Match
from games.cards.nain_jaune.runs import Spell, points
from games.core import Chance, Speaker
from games.kit.cards.pack import cards
from tests.support.chance import Scripted
from tests.support.playing import play, refusal, told, with_state

NAMES = "ABCD"


def dealt(players=4, top="", **options):
    """The last seat deals, so A is served first and starts."""
    return Match(
        "nain-jaune", players, options, chance=Scripted(numbers=[players - 1], packs=[cards(top)])
    )


def table(*hands, stacks=None, turn=0, **options):
    """Late in a first deal: D has already played, so there is no grand opéra."""
    match = dealt(**options)
    at = replace(match.state.table, turn=turn, runs=((Spell(3, ("R♣",)),),))
    at = replace(at, stacks=stacks or at.stacks)
    return with_state(match, replace(match.state, table=at, hands=tuple(map(cards, hands))))


@pytest.mark.parametrize(
    ("players", "each", "talon"),
    [(3, 15, 7), (4, 12, 4), (5, 9, 7), (6, 8, 4), (7, 7, 3), (8, 6, 4)],
)
def test_the_deal_the_stakes_and_the_buy_in(players, each, talon):
    match = dealt(players)
    assert (set(map(len, match.state.hands)), len(match.state.talon)) == ({each}, talon)
    assert match.state.table.boxes == tuple(players * stake for stake in range(1, 6))
    assert match.buy_in == 75 * players
    assert set(match.state.table.stacks) == {75 * players - 15}


def test_a_run_goes_to_the_first_player_with_the_next_rank():
    match = table("♠5 ♠6 ♠7 ♦7 ♠A", "♥9 ♥2", "♣8 ♣9 ♣2", "♦8 ♦3")
    assert told(play(match, "5"), names=NAMES) == [
        "A pose 5♠ 6♠ 7♦ : « sans 8 ».",
        "★ Le Nain jaune ! A gagne ses 20 jetons.",
        "C pose 8♣ 9♣ : « sans 10 », et personne ne peut suivre.",
    ]
    assert (match.waiting, match.state.table.stacks[0], match.state.table.boxes[4]) == (
        (2,),
        305,
        0,
    )


def test_nothing_follows_a_king():
    match = table("♣D ♠2", "♠R ♥2", "♣A ♣2", "♦A ♦3")
    play(match, "dame")
    assert (match.waiting, match.view(None).view.sizes) == ((1,), (1, 1, 2, 2))


def test_hands_are_paid_to_the_winner_and_a_belle_doubles_its_box():
    match = table("♥R ♣3", "♠5", "♠A", "♠2", turn=1)
    lines = told(match.play_forced(), names=NAMES)
    assert "A reste avec R♥ 3♣ et paie 13 jetons à B, plus 16 dans la case R♥." in lines
    # The next deal has been staked.
    assert match.state.table.boxes == (8, 16, 24, 32 + 16, 40)
    assert match.state.table.stacks == (285 - 29 - 15, 285 + 16 - 15, 269, 268)
    assert match.waiting == (1,)


def test_a_short_stack_pays_the_winner_first_and_ends_the_game():
    match = table("♥R ♣3", "♠5", "♠A", "♠2", turn=1, stacks=(20, 550, 285, 285))
    play(match, "5")
    bill = match.state.table.settled.bills[-1]
    assert (bill.paid, bill.fines) == (13, (("R♥", 7),))
    # The 67 jetons of the board are shared, the odd three from the eldest on.
    assert match.outcome.scores == (17, 566 + 17, 284 + 17, 283 + 16)
    assert match.outcome.jetons == tuple(score - 300 for score in match.outcome.scores)
    assert (match.outcome.ranks, match.outcome.reason.key) == (
        (4, 1, 2, 3),
        "nain-jaune.cannot_stake",
    )


def test_a_grand_opera_takes_the_board_and_belles_are_still_fined_in_full():
    match = dealt(top="♥A23456 ♦7 ♥8910VD ♠D")
    owed = sum(map(points, match.state.hands[1:]))
    play(match, "as")
    settled = match.state.table.settled
    assert settled.opera == 40  # and the Nain jaune's 20 on the way
    assert ("D♠", 12) in settled.bills[0].fines
    assert match.state.table.stacks[0] == 285 + 60 + owed - 15


def test_a_grand_opera_may_follow_the_cards_of_others():
    match = dealt(top="♠A3456789 ♣3456 ♥2345678910VDR")
    play(match, "as")
    assert (match.state.table.settled.winner, match.state.table.settled.opera) == (1, 44)


@pytest.mark.parametrize(("moves", "opera"), [(("valet", "as"), 48), (("as",), None)])
def test_a_grand_opera_may_span_two_runs_but_no_card_of_another(moves, opera):
    match = dealt(top="♠A23456789VDR")
    hands = (match.state.hands[0], *map(cards, ("♥10 ♥2", "♣2", "♦2")))
    match = with_state(match, replace(match.state, hands=hands))
    play(match, *moves)
    settled = match.state.table.settled
    assert (settled.winner, settled.opera) == (0, opera)


def test_with_cartes_each_card_costs_one_and_mise_multiplies_everything():
    match = table("♥R ♣3", "♠5", "♠A", "♠2", turn=1, paiement="cartes", mise=3, donnes=2)
    assert (match.buy_in, match.state.table.boxes) == (450, (12, 24, 36, 48, 60))
    play(match, "5")
    bill = match.state.table.settled.bills[-1]
    assert (bill.paid, bill.fines) == (6, (("R♥", 48),))


def test_a_game_called_off_shares_the_board():
    match = table("♦7 ♠A", "♥2", "♣2", "♦3")
    play(match, "7 de carreau")
    match.abort()
    assert match.outcome.jetons == (15, -5, -5, -5)


def test_only_a_last_card_starts_a_run_unasked():
    assert table("♠5 ♥5", "♥2", "♣2", "♦3").play_forced() == []


def test_a_refusal_speaks_only_of_ones_own_hand():
    match = table("♠5 ♥5", "♥2", "♣2", "♦3")
    assert refusal(match, 0, "2") == refusal(match, 0, "roi") == "nain-jaune.rank_not_held"
    assert refusal(match, 0, "5♦") == "cards.not_in_hand"


def test_a_button_tells_how_far_the_hand_goes_and_what_it_wins():
    match = table("♠5 ♠6 ♦7 ♠V", "♥8", "♣2", "♦3")
    labels = [Speaker("en")(button.label) for button in match.prompt(0).offers()]
    assert labels == ["5 → 7 ★", "6 → 7 ★", "7 ★", "J"]


def test_what_the_passes_showed_holds_of_real_and_imagined_hands():
    match = Match("nain-jaune", 5, {"donnes": 3}, "passes")
    while match.waiting:
        for state in (match.state, match.game.imagine(match.view(0).view, Chance(b"any"))):
            assert all(map(frozenset.isdisjoint, state.table.lacks, state.hands))
        play(match, match.robot_move(match.waiting[0], 1))
    assert any(match.state.table.lacks)
    assert (match.state.table.deal, sum(match.outcome.jetons)) == (3, 0)


def test_the_sensible_robot_wins_jetons_from_mere_whim(monkeypatch):
    monkeypatch.setattr("games.robots.beginner.WHIMS_IN_FIVE", 5)
    gains = 0
    for seed in range(30):
        match = Match("nain-jaune", 4, seed=str(seed))
        while match.waiting:
            play(match, match.robot_move(match.waiting[0], 2 if match.waiting == (0,) else 1))
        gains += match.outcome.jetons[0]
    assert gains > 30 * 10


def test_a_leavers_seat_keeps_paying_and_ranks_last():
    match = table("♦7", "♥R ♣3", "♣2", "♦3", donnes=1)
    assert not any(event.cash for event in match.leave(2))
    play(match, "7")
    # C staked 15, pays 2 for the card left, and has a quarter of the 56 left on the board.
    assert (match.outcome.jetons[2], match.outcome.ranks[2]) == (-15 - 2 + 14, 4)
