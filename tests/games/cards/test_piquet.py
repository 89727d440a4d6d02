from dataclasses import replace
from itertools import combinations
from random import Random

import pytest

from games import Match
from games.cards.piquet import appraisal, robot
from games.cards.piquet.rules import next_deal
from games.cards.piquet.state import informed
from games.core import Chance
from games.kit.cards.pack import HIDDEN, PACK_32, cards, without
from games.kit.tricks.annonces.holdings import CATEGORIES, compare, holdings
from render import picture
from tests.support.chance import Scripted
from tests.support.games.dealing import NAMES, dealt, finish_deal
from tests.support.playing import play, refusal, told, with_state
from tests.support.taps import taps_for

REPIC = "♠ARDV10 ♥A98 ♦A8 ♣A7", "♠98 ♥RDV10 ♦RDV ♣RD9"
TWENTY_EIGHT = "♠ARDV109 ♥AR ♦AR ♣87", "♥DV87 ♦D1098 ♣RV109"
BLANCHE = "♠A109 ♥A109 ♦A109 ♣987"


def ready(eldest, dealer, totals=(0, 0), **options):
    """A match, and the two écarts that will leave the players with these hands."""
    eldest, dealer = cards(eldest), cards(dealer)
    rest = without(PACK_32, eldest + dealer)
    heaps = eldest[:7] + rest[:5], dealer[:9] + rest[5:], eldest[7:] + dealer[9:]
    match = dealt("piquet", 2, *heaps, **options)
    assert not match.state.count.marks
    return with_state(match, replace(match.state, totals=totals)), [
        " ".join(rest[:5]),
        " ".join(rest[5:]),
    ]


def declared(*hands, **how):
    match, ecarts = ready(*hands, **how)
    play(match, *ecarts)
    return match


def points(first, second, category):
    verdict = compare((cards(first), cards(second)), category)
    return tuple(verdict.points * (verdict.side == side) for side in (0, 1))


def public(events):
    return [event for event in events if event.reaches(None)]


@pytest.mark.parametrize(
    ("taken", "ecart", "allowed"),
    [(3, "livret", {3, 4, 5}), (3, "libre", {1, 2, 3, 4, 5}), (5, "livret", {1, 2, 3})],
)
def test_the_dealer_takes_what_eldest_left_and_at_least_one_more(taken, ecart, allowed):
    match = dealt("piquet", 2, *REPIC, ecart=ecart)
    assert {len(move.split()) - 1 for move in match.legal(0)} == {1, 2, 3, 4, 5}
    play(match, " ".join(match.state.deal.hands[0][:taken]))
    assert {len(move.split()) - 1 for move in match.legal(1)} == allowed
    for count in {0, min(allowed) - 1, max(allowed) + 1}:
        move = " ".join(match.state.deal.hands[1][:count]) or "servi"
        assert refusal(match, 1, move) == "exchange.wrong_number"


def test_the_ecart_comes_first_and_takes_only_ones_own_cards():
    match = dealt("piquet", 2, *REPIC)
    assert refusal(match, 0, "9♠") == refusal(match, 0, "7♠") == "cards.not_in_hand"
    assert refusal(match, 0, "7♣ 7♣") == "cards.named_too_often"
    play(match, "Écarte 7 de trèfle et 8 de carreau")
    assert match.record()["moves"][-1].endswith("ecart 7♣ 8♦")
    assert refusal(declared(*REPIC), 0, "écart 7♣") == "exchange.too_late"


def test_eldest_alone_sees_the_cards_left_and_then_knows_who_holds_them():
    match = dealt("piquet", 2, *REPIC, "♠7 ♥7 ♦7 ♦9 ♦10 ♣8 ♣10 ♣V")
    events = play(match, "♥98 ♣7")
    assert told(events, "fr", NAMES)[-1] == "Vous laissez à B, sur le dessus du talon : 9♦ 10♦."
    assert told(public(events), "fr", NAMES) == ["A écarte 3 cartes et en prend autant au talon."]
    play(match, "♠98 ♣9")
    known = set(informed(match.view(0).view).deal.hands[1]) - {HIDDEN}
    assert known == set(cards("♦109"))
    assert set(match.view(None).view.deal.hands[1]) == {HIDDEN}


def test_the_dealer_alone_sees_the_rest_of_the_talon_on_first_leading():
    match = dealt("piquet", 2, *REPIC, "♠7 ♥7 ♦7 ♦9 ♦10 ♣8 ♣10 ♣V")
    play(match, "♥98 ♣7", "♠98 ♣9", "7♥", "R♥")
    assert "V♣" not in match.text(1)
    seen = play(match, "D♥")[-1]
    assert (seen.to, told([seen])[0][-7:]) == ((1,), "10♣ V♣.")
    assert "10♣ V♣" in match.text(1)
    assert "V♣" not in match.text(0) + match.text(None)


@pytest.mark.parametrize(
    ("category", "first", "second", "scored"),
    [
        ("point", "♠10987", "♥ARD", (4, 0)),
        ("point", "♠RDV", "♥AV10", (0, 3)),
        ("point", "♠RDV", "♥DV10", (0, 0)),
        ("point", "♠ARD9 ♦ARD9", "♥87", (4, 0)),
        ("point", "♠AR", "♥7", (0, 0)),
        ("sequences", "♠10987 ♦987", "♥ARD", (7, 0)),
        ("sequences", "♠DV10", "♥RDV", (0, 3)),
        ("sequences", "♠RDV ♦987", "♥RDV", (0, 0)),
        ("sequences", "♠ARD10987", "♥A87", (7, 0)),
        ("sequences", "♠DV10987", "♥ARDV10", (16, 0)),
        ("sequences", "♠RDV10987", "♥ARDV10987", (0, 18)),
        ("sequences", "♠RDV10987", "", (17, 0)),
        ("sets", "♠10V ♥10V ♦10V ♣10", "♠A ♥A ♦A", (17, 0)),
        ("sets", "♠R ♥R ♦R", "♠A ♥A ♦A", (0, 3)),
        ("sets", "♠9 ♥9 ♦9 ♣9", "♠8 ♥8 ♦8", (0, 0)),
    ],
)
def test_only_the_better_hand_scores(category, first, second, scored):
    assert points(first, second, category) == scored


def test_holdings_agree_with_a_search_of_every_group_of_cards():
    rng, order = Random(0), ["7", "8", "9", "10", "V", "D", "R", "A"]
    for _ in range(150):
        hand = tuple(rng.sample(PACK_32, 12))
        runs = [
            {rank + suit for rank in order[low : high + 1]}
            for suit in "♠♥♦♣"
            for low, high in combinations(range(8), 2)
            if high - low >= 2
        ]
        runs = [run for run in runs if run <= set(hand)]
        longest = [sorted(run) for run in runs if not any(run < other for other in runs)]
        assert sorted(sorted(run.shown) for run in holdings(hand, "sequences")) == sorted(longest)
        counts = [sum(card[:-1] == rank for card in hand) for rank in order[3:]]
        scored = sum(held.points for held in holdings(hand, "sets"))
        assert scored == 3 * counts.count(3) + 14 * counts.count(4)
        # The robot's shortcut finds the same, though it may name another of two equal suits.
        assert [[held[:3] for held in row] for row in appraisal.figures(appraisal.mask(hand))] == [
            [held[:3] for held in holdings(hand, category)] for category in CATEGORIES
        ]


def test_a_repic_is_explained_line_by_line():
    match, ecarts = ready(*REPIC)
    play(match, ecarts[0])
    assert told(public(play(match, ecarts[1], "A♠")), "fr", NAMES)[1:] == [
        "**Point** (la plus longue couleur) : A annonce 5 cartes. « Bon », répond B, qui n'a pas"
        " autant. A marque **5** pour 5 cartes à pique (valeur 51).",
        "**Séquences** (cartes qui se suivent) : A annonce une quinte. « Bon », répond B, qui n'a"
        " pas autant. A marque **15** pour une quinte majeure (A♠ R♠ D♠ V♠ 10♠).",
        "**Brelans et quatorzes** (3 ou 4 cartes pareilles) : A annonce un quatorze. « Bon »,"
        " répond B, qui n'a pas autant. A marque **14** pour un quatorze d'as.",
        "**Repic !** A arrive à 30 par les seules annonces, face à 0 : **+60**, soit 94 points.",
        "A entame A♠ : +1, soit 95 points.",
    ]
    assert match.state.totals == (95, 0)


def test_the_dealer_can_make_a_repic_too():
    assert declared(*reversed(REPIC)).state.totals == (0, 94)


def test_a_repic_is_booked_before_the_opponents_later_category():
    match = declared("♠RDV109 ♥RDV109 ♦87", "♠A8 ♥A8 ♦AD10 ♣AV987")
    assert match.state.totals == (5 + 30 + 60, 14)


def test_thirty_earns_nothing_once_the_opponent_has_scored():
    match = declared("♠ARDV10 ♥A87 ♦A ♣AR7", "♥DV ♦RDV987 ♣D98 ♠9")
    assert match.state.totals == (15 + 14, 6)
    play(match, "A♠")
    assert match.state.totals == (30, 6)


def test_twenty_eight_a_lead_and_a_trick_make_a_pic():
    match = declared(*TWENTY_EIGHT)
    counts = [match.state.totals[0]]
    for card in ("A♠", "7♥", "R♠"):
        play(match, card)
        counts.append(match.state.totals[0])
    assert counts == [28, 29, 60, 61]


def test_a_trick_lost_before_thirty_saves_the_pic():
    match = declared(*TWENTY_EIGHT)
    play(match, "7♣", "9♣", "7♥", "A♥", "A♠")
    assert match.state.totals == (31, 2)


@pytest.mark.parametrize(("compte", "scored"), [("livret", [15, 18]), ("classique", [18, 6])])
def test_seven_tricks_then_five(compte, scored):
    match = declared("♠ARDV1098 ♥7 ♦10987", "♠7 ♣ARDV109 ♥A ♦ARDV", compte=compte, donnes=2)
    for lead, answer in zip(cards("♠ARDV1098 ♥7"), cards("♠7 ♣ARDV109 ♥A"), strict=True):
        play(match, lead, answer)
    finish_deal(match)
    count = match.state.previous
    assert [sum(count.of(s, row) for row in ("leads", "tricks", "cards")) for s in (0, 1)] == scored


@pytest.mark.parametrize(("compte", "in_play"), [("livret", 12 + 21), ("classique", 12 + 1)])
def test_capot_brings_forty_and_a_deal_has_one_bonus(compte, in_play):
    match = declared("♠ARDV10987 ♥ARDV", "♦ARDV109 ♣ARDV109", compte=compte, donnes=2)
    events = finish_deal(match)
    assert match.state.totals == (8 + 22 + 60 + in_play + 40, 0)
    assert "B : rien." in told(events, "fr", NAMES)


def test_capot_never_counts_towards_a_pic():
    match = declared("♠ARV1087 ♥ARV1087", "♦ARV1087 ♣ARV1087", compte="classique")
    finish_deal(match)
    assert match.state.previous.of(0) == 13 + 40


def test_the_game_is_won_the_instant_that_the_target_is_reached():
    match = declared(*REPIC, totals=(140, 149))
    assert (match.outcome.winners, match.outcome.scores) == ((0,), (160, 149))
    assert "quatorze" not in match.text(1)
    match = declared(*TWENTY_EIGHT, totals=(71, 99), cible=100)
    play(match, "A♠")
    assert match.outcome.scores == (100, 99)


def test_a_fixed_number_of_deals_has_no_target_and_the_deal_alternates():
    match = declared(*REPIC, totals=(140, 0), donnes=2)
    finish_deal(match)
    assert match.waiting == (1,)
    finish_deal(match)
    assert match.outcome.reason.key == "annonces.deals_played"


def test_cartes_blanches_score_first_and_are_shown_after_both_ecarts():
    match = dealt("piquet", 2, BLANCHE, "♠RD8 ♥RD8 ♦RD8 ♣ARD")
    assert match.state.totals == (10, 0)
    play(match, "♣987")
    assert "9♣" not in match.text(None)
    events = play(match, "♠8 ♥8 ♦8")
    assert told(public(events), "fr", NAMES)[1].endswith("A♠ 10♠ 9♠ A♥ 10♥ 9♥ 9♣ 8♣ 7♣ A♦ 10♦ 9♦.")


def test_cartes_blanches_may_win_the_game_as_they_are_dealt():
    match = dealt("piquet", 2, BLANCHE)
    state = replace(match.state, totals=(0, 140), count=replace(match.state.count, marks=()))
    state, _ = next_deal(state, Scripted(packs=[cards(BLANCHE)]))
    assert state.ended.scores == (0, 150)


def test_declarations_tell_nothing_of_the_beaten_hand_nor_of_a_points_cards():
    def heard(*hands):
        match, ecarts = ready(*hands)
        return public(play(match, *ecarts)), match.view(None), picture(match)

    one = heard("♠ARV97 ♥DV10 ♦98 ♣87", "♠D8 ♥A98 ♦AR7 ♣DV109")
    assert one == heard("♠AD1097 ♥987 ♦98 ♣87", "♠V8 ♥AR10 ♦AD7 ♣DV109")


@pytest.mark.parametrize("seed", "ab")
def test_no_discard_shows_to_the_opponent_or_to_a_spectator(seed):
    match = Match("piquet", seed=seed)
    events = [event for _ in (0, 1) for event in play(match, match.robot_move(match.waiting[0]))]
    state = match.state
    for seat in (0, 1):
        discards, hand = state.stock.discards[seat], state.deal.hands[seat]
        # The same table, had the seat thrown the cards that it has not shown instead.
        hidden = tuple(card for card in hand if card not in state.deal.shown + state.glimpsed[0])
        thrown = hidden[: len(discards)]
        hands, heaps = list(state.deal.hands), list(state.stock.discards)
        hands[seat] = state.deal.rules.in_order(without(hand, thrown) + discards)
        heaps[seat] = thrown
        stock = replace(state.stock, discards=tuple(heaps))
        twin = with_state(
            match, replace(state, deal=replace(state.deal, hands=tuple(hands)), stock=stock)
        )
        assert all(card in match.text(seat) for card in discards)
        assert picture(twin, seat) != picture(match, seat)
        for reader in (None, 1 - seat):
            heard = " ".join(told(event for event in events if event.reaches(reader)))
            assert not [card for card in discards if card in heard + match.text(reader)]
            assert picture(twin, reader) == picture(match, reader)


def test_a_lone_legal_card_is_still_asked_for_and_takes_one_tap():
    match = declared("♠ARDV1098 ♥7 ♦10987", "♠7 ♣ARDV109 ♥A ♦ARDV")
    play(match, "A♠")
    assert match.play_forced() == []
    assert taps_for(match, 1, "7♠")[0] == ("7♠",)
    assert refusal(match, 1, "A♥") == "tricks.must_follow"


def test_the_ecart_offers_no_advice_since_only_the_table_knows_whether_hints_are_allowed():
    match = dealt("piquet", 2, *REPIC)
    offers = list(match.prompt(0).offers())
    assert [offer.draft for offer in offers] == [(card,) for card in match.view(0).view.hand]


def test_a_time_out_discards_as_few_cards_as_allowed():
    match = dealt("piquet", 2, *REPIC)
    match.timeout(0)
    match.timeout(1)
    assert list(map(len, match.state.stock.discards)) == [1, 5]


def test_the_best_robot_imagines_only_hands_that_fit_the_declarations():
    match = declared("♠R109 ♥RD98 ♦D87 ♣R8", "♠AV8 ♥A7 ♦AV10 ♣DV97")
    view, verdicts = match.view(0).view, match.state.count.verdicts
    imagine = robot.fitting_hands(view, list(view.state.stock.discards[0]))
    worlds = {imagine(Chance(bytes([n]))).hands for n in range(20)}
    assert len(worlds) > 1
    for hands in worlds:
        assert tuple(compare(hands, category, 0) for category in CATEGORIES) == verdicts
