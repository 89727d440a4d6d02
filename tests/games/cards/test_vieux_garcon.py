from dataclasses import replace
from statistics import median

import pytest

from games import Match
from games.core import Chance
from games.kit.cards.pack import cards
from tests.support.chance import Scripted
from tests.support.playing import play, told, with_state


def table(*hands, giver=0, places=(), draws=1, **options):
    """`places` say which card of the offered hand each draw takes."""
    match = Match("vieux-garcon", len(hands), options, chance=Scripted(numbers=[0, *places]))
    at = replace(match.state.table, giver=giver, out=(), draws=draws)
    return with_state(match, replace(match.state, table=at, hands=tuple(map(cards, hands))))


def dealt(players, top, **options):
    return Match(
        "vieux-garcon", players, options, chance=Scripted(numbers=[players - 1], packs=[cards(top)])
    )


def taps(match):
    count = 0
    while match.waiting:
        play(match, "tire")
        match.play_forced()
        count += 1
    return count


@pytest.mark.parametrize(
    ("players", "options", "size"),
    [
        (4, {}, 29),
        (5, {}, 49),
        (2, {"paquet": 52}, 49),
        (4, {"paires": "couleur"}, 31),
        (5, {"paires": "couleur"}, 51),
    ],
)
def test_the_pack(players, options, size):
    state = Match("vieux-garcon", players, options).state
    assert sum(map(len, state.hands)) + 2 * len(state.table.pairs) == size


def test_pairs_go_down_straight_after_the_deal_and_the_dealer_offers_first():
    match = dealt(4, "♠7 ♥7 ♦7 ♣R ♥R ♠V ♦9 ♣A")
    assert match.state.hands[0] == cards("♣A ♠V ♦9 ♦7")
    assert (match.state.table.giver, match.waiting) == (3, (0,))
    assert match.play_forced() == []


def test_with_couleur_a_pair_is_both_red_or_both_black():
    match = dealt(4, "♠7 ♥7 ♦7 ♣R ♥R ♠V ♦V ♥V", paires="couleur")
    assert match.state.hands[0] == cards("♥R ♣R ♠V ♠7")


def test_hands_emptied_by_the_deal_share_first_place():
    match = dealt(4, "♠7 ♥7 ♦7 ♣7 ♠8 ♥8 ♦8 ♣8 ♠9 ♥9 ♦9 ♣9 ♠10 ♥10 ♦10 ♣10 ♠A ♥A", paires="couleur")
    taps(match)
    assert match.outcome.ranks[:2] == (1, 1)
    assert sorted(match.outcome.ranks[2:]) == [3, 4]


def test_when_a_draw_empties_two_hands_the_giver_is_first():
    match = table("♠9", "♥9", "♠V")
    play(match, "tire")
    assert match.outcome.ranks == (1, 2, 3)


def test_the_last_draw_can_go_either_way():
    lucky, unlucky = (table("♠7", "♥7 ♠V", giver=1, places=[place]) for place in (0, 1))
    play(lucky, "tire")
    assert lucky.outcome.ranks == (1, 2)
    play(unlucky, "tire")
    assert (unlucky.state.table.giver, unlucky.waiting, len(unlucky.state.hands[0])) == (0, (1,), 2)


def test_a_taker_who_goes_out_leaves_the_offer_to_the_next_with_cards():
    match = table("♠9 ♠8", "♥9", "♥8 ♠V", places=[0])
    play(match, "tire")
    assert (match.state.table.giver, match.waiting) == (2, (0,))


def test_only_giver_and_taker_learn_an_unpaired_card():
    events = play(table("♠V ♠8", "♥9", "♥8 ♠9", places=[0]), "tire")
    heard = [told([e for e in events if e.reaches(seat)], names="ABC") for seat in (0, 1, 2, None)]
    public = "B tire une carte chez A."
    assert heard == [
        [public, "Vous cédez V♠ : bon débarras !"],
        [public, "Vous tirez V♠ : le Vieux Garçon ! Pas un mot…"],
        [public],
        [public],
    ]


@pytest.mark.parametrize(
    ("hands", "tirage", "by_itself"),
    [
        (("♠7 ♠8 ♠9 ♠10 ♠D ♠V", "♥7 ♥8 ♥9 ♥10 ♥D"), "fin", True),
        (("♠7 ♠8 ♠9 ♠10 ♠V", "♥7 ♥8 ♥9 ♥10"), "fin", False),
        (("♠7 ♠8 ♠9 ♠10 ♠D ♠V", "♥7 ♥8 ♥9 ♥10 ♥D"), "manuel", False),
        (("♠7", "♥7 ♠V"), "manuel", True),
        (("♥7 ♠V", "♠7"), "auto", True),
    ],
)
def test_which_draws_play_themselves(hands, tirage, by_itself):
    assert bool(table(*hands, tirage=tirage).play_forced()) == by_itself


def test_a_game_takes_a_few_taps_and_with_auto_one_to_the_same_end():
    by_hand, at_once = (
        [Match("vieux-garcon", 4, {"tirage": how}, str(n)) for n in range(40)]
        for how in ("fin", "auto")
    )
    assert 5 <= median(map(taps, by_hand)) <= 10
    assert set(map(taps, at_once)) == {1}
    assert [match.outcome for match in by_hand] == [match.outcome for match in at_once]


def test_after_a_thousand_draws_the_jack_is_last_and_the_smallest_hand_first():
    match = table("♠7 ♠8", "♥8 ♠9", "♥7 ♥9 ♦10", "♠10 ♠V", places=[0], draws=999)
    play(match, "tire")
    assert match.outcome.ranks == (1, 2, 2, 4)


def test_an_imagined_deal_holds_no_pair():
    match = Match("vieux-garcon", 3, {"paquet": 52}, "imagine")
    for seat in (None, 0, 1, 2):
        state = match.game.imagine(match.view(seat).view, Chance(b"any"))
        assert [len({card[:-1] for card in hand}) for hand in state.hands] == list(
            match.view(None).view.sizes
        )


def test_a_draw_and_its_secret_card_share_a_line():
    match = Match("vieux-garcon", 4, {"tirage": "auto"}, "long")
    taps(match)
    own, public = (told(match.game.recap(match.log.heard(seat))) for seat in (0, None))
    assert len(own) == len(public)
    assert all(mine.startswith(line) for mine, line in zip(own, public, strict=True))
    assert any("Vous tirez" in line for line in own)
