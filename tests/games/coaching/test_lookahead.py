"""The reasons that searched duels share, and those of échecs."""

import pytest

from games import Match
from games.board.echecs.coach import ChessCoach
from games.coaching import Decision
from games.coaching.reasons.duels.lookahead import Standing
from games.coaching.review import Chosen, Glance
from games.robots import Unit, Values
from games.robots.alphabeta import WIN
from games.robots.uci import find_engine
from tests.support.games.coaching import advised, check_reason, decided, searched, weighed
from tests.support.playing import plain, play

START = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1"
BACK_RANK = "6k1/5ppp/8/8/8/8/5PPP/R5K1 w"
LADDER = "7k/8/8/8/8/8/R7/1R4K1 w"
GUARDED_PAWN = "6k1/5ppp/2p5/3p4/8/8/5PPP/3Q2K1 w"
UNDER_THREAT = "r5k1/5ppp/8/8/8/1P6/2P2PPP/6K1 w"


def at(fen, *moves):
    return searched("echecs", *moves, position=fen)


def said(fen, *moves):
    return weighed(at(fen), *moves)


def test_a_win_now_or_by_force():
    mate, quiet = said(BACK_RANK, "a1a8", "a1a7")
    assert check_reason("lookahead.why_wins_now", given=mate, withheld=quiet).startswith("“Ra8#”")
    told = check_reason("lookahead.why_wins", given=advised(at(LADDER)), withheld=mate)
    assert told.endswith("8#.")


def test_a_loss_and_the_longest_resistance():
    careless, airing = said(UNDER_THREAT, "g1h1", "h2h3")
    told = check_reason("lookahead.why_loses", given=careless, withheld=airing)
    assert told == "“Kh1” loses: your opponent wins by playing “Ra1#”."
    lost = at("6k1/R7/8/8/8/8/8/1R4K1 b")
    check_reason("lookahead.why_holds_out", given=advised(lost), withheld=advised(at(START)))
    check_reason("echecs.why_parries_mate", given=airing, withheld=said(UNDER_THREAT, "b3b4")[0])


def test_a_stalemate_is_a_fault():
    stalemate, check = said("7k/8/8/8/8/8/8/K5Q1 w", "g1g6", "g1h1")
    check_reason("lookahead.why_draws", given=stalemate, withheld=check)
    assert "one reply" not in check_reason("echecs.why_checks", given=check, withheld=stalemate)


def test_an_exchange_is_counted_once_it_is_over():
    greedy, quiet = said(GUARDED_PAWN, "d1d5", "h2h3")
    told = check_reason("lookahead.why_gives", given=greedy, withheld=quiet)
    assert told == "“Qxd5” loses a queen for a pawn: the robot expects cxd5."
    (free,) = said(GUARDED_PAWN.replace("2p5", "8"), "d1d5")
    assert check_reason("lookahead.why_takes", given=free, withheld=greedy) == "“Qxd5” wins a pawn."
    (even,) = said(GUARDED_PAWN.replace("3p4", "3q4"), "d1d5")
    told = check_reason("lookahead.why_trades", given=even, withheld=free)
    assert told == "“Qxd5” trades a queen for a queen (cxd5), at no loss."


def decision(fen, by_move):
    return Decision(at(fen).view(0).view, 0, Values(by_move, Unit.ESTIMATE), next(iter(by_move)))


def merits(chosen):
    return list(ChessCoach(Match("echecs").game).merits(chosen, chosen.move))


def test_a_line_that_stops_in_mid_exchange_wins_nothing():
    assert "lookahead.why_takes" not in [m.key for m in merits(decision(GUARDED_PAWN, {"d1d5": 0}))]


def test_a_move_stands_alone_only_if_every_other_was_weighed_and_is_a_mistake():
    others = dict.fromkeys(at(START).legal(0), -300)
    alone, rivalled, unknown = (
        merits(decision(START, {"e2e4": 0} | {m: v for m, v in by_move.items() if m != "e2e4"}))
        for by_move in (others, others | {"d2d4": -20}, {"d2d4": -300})
    )
    check_reason("lookahead.why_only_defence", given=alone, withheld=rivalled + unknown)


def test_the_standing_is_told_if_it_changes():
    changed, same = (Standing(100).compare("a", "b", 10, low) for low in (-300, -10))
    told = check_reason("lookahead.why_standing", given=[changed], withheld=filter(None, [same]))
    assert told == "The robot has you level after a, and well behind after b."


@pytest.mark.parametrize(
    ("best", "played", "is_mistake"),
    [
        (0, -300, True),
        (0, -50, False),
        (1500, 1000, False),
        (-1500, 5 - WIN, False),
        (WIN - 1, 1500, True),
        (WIN - 1, WIN - 5, False),
    ],
)
def test_a_loss_matters_while_the_game_is_open_or_if_it_misses_a_mate(best, played, is_mistake):
    coach = ChessCoach(Match("echecs").game)
    chosen = decision(START, {"e2e4": best, "a2a3": played})
    assert (coach.loss(chosen, "a2a3") >= coach.mistake) == is_mistake
    assert (coach.compare(chosen, "a2a3") is None) == (max(abs(best), abs(played)) > WIN // 2)


def test_opening_moves():
    pawn, knight, edge = said(START, "e2e4", "g1f3", "a2a3")
    check_reason("echecs.why_centre", given=pawn, withheld=edge)
    assert "f1" in check_reason("echecs.why_frees", given=pawn, withheld=edge)
    check_reason("echecs.why_develops", given=knight, withheld=pawn)
    assert "5 squares instead of 2" in check_reason("echecs.why_scope", given=knight, withheld=edge)
    propping, loose = weighed(at(START, "e2e4", "e7e5"), "d2d3", "a2a3")
    assert "e4" in check_reason("echecs.why_supports", given=propping, withheld=loose)


def test_threats():
    fork, aside = said("r3k3/7p/8/3N4/8/8/7P/4K3 w", "d5c7", "d5f4")
    told = check_reason("echecs.why_forks", given=fork, withheld=aside)
    assert told == "“Nc7+” attacks the rook on a8 and the king on e8 at once."
    loose, guarded = weighed(at(START, "e2e4", "e7e5"), "g1f3", "f1c4")
    assert "pawn on e5" in check_reason("echecs.why_attacks", given=loose, withheld=guarded)
    defends, ignores = weighed(at(START, "e2e4", "e7e5", "g1f3"), "b8c6", "a7a6")
    assert "pawn on e5" in check_reason("echecs.why_saves", given=defends, withheld=ignores)
    aims, waits = weighed(at(START, "e2e4", "e7e5", "f1c4", "b8c6"), "d1h5", "d1e2")
    assert "f7" in check_reason("echecs.why_threatens_mate", given=aims, withheld=waits)
    (blocks,) = weighed(at(START, "e2e4", "d7d6", "f1b5"), "c7c6")
    assert "blocking" in check_reason("echecs.why_answers_check", given=blocks, withheld=waits)


def test_king_and_rook():
    castles, walks, file, rank = said(
        "4k3/pp6/8/8/8/8/PP4PP/4K2R w K", "e1g1", "e1e2", "h1f1", "h1g1"
    )
    check_reason("echecs.why_castles", given=castles, withheld=walks)
    check_reason("echecs.why_open_file", given=file, withheld=rank)
    (early,) = weighed(at(START, "e2e4", "e7e5"), "e1e2")
    check_reason("echecs.why_king_comes_out", given=walks, withheld=early)


def test_pawns_in_the_ending():
    crowned, passed, barred = said("8/1P5p/7k/8/8/8/3P2P1/4K3 w", "b7b8q", "d2d4", "g2g3")
    assert "queen" in check_reason("echecs.why_promotes", given=crowned, withheld=passed)
    assert "4 squares" in check_reason("echecs.why_passed_pawn", given=passed, withheld=barred)


def test_a_draw_is_worth_claiming_when_behind():
    behind, ahead = (said(f"6k1/r7/8/8/8/8/8/6K1 {side} - - 100 80", "nulle")[0] for side in "wb")
    check_reason("echecs.why_claims", given=behind, withheld=ahead)


@pytest.mark.parametrize("engine", [None, "stockfish"])
def test_a_review_tells_the_same_blunder_with_or_without_an_engine(engine):
    match = at(START)
    match.engine, match.effort = engine and find_engine(engine), 0.05
    if engine and not match.engine:
        pytest.skip("Stockfish is not installed")
    play(match, "e2e4", "e7e5", "d1h5", "b8c6", "h5e5", "c6e5")
    match.abort()
    moment = match.review(0, "en")[0]
    assert plain(moment.reason).startswith(
        "“Qxe5+” loses a queen for a pawn: the robot expects Nxe5"
    )
    assert "pawns more than" in moment.reason


@pytest.mark.parametrize("engine", [None, "stockfish"])
def test_one_pawn_is_a_mistake_only_on_an_engines_word(engine):
    match = at(START)
    match.engine, match.effort = engine and find_engine(engine), 0.05
    if engine and not match.engine:
        pytest.skip("Stockfish is not installed")
    play(match, "e2e4", "e7e5", "b2b4", "f8b4")
    match.abort()
    mistakes = match.reviewer(0).run().mistakes
    assert [(each.played, each.loss < 200) for each in mistakes] == [("b2b4", True)] * bool(engine)


@pytest.mark.parametrize(("lost", "studied"), [(True, [1, 0]), (False, [])])
def test_the_moves_that_led_to_a_lost_position_are_studied(lost, studied):
    match = at(START)
    match.abort()
    tasks = match.reviewer(0).tasks()
    next(tasks)
    tasks.send((3, [Chosen(line, None, "") for line in range(3)]))
    task, lines = tasks.send([Glance(0, False), Glance(0, False), Glance(0, lost)]), []
    while task.done < 0.9:
        lines.append(task.run.args[0].line)
        task = tasks.send(None)
    assert lines == studied
    coach, doomed = decided(at("6k1/R7/8/8/8/8/8/1R4K1 b" if lost else START))
    assert coach.is_lost(doomed) == lost


@pytest.mark.long
@pytest.mark.parametrize(
    ("position", "move"),
    [
        ("3rr1k1/1p1n4/1qp4p/5PP1/pP2p3/P3N1P1/1BP1b1B1/R1Q4K b - - 0 31", "d7e5"),
        ("8/7p/p7/P5p1/1kp1R1P1/8/5K1n/8 w - - 0 51", "f2e2"),
    ],
)
def test_a_master_s_sound_move_is_not_blamed_for_what_lies_past_one_search(position, move):
    match = Match("echecs", options={"position": position}, seed="stockfish")
    match.effort, match.engine, seat = 1, None, match.waiting[0]
    match.play(seat, move)
    match.abort()
    review = match.reviewer(seat).run()
    assert (review.judged, review.mistakes) == (1, ())
