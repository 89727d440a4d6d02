"""The house's open table, played at roulette: 1 is rouge and 2 is noir."""

import pytest

from games import IllegalMove, Match
from games.core import Speaker
from tests.support.games.betting import stacks, table, window
from tests.support.playing import plain, refusal, told


def test_a_lone_player_always_meets_the_house():
    assert table("roulette", banque="tournante").is_open


def test_the_net_gain_counts_every_buy_in():
    match = table("roulette", 2, 1, funds=[60])
    window(match, "rouge 60")
    assert refusal(match, 0, "rouge 1") == "bank.rebuy_first"
    assert refusal(match, 0, "recave", funds=0) == "bank.wallet_is_empty"
    match.play(0, "recave", funds=100)
    window(match, "rouge 30")
    assert told(match.play(0, "encaisse")) == [
        "Joueur 1 quitte la table avec 130 jetons (bilan : −30)."
    ]
    assert (match.outcome.jetons, match.outcome.scores) == ((-30,), (-30,))


def test_a_rebuy_tops_up_to_the_cave_or_takes_what_the_wallet_has():
    match = table("roulette", funds=[40])
    match.play(0, "rouge 40")
    assert refusal(match, 0, "recave 500", funds=900) == "bank.rebuy_is_fixed"
    match.play(0, "recave", funds=25)
    match.play(0, "recave")
    assert match.record()["moves"][1:] == ["0 recave 25", "0 recave 35"]
    assert stacks(Match.replay(match.record())) == [100]
    assert refusal(match, 0, "recave") == "bank.stack_is_full"


def test_at_the_deadline_every_bet_plays_confirmed_or_not():
    match = table("roulette", 1, players=3)
    assert not match.window.hurried
    match.play(0, "rouge 10")
    match.play(0, "efface")
    assert match.window.hurried
    match.play(0, "rouge 10")
    match.play(0, "confirme")
    assert refusal(match, 0, "rouge 1") == "core.already_answered"
    match.play(1, "noir 20")
    for seat in match.waiting:
        match.timeout(seat)
    assert stacks(match) == [110, 80, 100]
    assert [account.idle for account in match.state.accounts] == [0, 0, 1]
    assert (match.waiting, match.window.hurried) == ((0, 1, 2), False)


def test_repeat_replaces_the_slip_and_double_doubles_it():
    match = table("roulette", 1, 1)
    for move in ("rejoue", "double", "efface"):
        assert refusal(match, 0, move).startswith("bank.nothing_to_")
    window(match, "rouge 20, 17 5")
    window(match)
    for move in ("noir 1", "rejoue", "rejoue", "double", "double"):
        match.play(0, move)
    assert match.state.slips[0] == (("rouge", 80), ("17", 20))
    assert refusal(match, 0, "double") == "bank.over_limit"


def test_same_again_is_a_whole_round_and_double_may_start_from_the_last_bets():
    match = table("roulette", 2, 2)
    assert refusal(match, 0, "même mise") == "bank.nothing_to_repeat"
    window(match, "rouge 10, 17 1")
    match.play(0, "same again")
    assert (stacks(match), match.state.coup) == ([78], 3)
    match.play(0, "double")
    assert match.state.slips[0] == (("rouge", 20), ("17", 2))
    assert refusal(match, 0, "pareil") == "bank.slip_begun"


def test_the_board_ranks_the_evening_with_those_who_have_gone():
    match = table("roulette", 1, players=6)
    assert told_status(match) == []
    window(match, "rouge 5", "noir 30", "", "rouge 20", "noir 1", "pair 1")
    match.leave(1)
    assert told_status(match) == ["📈 D +20 · A +5", "📉 E and F −1 · B −30"]


def told_status(match):
    lines = match.game.status(match.view(None).view)
    return [plain(Speaker("en", "ABCDEF")(line)) for line in lines[:-1]]


@pytest.mark.parametrize(
    ("slip", "big"), [("rouge 49", False), ("rouge 50", True), ("1 1", True), ("1 1, 2 3", False)]
)
def test_a_big_win_is_half_a_buy_in_or_a_long_shot(slip, big):
    events = window(table("roulette", 1), slip)
    assert ("bank.big_win" in [event.key for event in events]) == big


def test_a_run_is_called_from_the_third_win_and_only_a_loss_ends_it():
    match, runs = table("roulette", 1, 1, 1, 1, 1, 2, 1), []
    for slip in ("rouge 1", "rouge 1", "", "rouge 1", "rouge 1", "rouge 1", "rouge 1"):
        runs.append([event.text["run"] for event in window(match, slip) if event.key == "bank.run"])
    assert runs == [[], [], [], [3], [4], [], []]


def test_leaving_clears_an_unconfirmed_slip_but_never_a_confirmed_one():
    match = table("roulette", 2, players=3)
    match.play(0, "rouge 50")
    match.leave(0)
    match.play(1, "rouge 50")
    match.play(1, "confirme")
    match.play(1, "encaisse")
    assert list(match.seated) == [1, 2]
    assert match.legal(1) == []
    with pytest.raises(IllegalMove, match="will cash out"):
        match.leave(1)
    match.leave(2)
    assert match.outcome.jetons == (0, -50, 0)
    assert match.outcome.ranks == (1, 3, 1)


def test_three_windows_without_a_bet_cash_a_player_out():
    match = table("roulette", 1, 1, 1, 1, 1, players=2)
    window(match, "rouge 1")
    window(match, "rouge 1", "rouge 1")
    window(match, "rouge 1")
    assert window(match, "rouge 1")[-1].key == "bank.idle_warning"
    assert window(match, "rouge 1")[-1].cash == ((1, -101),)
    assert list(match.seated) == [0]
    assert match.join(funds=30, seat=1) == 1
    assert match.game.scores(match.state) == (5, 1)
    assert match.state.accounts[1].idle == 0


def test_twelve_sit_at_once_but_more_may_pass_through():
    match = table("roulette", players=12)
    with pytest.raises(IllegalMove, match="12 seats"):
        match.join()
    match.leave(3)
    assert match.join(funds=7) == 12
    assert stacks(match)[12] == 7


def test_the_last_coup_cashes_everyone_out():
    match = table("roulette", 1, 1, players=2, coups=2)
    window(match)
    window(match, "noir 10", "rouge 10")
    assert (match.outcome.jetons, match.outcome.ranks) == ((-10, 10), (2, 1))


def test_closing_early_returns_open_bets_and_undoes_no_loss():
    match = table("roulette", 2, players=2)
    window(match, "rouge 30")
    match.play(0, "rouge 70")
    match.play(0, "confirme")
    match.abort()
    assert match.outcome.jetons == (-30, 0)


def test_the_buttons_are_the_same_for_all_and_the_chip_stays_in_hand():
    match = table("boule", players=2)
    board, own = match.prompt(None), match.prompt(1, ("25",))
    assert len(board.rows) == 4
    looks = [[(c.id, c.label, c.tone) for c in p.offers()] for p in (board, own)]
    assert looks[0] == looks[1]
    assert own.find("@noir").move == "noir 25"
    assert {offer.draft for offer in own.offers() if offer.id[0] != "="} == {("25",)}
    assert Speaker("fr")(own.holding) == "jeton de 25"
    for move in ("confirme", "pareil", "double", "efface", "encaisse"):
        assert board.find(move).move == move


@pytest.mark.parametrize(
    ("most", "chips"), [(2, "1 2"), (100, "1 5 10 25"), (10_000, "1 25 100 500")]
)
def test_the_chips_suit_the_table(most, chips):
    prompt = table("boule", cave=10_000, mise_max=most).prompt(None)
    assert [offer.id[1:] for offer in prompt.offers() if offer.id[0] == "="] == chips.split()


def test_how_to_bet_is_explained_at_the_first_coup_only():
    match, say = table("boule"), Speaker("en")
    assert "Tap a bet to put a chip of 5 on it" in say(match.prompt(None).ask)
    match.play(0, "rouge 5")
    assert say(match.prompt(None).ask) == "Bet some more, or tap **Confirm** to play the round."
    match.play(0, "confirme")
    assert (
        say(match.prompt(None).ask)
        == "Place your bets and **Confirm**, or just tap **Same again**."
    )


@pytest.mark.parametrize("players", [1, 2])
def test_the_game_invites_nobody_since_it_cannot_tell_a_dm_from_a_channel(players):
    assert Speaker("en")(table("boule", players=players).prompt(None).ask) == (
        "Place your bets! Tap a bet to put a chip of 5 on it (🪙 picks another chip), "
        "then **Confirm**."
    )


def test_rebuy_has_a_button_only_while_someone_may_rebuy():
    match = table("boule", 5, players=2)
    assert match.prompt(None).find("recave") is None
    window(match, "rouge 5")
    assert match.prompt(None).find("recave").move == "recave"
    match.play(0, "recave")
    assert match.prompt(None).find("recave") is None


def test_leaving_with_unconfirmed_bets_says_that_they_are_taken_back():
    match = table("boule", players=2)
    match.play(1, "rouge 5")
    assert told(match.play(1, "encaisse")) == [
        "Joueur 2 reprend ses mises.",
        "Joueur 2 quitte la table avec 100 jetons (bilan : 0).",
    ]


def test_a_ponte_s_taps_read_as_one_line_until_they_clear_them():
    match = table("roulette", players=2)
    for seat, bet in [(0, "rouge 5"), (0, "17 1"), (1, "rouge 5"), (0, "rouge 5")]:
        match.play(seat, bet)
    for move in ("efface", "noir 1", "confirme"):
        match.play(1, move)
    assert told(match.news(None))[1:] == [
        "Joueur 1 mise 10 sur rouge et 1 sur le 17.",
        "Joueur 2 mise 5 sur rouge.",
        "Joueur 2 reprend ses mises.",
        "Joueur 2 mise 1 sur noir.",
    ]
