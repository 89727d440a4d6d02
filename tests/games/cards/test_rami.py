from dataclasses import replace
from itertools import combinations

import pytest

from games import IllegalMove, Match
from games.cards.rami import playout
from games.cards.rami.form import Form
from games.cards.rami.lays import as_written
from games.cards.rami.melds import arrangements, melds_in
from games.core import LANGUAGES, Speaker
from games.kit.cards.pack import JOKER, cards, without
from render import picture
from tests.games.conformance.limits import check_fits
from tests.support.chance import Scripted
from tests.support.playing import plain, play, refusal, told, with_state
from tests.support.taps import taps_for, walk


def rami(
    *hands,
    table=(),
    top="2♣",
    draws="",
    opened=True,
    totals=(),
    rachats=(),
    revision=None,
    **options,
):
    """Seat 0 is to draw. The stock is `draws`, then the rest of the pack unless `draws` ends `.`"""
    match = Match("rami", len(hands), options, chance=Scripted(numbers=[0]), revision=revision)
    state, form = match.state, match.state.form
    held = tuple(form.sorted(cards(hand)) for hand in hands)
    melds = tuple(as_written(cards(meld), form) for meld in table)
    stock = cards(draws.rstrip("."))
    if not draws.endswith("."):
        stock += without(form.pack, cards(" ".join([*hands, *table, top, draws])))
    opened = opened if isinstance(opened, tuple) else (opened,) * len(hands)
    deal = replace(
        state.deal, hands=held, melds=melds, discards=cards(top), stock=stock, opened=opened
    )
    state = replace(state, deal=deal, phase="draw")
    for seat, total in enumerate(totals):
        state = state.with_player(seat, total=total, rachats=rachats[seat] if rachats else 0)
    return with_state(match, state)


def moderne(*hands, **how):
    return rami(*hands, forme="moderne", **how)


def drawn(match):
    play(match, "pioche")
    return match


def table(match):
    return [" ".join(meld.cards) for meld in match.state.layout.melds]


def totals(match):
    return [player.total for player in match.state.players]


def labels(match, draft=()):
    return [plain(Speaker("fr")(offer.label)) for offer in match.prompt(0, draft).offers()]


def tap(match, *ids):
    draft = ()
    for control in ids:
        choice = match.prompt(0, draft).find(control)
        draft = choice.draft
        if choice.move:
            match.play(0, choice.move)


# The deal and the turn


@pytest.mark.parametrize(("forme", "size", "stock"), [("livret", 7, 31), ("moderne", 14, 65)])
def test_eldest_has_a_card_more_and_only_discards(forme, size, stock):
    match = Match("rami", 3, {"forme": forme}, chance=Scripted(numbers=[1]))
    deal = match.state.deal
    assert ([len(hand) for hand in deal.hands], len(deal.stock)) == ([size, size + 1, size], stock)
    assert refusal(match, 1, "pioche") == "rami.first_turn_is_a_discard"
    assert all(move.startswith("jette") for move in match.legal(1))


@pytest.mark.parametrize(
    ("options", "buy_in"),
    [
        ({}, 27),
        ({"mise": 5, "rachats": 2, "donnes": 3}, 35),
        ({"forme": "moderne", "donnes": 4}, 5),
    ],
)
def test_the_buy_in_covers_all_that_can_be_lost(options, buy_in):
    assert Match("rami", 2, options).buy_in == buy_in


def test_the_ace_is_low_cards_are_added_and_a_joker_is_bought():
    match = drawn(rami("♥A23DR ♠98 6♦", "4♣", table=["♠10VD", "5♦ joker 7♦"], draws="R♣"))
    assert refusal(match, 0, "pose ♥DRA") == "rami.ace_is_low"
    play(match, "pose ♥A23", "ajoute 9♠ 8♠ sur 1", "echange 6♦")
    assert table(match) == ["8♠ 9♠ 10♠ V♠ D♠", "5♦ 6♦ 7♦", "A♥ 2♥ 3♥"]
    assert told(play(match, "jette R♣")) == [
        "Joueur 1 place 6♦ dans la combinaison n° 2 et y prend le joker.",
        "Joueur 1 pose A♥ 2♥ 3♥.",
        "Joueur 1 ajoute 8♠ 9♠ à la combinaison n° 1.",
        "Joueur 1 jette le roi de trèfle.",
    ]
    assert match.state.deal.known[0] == ("joker",)


def test_with_echange_joker_non_the_joker_stays():
    match = drawn(rami("6♦ R♥", "4♣", table=["5♦ joker 7♦"], echange_joker="non"))
    assert refusal(match, 0, "echange 6♦ sur 1") == "rami.jokers_stay"
    assert not [move for move in match.legal(0) if move.startswith("echange")]


def test_in_a_traditional_set_any_missing_suit_buys_the_joker_or_joins_it():
    match = drawn(rami("5♦ 5♣ R♥", "4♣", table=["5♠ 5♥ joker"]))
    assert {"echange 5♦ sur 1", "echange 5♣ sur 1", "ajoute 5♦ sur 1"} <= set(match.legal(0))
    play(match, "ajoute 5♦")
    assert refusal(match, 0, "ajoute 5♣ sur 1") == "rami.swap_instead"


def test_a_joker_goes_where_its_player_says_and_never_shifts():
    match = drawn(rami("joker ♠348 R♥", "4♣", table=["♠567"], draws="R♣"))
    assert refusal(match, 0, "ajoute joker sur 1") == "core.ambiguous"
    assert "Ajouter le joker, comme 4♠, au n° 1 (5♠ 6♠ 7♠)" in labels(match)
    play(match, "add joker before 1")
    assert refusal(match, 0, "ajoute 4♠") == "rami.fits_nowhere"
    play(match, "ajoute 3♠")
    assert table(match) == ["3♠ joker 5♠ 6♠ 7♠"]


def test_a_card_that_fits_two_melds_goes_where_its_player_chooses():
    match = drawn(rami("♠3489 R♥", "4♣", table=["♠567", "8♥ 8♦ 8♣"], draws="R♣"))
    play(match, "ajoute 4♠", "ajoute 3♠")
    with pytest.raises(IllegalMove, match="ajoute 8♠ sur 1, ajoute 8♠ sur 2"):
        match.play(0, "ajoute 8♠")
    play(match, "ajoute 8♠ sur 2")
    assert refusal(match, 0, "ajoute 9♠ sur 1") == "rami.does_not_fit"
    play(match, "annule", "ajoute 8♠ sur 1", "ajoute 9♠")
    assert table(match) == ["3♠ 4♠ 5♠ 6♠ 7♠ 8♠ 9♠", "8♥ 8♣ 8♦"]


def test_the_card_just_taken_cannot_go_back_unless_it_is_the_last():
    match = rami("♠567", "4♣", top="R♥")
    play(match, "prend")
    assert refusal(match, 0, "jette R♥") == "rami.taken_card_stays"
    play(match, "pose ♠567", "jette R♥")
    assert match.state.showdown.winner == 0


def test_after_two_rounds_of_taking_the_discard_one_must_draw():
    match = rami("♠59", "♥59")
    play(match, *(move for card in cards("5♠ 5♥ 9♠ 9♥") for move in ("prend", f"jette {card}")))
    assert refusal(match, 0, "prend") == "rami.too_many_takes"
    play(match, "pioche", "jette 2♣")
    assert "prend" in match.legal(1)


def test_lays_are_private_until_the_discard_and_undone_back_to_the_draw():
    match = drawn(rami("♠567 ♥9 9♣ 9♦ R♥", "4♣", draws="R♣"))

    def seen():
        others = [(match.view(s), match.news(s), picture(match, s)) for s in (None, 1)]
        return others, match.decision(None), match.decision(1)

    before, after_draw = seen(), match.state
    assert play(match, "pose ♠567", "pose 9♥♣♦") == []
    assert seen() == before
    play(match, "annule", "annule")
    assert match.state == after_draw
    assert refusal(match, 0, "annule") == "rami.nothing_to_undo"


def test_a_time_out_draws_lays_nothing_and_discards():
    match = rami("♠567 R♥", "4♣")
    match.timeout(0)
    assert (match.waiting, len(match.state.deal.hands[0]), table(match)) == ((1,), 4, [])


# Counting, rachats and the end


def test_a_rami_needs_no_discard_and_is_paid_by_everyone():
    match = drawn(rami("♦56", "joker R♠ A♦", "7♣ 7♥", draws="7♦", mise=5, donnes=1))
    play(match, "pose ♦567")
    assert match.outcome.scores == (0, 31, 14)
    assert match.outcome.jetons == (10 + 10, -5 - 5, -5 - 5)  # the rami, then the cagnotte


@pytest.mark.parametrize(("hand", "for_all"), [("♦56 R♣", True), ("♦56 R♣ 9♠", False)])
def test_everyone_is_told_the_turn_that_makes_a_rami(hand, for_all):
    match = drawn(rami(hand, "joker R♠ A♦", draws="7♦"))
    play(match, "pose ♦567", "jette R♣")
    assert [event.for_all for event in match.lines[-1].events[:2]] == [for_all] * 2


def test_the_turn_that_empties_the_stock_ends_the_deal_with_no_payment():
    match = drawn(rami("♠567", "4♣", draws="R♥."))
    assert match.state.number == 1
    play(match, "jette R♥")
    assert (totals(match), match.state.number, match.waiting) == ([18, 4], 2, (1,))
    assert [player.stack for player in match.state.players] == [26, 26]


def at_the_limit():
    hands = ("♦56", "4♥", "8♥", "7♥")
    match = rami(*hands, draws="7♦", mise=5, totals=(62, 100, 80, 110), rachats=(0, 1, 0, 3))
    play(match, "pioche", "pose ♦567")
    return match


def test_a_rachat_costs_more_each_time_and_there_is_no_fourth():
    match = at_the_limit()
    assert (totals(match), match.waiting) == ([62, 104, 88, 117], (1,))
    assert refusal(match, 1, "pioche") == "rami.choose_rachat"
    play(match, "rachat")
    assert (totals(match)[1], match.state.cagnotte) == (88, 20 + 10)
    assert [len(hand) for hand in match.state.deal.hands] == [7, 8, 7, 0]


def test_the_eliminated_are_skipped_and_rank_latest_first():
    match = at_the_limit()
    match.timeout(1)
    assert (match.state.active, match.waiting) == ([0, 2], (2,))
    match.abort()
    assert match.outcome.ranks == (1, 3, 2, 4)


@pytest.mark.parametrize(("answer", "after"), [("rachat", [99, 99]), ("sans rachat", [99, 110])])
def test_when_all_reach_the_limit_the_lowest_is_spared(answer, after):
    match = rami("4♠", "10♥", draws="R♥.", totals=(99, 100))
    play(match, "pioche", "jette R♥", answer)
    assert totals(match) == after
    assert match.state.players[0].rachats == 0
    assert (match.outcome and match.outcome.jetons) == (None if answer == "rachat" else (1, -1))


def test_rachats_are_chosen_in_secret():
    match = rami("♦56", "R♥", "R♠", draws="7♦", totals=(0, 95, 95))
    play(match, "pioche", "pose ♦567")
    other = match.copy()
    match.play(1, "rachat")
    other.play(1, "non")
    for seat in (None, 0, 2):
        assert (match.view(seat), match.news(seat)) == (other.view(seat), other.news(seat))
    assert [event.key for event in match.play(2, "non")][:2] == ["rami.buys_back", "rami.retires"]


@pytest.mark.parametrize(("rachats", "jetons"), [((1, 0, 0), (-1, 2, -1)), ((0, 0, 0), (1, 0, -1))])
def test_after_the_last_deal_fewest_rachats_break_a_tie_or_the_cagnotte_is_shared(rachats, jetons):
    match = rami("4♠", "4♥", "R♠", draws="R♥.", totals=(99, 99, 99), rachats=rachats, donnes=1)
    play(match, "pioche", "jette R♥")
    assert (match.outcome.scores, match.outcome.jetons) == ((103, 103, 109), jetons)


@pytest.mark.parametrize(
    ("revision", "ranks", "jetons", "reason"),
    [
        (None, (3, 2, 1), (-1, -1, 2), "the fewest buy-backs win, then the lowest total."),
        (1, (1, 2, 3), (2, -1, -1), "the lowest total wins."),
    ],
)
def test_after_the_last_deal_rachats_count_before_totals(revision, ranks, jetons, reason):
    how = {"totals": (40, 60, 80), "rachats": (2, 1, 0), "revision": revision, "donnes": 1}
    match = rami("4♠", "4♥", "R♠", draws="R♥.", **how)
    status = match.game.status(match.view(None).view)
    assert list(map(Speaker("en", "ABC"), status)) == ["Buy-backs so far: A (2), B (1)."]
    play(match, "pioche", "jette R♥")
    assert (match.outcome.ranks, match.outcome.jetons) == (ranks, jetons)
    assert Speaker("en")(match.outcome.reason) == f"The deal is over: {reason}"


def test_giving_up_loses_the_cagnotte_but_a_game_called_off_shares_it():
    left, closed = (Match("rami", 2, {"mise": 10}) for _ in range(2))
    left.leave(0)
    closed.abort()
    assert (left.outcome.jetons, closed.outcome.jetons) == ((-10, 10), (0, 0))


# The modern form


@pytest.mark.parametrize(
    ("lay", "rule"),
    [
        ("♥DRA + 7♠ 7♦ 7♣", None),
        ("♥A23 + R♠ R♥ R♦ R♣", "opening_too_low"),
        ("10♠ joker D♠ + A♠ A♥ A♦", "opening_needs_a_pure_run"),
        ("♥RA2", "ace_in_the_middle"),
        ("9♠ joker joker", "one_joker_a_meld"),
        ("9♠ 9♠ 9♥", "set_repeats_a_suit"),
    ],
)
def test_an_opening_is_51_points_with_a_pure_run(lay, rule):
    match = drawn(moderne(lay.replace("+", ""), "4♣", opened=False))
    if rule:
        assert refusal(match, 0, f"pose {lay}") == f"rami.{rule}"
    else:
        assert "Ouvrir (52 pts)" in labels(match)
        play(match, f"pose {lay}")
        assert match.state.layout.opened


def test_the_discard_is_taken_only_to_be_tabled():
    melds = ["♣8910", "5♠ 5♥ joker"]
    match = moderne("5♦ 5♣ 5♠ R♥", "4♣", table=melds, top="V♣")
    assert match.legal(0) == ["pioche", "prend ajoute V♣ sur 1"]
    assert refusal(match, 0, "prend") == "rami.taken_card_is_tabled"
    assert refusal(match, 0, "prend ajoute 5♦ sur 2") == "rami.taken_card_is_tabled"
    play(match, "prend ajoute V♣")
    assert refusal(match, 0, "ajoute 5♠ sur 2") == "rami.set_repeats_a_suit"
    assert refusal(match, 0, "echange 5♦") == "rami.joker_needs_the_fourth_suit"
    play(match, "ajoute 5♦", "echange 5♣")
    assert "joker" in match.state.layout.hand
    assert told(play(match, "jette R♥"))[0] == "Joueur 1 prend le valet de trèfle sur la défausse."
    assert match.state.deal.discards == ("R♥",)

    single = moderne("R♥", "4♣", table=melds, top="V♣")
    assert refusal(single, 0, "prend ajoute V♣") == "rami.single_card_draws"
    unopened = moderne("♣DR A♠ A♥ A♦ 3♥", "4♣", table=melds, top="V♣", opened=False)
    assert refusal(unopened, 0, "prend ajoute V♣") == "rami.open_first"
    assert unopened.legal(0) == ["pioche", "prend pose A♠ A♥ A♦ + V♣ D♣ R♣"]


def test_the_discard_may_be_tabled_beyond_a_card_from_the_hand_and_given_back():
    match = moderne("V♣ 3♥", "4♣", table=["♣8910"], top="D♣")
    before = match.state
    assert match.legal(0) == ["pioche", "prend ajoute V♣ D♣ sur 1"]
    play(match, "prend ajoute V♣ D♣ sur 1", "annule")
    assert match.state == before


@pytest.mark.parametrize(("sec", "scores"), [(False, (0, 35, 100)), (True, (0, 70, 200))])
def test_a_rami_sec_doubles_the_points_but_not_the_mise(sec, scores):
    hands = ("♥89 10♥ ♥VDR", "joker A♠ 4♦", "3♣")
    match = drawn(moderne(*hands, draws="7♥", opened=(not sec, True, False), mise=5, donnes=1))
    assert refusal(match, 0, "pose ♥78910VDR") == "rami.keep_a_discard"
    play(match, "pose ♥8910VDR", "jette 7♥")
    assert (match.outcome.scores, match.outcome.jetons) == (scores, (20, -10, -10))


def test_the_stock_is_made_anew_once_and_nobody_is_eliminated():
    match = moderne("4♠", "5♥", draws="R♥.", totals=(200, 0))
    play(match, "pioche", "jette R♥")
    assert (match.state.deal.stock, match.state.deal.discards) == (("2♣",), ("R♥",))
    play(match, "pioche", "jette 2♣")
    assert (totals(match), match.state.number, match.state.active) == ([204, 5], 2, [0, 1])


# The panel and typed moves


def test_a_turn_with_several_lays_is_three_taps():
    match = rami("♠43 ♥9 9♣ 9♦ R♥ 2♦", "4♣", table=["♠567"], draws="R♣")
    tap(match, "pioche", "tout", "jette R♥")
    assert match.state.deal.hands[0] == ("R♣", "2♦")
    assert match.record()["moves"][1].endswith("ajoute 4♠ sur 1 ; ajoute 3♠ sur 1 ; pose 9♥ 9♣ 9♦")


def test_another_opening_is_built_with_no_dead_end():
    match = drawn(moderne("♥DRA 7♠ 7♦ 7♣ ♠234 joker 9♦", "4♣", draws="2♦", opened=False))
    taps, _ = taps_for(match, 0, "pose 7♠ 7♣ 7♦ + D♥ R♥ A♥")
    assert len(taps) == 4
    for prompt, _ in walk(match, 0):
        assert any(offer.move or offer.id.startswith("+") for offer in prompt.offers())
    tap(match, *taps)
    assert table(match) == ["7♠ 7♣ 7♦", "D♥ R♥ A♥"]


@pytest.mark.parametrize("opened", [True, False])
def test_the_richest_hand_fits_discord(opened):
    match = drawn(moderne("♠A2345678910VDR joker", "4♣", draws="R♥", opened=opened))
    built = set()
    for number, (prompt, _) in enumerate(walk(match, 0)):
        assert len(prompt.rows) <= 4 + opened
        check_fits(prompt, Speaker(LANGUAGES[number % 2]))
        built |= {offer.move for offer in prompt.offers()}
        if number == 30:
            break
    assert built >= set(match.legal(0))
    assert not opened or len(built) > len(melds_in(match.state.layout.hand, match.state.form)) > 500


@pytest.mark.parametrize(
    ("typed", "move"),
    [
        ("Piocher", "pioche"),
        ("take", "prend"),
        ("prends le 2 de trèfle", "prend"),
        ("roi de cœur", "jette R♥"),
        ("discard KH", "jette R♥"),
        ("7 6 5 pique", "pose 5♠ 6♠ 7♠"),
        ("lay 6s 7s joker", "pose 6♠ 7♠ joker"),
        ("pose 7♠ 6♠ joker", "pose joker 6♠ 7♠"),
        ("pose 5♠ 6♠ 7♠ 9♥ 9♣ 9♦", "pose 5♠ 6♠ 7♠ + 9♥ 9♣ 9♦"),
        ("ajoute le 9 de carreau à la 1", "ajoute 9♦ sur 1"),
        ("9♦ sur n°1", "ajoute 9♦ sur 1"),
        ("add joker after 1", "ajoute joker apres 1"),
    ],
)
def test_typed_moves_are_forgiving(typed, move):
    match = rami("♠567 ♥9 9♣ 9♦ R♥ joker", "4♣", table=["♦678"])
    assert match.game.read(match.view(0).view, typed, "fr") == move


def test_the_robot_takes_what_it_can_table_and_keeps_its_pairs():
    for level in (1, 2, 3):
        assert rami("♠56 R♥ 9♦", "4♣", top="7♠").robot_move(0, level) == "prend"
        assert rami("♠56 R♥ 9♦", "4♣", top="2♣").robot_move(0, level) == "pioche"
    for level in (2, 3):
        assert drawn(rami("♠56 9♥ 9♦", "♣34", draws="R♣")).robot_move(0, level) == "jette R♣"


def test_the_best_robot_holds_its_melds_back_until_an_opponent_is_nearly_out():
    hand = "♠567 9♥ 9♦ 2♦ 4♥"
    assert drawn(rami(hand, "♣3468", draws="R♣")).robot_move(0, 2) == "pose 5♠ 6♠ 7♠"
    assert drawn(rami(hand, "♣3468", draws="R♣")).robot_move(0, 3) == "jette R♣"
    assert drawn(rami(hand, "♣34", draws="R♣")).robot_move(0, 3) == "pose 5♠ 6♠ 7♠"


@pytest.mark.parametrize("modern", [False, True])
def test_the_robots_play_outs_know_what_completes_a_pair(modern):
    form = Form(modern)
    pack = [card for card in dict.fromkeys(form.pack) if card != JOKER]
    bits = {card: playout._bit(card, ace_high=modern) for card in pack}
    for pair in combinations(pack, 2):
        if set(pair[0]) & set(pair[1]):
            outs = playout._outs(bits[pair[0]] | bits[pair[1]])
            for card in pack:
                assert bool(bits[card] & outs) == bool(arrangements((*pair, card), form))


def test_the_best_robot_keeps_back_the_card_that_a_rival_was_seen_to_need():
    match = drawn(rami("♠56 4♥ 9♦", "R♥ R♦", draws="R♣"))
    match.effort = 0.2
    assert match.robot_move(0, 3) == "jette R♣"
    deal = replace(match.state.deal, known=((), cards("R♥ R♦")))
    match = with_state(match, replace(match.state, deal=deal))
    match.effort = 0.2
    assert match.robot_move(0, 2) == "jette R♣"
    assert match.robot_move(0, 3) == "jette 9♦"


def test_the_best_robot_takes_a_low_card_for_a_high_one_when_the_deal_is_about_to_end():
    match = rami("♠56 R♥", "9♦ 4♣", top="A♣")
    deal = match.state.deal
    deal = replace(deal, stock=deal.stock[:2], discards=deal.stock[2:] + deal.discards)
    match = with_state(match, replace(match.state, deal=deal))
    match.effort = 0.2
    assert match.robot_move(0, 2) == "pioche"
    assert match.robot_move(0, 3) == "prend"
