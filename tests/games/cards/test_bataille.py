from dataclasses import replace
from statistics import median

import pytest

from games import Match
from games.kit.cards.pack import HIDDEN, PACK_32, cards
from tests.support.playing import play, refusal, told, with_state


def piles(first, second, **options):
    match = Match("bataille", 2, options)
    return with_state(match, replace(match.state, piles=(cards(first), cards(second))))


def test_a_tie_is_settled_by_the_next_cards():
    match = piles("♠R ♥9 ♣7", "♦R ♣10 ♠8")
    assert told(play(match, "1"), names="AB") == [
        "Levée 1 : R♠ contre R♦, bataille ! 9♥ contre 10♣. B prend 4 cartes.",
        "Cartes : A 1, B 5. 1 bataille livrée.",
    ]
    first, second = match.state.piles
    assert (first, second[0], set(second[1:])) == (("7♣",), "8♠", set(cards("♠R ♥9 ♦R ♣10")))


def test_the_ace_is_high():
    match = piles("♠A", "♠R")
    play(match, "1")
    assert match.outcome.winners == (0,)


def test_a_player_who_cannot_turn_a_card_loses_everything():
    match = piles("♥D", "♣D ♠7")
    play(match, "1")
    assert (match.outcome.winners, match.outcome.scores) == ((1,), (0, 3))


def test_running_out_together_is_a_draw():
    match = piles("♥D ♥7", "♣D ♠7")
    play(match, "1")
    assert match.outcome.drawn


def test_a_face_down_card_stays_hidden_and_a_last_card_is_turned_up():
    match = piles("♥D ♥A ♥7 ♠8", "♣D ♠9", carte_cachee="oui")
    lines = told(play(match, "1"))
    assert match.state.table.recent[-1].cards == (("D♥", HIDDEN, "7♥"), ("D♣", "9♠"))
    assert "A♥" not in "".join(lines) + match.text(0)
    assert len(match.state.piles[1]) == 5


@pytest.mark.parametrize(("before", "winners"), [(17, (0,)), (15, ())])
def test_at_the_limit_the_larger_pile_wins(before, winners):
    match = Match("bataille", 2, {"levees": 10})
    table = replace(match.state.table, course=(16,) * 9)
    match = with_state(
        match, replace(match.state, table=table, piles=(PACK_32[:before], PACK_32[before:]))
    )
    play(match, "fin")
    assert (match.outcome.winners, match.outcome.scores[0]) == (winners, before + 1)


def test_how_it_is_tapped_and_by_whom_never_changes_the_result():
    ends = []
    for seat, move in ((0, "1"), (1, "dix"), (1, "jusqu'à la fin")):
        match = Match("bataille", 2, {"paquet": 52, "levees": 200}, "same")
        while match.waiting:
            match.play(seat, move)
        ends.append((match.state.piles, match.state.table.course))
    assert ends[0] == ends[1] == ends[2]
    assert sum(map(len, ends[0][0])) == 52


def test_games_last_about_145_levees():
    matches = [Match("bataille", 2, seed=str(seed)) for seed in range(300)]
    for match in matches:
        play(match, "fin")
    assert 125 <= median(len(match.state.table.course) for match in matches) <= 165


def test_a_long_run_tells_every_levee():
    match = Match("bataille", options={"levees": 30}, seed="long")
    *levees, _ = play(match, "fin")
    assert [event.text["number"] for event in levees] == list(range(1, 31))


def test_a_robot_leaves_the_pace_to_the_other_player_and_a_time_out_finishes():
    match = Match("bataille", 2)
    match.play(0, match.robot_move(0))
    assert (len(match.state.table.course), match.waiting) == (1, (1,))
    assert refusal(match, 0, "1,0") == refusal(match, 0, "-1") == "core.unreadable"
    match.timeout(1)
    assert match.outcome.reason.key == "bataille.takes_all"


def test_the_news_count_the_piles_once():
    match = piles("♠R ♥9 ♣7", "♦D ♣10 ♠8")
    play(match, "1", "1")
    assert [event.key.split(".")[1] for event in match.news(0)] == ["taken", "taken", "standing"]
