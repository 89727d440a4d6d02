from math import comb

import pytest

from games import Match
from games.cards.tarot.guess import guesser
from games.cards.tarot.pack import ALL_TRUMPS, DISCARDABLE, HALVES, HAND, PACK, PLAIN
from games.cards.tarot.scoring import Count, count, marks, score
from games.cards.tarot.state import Phase
from games.core import Chance
from games.kit.cards.pack import HIDDEN
from games.kit.tricks.deal import Trick
from tests.support.games.tarot import CHIEN, FIVE, STRONG, WEAK, dealt, ending, taken
from tests.support.playing import play, refusal, told
from tests.support.taps import taps_for

NAMES = ("A", "B", "C", "D", "E")


def test_the_pack_has_78_cards_and_91_points():
    assert (len(set(PACK)), sum(HALVES.values())) == (78, 2 * 91)


@pytest.mark.parametrize(("players", "hand", "chien"), [(3, 24, 6), (4, 18, 6), (5, 15, 3)])
def test_the_deal_and_the_number_of_deals(players, hand, chien):
    state = Match("tarot", players, seed="test").state
    assert ({len(each) for each in state.deal.hands}, len(state.chien)) == ({hand}, chien)
    assert state.deals == players


def test_a_lone_petit_voids_the_deal_unless_the_excuse_is_with_it():
    plain = " ".join(PLAIN[:16])
    match = dealt(f"1 1♣ {plain}", "2 3 4 5 6 7")
    assert [event.key for event in match.log.opening][1:] == ["tarot.lone_petit", "tricks.deals"]
    assert (match.state.deal.number, match.state.deal.dealer) == (1, 0)
    assert len(dealt(f"1 excuse {plain}", "2 3 4 5 6 7").log.opening) == 1
    assert round(100 * 4 * comb(len(PLAIN), HAND[4] - 1) / comb(len(PACK), HAND[4]), 3) == 0.184


def test_each_speaks_once_and_a_garde_contre_ends_the_bidding():
    match = dealt()
    play(match, "petite", "garde")
    assert refusal(match, 2, "prise") == refusal(match, 2, "garde") == "tarot.must_outbid"
    play(match, "passe", "passe")
    assert (match.waiting, match.state.phase) == ((1,), Phase.DISCARDING)
    match = taken("garde contre")
    assert (match.state.phase, set(match.view(0).view.state.chien)) == (Phase.OPENING, {HIDDEN})


@pytest.mark.parametrize(
    ("typed", "key"),
    [
        ("écart 2 3 4 5 pique 2♣", "tarot.discard_so_many"),
        ("écart 2 3 4 5 R pique 2♣", "tarot.never_discarded"),
        ("écart 2 3 4 5 pique 2♣ petit", "tarot.never_discarded"),
        ("écart 2 3 4 5 pique 2♣ 13", "tarot.trumps_go_last"),
        ("écart 2 3 4 5 6 pique 2♣", "cards.not_in_hand"),
        ("écart 2 2 3 4 5 pique 2♣", "cards.named_too_often"),
    ],
)
def test_a_bad_ecart_is_refused_by_its_rule(typed, key):
    assert refusal(taken(), 0, typed) == key


def test_the_ecart_is_tapped_suit_by_suit_and_seen_by_the_taker_alone():
    match, move = taken(), "ecart 2♠ D♣ 3♣ 2♣ 3♦ 2♦"
    taps, _ = taps_for(match, 0, move)
    assert (len(taps), taps[-1]) == (9, "ok")
    play(match, move)
    assert match.view(0).view.state.ecart == tuple(move.split()[1:])
    assert match.view(1).view.state.ecart == (HIDDEN,) * 6
    for seed in range(20):
        world = match.game.imagine(match.view(1).view, Chance(bytes([seed])))
        assert set(world.ecart) <= DISCARDABLE
        assert set(CHIEN.split()) <= {*world.deal.hands[0], *world.ecart}


def test_trumps_are_discarded_for_want_of_others_in_view_of_all_and_count_in_a_poignee():
    match = taken(hand=" ".join(ALL_TRUMPS[:14]) + " R♠ R♥ R♣ R♦", chien="2 2♠ 3♠ 4♠ 5♠ 6♠")
    assert taps_for(match, 0, "ecart 6♠ 5♠ 4♠ 3♠ 2♠ 2") == (("+2", "ok"), None)
    assert refusal(match, 0, "ecart 6♠ 5♠ 4♠ 3♠ 8 2") == "tarot.trumps_go_last"
    assert told(play(match, "ecart 6♠ 5♠ 4♠ 3♠ 2♠ 2"))[-1] == "Atouts écartés : 2."
    play(match, "joue", "poignée 15")
    assert match.state.poignee_points == 40


def test_a_poignee_shows_the_highest_trumps_and_the_excuse_only_if_one_is_missing():
    match = taken("garde sans")
    play(match, "joue")
    assert refusal(match, 0, "poignee 13") == "tarot.no_poignee"
    assert told(play(match, "poignee 10"))[0].endswith("17, 16, 15, 14, Petit, Excuse.")
    assert refusal(match, 0, "poignee 10") == "tarot.no_poignee"
    match = taken()
    play(match, "ecart 2♠ D♣ 3♣ 2♣ 3♦ 2♦", "joue", "poignee 10")
    assert "excuse" not in match.state.poignees[0][1]


def test_the_call_comes_before_the_chien_and_its_holder_alone_knows():
    match = taken(**FIVE)
    assert set(match.view(0).view.state.chien) == {HIDDEN}
    assert refusal(match, 0, "appelle D♠") == "tarot.call_a_king"
    play(match, "appelle cœur", "2♠ 3♠ 4♠", "joue")
    partner = next(seat for seat, hand in enumerate(match.state.deal.hands) if "R♥" in hand)
    knows = [s for s in range(5) if "a la carte appelée" in match.text(s, "fr", NAMES)]
    assert knows == [partner]
    assert refusal(match, 0, "D♥") == "tarot.not_that_card"


def test_all_four_kings_allow_a_queen():
    match = taken(hand="21 20 19 R♠ R♥ R♣ R♦ " + " ".join(PLAIN[2:10]), chien="2 3 4", players=5)
    assert {move.split()[1][0] for move in match.legal(0)} == {"R", "D"}


@pytest.mark.parametrize(("king", "shares"), [("R♦", [4]), ("R♠", [4]), ("R♥", [2, 1])])
def test_a_king_in_the_chien_or_ones_own_hand_leaves_the_taker_alone(king, shares):
    match = taken(**FIVE, donnes="1")
    play(match, f"appelle {king}")
    while not match.outcome:
        play(match, match.legal(match.waiting[0])[0])
    scores = match.outcome.scores
    each = scores[0] / shares[0]
    assert sorted(s / each for s in scores) == sorted(shares + [-1] * (5 - len(shares)))


@pytest.mark.parametrize(
    ("hand", "trick", "allowed"),
    [
        ("R♠ 2♠ 5 excuse", "D♠", "excuse R♠ 2♠"),
        ("12 5 R♥", "D♠", "12 5"),
        ("12 5 R♥", "D♠ 8", "12"),
        ("12 5 R♥", "D♠ 18", "12 5"),
        ("12 5 R♥", "8 2♦", "12"),
        ("R♥ 2♣", "8", "R♥ 2♣"),
        ("12 R♥ 2♣", "excuse", "12 R♥ 2♣"),
        ("12 R♥ 2♣", "excuse 3♥", "R♥"),
    ],
)
def test_follow_or_else_trump_and_always_go_higher(hand, trick, allowed):
    assert list(ending(hand, "7♦", "8♦", trick=trick).legal(0)) == allowed.split()


def tricks(*written):
    """`0:R♠ 2♠ 3♠>0` is led by seat 0, and won by it."""
    return [Trick(int(t[0]), tuple(t[2:-2].split()), int(t[-1])) for t in written]


@pytest.mark.parametrize(
    ("played", "made"),
    [
        (["0:excuse 2♠ 3♠>2", "2:4♠ 5♠ 6♠>1"], Count(8, 1, 0, -1)),
        (["0:R♠ excuse 3♠>0", "0:4♠ 5♠ 6♠>2"], Count(11, 0)),
        (["0:2♠ 3♠ 4♠>2", "2:5♠ excuse 6♠>1"], Count(0, 0, 0, -1)),
        (["0:2♠ 3♠ 4♠>2", "2:5♠ 1 excuse>0"], Count(19, 2, 1)),
        (["0:2♠ 3♠ 4♠>2", "2:5♠ 1 2>1"], Count(0, 0, -1, -1)),
        (["0:1 3♠ 4♠>0", "0:excuse 5♠ 6♠>2"], Count(22, 2, 1, 1)),
    ],
)
def test_the_excuse_goes_home_until_the_last_trick_which_it_wins_for_a_chelem(played, made):
    assert count(tricks(*played), [0], times=6) == made


def test_the_cards_set_aside_count_for_the_taker_except_at_a_garde_contre():
    played = tricks("0:2♠ 3♠ R♠>2", "2:4♠ 5♠ 2♥>0")
    assert count(played, [0], 4)[:2] == (182 - 11, 3)
    assert count(played, [0], 6)[:2] == (3, 0)


def test_a_chelem_gives_the_lead_and_the_excuse_wins_its_last_trick():
    match = dealt()
    play(match, "passe", "garde contre", "chelem")
    assert match.waiting == (1,)
    match = ending("21 excuse", "2 3", "4 5", winners=[0] * 3, chelem=True)
    lines = told(play(match, "21", "2", "4"), names=NAMES)
    assert lines[-5] == "A remporte le pli."
    assert lines[-2].endswith("chelem +400.")


@pytest.mark.parametrize(
    ("made", "times", "more", "attack", "scores"),
    [
        (Count(98, 2, 1), 2, {"poignees": 20}, [0], (318, -106, -106, -106)),
        (Count(81, 2), 1, {}, [0], (-52, 26, 26)),
        (Count(83, 2), 1, {}, [0], (52, -26, -26)),
        (Count(110, 1, -1), 4, {}, [0, 2], (152, -76, 76, -76, -76)),
        (Count(110, 1, -1), 4, {}, [0], (304, -76, -76, -76, -76)),
        (Count(174, 2, 0, 1), 2, {"announced": True}, [0], (1626, -542, -542, -542)),
        (Count(174, 2, 0, 1), 2, {}, [0], (684, -342, -342)),
        (Count(82, 2), 1, {"announced": True}, [0], (-350, 175, 175)),
        (Count(8, 1, 0, -1), 1, {"poignees": 30}, [0], (-604, 302, 302)),
    ],
)
def test_scores(made, times, more, attack, scores):
    assert marks(sum(score(made, times, **more)), attack, len(scores)) == scores


@pytest.mark.parametrize(
    ("typed", "move"),
    [
        *[(text, "12") for text in ("12", "atout 12", "le 12", "12 d'atout", "trump 12")],
        *[(text, "1") for text in ("1", "Petit", "le petit", "atout 1")],
        *[(text, "1♠") for text in ("1♠", "as de pique", "1p", "pique 1")],
        *[(text, "C♥") for text in ("C♥", "cavalier de cœur", "cc", "c coeur")],
        ("l'Excuse", "excuse"),
        ("dk", "D♦"),
        ("Garde-sans", "garde sans"),
    ],
)
def test_cards_are_read_as_people_type_them(typed, move):
    match = ending("2 3", "4 5", "6 7")
    assert match.game.read_typed(match.view(0).view, typed, "fr") == move


def test_the_petit_and_the_excuse_are_told_by_name():
    match = ending("1 2♠ 3♠", "excuse 4♠ 5♠", "2 6♠ 7♠")
    assert told(play(match, "1", "excuse"), names=NAMES) == ["A joue le Petit.", "B joue l'Excuse."]


def test_more_than_twenty_cards_are_picked_by_suit():
    match = taken("garde contre", hand=f"{STRONG} 6♠ 7♠ 8♠ 9♠ 10♠ V♠", players=3)
    play(match, "joue")
    assert taps_for(match, 0, "20")[0] == ("T", "T/20")
    assert taps_for(match, 0, "2♦")[0] == ("♦",)


def test_a_late_taker_loses_one_turn_for_the_call_the_ecart_and_the_word():
    match = taken(**FIVE)
    match.timeout(0)
    assert (match.state.phase, match.state.deal.played) == (Phase.PLAYING, ())


# The robot


@pytest.mark.parametrize("level", [2, 3])
def test_the_robot_bids_saves_its_petit_and_does_not_keep_the_excuse_too_long(level):
    assert dealt().robot_move(0, level).startswith("garde")
    assert dealt(WEAK).robot_move(0, level) == "passe"
    earlier = tricks("0:7♥ 8♥ 9♥>2", "2:7♣ 9♣ 8♣>0")
    last = ending("12 1 2♥", "7 8", "9 10", trick="R♠ 2♠", winners=earlier)
    assert last.robot_move(0, level) == "1"
    assert ending("21 excuse", "2 3", "4 5", winners=earlier).robot_move(0, level) == "excuse"


def test_a_defender_expects_the_taker_to_have_emptied_a_suit():
    match = taken()
    play(match, "ecart 2♠ D♣ 3♣ 2♣ 3♦ 2♦", "joue")
    view, seeds = match.view(1).view, [Chance(bytes([seed])) for seed in range(20)]

    def voids(deals):
        return sum(len({card[-1] for card in deal.hands[0] if card in PLAIN}) < 4 for deal in deals)

    assert voids(map(guesser(view), seeds)) > 15
    assert voids(match.game.imagine(view, seed).deal for seed in seeds) < 10


def test_a_guess_breaks_nothing_that_has_been_seen():
    match = taken(**FIVE)
    play(match, "appelle cœur", "2♠ 3♠ 4♠", "joue")
    for _ in range(40):
        play(match, match.legal(match.waiting[0])[-1])
    view = match.view(2).view
    for seed in range(20):
        hands = guesser(view)(Chance(bytes([seed]))).hands
        assert hands[2] == view.hand
        assert list(map(len, hands)) == list(map(len, view.deal.hands))
        assert not any(set(hand) & bar for hand, bar in zip(hands, view.deal.barred, strict=True))


def test_the_robot_does_not_lead_a_dame_whose_roi_is_out():
    match = dealt("15 6 3 D♠ C♠ 3♠ 2♠ 1♠ C♥ V♥ V♣ 9♣ 4♣ 2♣ V♦ 5♦ 4♦ 2♦", "7 8 6♠ 6♥ 6♣ 6♦")
    play(match, "passe", "passe", "garde sans", "passe", "joue")
    assert HALVES[match.robot_move(0, 2)] == 1
