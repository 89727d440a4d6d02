"""The rotating bank, played at roulette: 1 is rouge and 2 is noir."""

from dataclasses import replace

from tests.support.games.betting import stacks, table, window
from tests.support.playing import refusal, told, with_state


def rotating(*spins, players=3, **options):
    return table("roulette", *spins, players=players, banque="tournante", **options)


def holding(match, *amounts):
    """The same table in its first window, had the players brought these stacks."""
    pairs = zip(match.state.accounts, amounts, strict=True)
    accounts = tuple(replace(account, stack=amount) for account, amount in pairs)
    allowance = amounts[0] // (len(amounts) - 1)
    return with_state(match, replace(match.state, accounts=accounts, allowance=allowance))


def test_a_slip_is_secret_until_the_window_closes():
    match = rotating(1)
    assert match.in_private
    before = match.view(None), match.view(2), match.window
    assert [event.to for event in match.play(1, "rouge 10")] == [(1,)]
    assert (match.view(None), match.view(2), match.window) == before
    window(match, "", "noir 4")
    assert stacks(match) == [94, 110, 96]
    assert "Joueur 2 gagne 10 jetons sur rouge" in match.text(None)


def test_an_unconfirmed_slip_is_no_bet():
    match = rotating(1)
    match.play(1, "rouge 10")
    assert told(match.timeout(1)) == ["Vos mises n'étaient pas validées : elles ne jouent pas."]
    match.timeout(2)
    assert stacks(match) == [100, 100, 100]


def test_the_allowance_caps_the_best_net_gain():
    match = rotating(players=4)
    assert refusal(match, 1, "17 1") == "bank.over_allowance"
    assert refusal(match, 1, "rouge 34") == "bank.over_allowance"
    match.play(1, "17 1, rouge 2")
    match.play(2, "rouge tout")
    match.play(2, "noir tout")
    assert match.state.slips[2] == (("rouge", 33), ("noir", 66))


def test_nobody_rebuys_or_cashes_out():
    assert refusal(rotating(), 1, "recave") == refusal(rotating(), 1, "encaisse")
    assert refusal(rotating(), 1, "encaisse") == "bank.closed_table"


def test_each_banks_three_coups_in_every_circuit():
    match, bankers = rotating(players=2, tours=2), []
    while not match.outcome:
        bankers.append(match.state.banker)
        window(match)
    assert bankers == [0, 0, 0, 1, 1, 1] * 2


def test_a_banker_who_cannot_cover_every_ponte_passes_the_bank_on():
    match = holding(rotating(1), 3, 100, 100)
    events = window(match, "rouge 1", "rouge 1")
    assert [event.key for event in events[-2:]] == ["bank.cannot_bank", "bank.banks"]
    assert (match.state.banker, match.waiting) == (1, (0, 2))


def test_the_ruined_are_skipped_and_the_later_ruin_ranks_higher():
    match = holding(rotating(2, 2, 2, 2), 100, 10, 20)
    window(match, "rouge 10")
    assert match.waiting == (2,)
    window(match)
    window(match)
    assert match.state.banker == 2
    match = holding(rotating(2, 2), 100, 10, 20)
    window(match, "rouge 10")
    window(match, "rouge 20")
    assert match.outcome.ranks == (1, 3, 2)
    assert match.outcome.reason.key == "bank.last_standing"


def test_a_leaver_still_banks_but_never_bets_and_ranks_last():
    match = rotating(*[2] * 9)
    match.leave(1)
    while not match.outcome:
        seat = match.waiting[0]
        if seat == 1:
            match.play(1, match.robot_move(1, level=1))
        else:
            match.play(seat, "rouge 1")
            match.play(seat, "confirme")
    assert match.outcome.jetons == (-3, 6, -3)
    assert match.outcome.ranks == (1, 3, 1)
