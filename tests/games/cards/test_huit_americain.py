import re
from dataclasses import replace
from fractions import Fraction
from math import comb
from random import Random

import pytest

from games import Match
from games.cards.huit_americain import robot
from games.cards.huit_americain.state import MOST_MOVES, PENALTY, State, in_packets
from games.kit.cards.pack import cards, in_order, rank_of, suit_of, without
from tests.support.playing import play, refusal, told, with_state


def at(top, *hands, stock="", pile="", **options):
    """A is to play on `top`. Every seat's next cards are those of `stock`, or else any."""
    match = Match("huit-americain", len(hands), {"manches": "1", **options}, "test")
    held, pile = tuple(in_order(cards(hand)) for hand in hands), cards(f"{pile} {top}")
    table = replace(match.state.table, turn=0, pile=pile, suit=suit_of(top), rank=rank_of(top))
    rest = without(table.pack, [*pile, *(card for hand in held for card in hand)])
    packets = (cards(stock),) * len(hands) if stock else in_packets(rest, len(hands))
    return with_state(match, State(table, held, packets))


def sizes(match):
    return match.state.sizes


def test_aces_pile_up_until_someone_draws_them_all():
    match = at("9♥", "♥A3", "♣A3", "8♦ 4♣", "♣56")
    play(match, "A♥", "A♣")
    assert refusal(match, 2, "4♣") == "huit-americain.answer_the_ace"
    play(match, "pioche")
    assert (sizes(match), match.legal(3)) == ((1, 1, 6, 2), ["6♣", "5♣", "pioche"])


def test_an_eight_cancels_the_debt_and_a_joker_does_not():
    match = at("9♥", "♥A3", "♣A3", "8♦ joker", "5♣ 5♠ 8♥ joker")
    play(match, "A♥", "A♣")
    assert refusal(match, 2, "joker") == "huit-americain.answer_the_ace"
    play(match, "8♦ ♠")
    assert (sizes(match), match.view(3).view.playable) == ((1, 1, 1, 4), ["5♠", "8♥", "joker"])


def test_a_joker_leaves_what_is_to_be_matched():
    match = at("9♦", "joker 3♣", "4♣", "9♠ 3♦ 8♣ 5♥ joker")
    assert told(play(match, "joker"))[0] == "Joueur 1 pose le joker. **« Carte ! »**"
    assert (sizes(match), match.waiting) == ((1, 6, 5), (2,))
    assert match.view(2).view.playable == ["9♠", "8♣", "3♦", "joker"]


@pytest.mark.parametrize(("last", "stock", "penalty"), [("2♥", "R♠ 4♣", 46), ("A♥", "♣34", 39)])
def test_the_last_card_still_makes_the_next_draw(last, stock, penalty):
    match = at("9♥", last, "8♠", stock=stock)
    play(match, last)
    assert (match.outcome.scores, match.outcome.winners) == ((0, penalty), (0,))


@pytest.mark.parametrize(
    ("card", "at_two", "at_four"),
    [("5♥", 1, 1), ("7♥", 0, 2), ("V♥", 0, 3), ("10♥", 0, 0), ("2♥", 0, 2)],
)
def test_who_plays_next(card, at_two, at_four):
    for others, seat in ((["4♣"], at_two), (["4♣", "5♣", "6♣"], at_four)):
        match, plain = (at("9♥", f"{card} 3♠", *others, effets=on) for on in ("oui", "non"))
        play(match, card)
        play(plain, card)
        assert (match.waiting, plain.waiting, sizes(plain)[1]) == ((seat,), (1,), 1)


def test_only_the_card_drawn_may_follow_a_draw():
    match = at("9♥", "♥34", "4♣", stock="9♠")
    assert refusal(match, 0, "passe") == "huit-americain.draw_first"
    play(match, "pioche")
    assert match.legal(0) == ["9♠", "passe"]
    assert refusal(match, 0, "3♥") == "huit-americain.only_drawn"
    assert refusal(match, 0, "pioche") == "huit-americain.one_draw"


def test_an_empty_stock_is_remade_and_drawing_nothing_ends_the_turn():
    match = at("9♥", "2♥ 3♠", "4♣", "5♣")
    match = with_state(match, replace(match.state, stock=((), (), ())))
    play(match, "2♥")
    assert (match.state.hands[1], match.state.table.pile) == (cards("9♥ 4♣"), ("2♥",))
    assert told(play(match, "pioche"), "en") == ["Player 3 has nothing left to draw."]
    assert match.waiting == (0,)


def test_a_manche_stops_after_500_moves():
    match = at("9♥", "3♥ R♠", "joker A♣")
    table = replace(match.state.table, moves=MOST_MOVES - 1)
    match = with_state(match, replace(match.state, table=table))
    play(match, "3♥")
    assert match.outcome.scores == (10, 70)


@pytest.mark.parametrize(
    ("players", "effets", "size"), [(4, "oui", 54), (5, "oui", 108), (4, "non", 52)]
)
def test_the_pack_and_the_first_card(players, effets, size):
    for seed in "abcdefgh":
        state = Match("huit-americain", players, {"effets": effets}, seed).state
        assert state.sizes == (8,) * players
        assert sum(map(len, state.stock)) == size - 8 * players - 1
        assert state.table.rank in ("34569DR" if effets == "oui" else "A2345679VDR10")


def test_eldest_has_nothing_to_play_as_often_as_the_sheet_says():
    table = Match("huit-americain", 4, seed="odds").state.table
    misfits = sum(not table.takes(card) for card in without(table.pack, table.pile))
    assert round(float(Fraction(comb(misfits, 8), comb(53, 8))), 4) == 0.0157


@pytest.mark.parametrize(
    ("typed", "move"),
    [
        ("8 pique cœur", "8♠ ♥"),
        ("huit de pique, je demande trèfle", "8♠ ♣"),
        ("8♠ → ♦", "8♠ ♦"),
        ("8p k", "8♠ ♦"),
        ("Je pioche !", "pioche"),
        ("5", "5♥"),
        ("JOKER", "joker"),
    ],
)
def test_moves_as_they_are_typed(typed, move):
    match = at("9♥", "8♠ 5♥ 5♣ joker", "4♣")
    match.play(0, typed, language="fr")
    assert match.lines[-1].entry.text == move


def test_refusals_name_the_rule():
    match = at("9♥", "8♠ 5♥ 5♣", "4♣")
    assert refusal(match, 0, "8♠") == "huit-americain.name_a_suit"
    assert refusal(match, 0, "5♥ pique") == "huit-americain.only_eights_name"
    assert refusal(match, 0, "5♣") == "huit-americain.no_match"
    assert refusal(match, 0, "6♥") == "cards.not_in_hand"


@pytest.mark.parametrize("players", [2, 3])
def test_the_robot_imagines_the_game_that_is_played(players):
    """Its rule of thumb, followed in a real match, scores what its play-out does."""
    compared = 0
    for seed in range(80):
        match = Match("huit-americain", players, {"manches": "1"}, str(seed))
        state, moves = match.state, []
        table, me = state.table, state.table.turn
        powers = {card: table.power(card) for card in PENALTY}
        stock = tuple(card for packet in state.stock for card in packet)
        match = with_state(match, replace(state, stock=(stock[::-1], *[()] * (players - 1))))
        hands = [list(hand) for hand in state.hands]
        while match.waiting and any(match.state.stock):
            # One packet, served to all from the same end.
            seat, left = match.waiting[0], max(match.state.stock, key=len)
            view = match.view(seat).view
            shortest = min(size for other, size in enumerate(view.sizes) if other != seat)
            appeals = {
                c: robot._appeal(view.hand, powers, players, shortest, c) for c in view.playable
            }
            if len(set(appeals.values())) < len(appeals):
                break
            move = (
                robot._move(max(appeals, key=appeals.get), view.hand) if appeals else view.otherwise
            )
            taker = seat if move == "pioche" else view.table.after(seat)
            packets = tuple(left[::-1] if other == taker else () for other in range(players))
            match = with_state(match, replace(match.state, stock=packets))
            match.play(seat, move)
            moves.append(move)
            left = max(match.state.stock, key=len)[::-1]
            match = with_state(match, replace(match.state, stock=(left, *[()] * (players - 1))))
        if match.outcome and any(match.state.stock):
            points = match.outcome.scores
            lead = (sum(points) - points[me]) / (players - 1) - points[me]
            assert robot._play_out(table, powers, (hands, stock), moves[0]) == lead
            compared += 1
    assert compared >= 3


def test_the_cards_that_match_are_those_of_open_spiel():
    pyspiel = pytest.importorskip("pyspiel")
    game, rng = pyspiel.load_game("crazy_eights(players=2)"), Random(0)
    faces, suits = {"T": "10", "J": "V", "Q": "D", "K": "R"}, dict(zip("CDHS", "♣♦♥♠", strict=True))

    def ours(card):
        return faces.get(card[1], card[1]) + suits[card[0]]

    for _ in range(200):
        state = game.new_initial_state()
        while state.is_chance_node():
            state.apply_action(rng.choice(state.legal_actions()))
        hand = re.findall(rf"Player {state.current_player()} is dealt (\w+)", str(state))
        top = re.search(r"Last card: (\w+)", str(state))[1]
        theirs = re.findall(
            r"Play (\w+)", " ".join(map(state.action_to_string, state.legal_actions()))
        )
        match = at(ours(top), " ".join(map(ours, hand)), "joker")
        assert set(match.view(0).view.playable) == set(map(ours, theirs))
