"""Moves, positions and amounts as people, books and other programs write them."""

import unicodedata
from random import Random

import chess
import pytest

from bot.tables.lobby.settings import read_options
from games import CATALOG, BadSetup, Match, search
from games.kit.boards.tablier.notation import Notation
from games.kit.dice.rethrows import read_rethrow
from tests.games.conformance.playouts import random_step
from tests.support.playing import play, refusal

KIWIPETE = "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1"
PROMOTING = "r3k3/1P6/8/3pP3/8/8/8/4K2R w K d6 0 20"
DAMIER = "W:W28,K40:B3,19"


def played(match, typed, language="fr"):
    trial = match.copy()
    trial.play(trial.waiting[0], typed, language=language)
    return trial.lines[-1].entry.text


@pytest.mark.parametrize("game_id", CATALOG)
def test_a_pasted_move_is_the_same_move(game_id):
    match, rng = Match(game_id, seed="typed"), Random(game_id)
    for _ in range(4):
        if not match.waiting:
            break
        move = rng.choice(match.legal(match.waiting[0]))
        pasted = [f"`{move}`", f"«\xa0{move}\xa0»", f'"{move}".', f"**{move}** !", f"{move}\r\n"]
        pasted += [f"\ufeff {move}\u200b", unicodedata.normalize("NFD", move.capitalize())]
        pasted += [move.replace(" ", "\xa0 ").replace("-", "–")]
        assert {typed: played(match, typed) for typed in pasted} == dict.fromkeys(pasted, move)
        random_step(match, rng)


@pytest.mark.parametrize(
    ("game_id", "position", "move", "spellings"),
    [
        ("echecs", "", "e2e4", ["1. e4", "1.e4!", "1) e4", "1. e2 e4", "e2 à e4", "pion en e4"]),
        ("echecs", "", "e2e4", ["1. e4 { [%eval 0.17] [%clk 0:05:00] }", "e4 $1", "e4!? +/="]),
        ("echecs", "", "g1f3", ["1.Cf3 ±", "Cg1 f3", "cavalier f3", "Knight to f3", "♘f3 1-0"]),
        ("echecs", KIWIPETE.replace(" w ", " b "), "e8c8", ["1... O-O-O", "1. … 0–0–0", "…e8a8"]),
        ("echecs", KIWIPETE, "f3f6", ["dame prend f6", "queen takes f6"]),
        ("echecs", PROMOTING, "e1g1", ["e1h1", "roque", "20. 0-0", "O-O 1/2-1/2"]),
        ("echecs", PROMOTING, "b7a8q", ["bxa8=D+", "bxa8(Q)", "bxa8/Q†", "b7 a8 dame échec"]),
        ("echecs", PROMOTING, "e5d6", ["exd6 e.p.", "exd6ep", "exd6 en passant", "exd6 e. p. !"]),
        ("dames", "", "32-28", ["1. 32-28", "1.32-28", "32-28!", "32-28 (?)", "32-28* 2-0"]),
        ("dames", "", "32-28", ["1. 32-28 {[%clock w0:10:00 B0:10:00]}", "01. 32 - 28 !?"]),
        ("qui-perd-gagne", "B:W23:B19,1", "19x28", ["1... 19x28", "1. ... 19×28+", "19:28"]),
        ("marelle", "", "d6", ["1. d6!"]),
        ("halma", "", "D1-F4", ["1. d1-f4"]),
        ("cinq-croix", "", "e5", ["1. E5", "E-5"]),
        ("carres", "", "b1-b2", ["1. b1-b2", "a1 droite", "b1 left", "gauche b1"]),
        ("carres", "", "a2-b2", ["a1 en bas", "A2 haut"]),
        ("dames", "B:W32:B19", "19-23", ["(19-23)", "1... (19-23!)", "( 19-23 ) ?"]),
        ("echecs", PROMOTING, "e5d6", ["xd6"]),
        ("roulette", "", "0 5", ["zéro 5", "5 sur le zéro", "zero cinq", "n° 0 : 5"]),
        ("roulette", "", "rouge 100", ["tout rouge", "tapis rouge", "all in red", "rouge cent"]),
        ("roulette", "", "rouge 50", ["rouge moitié", "moitié rouge", "la moitié sur le rouge"]),
        ("roulette", "", "17 100", ["tout 17", "dix-sept tout", "je mise 100 sur le 17"]),
        ("roulette", "", "17-20 4", ["cheval 17 20 4", "4 cheval 17/20"]),
        ("roulette", "", "17 5, 20 5", ["17 5,20 5", "17 et 20 5", "17 5\n20 5"]),
        ("roulette", "", "rouge 10, noir 5", ["rouge 10,noir 5", "rouge 10 noir 5"]),
        ("roulette", "", "rouge 10, noir 5", ["10 rouge et 5 noir", "rouge=10 + noir=5,"]),
        ("roulette", "", "13-24 5", ["deuxième douzaine 5", "5 sur la 2e douzaine", "2nd 12 5"]),
        ("echecs", "", "e2e4", ["1 e4", "Je joue e4."]),
        ("dames", "", "32-28", ["1 32-28", "32 à 28", "32/28", "32 28"]),
        ("boule", "", "7 2", ["sept 2", "plein 7 2"]),
        ("passe-anglaise", "", "pour 50", ["moitié", "cinquante", "50 jetons"]),
    ],
)
def test_a_move_is_read_as_it_is_usually_written(game_id, position, move, spellings):
    match = Match(game_id, options={"position": position} if position else {})
    assert {typed: played(match, typed) for typed in spellings} == dict.fromkeys(spellings, move)


@pytest.mark.parametrize("position", [KIWIPETE, PROMOTING])
def test_every_notation_of_python_chess_is_read(position):
    match, board = Match("echecs", options={"position": position}), chess.Board(position)
    for move in board.legal_moves:
        written = board.variation_san([move]), board.lan(move), board.uci(move, chess960=True)
        assert {played(match, typed, "en") for typed in written} == {move.uci()}


def test_large_stakes_are_read_and_half_is_of_the_jetons_in_hand():
    match = Match("roulette", options={"cave": "5 001", "mise_max": "3k"})
    for typed in ("1 000 rouge", "rouge 1 000", "1k rouge", "1.000 jetons rouge", "mille rouge"):
        assert played(match, typed) == "rouge 1000"
    assert played(match, "1 500") == "1 500"
    assert played(match, "rouge 1,000,noir 1,5k") == "rouge 1000, noir 1500"
    assert (played(match, "rouge moitié"), played(match, "tout noir")) == (
        "rouge 2500",
        "noir 3000",
    )


@pytest.mark.parametrize(
    ("game_id", "typed", "cause"),
    [
        ("echecs", "1. e4 e5", "scoresheet.one_move"),
        ("echecs", "Cf3 Cf6", "scoresheet.one_move"),
        ("echecs", "e4 e5 Cf3", "scoresheet.one_move"),
        ("dames", "1. 32-28 19-23", "scoresheet.one_move"),
        ("dames", "32-28 (19-23)", "scoresheet.one_move"),
        ("jacquet", "24/18 13/11", "tablier.forward_only"),
        ("roulette", "1 000", "bank.needs_spot"),
        ("roulette", "deux cents", "bank.needs_spot"),
        ("roulette", "dix-sept", "bank.needs_stake"),
        ("roulette", "00 5", "bank.no_such_spot"),
        ("roulette", "10€ rouge", "amounts.unreadable"),
        ("roulette", "tout", "bank.needs_spot"),
        ("roulette", "2,5 rouge", "amounts.not_whole"),
        ("roulette", "rouge 10 20", "core.ambiguous_number"),
        ("roulette", "7 14 21 5", "core.ambiguous_number"),
        ("roulette", "cheval 17 20", "bank.needs_stake"),
        ("roulette", "cheval 17, 20 5", "bank.no_such_spot"),
        ("roulette", "carré 17-20 5", "bank.no_such_spot"),
        ("roulette", "10 violet", "amounts.unreadable"),
        ("roulette", "100 violet", "bank.no_such_spot"),
    ],
)
def test_what_is_not_read_is_refused_with_its_cause(game_id, typed, cause):
    match = Match(game_id, seed="a")
    assert refusal(match, match.waiting[0], typed, language="fr") == cause


def test_dice_are_named_in_a_sentence():
    assert read_rethrow((1, 2, 5), "garde le 1 et le 5") == "relance 2"


def test_a_bid_is_a_number_like_any_other():
    bidou, view = CATALOG["bidou"], Match("bidou").view(0).view
    bids = {bidou.read_typed(view, typed, "fr") for typed in ("je mise trois", "3 jetons")}
    assert bids == {"mise 3"}


def test_no_word_is_dropped_from_a_secret_word():
    match = Match("pendu", players=2)
    assert refusal(match, match.waiting[0], "je chante") == "pendu.letters_only"


def test_castling_with_no_side_named_is_not_guessed():
    assert refusal(Match("echecs", options={"position": KIWIPETE}), 0, "roque") == "core.ambiguous"


def test_a_pair_of_moves_is_not_taken_for_the_two_squares_of_one():
    match = Match("echecs")
    play(match, "e4", "a6")
    assert played(match, "e4 e5") == "e4e5"
    assert refusal(match, 0, "2. d4 d5") == "scoresheet.one_move"


@pytest.mark.parametrize(
    ("spellings", "trips"),
    [
        (["61: 1/7 1/2", "3) 6-1: 1/7* 1/2", "T-7 et T-2", "1 à 7, 1 à 2"], [(1, 7), (1, 2)]),
        (["1/3(2)", "1/3 (2)", "1-3(2)", "1→3 ×2"], [(1, 3), (1, 3)]),
        (["1→3 (2)"], [(1, 3)]),
        (["1/7*/8"], [(1, 7), (7, 8)]),
        (["21/off(2)", "21/0 21/off"], [(21, 25), (21, 25)]),
        (["21: no play"], []),
    ],
)
def test_plays_are_read_as_backgammon_programs_write_them(spellings, trips):
    assert [Notation().parse(typed) for typed in spellings] == [trips] * len(spellings)


@pytest.mark.parametrize(
    "typed",
    [
        f'"{KIWIPETE}"',
        f"`{KIWIPETE}`",
        f'[FEN "{KIWIPETE}"]',
        f"[FEN “{KIWIPETE}”]",
        f'[Variant "From Position"] [SetUp "1"]\n[FEN "{KIWIPETE}"] *',
        f"FEN\xa0: {KIWIPETE}",
        KIWIPETE.replace("-", "–"),
        KIWIPETE.replace("KQkq", "HAha"),
        KIWIPETE.replace("0 1", 'bm Qxf6; id "kiwipete";'),
        f"https://lichess.org/analysis/standard/{KIWIPETE.replace(' ', '_')}?color=white",
        f"lichess.org/editor/{KIWIPETE.replace(' ', '%20')}",
        f"https://www.chess.com/analysis?fen={KIWIPETE.replace('/', '%2F').replace(' ', '+')}&a=b",
    ],
)
def test_a_chess_position_is_read_however_it_was_copied(typed):
    options = read_options(CATALOG["echecs"], f"position={typed} limite=30")
    assert Match("echecs", options=options).state.board.fen() == KIWIPETE


@pytest.mark.parametrize(
    "typed",
    [
        f"« {DAMIER} »",
        f'[FEN "{DAMIER}:H0:F1"]',
        f'[GameType "20"] [FEN "{DAMIER}."]',
        f"https://lidraughts.org/analysis/standard/{DAMIER.replace(':', '%3A')}",
        f"https://lidraughts.org/editor/{DAMIER}",
    ],
)
def test_so_is_a_position_on_the_damier(typed):
    options = read_options(CATALOG["dames"], f"position={typed}")
    clean = Match("dames", options={"position": DAMIER})
    assert Match("dames", options=options).state == clean.state


@pytest.mark.parametrize("game_id", ["echecs", "dames"])
@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("https://lichess.org/PpwPOZMq", "link_without_position"),
        ("1. e4 e5 2. Cf3", "game_for_position"),
        (f'[FEN "{DAMIER}"] 1. 28-22', "game_for_position"),
    ],
)
def test_a_game_is_not_taken_for_a_position(game_id, typed, cause):
    with pytest.raises(BadSetup) as refused:
        Match(game_id, options={"position": typed})
    assert refused.value.key == f"scoresheet.{cause}"


@pytest.mark.parametrize(
    "typed",
    [
        "cave=1 000 mise_max=50",
        "cave=1k, mise max = 50,",
        "Cave : 1.000 jetons ; mise-max : cinquante",
        '`cave="1,000" mise_max=50`',
    ],
)
def test_options_take_numbers_as_amounts_do(typed):
    assert read_options(CATALOG["roulette"], typed) == {"cave": "1000", "mise_max": "50"}


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("cave=1.500k", "core.ambiguous_number"),
        ("cave=100 cave=200", "tables.option_twice"),
        ("cave=20,5", "core.bad_option_value"),
        ("cave=10²", "core.bad_option_value"),
    ],
)
def test_an_option_is_never_guessed(typed, cause):
    with pytest.raises(BadSetup) as refused:
        read_options(CATALOG["roulette"], typed)
    assert refused.value.key == cause


@pytest.mark.parametrize(
    ("game", "typed", "move"),
    [
        ("sept", "under 7 10", "manque 10"),
        ("sept", "10 sur plus de 7", "passe 10"),
        ("sept", "over 5", "passe 5"),
        ("roulette", "10 sur les rouges", "rouge 10"),
        ("roulette", "#17 5", "17 5"),
    ],
)
def test_a_spot_by_its_everyday_name(game, typed, move):
    assert played(Match(game, 1), typed) == move


def test_cards_named_in_a_sentence():
    piquet = Match("piquet", seed="a")
    assert played(piquet, "j'écarte le roi de pique et la dame de pique") == "ecart R♠ D♠"
    assert played(Match("whist", seed="a"), "I play the ace of spades", "en") == "A♠"
    assert played(Match("nain-jaune", seed="a"), "l'as") == "A"


def test_a_bid_names_its_suit_first_or_last():
    match = Match("belote", options=search.look_up("coinche").options, seed="a")
    assert {played(match, typed) for typed in ("80 à cœur", "coeur 80", "♥ 80")} == {"80 ♥"}
