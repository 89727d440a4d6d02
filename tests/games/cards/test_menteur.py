from dataclasses import replace

import pytest

from games import Match
from games.core import Chance
from games.kit.cards.pack import PACK_32, cards, without
from tests.support.chance import Scripted
from tests.support.playing import play, refusal, told, with_state
from tests.support.taps import taps_for


def table(*hands, laid=0, **options):
    hands = hands or ("♥7 ♣7 ♦7", "♠9 ♥R ♦R", "♦9 ♣9 ♥9", "♦8 ♣8")
    match = Match("menteur", len(hands), options, chance=Scripted(numbers=[len(hands) - 1]))
    at = replace(match.state.table, laid=laid)
    return with_state(match, replace(match.state, table=at, hands=tuple(map(cards, hands))))


def sizes(match):
    return match.view(None).view.sizes


@pytest.mark.parametrize(
    ("players", "options", "dealt"), [(4, {}, 32), (5, {}, 52), (2, {"paquet": 52}, 52)]
)
def test_the_whole_pack_is_dealt(players, options, dealt):
    assert sum(sizes(Match("menteur", players, options))) == dealt


def test_a_liar_who_is_caught_picks_up_and_opens_in_another_suit():
    match = table()
    play(match, "7♥ annonce ♥", "9♠", "menteur")
    assert (sizes(match), match.waiting) == ((2, 4, 3, 2), (1,))
    assert refusal(match, 1, "7♥ annonce ♥") == "menteur.another_suit"
    assert {move[-1] for move in match.legal(1)} == set("♠♣♦")


def test_a_false_accuser_picks_up_and_an_earlier_lie_is_shown_to_nobody_else():
    match = table()
    events = play(match, "7♣ annonce ♥", "R♥", "menteur")
    assert (sizes(match), match.waiting) == ((2, 2, 5, 2), (2,))
    for seat in (None, 1, 2, 3):
        heard = "".join(told(event for event in events if event.reaches(seat))) + match.text(seat)
        assert ("7♣" in heard) == (seat == 2)


def test_the_table_cannot_tell_a_truth_from_a_lie():
    truth, lie = table(), table()
    assert play(truth, "7♥ annonce ♥") == play(lie, "7♣ annonce ♥")
    assert all(truth.view(seat) == lie.view(seat) for seat in (None, 1, 2, 3))


@pytest.mark.parametrize(("last", "left", "over"), [("8♦", 0, True), ("8♣", 6, False)])
def test_a_last_card_is_turned_over(last, left, over):
    match = table("♥7 ♣7 ♦7", "♦8 ♣8", "♠9 ♥R", "♦9 ♣9")
    play(match, "7♦ annonce ♦", "8♣" if last == "8♦" else "8♦", "9♠", "9♦", "7♣")
    assert "menteur" in match.legal(1)
    play(match, last)
    assert (sizes(match)[1], match.outcome is not None) == (left, over)
    assert match.outcome.ranks == (2, 1, 2, 2) if over else match.waiting == (1,)


def test_only_with_tous_may_anyone_but_its_player_call_a_card():
    usual, free = table(), table(accusation="tous")
    for match in (usual, free):
        play(match, "7♣ annonce ♥", "R♥")
    assert refusal(usual, 0, "menteur") == refusal(free, 1, "menteur") == "core.not_your_turn"
    assert refusal(free, 0, "7♥") == "core.not_your_turn"
    free.play(0, "menteur")
    assert (sizes(free)[0], free.waiting) == (4, (0,))


def test_a_late_tap_never_accuses_the_next_player():
    match = table(accusation="tous")
    play(match, "7♣ annonce ♥", "R♥")
    (button,) = match.prompt(0).offers()
    play(match, "9♥")
    assert match.prompt(0).find(button.id) is None


def test_a_card_laid_face_up_sets_any_suit_and_cannot_be_called():
    match = table(premiere="visible")
    assert refusal(match, 0, "7♣ annonce ♥") == "menteur.card_sets_the_suit"
    assert told(play(match, "7♥"), names="A") == ["A ouvre un tas avec 7♥ : on joue ♥ cœur."]
    assert refusal(match, 1, "menteur") == "menteur.laid_face_up"
    play(match, "9♠", "menteur", "R♥")
    assert match.state.table.suit == "♥"


@pytest.mark.parametrize(
    ("answer", "ranks"), [("accepte", (1, 3, 3, 1)), ("menteur", (2, 2, 2, 1))]
)
def test_at_the_limit_the_latest_card_is_called_or_accepted(answer, ranks):
    match = table(poses=20, laid=19)
    play(match, "7♣ annonce ♥")
    assert match.legal(1) == ["accepte", "menteur"]
    assert refusal(match, 1, "9♠") == "menteur.no_more_cards"
    play(match, answer)
    assert match.outcome.ranks == ranks


def test_nobody_is_asked_about_a_final_card_that_was_shown():
    face_up = table(poses=20, laid=19, premiere="visible")
    play(face_up, "7♣")
    last = table("♥7 ♣7", "♠9", poses=20, laid=18)
    play(last, "7♥ annonce ♥", "9♠")
    assert (face_up.outcome.ranks, last.outcome.ranks) == ((1, 3, 3, 1), (1, 2))


def test_a_refusal_names_its_rule():
    match = table()
    assert refusal(match, 0, "menteur") == "menteur.nothing_to_call"
    assert refusal(match, 0, "7♥") == "menteur.name_a_suit"
    assert refusal(match, 0, "9♠ annonce ♠") == "cards.not_in_hand"
    play(match, "7♥ annonce ♥")
    assert refusal(match, 1, "accepte") == refusal(match, 1, "passe") == "menteur.no_passing"
    assert refusal(match, 1, "9♠ annonce ♠") == "menteur.same_suit"


@pytest.mark.parametrize(
    ("typed", "language"),
    [
        ("7♣ ♥", None),
        ("7♣♥", None),
        ("sept de trèfle, j'annonce cœur", "fr"),
        ("7t c", "fr"),
        ("7c claim hearts", "en"),
    ],
)
def test_an_opening_is_read_in_either_language(typed, language):
    match = table()
    match.play(0, typed, language=language)
    assert (match.state.pile, match.state.table.suit) == (("7♣",), "♥")


def test_opening_takes_two_taps_and_any_other_move_one_however_large_the_hand():
    match = Match("menteur", 2, {"paquet": 52})
    for taps in (2, 1):
        seat = match.waiting[0]
        assert {len(taps_for(match, seat, move)[0]) for move in match.legal(seat)} == {taps}
        assert len(list(match.prompt(seat).offers())) <= 5
        play(match, match.legal(seat)[0])


def test_a_time_out_never_calls():
    for seed in range(10):
        match = Match("menteur", 4, seed=str(seed))
        for _ in range(4):
            match.timeout(match.waiting[0])
        assert len(match.state.pile) == 4


def test_an_imagined_deal_keeps_a_card_that_all_saw_picked_up():
    match = Match("menteur", 4)
    play(match, match.legal(match.waiting[0])[0], "menteur")
    verdict = match.state.table.verdict
    for world in range(5):
        state = match.game.imagine(match.view(None).view, Chance(bytes(world)))
        assert verdict.card in state.hands[verdict.taker]


@pytest.mark.parametrize("level", [2, 3])
def test_a_robot_that_holds_the_whole_suit_calls(level):
    hearts = cards("♥ARDV10987 ♠ARDV10987")
    match = table(" ".join(without(PACK_32, hearts)), " ".join(hearts), poses=20, laid=19)
    play(match, "7♣ annonce ♥")
    assert match.robot_move(1, level) == "menteur"
