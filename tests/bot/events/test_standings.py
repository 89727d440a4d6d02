"""Tie-breaks and prizes."""

from bot.events import standings
from bot.events.formats import round_robin, scores, swiss
from data.models.events import Format, Pairing, Verdict
from tests.support.scenarios.formats import go_on, in_play, miss, play, play_out, started, withdraw

# The Swiss of FIDE's "Exercises in Tie-Breaking" (tec.fide.com, 18 March 2024), as transcribed
# with its answers in github.com/marceljuenemann/tiebreak. That copy lacks player 12, whose row
# follows from the others'. W and B are colours, and F a forfeit.
CROSSTABLE = """
 1 +W9  =B13 =W2  +B15 =W4
 2 +B10 +W7  =B1  +W16 =B3
 3 =W11 +B6  +W8  =B4  =W2
 4 +B12 =BYE +W13 =W3  =B1
 5 -W13 -B15 +W11 =B7  +W10
 6 -B14 -W3  +BYE +W10 +B8
 7 +W15 -B2  -B16 =W5  -B11
 8 =B16 +W14 -B3  +W13 -W6
 9 -B1  -W10 =BYE -F11 +BYE
10 -W2  +B9  -W15 -B6  -B5
11 =B3  -W16 -B5  +F9  +W7
12 -W4  +BYE +F14 --   --
13 +B5  =W1  -B4  -B8  -W14
14 +W6  -B8  -F12 --   +B13
15 -B7  +W5  +B10 -W1  -B16
16 =W8  +B11 +W7  -B2  +W15
"""
BUCHHOLZ = {1: 12.5, 2: 13, 3: 15.5, 4: 15, 5: 8.5, 8: 13.5, 11: 13.5, 16: 12.5}


def test_buchholz_gives_the_answers_to_fide_s_exercises():
    event = started(Format.SWISS, 16)
    event.pairings = []
    for me, row in enumerate(CROSSTABLE.strip().splitlines()):
        for turn, cell in enumerate(row.split()[1:]):
            if cell[1:] == "BYE":
                verdict = Verdict.BYE if cell[0] == "+" else Verdict.REST
                event.pairings.append(Pairing(turn, [me], verdict=verdict, ranks=[1]))
            elif cell[1] == "W" or cell[:2] == "+F":
                ranks, played = {"+": [1, 2], "=": [1, 1], "-": [2, 1]}[cell[0]], cell[1] == "W"
                sides, verdict = [me, int(cell[2:]) - 1], Verdict.WON if played else Verdict.FORFEIT
                event.pairings.append(
                    Pairing(turn, sides, begun=played, verdict=verdict, ranks=ranks)
                )
    withdraw(event, 11)
    found = swiss.buchholz(event)
    assert {player: found[player - 1] / 2 for player in BUCHHOLZ} == BUCHHOLZ
    assert [standings.places(event)[player - 1] for player in (2, 3, 4)] == [1, 2, 3]


def all_play(count, *wins, leaver=None):
    """`wins` are (winner, loser). The `leaver` plays those alone, and every other game is drawn."""
    event = started(Format.ROUND_ROBIN, count, pace="daily")
    for pairing in in_play(event):
        winner = next((pair[0] for pair in wins if set(pair) == set(pairing.sides)), None)
        if winner is not None or leaver not in pairing.sides:
            play(event, pairing, lambda side, winner=winner: side == winner)
    if leaver is not None:
        withdraw(event, leaver)
    return go_on(event)


def points(event):
    return [scores.total(met) for met in round_robin.counted_meetings(event)]


def test_the_games_of_one_who_withdraws_before_half_way_are_discounted():
    a, b, c, x = range(4)
    over = all_play(4, (x, a), (a, b), (b, c), leaver=x)
    assert points(over)[:3] == [3, 2, 1]
    assert standings.places(over) == (1, 2, 3, 4)


def test_those_of_one_who_withdraws_later_stand_with_their_forfeits():
    a, b, c, x = range(4)
    assert points(all_play(4, (x, a), (x, c), (a, b), (b, c), leaver=x))[:3] == [3, 4, 1]


def test_equal_points_are_parted_by_the_game_between_them():
    over = all_play(4, (1, 0), (0, 2), (0, 3), (1, 2), (3, 1), (2, 3))
    assert standings.places(over) == (2, 1, 3, 4)


def test_then_by_the_points_of_those_they_beat():
    # 0 and 1 draw, and have 5 points each. 0 beat 2, who has 4; 1 beat 3, who has 3.
    over = all_play(5, (0, 2), (1, 3), (2, 4))
    assert points(over) == [5, 5, 4, 3, 3]
    assert standings.places(over)[:3] == (1, 2, 3)


def test_those_who_cannot_be_parted_share_the_pool_to_the_last_jeton():
    assert standings.prizes(all_play(3), 100) == [34, 33, 33]


def test_a_finalist_who_forfeits_leaves_the_second_prize_to_the_winner():
    event = started(Format.KNOCKOUT, 4)
    for pairing in in_play(event):
        play(event, pairing, lambda side: -side)
    withdraw(event, 0)
    assert standings.prizes(go_on(event), 100) == [0, 100, 0, 0]


def test_a_lone_check_in_wins_no_donation_and_no_honours():
    event = started(Format.KNOCKOUT, 4, donation=500)
    event.competitors()[0][0].checked_in = True
    for pairing in in_play(event):
        for side in set(pairing.sides) - {0}:
            miss(event, pairing, side)
    assert standings.settle(go_on(event)) == 500
    assert [each.prize for each in event.entrants] == [0] * 4
    assert standings.podium(event) == []


def test_partners_split_their_prize_and_stand_on_the_podium_together():
    over = play_out(started(Format.KNOCKOUT, 8, "whist", donation=101, seats=4, partners="fixed"))
    assert standings.settle(over) == 0
    honoured = [(each.place, each.prize) for each in standings.podium(over)]
    assert honoured == [(1, 36), (1, 35), (2, 15), (2, 15), *[(3, 0)] * 4]
