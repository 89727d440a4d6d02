from dataclasses import replace

import pytest

from games import Match
from games.cards.ane.state import Turn
from games.core import Chance, whos
from games.kit.cards.pack import cards
from tests.support.playing import play, refusal, told, with_state


def table(hand, others=("♠R ♠D", "♥R ♥D", "♣R ♣D"), started=True, **options):
    """The piles show ♠A ♥4 ♣9 ♦A, and it is A's turn."""
    match = Match("ane", 4, options)
    recent = (Turn(3, (), forced=False),) * started
    at = replace(match.state.table, turn=0, heights=(1, 4, 9, 1), recent=recent)
    return with_state(
        match, replace(match.state, table=at, hands=tuple(map(cards, (hand, *others))))
    )


def forced(match):
    return match.game.forced_move(match.view(0).view)


def test_the_aces_start_the_piles():
    view = Match("ane", 5).view(None).view
    assert (sum(view.sizes), view.table.awaited) == (48, cards("♠2 ♥2 ♣2 ♦2"))


def test_one_card_must_continue_a_pile():
    match = table("♥5 ♥6 ♣10 ♠3")
    assert (match.legal(0), forced(match)) == (["5♥", "10♣"], None)
    assert refusal(match, 0, "6♥") == "ane.must_continue_a_pile"
    assert refusal(match, 0, "passe") == "ane.must_play_if_able"
    assert refusal(match, 0, "2♦") == "cards.not_in_hand"
    assert refusal(match, 0, "joue") == "ane.one_card_a_turn"
    play(match, "cinq de cœur")
    assert match.waiting == (1,)


def test_with_toutes_the_cards_freed_go_too():
    match = table("♥5 ♥6 ♣10 ♠3", par_tour="toutes")
    assert refusal(match, 0, "5♥") == "ane.all_go_together"
    play(match, "joue")
    assert match.state.hands[0] == ("3♠",)


def test_with_toutes_the_first_tap_plays_the_whole_game():
    match = Match("ane", 4, {"par_tour": "toutes"})
    assert match.play_forced() == []
    play(match, "joue")
    match.play_forced()
    assert min(match.outcome.scores) == 0


@pytest.mark.parametrize(
    ("hand", "options", "move", "line"),
    [
        ("♠3 ♦R", {}, "passe", "A passe."),
        ("♠3 ♦2", {}, "2♦", "A pose 2♦, sa seule carte jouable."),
        ("♠3 ♦R", {"carte_forcee": "clic"}, "passe", "A passe."),
        ("♦2", {"carte_forcee": "clic"}, "2♦", "A pose 2♦."),
    ],
)
def test_what_the_table_plays_for_you(hand, options, move, line):
    match = table(hand, **options)
    assert forced(match) == move
    assert told(play(match, move), names="A") == [line]


@pytest.mark.parametrize("how", [{"carte_forcee": "clic"}, {"started": False}])
def test_a_prompted_card_does_not_tell_whether_it_was_the_only_one(how):
    only, chosen = table("♠3 ♦2", **how), table("♠2 ♦2", **how)
    assert forced(only) is None
    assert play(only, "2♦") == play(chosen, "2♦")
    assert only.view(None) == chosen.view(None)


def test_the_first_turn_waits_even_to_pass():
    assert forced(table("♠3 ♦R", started=False)) is None


def test_the_others_rank_by_cards_left_and_the_last_is_the_donkey():
    match = table("♠3 ♠4", others=("♦2", "♦3 ♦4 ♦5 ♦6 ♦7", "♠5 ♠6"))
    match.play_forced()
    assert match.outcome.ranks == (2, 1, 4, 2)
    assert match.outcome.reason["donkeys"] == whos([2])


def test_an_imagined_hand_never_holds_a_card_that_it_passed_on():
    match = Match("ane", 6, seed="passes")
    for _ in range(20):
        play(match, match.robot_move(match.waiting[0], 1))
    lacks = match.state.table.lacks
    assert any(set(match.state.table.awaited) & gaps for gaps in lacks)
    for state in (
        match.state,
        *(match.game.imagine(match.view(0).view, Chance(bytes(n))) for n in range(9)),
    ):
        assert all(map(frozenset.isdisjoint, lacks, state.hands))


def test_the_robot_holds_back_a_suit_in_which_it_has_nothing_more():
    assert table("♥5 ♥D ♣10").robot_move(0, 2) == "5♥"
    assert table("♥5 ♣V ♣R ♣10").robot_move(0, 2) == "10♣"
