"""Reasons at dames, qui perd gagne, un contre tous and loup et agneaux."""

from dataclasses import replace

from games.kit.boards.damier.board import BLACK, WHITE, Board, bits
from games.robots.alphabeta import WIN
from tests.support.games.coaching import check_reason, decided, searched, weighed
from tests.support.playing import with_state


def dames(fen, *moves, **options):
    return weighed(searched("dames", position=fen, **options), *moves)


def set_up(game, white, black, side):
    match = searched(game)
    board = Board(bits(white), bits([black]), side=side)
    return with_state(match, replace(match.state, board=board))


def test_a_combination_is_told_with_what_it_gives_back():
    shot, slip = dames("W:W33,38,43:B4,21,23", "33-28", "33-29")
    told = check_reason("lookahead.why_takes", given=shot, withheld=slip)
    assert told == "“33-28” takes 2 men and gives back a man: the robot expects 23x32, 38x16."


def test_crowning():
    crowns, runs, far = dames("W:W7,19,46:B16", "7-1", "19-14", "46-41")
    check_reason("dames.why_crowns", given=crowns, withheld=runs)
    assert "2 rows" in check_reason("dames.why_runs", given=runs, withheld=far)
    (late,), (holds,) = (dames(f"W:W27:B5,{black}", "27-21") for black in ("41", "10"))
    check_reason("dames.why_lets_crown", given=late, withheld=holds)
    wide, narrow = dames("W:WK47,50:B6", "47-29", "50-45")
    check_reason("dames.why_dame_sees_more", given=wide, withheld=narrow)


def test_threats_at_dames():
    backs, ignores = dames("W:W28,37,50:B1,19,23", "37-32", "50-45")
    assert "on 28" in check_reason("dames.why_guards", given=backs, withheld=ignores)
    assert "on 28" in check_reason("dames.why_backs_up", given=backs, withheld=ignores)
    attacks, waits = dames("W:W31,50:B1,21", "31-26", "50-45")
    assert "on 21" in check_reason("dames.why_attacks", given=attacks, withheld=waits)


def test_quiet_steps():
    centre, edge = weighed(searched("dames"), "32-28", "31-26")
    check_reason("dames.why_centre", given=centre, withheld=edge)
    check_reason("dames.why_inward", given=centre, withheld=edge)
    check_reason("dames.why_is_backed", given=centre, withheld=edge)


def test_huffing():
    fen = "W:W28,50:B1,23"
    declines, takes = dames(fen, "50-45", "28x19", prise="souffle")
    check_reason("dames.why_is_huffed", given=declines, withheld=takes)
    match = searched("dames", "50-45", position=fen, prise="souffle")
    huffs, plays_on = weighed(match, "souffle 28", "23x32")
    check_reason("dames.why_huffs", given=huffs, withheld=plays_on)


def far_apart():
    return weighed(searched("qui-perd-gagne", position="W:W46,50:B1,5"), "46-41")[0]


def test_giving_away():
    match = searched("qui-perd-gagne", position="W:W23,28,39:B5,13")
    all_three, waits = weighed(match, "23-18", "39-34")
    assert "of 3 men" in check_reason("giveaway.why_sheds", given=all_three, withheld=far_apart())
    check_reason("giveaway.why_offers", given=all_three, withheld=waits)


def test_keeping_away():
    near, far = weighed(searched("qui-perd-gagne", position="W:W33,46:B18"), "33-28", "46-41")
    check_reason("giveaway.why_out_of_reach", given=far, withheld=near)
    assert "4 moves" in check_reason("giveaway.why_freer", given=far, withheld=near)
    (fed,) = weighed(searched("qui-perd-gagne", position="W:W33:B18"), "33-28")
    check_reason("giveaway.why_is_fed", given=fed, withheld=far_apart())


def test_the_manche_stops_when_the_black_pion_is_taken():
    caught, away = weighed(set_up("un-contre-tous", (27, 46, 50), 18, BLACK), "18-22", "18-13")
    told = check_reason("un-contre-tous.why_ends", given=caught, withheld=away)
    assert "17 of the 20" in told
    rash, safe = weighed(set_up("un-contre-tous", (33, 46, 50), 18, WHITE), "33-28", "46-41")
    check_reason("un-contre-tous.why_ends_early", given=rash, withheld=safe)


def test_the_loup():
    (through,) = weighed(set_up("loup-et-agneaux", (29, 31, 32, 33, 39), 30, BLACK), "30-34")
    (walled,) = weighed(set_up("loup-et-agneaux", range(36, 41), 23, BLACK), "23-28")
    assert "1 step " in check_reason("loup-et-agneaux.why_way_out", given=through, withheld=walled)
    check_reason("loup-et-agneaux.why_presses", given=through, withheld=walled)
    (flees,) = weighed(set_up("loup-et-agneaux", range(36, 41), 23, BLACK), "23-18")
    check_reason("loup-et-agneaux.why_closes_in", given=walled, withheld=flees)
    check_reason("loup-et-agneaux.why_keeps_room", given=flees, withheld=walled)


def test_the_agneaux():
    shuts, opens = weighed(
        set_up("loup-et-agneaux", (31, 32, 33, 39, 40), 30, WHITE), "39-34", "40-34"
    )
    check_reason("loup-et-agneaux.why_leaves_gap", given=opens, withheld=shuts)
    check_reason("loup-et-agneaux.why_no_gap", given=shuts, withheld=opens)
    check_reason("loup-et-agneaux.why_hems_in", given=shuts, withheld=opens)
    mends, strays = weighed(
        set_up("loup-et-agneaux", (31, 32, 33, 35, 39), 24, WHITE), "39-34", "31-27"
    )
    check_reason("loup-et-agneaux.why_closes_gap", given=mends, withheld=strays)
    check_reason("loup-et-agneaux.why_together", given=shuts, withheld=strays)


def test_a_win_that_lies_past_the_search_is_not_called_thrown_away():
    coach, decision = decided(searched("loup-et-agneaux"))
    by_move = {"3-8": WIN - 11, "3-9": 0, "2-7": 8 - WIN}
    decision = replace(
        decision, values=decision.values._replace(by_move=by_move, at_most=()), move="3-8"
    )
    assert coach.loss(decision, "3-9") == 0
    assert coach.loss(decision, "2-7") >= coach.mistake
