"""PGN and PDN say when a game was played and how it ended."""

from io import StringIO

import chess.pgn
import draughts
import pytest

from games import Match
from tests.support.playing import play

DAY, NAMES = "2026-03-01", ("} Alice", "Bob")
ENDS = [
    (lambda match: None, "*", "Unterminated", ""),
    (lambda match: match.timeout(0), "0-1", "Time forfeit", "White ran out of time."),
    (lambda match: match.leave(1), "1-0", "Normal", "Black resigns."),
    (lambda match: [match.offer_draw(seat) for seat in (0, 1)], "1/2-1/2", "Normal", "agreement"),
    (lambda match: match.abort(), "*", "Abandoned", "stopped"),
]


def pgn_of(match):
    game = chess.pgn.read_game(StringIO(match.export(NAMES, DAY)[1]))
    assert (game.errors, game.end().board().fen()) == ([], match.state.board.fen())
    assert game.headers["Date"] == "2026.03.01"
    return game.headers["Result"], game.headers["Termination"], " ".join(game.end().comments)


@pytest.mark.parametrize(("end", "result", "termination", "words"), ENDS)
def test_both_formats_tell_the_end_and_load_elsewhere(end, result, termination, words):
    echecs, dames = Match("echecs"), Match("dames")
    play(echecs, "e4", "e5")
    play(dames, "32-28", "18-23")
    end(echecs)
    end(dames)
    *tags, comment = pgn_of(echecs)
    assert tags == [result, termination]
    assert words in comment
    pdn = dames.export(NAMES, DAY)[1]
    for part in ('[Date "2026.03.01"]', f'[Result "{result}"]', f'"{termination}"]', comment):
        assert part in pdn
    expected = draughts.StandardBoard.from_pdn("1. 32-28 18-23")
    assert draughts.StandardBoard.from_pdn(pdn).fen == expected.fen


def test_a_flag_against_a_bare_king_is_a_draw_on_time():
    match = Match("echecs", options={"position": "7k/8/8/8/Q7/8/8/K7 w - - 0 1"})
    match.timeout(0)
    assert pgn_of(match)[:2] == ("1/2-1/2", "Time forfeit")


def test_a_mate_is_a_normal_end():
    match = Match("echecs")
    play(match, "f3", "e5", "g4", "Qh4")
    assert pgn_of(match) == ("0-1", "Normal", "Checkmate!")
