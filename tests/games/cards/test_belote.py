import pytest

from games import Match
from games.cards.belote.annonces import best_team, declared
from games.cards.belote.guess import guesser
from games.cards.belote.pack import points
from games.cards.belote.scoring import CAPOT, Contract, Count, score
from games.core import Chance, Order
from games.kit.cards.pack import PACK_32, cards
from tests.support.games.belote import at_hearts, dealt, seated, turning
from tests.support.games.tricks import holding
from tests.support.playing import play, refusal, told
from tests.support.taps import taps_for

NAMES = ("A", "B", "C", "D")


def test_a_deal_holds_162_points_with_the_last_trick():
    assert sum(points("♥").values()) + 10 == 162


def test_the_taker_gets_the_turned_card_and_everyone_has_eight():
    match = turning("♠ARD ♦87", "V♥")
    assert refusal(match, 0, "atout ♠") == "belote.take_or_pass"
    assert told(play(match, "passe", "je prends"), names=NAMES)[-1] == (
        "B prend à ♥ cœur, et reçoit V♥."
    )
    hands = match.state.deal.hands
    assert ("V♥" in hands[1], sorted(sum(hands, ()))) == (True, sorted(PACK_32))
    assert ({len(hand) for hand in hands}, match.waiting) == ({8}, (0,))


def test_the_second_round_names_another_suit():
    match = turning("♠ARD ♦87", "V♥")
    play(match, *["passe"] * 4)
    assert refusal(match, 0, "prend") == refusal(match, 0, "cœur") == "belote.another_suit"
    play(match, "à pique")
    assert match.state.contract == Contract(0, "♠")
    assert "V♥" in match.state.deal.hands[0]


def test_only_the_third_deal_in_a_row_that_is_thrown_in_counts():
    match = dealt(donnes="1")
    play(match, *["passe"] * 16)
    assert (match.state.deal.number, match.state.deal.dealer, match.outcome) == (1, 1, None)
    play(match, *["passe"] * 8)
    assert match.outcome.scores == (0, 0, 0, 0)


def test_a_pass_at_coinche_is_not_final_and_three_close_the_auction():
    match = dealt(forme="coinche")
    play(match, "passe", "80 cœur", "passe", "passe")
    assert refusal(match, 0, "80 ♠") == refusal(match, 0, "95 ♠") == "belote.bid_or_pass"
    assert taps_for(match, 0, "90 ♠") == (("♠", "♠/90"), None)
    play(match, "90♠", "passe")
    assert refusal(match, 2, "coinche") == "belote.nothing_to_double"
    play(match, "passe", "passe")
    assert match.state.contract == Contract(0, "♠", 90)


@pytest.mark.parametrize(
    ("answers", "times"), [(["passe", "passe"], 2), (["surcoinche"], 4), (["passe", "redouble"], 4)]
)
def test_a_coinche_ends_the_bidding_and_the_takers_answer_in_turn(answers, times):
    match = dealt(forme="coinche")
    play(match, "100 à trèfle", "coinche")
    assert refusal(match, 2, "110 ♣") == "belote.answer_the_coinche"
    assert match.orders(2) == {Order.NEVER_DOUBLE: "passe"}
    play(match, *answers)
    assert match.state.contract == Contract(0, "♣", 100, times)


def test_a_capot_can_only_be_coinched_and_the_partner_passes_unasked():
    match = dealt(forme="coinche")
    play(match, "capot ♠", "passe")
    match.play_forced()
    assert (match.waiting, list(match.legal(3))) == ((3,), ["passe", "coinche"])


@pytest.mark.parametrize(("form", "allowed"), [("classique", ["7♥"]), ("coinche", ["7♥", "8♦"])])
def test_a_lower_trump_is_owed_in_classique_only_and_never_under_a_partner(form, allowed):
    match = at_hearts("♠A7", "♥9 ♣7", "♥7 ♦8", "♥V ♦7", form=form)
    play(match, "A♠", "9♥")
    assert list(match.legal(2)) == allowed
    if form == "classique":
        assert refusal(match, 2, "8♦") == "tricks.must_undertrump"
    play(match, "7♥")
    assert list(match.legal(3)) == ["V♥", "7♦"]


def test_a_trump_lead_must_be_beaten_even_a_partners_but_a_plain_one_need_not():
    assert list(at_hearts("♥97", "♣78", "♣9", "♣V", trick="A♥ 8♥").legal(0)) == ["9♥"]
    assert list(at_hearts("♠A7", "♣78", "♣9V", "♣D", trick="R♠").legal(0)) == ["A♠", "7♠"]


def test_the_belote_calls_itself_and_who_does_not_call_it_is_never_imagined_with_it():
    match = at_hearts("♥RD ♠7", "♠A89", "♣789", "♦789")
    assert told(play(match, "R♥"), names=NAMES)[1] == "A : « Belote ! »"
    assert told(play(match, "8♠", "7♣", "7♦", "D♥"), names=NAMES)[-1] == "A : « Rebelote ! »"
    match = at_hearts("♥R ♠7 ♣A", "♠A89", "♣789", "♦789")
    assert len(play(match, "R♥")) == 1
    worlds = (match.game.imagine(match.view(1).view, Chance(bytes([n]))) for n in range(60))
    assert not any("D♥" in world.deal.hands[0] for world in worlds)


@pytest.mark.parametrize(
    ("hand", "worth"),
    [
        ("♠V ♥V ♣V ♦V ♠D10 ♦78", [200]),  # the valet serves once
        ("♠ARDV10987", [100, 20]),
        ("♠9 ♥9 ♣9 ♦9 ♠ARDV", [150, 50]),
        ("♠8 ♥8 ♣8 ♦8 ♠AR ♥A10", []),
        ("♠A ♥A ♣A ♦A ♠RDV10", [100, 50]),
    ],
)
def test_a_hand_declares_its_richest_annonces(hand, worth):
    assert [annonce.points for annonce in declared(cards(hand), "♥")] == worth


@pytest.mark.parametrize(
    ("ours", "theirs", "team"),
    [
        ("♠DV10", "♣RDV", 1),
        ("♥RDV", "♣RDV", 0),
        ("♠RDV", "♣RDV", None),
        ("♠10987", "♥ARD", 0),
        ("♠ARDV10", "♠9 ♥9 ♣9 ♦9", 1),
        ("♠10 ♥10 ♣10 ♦10", "♠R ♥R ♣R ♦R", 0),
    ],
)
def test_the_highest_annonce_decides_which_team_counts(ours, theirs, team):
    assert best_team([declared(cards(hand), "♥") for hand in (ours, theirs)], "♥") == team


def test_annonces_are_named_by_kind_then_shown_and_pass_to_a_team_that_takes_every_trick():
    hands = ("♥V9A10 ♠A10 ♣A10", "♠RDV9 ♥7 ♣7 ♦A7", "♥RD ♠87 ♣98 ♦R8", "♥8 ♣RDV ♦DV109")
    match = dealt(*hands, forme="coinche", annonces="oui", donnes="1")
    play(match, "capot ♥", *["passe"] * 3)
    lines = told(play(match, "V♥", "7♥", "D♥", "8♥"), names=NAMES)
    assert "B annonce une tierce." in lines
    assert "D montre D♦ V♦ 10♦ 9♦ : 50 points d'annonce." in lines
    assert match.state.annonce_points == (0, 90)
    while not match.outcome:
        play(match, match.legal(match.waiting[0])[0])
    assert match.outcome.scores[:2] == (610, 0)  # 252 + 20 + 90 + 250, rounded


@pytest.mark.parametrize(
    ("contract", "made", "held", "result"),
    [
        ((0, 1), Count((70, 92), (20, 0)), 0, ("failed", (20, 162), 0)),
        ((0, 1), Count((71, 91), (20, 0)), 0, ("litige", (0, 91), 91)),
        ((0, 1), Count((81, 81)), 91, ("litige", (0, 81), 172)),
        ((0, 1), Count((82, 80)), 91, ("made", (173, 80), 0)),
        ((0, 1), Count((0, 252), (0, 20), (0, 50), 1), 81, ("failed", (0, 403), 0)),
        ((100, 1), Count((85, 77), (20, 0)), 0, ("made", (210, 80), 0)),
        ((110, 2), Count((85, 77), (20, 0)), 0, ("failed", (20, 540), 0)),
        ((80, 1), Count((81, 81)), 0, ("failed", (0, 240), 0)),
        ((90, 4), Count((252, 0), (0, 20), capot=0), 0, ("made", (1360, 20), 0)),
        ((CAPOT, 1), Count((160, 2), (20, 0), (100, 0)), 0, ("failed", (20, 510), 0)),
    ],
)
def test_scores(contract, made, held, result):
    assert score(Contract(0, "♥", *contract), made, held) == result


@pytest.mark.parametrize(
    ("taker", "winner", "totals", "is_over"),
    [(0, 0, (990, 0), True), (0, 1, (1000, 0), False), (1, 1, (1000, 0), False)],
)
def test_the_target_wins_unless_the_team_failed_or_took_no_trick(taker, winner, totals, is_over):
    hands = ("♠87", "♥V9", "♣87", "♦87")
    fields = {"contract": Contract(taker, "♥"), "stock": (), "totals": totals * 2}
    match = holding(dealt(), *hands, leader=1, winners=[winner] * 6, rules={"trump": "♥"}, **fields)
    play(match, "V♥", "7♣", "7♦", "7♠")
    assert match.state.totals[0] >= 1000
    assert bool(match.outcome) == is_over


@pytest.mark.parametrize(
    ("options", "target"),
    [({}, 1000), ({"forme": "coinche"}, 2000), ({"forme": "coinche", "cible": "501"}, 501)],
)
def test_the_target_follows_the_form_unless_it_is_set(options, target):
    assert dealt(**options).state.target == target


def test_without_the_option_nothing_but_the_belote_is_declared():
    match = dealt("♠ARDV10987", forme="coinche")
    play(match, "80 ♥", *["passe"] * 3)
    assert [event.key for event in play(match, "A♠")] == ["tricks.plays"]


def test_seven_deals_in_31_give_someone_the_belote_of_a_suit():
    deals = [Match("coinche", seed=str(seed)).state.deal for seed in range(600)]
    share = sum({"R♥", "D♥"} <= set(hand) for deal in deals for hand in deal.hands) / len(deals)
    assert share == pytest.approx(7 / 31, abs=0.04)


# The robot, as a partner

each_level = pytest.mark.parametrize("level", [1, 2, 3])


@each_level
def test_the_robot_draws_trumps_when_it_has_taken(level):
    assert seated("♥V9R7 ♠A8 ♦D7").robot_move(0, level) in ("V♥", "9♥")


@each_level
def test_the_robot_leads_a_trump_to_a_partner_who_took(level):
    assert seated("♥87 ♠D98 ♣V8 ♦7", taker=2).robot_move(0, level) in ("7♥", "8♥")


@each_level
def test_in_defence_the_robot_cashes_its_ace_and_leaves_trumps_alone(level):
    assert seated("♥87 ♠A98 ♣V8 ♦7", taker=1).robot_move(0, level) == "A♠"


@each_level
def test_the_robot_feeds_its_partner_and_does_not_trump_them(level):
    assert seated("♠R7 ♥87 ♣98 ♦98", "8♠ A♠ 9♠").robot_move(0, level) == "R♠"
    assert seated("♦1087 ♥97 ♣987", "8♠ A♠ 9♠").robot_move(0, level) == "10♦"


@pytest.mark.parametrize("level", [2, 3])
def test_the_robot_keeps_its_ten_from_an_opponents_ace(level):
    assert seated("♠107 ♥87 ♣98 ♦98", "A♠ 8♠ 9♠").robot_move(0, level) == "7♠"


@each_level
def test_the_robot_bids_on_what_it_holds(level):
    assert turning("♥9A ♠A ♦87", "V♥").robot_move(0, level) == "prend"
    assert turning("♠D8 ♣R7 ♦8", "7♥").robot_move(0, level) == "passe"
    assert dealt("♣V9A7 ♠A10 ♦87", forme="coinche").robot_move(0, level).endswith("♣")
    assert dealt("♣D8 ♠R7 ♥108 ♦87", forme="coinche").robot_move(0, level) == "passe"


def test_the_robot_raises_its_partner_once_for_its_aces():
    match = dealt("♣V9R7 ♠87 ♦87", "♥RDV9 ♠RDV9", "♣8D ♠A ♦A9 ♥87 ♠10", forme="coinche")
    play(match, "80 ♣", "passe")
    assert match.robot_move(2, 2) == "100 ♣"
    play(match, "100 ♣", "110 ♥", "passe", "passe")
    assert match.robot_move(2, 2) == "passe"


@each_level
def test_the_robot_that_raised_leads_a_trump_to_the_partner_who_named_them(level):
    match = dealt("♣D7 ♠A987 ♥87", "♥RDV9 ♠RDV10", "♣V9A8 ♦108 ♥A10", forme="coinche")
    play(match, "passe", "passe", "90 ♣", "passe", "100 ♣", *["passe"] * 3)
    assert match.robot_move(0, level) == "7♣"


def test_the_robot_puts_its_ace_of_trumps_under_its_partners_valet_and_not_an_opponents():
    assert seated("♥A7 ♠D98 ♣V8 ♦7", "V♥ 8♥", taker=2).robot_move(0, 2) == "A♥"
    assert seated("♥A7 ♠D98 ♣V8 ♦7", "V♥", taker=3).robot_move(0, 2) == "7♥"


def test_a_partner_is_imagined_with_the_hand_they_bid_and_is_not_overcalled():
    match = dealt("♠V9RD ♥A8 ♣A7", "♠87 ♥RDV ♣RD9", "♠A ♥97 ♣10V ♦10V9", forme="coinche")
    play(match, "100 ♠", "passe")
    worlds = list(map(guesser(match.view(2).view), (Chance(bytes([n])) for n in range(30))))
    assert sum("V♠" in world.deal.hands[0] for world in worlds) > 24
    assert {world.deal.hands[2] for world in worlds} == {match.state.deal.hands[2]}
    assert all(sorted(sum(world.deal.hands, ())) == sorted(PACK_32) for world in worlds)
    assert match.robot_move(2, 3) in ("passe", "110 ♠")
