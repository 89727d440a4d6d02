from dataclasses import replace
from io import StringIO

import chess
import chess.pgn
import pytest

from games import IllegalMove, Match
from games.core import BadSetup, Speaker
from render import picture
from tests.support.oracles import oracle
from tests.support.playing import plain, play, refusal, told, with_state
from tests.support.taps import taps_for

CASTLES = "r3k2r/8/8/8/8/8/8/R3K2R w KQkq - 0 1"
PROMOTES = "7k/1P6/8/8/8/8/8/K7 w - - 0 1"
KIWIPETE = "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1"
THERE_AND_BACK = ("g1f3", "g8f6", "f3g1", "f6g8")
EN_PASSANT = ("e2e4", "a7a6", "e4e5", "d7d5")


def echecs(*moves, **options):
    match = Match("echecs", 2, options)
    play(match, *moves)
    return match


def ending(match):
    return match.outcome and (match.outcome.reason.key.split(".")[1], match.outcome.winners)


def read(match, typed, language=None):
    return match.game.read(match.view(match.waiting[0]).view, typed, language)


def perft(match, depth):
    moves = match.legal(match.waiting[0]) if match.waiting else []
    if depth == 1:
        return len(moves)
    total = 0
    for move in moves:
        following = match.copy()
        play(following, move)
        total += perft(following, depth - 1)
    return total


def games_in(name):
    with oracle(name).open(encoding="utf-8") as file:
        yield from iter(lambda: chess.pgn.read_game(file), None)


def test_move_sequences_from_the_start():
    assert [perft(echecs(), depth) for depth in (1, 2, 3)] == [20, 400, 8902]


@pytest.mark.parametrize("name", ["kiwipete", "position-3", "position-4", "position-5"])
def test_published_move_counts(name, request):
    rows = (line.split(" | ") for line in oracle("perft.txt").read_text().splitlines())
    _, _, fen, _, counts = next(row for row in rows if row[:2] == ["echecs", name])
    most = 100_000 * request.config.getoption("--soak") ** 2
    counts = [count for count in map(int, counts.split()) if count < most]
    assert [perft(echecs(position=fen), n + 1) for n in range(len(counts))] == counts


@pytest.mark.parametrize(
    ("name", "plies", "ends"),
    [
        ("kasparov-deep-blue-1997.pgn", 519, {}),
        ("nepomniachtchi-liren-game1.pgn", 97, {}),
        ("molinari-bordais-1979.pgn", 10, {1: "mate"}),
        ("world-matches-extract.pgn", 7222, {1: "mate", 3: "mate", 27: "mate", 33: 75, 35: 144}),
    ],
)
def test_real_games_replay_in_either_language_and_export_to_the_same_position(name, plies, ends):
    seen, read_plies = {}, 0
    for number, game in enumerate(games_in(name), 1):
        match, board = echecs(), game.board()
        language, letters = ("fr", "RDTFC") if number % 2 else ("en", "KQRBN")
        for move in game.mainline_moves():
            read_plies += 1
            if match.waiting:
                typed = board.san_and_push(move).translate(str.maketrans("KQRBN", letters))
                match.play(match.waiting[0], typed, language=language)
        exported = chess.pgn.read_game(StringIO(match.export()[1]))
        assert match.state.board.fen() == board.fen() == exported.end().board().fen()
        if match.outcome:
            repeated = ending(match) == ("repeated", ())
            seen[number] = len(match.lines) if repeated else ending(match)[0]
    assert (read_plies, seen) == (plies, ends)


def test_the_quickest_mate():
    match = echecs("f2f3", "e7e5", "g2g4")
    assert told(play(match, "d8h4")) == ["Joueur 2 joue sa dame de d8 en h4 (Dh4#)."]
    assert ending(match) == ("mate", (1,))


def test_stalemate_draws():
    assert ending(echecs("f1f7", position="7k/8/6K1/8/8/8/8/5Q2 w - - 0 1")) == ("stalemate", ())


@pytest.mark.parametrize("how", ["timeout", "leave"])
@pytest.mark.parametrize(
    ("men", "options", "winners"),
    [
        ("Q7", {}, ()),
        ("Qn6", {}, ()),
        ("Rn6", {}, (1,)),  # the rook can hem its own king in
        ("Qp6", {}, (1,)),
        ("Q7", {"regles": "livret"}, (1,)),
        ("R1b1b3", {}, ()),
        ("R1b1b3", {"limite": "30"}, (1,)),
        ("Q1b1b3", {"limite": "30"}, ()),
    ],
)
def test_nobody_loses_to_a_side_that_could_never_win(how, men, options, winners):
    match = echecs(position=f"7k/8/8/8/{men}/8/8/K7 w - - 0 1", **options)
    getattr(match, how)(0)
    assert (match.outcome.winners, match.outcome.drawn) == (winners, not winners)
    assert ("too little left ever to win" in match.text(None, "en")) == (not winners)
    assert ("1/2-1/2" in match.export()[1]) == (not winners)


def test_a_bare_king_still_loses_on_time():
    match = echecs(position="7k/8/8/8/Q7/8/8/K7 b - - 0 1")
    match.timeout(1)
    assert ending(match) == ("ran_out_of_time", (0,))


def test_the_livret_knows_neither_en_passant_nor_castling():
    assert told(play(echecs(*EN_PASSANT), "e5d6"), "en") == [
        "Player 1 takes a pawn en passant, on d6 (exd6)."
    ]
    assert refusal(echecs(*EN_PASSANT, regles="livret"), 0, "e5d6") == "echecs.not_in_livret"
    assert refusal(echecs(*EN_PASSANT, "a3", "a5"), 0, "exd6") == "echecs.too_late"
    assert refusal(echecs(position=CASTLES, regles="livret"), 0, "0-0") == "echecs.not_in_livret"


@pytest.mark.parametrize(
    ("men", "dead"),
    [("8", True), ("N7", True), ("B1B1b3", True), ("Bb6", False), ("NN6", False), ("Nn6", False)],
)
def test_dead_positions_are_told_by_material(men, dead):
    match = echecs("h8h7", position=f"7k/7R/8/8/{men}/8/8/K7 b - - 0 1")
    assert ending(match) == (("dead_position", ()) if dead else None)


def test_a_third_occurrence_may_be_claimed_with_the_move_that_brings_it_or_after():
    match = echecs(*THERE_AND_BACK, *THERE_AND_BACK[:3])
    assert [move for move in match.legal(1) if "nulle" in move] == ["nulle f6g8"]
    assert refusal(match, 1, "nulle") == refusal(match, 1, "nulle e5") == "echecs.no_grounds"
    claimed = match.copy()
    play(claimed, "draw Ng8")
    play(match, "f6g8")
    assert taps_for(match, 0, "nulle")[0] == ("nulle",)
    play(match, "nulle")
    assert ending(claimed) == ending(match) == ("repeated", ())


def test_repetition_draws_by_itself_the_fifth_time_or_with_nulle_auto_the_third():
    assert ending(echecs(*THERE_AND_BACK * 3)) is None
    assert ending(echecs(*THERE_AND_BACK * 4)) == ("repeated", ())
    assert ending(echecs(*THERE_AND_BACK * 2, nulle="auto")) == ("repeated", ())
    assert refusal(echecs(nulle="auto"), 0, "nulle") == "echecs.draws_are_automatic"


def test_positions_differ_by_castling_rights_and_by_a_legal_en_passant_only():
    shuffle = ("h1g1", "h8g8", "g1h1", "g8h8")
    assert "nulle" not in echecs(*shuffle * 2, position=CASTLES).legal(0)
    assert "nulle" not in echecs(*EN_PASSANT, *THERE_AND_BACK * 2).legal(0)
    assert "nulle" in echecs("e4", "e5", *THERE_AND_BACK * 2).legal(0)


def test_fifty_moves_may_be_claimed_and_seventy_five_draw_unless_they_mate():
    rook = "7k/8/6K1/8/8/8/8/R7 w - - {} 100"
    assert "nulle a1a2" not in echecs(position=rook.format(98)).legal(0)
    assert taps_for(echecs(position=rook.format(99)), 0, "nulle a1a2")[0] == ("nulle", "nulle a1a2")
    assert ending(echecs("nulle a1a2", position=rook.format(99))) == ("no_progress", ())
    assert ending(echecs("a1a2", position=rook.format(99), nulle="auto")) == ("no_progress", ())
    assert ending(echecs("a1a2", position=rook.format(149))) == ("no_progress", ())
    assert ending(echecs("a1a8", position=rook.format(149))) == ("mate", (0,))
    assert ending(echecs("nulle a1a8", position=rook.format(99))) == ("mate", (0,))


def test_an_only_move_is_played_unless_a_draw_can_be_claimed():
    cornered = "7k/8/6K1/8/8/8/8/R7 b - - {} 100"
    assert len(echecs(position=cornered.format(0)).play_forced()) == 1
    assert echecs(position=cornered.format(100)).play_forced() == []


@pytest.mark.parametrize(
    ("last_moves", "winners"),
    [(["a6a5"], ()), (["f6e4", "a2a3"], (1,)), (["f6e4", "d3e4", "a6a5"], (0,))],
)
def test_at_the_limit_material_decides_once_the_captures_stop(last_moves, winners):
    match = echecs("e4", "a6", "d3", "Nf6", "h3", "h6", limite=30)
    match = with_state(match, replace(match.state, played=match.state.played[-2:] * 29))
    play(match, "b2b3")
    for move in last_moves:
        assert match.outcome is None
        play(match, move)
    assert ending(match) == ("limit_reached", winners)


def test_a_promotion_without_its_piece_plays_nothing_and_offers_the_four():
    match = echecs(position=PROMOTES)
    assert refusal(match, 0, "b7b8") == refusal(match, 0, "b8") == "echecs.promote_to_what"
    with pytest.raises(IllegalMove) as refused:
        play(match, "b7b8")
    for language in ("fr", "en"):
        offered = Speaker(language)(refused.value.text).split("`")[1::2]
        assert [read(match, move, language) for move in offered] == [f"b7b8{c}" for c in "qrbn"]


@pytest.mark.parametrize(
    ("position", "move", "spellings"),
    [
        ("", "g1f3", ["Cf3", "Nf3", "cf3", "NF3", "♘f3", "Cg1-f3", "G1 F3", "Cf3!?", "g1→f3"]),
        ("", "d2d4", ["d4", "D4", "D2d4", "d2-d4", "Pd4"]),
        (CASTLES, "e1g1", ["0-0", "O-O", "o-o+", "petit roque"]),
        (CASTLES, "e1c1", ["0-0-0", "O–O–O", "Grand roque"]),
        (PROMOTES, "b7b8q", ["b8=D", "b8=Q+", "b8d", "b7b8D", "b8♕"]),
        (PROMOTES, "b7b8r", ["b8=T", "b8=R"]),
        ("7k/8/8/4p3/3P4/8/8/K3Q3 w", "d4e5", ["dxe5", "de5", "d4xe5"]),
        ("7k/8/8/4p3/3P4/8/8/K3Q3 w", "e1e5", ["Dxe5", "Qxe5", "qe5"]),
        ("7k/8/8/8/8/1N6/8/KNB5 w", "b1d2", ["C1d2", "N1d2", "b1d2"]),
        ("7k/8/8/8/8/1N6/8/KNB5 w", "c1d2", ["c1d2", "Fd2", "bd2"]),
    ],
)
def test_moves_are_read_as_people_write_them(position, move, spellings):
    match = echecs(position=position)
    assert {read(match, typed, language) for typed in spellings for language in ("fr", "en")} == {
        move
    }


def test_r_is_the_king_in_french_and_a_rook_in_english():
    match = echecs(position=CASTLES)
    assert (read(match, "Rd1", "fr"), read(match, "Rd1", "en")) == ("e1d1", "a1d1")
    assert refusal(match, 0, "Rd1") == "core.ambiguous"
    assert refusal(match, 0, "Ra5", language="fr") == "echecs.not_its_move"
    assert read(match, "Ra5") == "a1a5"


@pytest.mark.parametrize(
    ("position", "typed", "rule"),
    [
        ("", "e4e5", "empty_square"),
        ("", "e7e5", "not_yours"),
        ("", "d1d2", "own_piece"),
        ("", "Dd4", "blocked"),
        ("", "e5", "not_its_move"),
        ("", "Cd4", "none_goes_there"),
        ("", "e2e4q", "no_promotion"),
        ("", "O-O", "castling_blocked"),
        ("4k3/8/8/8/8/4p3/4P3/4K3 w", "e3", "pawn_blocked"),
        ("4k3/8/8/8/8/4p3/4P3/4K3 w", "Kd2", "into_check"),
        ("4k3/4r3/8/8/8/8/4N3/4K3 w", "Cc3", "pinned"),
        ("4k3/4r3/8/8/8/8/P7/4K3 w", "a3", "in_check"),
        ("4kr2/8/8/8/8/8/8/4K2R w K", "O-O", "castling_attacked"),
        ("4k3/8/8/8/8/8/8/4K2R w -", "O-O", "castling_right_lost"),
        ("4k3/8/8/8/8/8/8/K3R3 b", "O-O", "castling_right_lost"),
        ("k7/8/8/8/8/8/8/K3R3 w", "O-O", "castling_right_lost"),
    ],
)
def test_a_refusal_names_the_rule(position, typed, rule):
    match = echecs(position=position)
    assert refusal(match, match.waiting[0], typed) == f"echecs.{rule}"


@pytest.mark.parametrize(
    ("fen", "cause"),
    [
        ("8/8/8/8/8/8/8/8 w", "un roi, et un seul"),
        ("k7/8/8/8/8/8/8/K6K w", "un roi, et un seul"),
        ("k7/8/8/8/8/8/8/K6P w", "dernière rangée"),
        ("k7/8/8/8/8/P7/PPPPPPPP/K7 w", "plus de pièces"),
        ("k6R/8/8/8/8/8/8/K7 w", "laissé son roi en échec"),
        ("k7/8/8/8/8/8/8/K6R w K", "un roque"),
        ("k7/8/8/8/8/8/8/K6R w - e6", "en passant"),
        ("k7/2N5/1N6/8/8/8/8/K7 b", "un tel échec"),
        ("k7/8/8 w", "3 rangées au lieu de 8"),
        ("k7/8/7/8/8/8/8/K7 w", "la rangée 6 compte 7 cases"),
        ("r7/8/8/8/8/8/8/R6D w", "« D » n'est pas une pièce"),
        ("k7/8/8/8/8/8/8/K~6R w", "FEN lisible"),
        (f"k7/8/8/8/8/8/8/K6R w - - 0 {'9' * 40}", "FEN lisible"),
        ("@everyone", "FEN lisible"),
    ],
)
def test_an_impossible_position_is_refused_with_its_cause(fen, cause):
    with pytest.raises(BadSetup) as refused:
        echecs(position=fen)
    assert cause in plain(Speaker("fr")(refused.value.text))


def test_the_export_carries_the_position_the_result_and_harmless_names():
    match = echecs("e8c8", "O-O", position=CASTLES.replace(" w ", " b ").replace(" ", "_"))
    assert chess.pgn.read_game(StringIO(match.export()[1])).headers["Result"] == "*"
    match.timeout(1)
    extension, text = match.export(['Zoé"]\n[Result "0-1', "\\"])
    game = chess.pgn.read_game(StringIO(text))
    assert (extension, game.errors, game.headers["Result"]) == ("pgn", [], "1-0")
    assert game.headers["White"] == "Zoé') (Result '0-1"
    assert game.end().board().fen() == match.state.board.fen()


def test_a_move_takes_one_tap_or_a_piece_and_a_square():
    assert taps_for(echecs(), 0, "e2e4")[0] == ("e2e4",)
    assert taps_for(echecs(position=KIWIPETE), 0, "e1g1")[0] == ("e1", "e1/g1")
    crowded = echecs(position="7k/1P6/8/8/8/8/8/K2Q4 w")
    assert taps_for(crowded, 0, "b7b8n")[0] == ("b7", "b7/b8/n")


def test_the_picture_shows_the_last_move_and_the_pieces_taken():
    def drawn(*moves, **options):
        return picture(echecs(*moves, **options), 0)

    assert drawn("Nf3", "Nf6", "Nc3", "Nc6") == drawn("Nc3", "Nf6", "Nf3", "Nc6")
    assert drawn("Nf3", "Nf6", "Nc3", "Nc6") != drawn("Nf3", "Nc6", "Nc3", "Nf6")
    assert drawn("a1a5", position="7k/8/8/n7/8/8/8/R6K w") != drawn(
        "a1a5", position="7k/8/8/8/8/8/8/R6K w"
    )


@pytest.mark.parametrize(
    ("level", "position", "move"),
    [
        (1, "6k1/5ppp/8/8/8/8/8/R3K3 w", "a1a8"),
        (2, "q3k3/8/8/3N4/8/8/7P/4K3 w", "d5c7"),
        (3, "kbK5/pp6/1P6/8/8/8/8/R7 w", "a1a6"),
        (2, "7k/8/6K1/8/8/8/8/R7 b - - 100 80", "nulle"),
    ],
)
def test_a_robot_mates_forks_sacrifices_and_claims_when_losing(level, position, move):
    match = echecs(position=position)
    assert match.robot_move(match.waiting[0], level) == move


def labels(match):
    say = Speaker("en")
    return {offer.id: say(offer.label) for offer in match.prompt(match.waiting[0]).offers()}


def test_a_button_names_the_starting_square_only_to_tell_two_moves_apart():
    opening = labels(echecs())
    assert (opening["e2e4"], opening["g1f3"]) == ("e4", "♘→f3")
    twins = labels(echecs(position="7k/8/8/3p4/4P3/8/8/KN3N2 w"))
    assert [twins[move] for move in ("b1d2", "f1d2", "e4d5")] == ["♘ b1→d2", "♘ f1→d2", "♙×d5"]
    assert len(set(labels(echecs(position=PROMOTES)).values())) == 7


def test_a_forced_move_is_told_as_one_and_a_pawns_square_is_not_repeated():
    assert told(play(echecs("e4", "f6"), "Qh5", "g6"), "en") == [
        "Player 1 moves the queen from d1 to h5 (Qh5+). Check!",
        "Player 2 moves the pawn from g7 to g6, the only move.",
    ]


def test_where_material_decides_the_result_counts_it():
    match = echecs("e4", "d5", "exd5", "a6", limite=30)
    match = with_state(match, replace(match.state, played=match.state.played * 15))
    results = [plain(Speaker("en")(match.result([seat]))) for seat in (0, 1)]
    assert results == ["Player 1: 39 points of material", "Player 2: 38 points of material"]
