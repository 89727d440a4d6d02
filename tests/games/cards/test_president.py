from dataclasses import replace
from itertools import pairwise
from math import comb

import pytest

from games import Match
from games.cards.president import robot
from games.cards.president.state import State, by_height
from games.kit.cards.pack import PACK_52, cards, rank_of, without
from tests.support.playing import play, refusal, told, with_state


def at(*hands, moves=(), **options):
    """A leads. A hand is its ranks; every other card has been played."""
    match, left, held = (
        Match("president", len(hands), {"manches": "1", **options}, "t"),
        PACK_52,
        [],
    )
    for hand in hands:
        own = []
        for rank in hand.split():
            own.append(next(card for card in left if rank_of(card) == rank))
            left = without(left, own[-1:])
        held.append(by_height(own))
    table = replace(match.state.table, turn=0, gone=left)
    match = with_state(match, State(table, tuple(held), ((),) * len(hands)))
    play(match, *moves)
    return match


def test_a_pass_lasts_for_the_trick():
    match = at("9 9 3", "A A 3", "R R 3", "4 4 3", moves=["9 9", "passe", "R R", "passe", "passe"])
    assert (match.waiting, match.state.table.trick) == ((2,), ())
    assert refusal(match, 2, "passe") == "president.leader_plays"


def test_ou_rien_skips_one_turn_and_frees_the_next_player():
    match = at("7 3", "7 3", "A 3", "V 3", moves=["7", "7"])
    assert match.legal(2) == ["passe"]
    assert refusal(match, 2, "A") == "president.does_not_fit"
    play(match, "passe", "V", "passe", "passe")
    assert match.legal(2) == ["A", "passe"]


def test_ou_rien_is_called_by_the_name_of_the_rank():
    assert told(play(at("A 3", "A 3", "4", moves=["A"]), "A"))[0].endswith("« as ou rien ! »")


def test_without_ou_rien_one_must_climb_and_four_of_a_kind_can_be_beaten():
    assert at("7 3", "7 8", "4", moves=["7"], ou_rien="non").legal(1) == ["8", "passe"]
    hands = ("7 7 7 7 3", "8 8 8 8", "4")
    assert at(*hands, moves=["7 7 7 7"], ou_rien="non").waiting == (1,)
    assert at(*hands, moves=["7 7 7 7"]).waiting == (0,)


@pytest.mark.parametrize("moves", [["7 7", "7 7"], ["3", "2"]])
def test_a_two_or_a_fourth_card_closes_the_trick(moves):
    match = at("7 7 3 4", "7 7 2 4", "A A", moves=moves)
    assert (match.waiting, match.state.table.trick) == ((1,), ())


def test_the_lead_of_one_who_is_out_goes_to_the_next_with_cards():
    match = at("3 4", "A", "5 6", moves=["3", "A", "passe", "passe"])
    assert (match.waiting, match.state.table.trick) == ((2,), ())


def test_going_out_on_a_two_ranks_last_and_the_first_offender_lowest():
    assert at("2", "3 A", "4", "5 6", moves=["2", "3", "4", "5", "A"]).outcome.scores == (
        0,
        2,
        3,
        1,
    )
    assert at("2", "2", "4", "5", moves=["2", "2", "4"]).outcome.scores == (0, 1, 3, 2)


@pytest.mark.parametrize(("hands", "giving"), [("3 4 5", (0,)), ("3 4 5 6", (0, 1))])
def test_the_exchange(hands, giving):
    match = at(*hands.split(), moves=hands.split()[:-1], manches="2")
    last, state = match.players - 1, match.state
    assert match.waiting == giving
    assert by_height(state.hands[last] + state.given[last])[-2:] == state.given[last]
    assert match.view(0).view.got == match.view(last).view.gave == state.given[last]
    assert not {*match.view(1).view.got, *match.view(None).view.got} & {*state.given[last]}
    assert refusal(match, 0, rank_of(state.hands[0][0])) == "president.give_first"
    for seat in giving:
        match.play(seat, match.legal(seat)[-1])
    assert match.waiting == (last,)
    assert match.state.sizes == ((18, 17, 17) if last == 2 else (13,) * 4)


def test_the_suit_played_tells_nothing_of_the_cards_kept():
    firsts = set()
    for seed in range(40):
        hand = Match("president", 3, seed=str(seed)).state.hands[0]
        firsts |= {one[-1] for one, two in pairwise(hand) if one[:-1] == two[:-1]}
    assert len(firsts) == 4


def test_a_hand_holds_nine_ranks_on_average():
    views = (Match("president", 4, seed=str(seed)).view(0).view for seed in range(300))
    expected = 13 * (1 - comb(48, 13) / comb(52, 13))
    assert sum(len(view.held) for view in views) / 300 == pytest.approx(expected, abs=0.2)


@pytest.mark.parametrize(
    ("typed", "move"),
    [
        *[(typed, "7 7") for typed in ("77", "7,7", "7♠ 7♦", "paire de 7", "deux 7", "7x2", "2x7")],
        *[(typed, "R R") for typed in ("2 rois", "KK", "roi roi", "a pair of kings")],
        ("1010", "10 10"),
        ("un 7", "7"),
        ("deux dix", "10 10"),
        ("deux", "2"),
    ],
)
def test_moves_as_they_are_typed(typed, move):
    match = at("7 7 10 10 R R 2", "4", "5")
    match.play(0, typed)
    assert match.lines[-1].entry.text == move


def test_refusals_name_the_rule():
    match = at("7 7 3", "8 9 9 4 4", "5", moves=["7 7"])
    for move, key in (
        ("8 9", "president.one_rank"),
        ("9", "president.as_many"),
        ("8 8", "president.not_held"),
        ("4 4", "president.does_not_fit"),
        ("donne 4 4", "president.nothing_to_give"),
    ):
        assert refusal(match, 1, move) == key


def exchanging(hand):
    match = at("3", "4", "5", moves=["3", "4"], manches="2")
    own = by_height(cards(hand))
    rest = without(PACK_52, own)
    given = ((), (), own[-2:])
    return with_state(match, State(match.state.table, (own, rest[:20], rest[20:]), given))


def test_a_gift_that_reads_two_ways_is_not_guessed():
    assert refusal(exchanging("♠23 ♥3"), 0, "donne deux 3") == "core.ambiguous"
    assert refusal(at("3 3 2 2 2", "4", "5"), 0, "2x3") == "core.ambiguous"


@pytest.mark.parametrize(("players", "ou_rien"), [(3, "oui"), (5, "oui"), (4, "non")])
def test_the_robot_imagines_the_game_that_is_played(players, ou_rien):
    for seed in range(8):
        match = Match("president", players, {"manches": "1", "ou_rien": ou_rien}, str(seed))
        foreseen = []
        while match.waiting:
            seat = match.waiting[0]
            move, hands = match.robot_move(seat, 2), list(map(robot._held, match.state.hands))
            foreseen.append((seat, robot._play_out(match.view(seat).view, hands, move)))
            match.play(seat, move)
        assert all(match.outcome.scores[seat] == points for seat, points in foreseen)
