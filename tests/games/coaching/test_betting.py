"""At the casino, advice gives exact odds, and a review tells luck from what the bets were worth."""

import re
from fractions import Fraction

import pytest

from games import Match
from games.coaching.luck import Luck
from games.core import Speaker
from tests.support.games.betting import dice_coups, point_coups, table, two_dice, window
from tests.support.games.coaching import advised, check_reason
from tests.support.playing import plain

SPINS = [(Fraction(1, 37), (number,)) for number in range(37)]
FRENCH_BANK = dice_coups(3, lambda faces: sum(faces) in (3, 5, 6, 7, 14, 15, 16))
TABLES = [
    ("roulette", {}, SPINS),
    ("roulette", {"zero": "partage"}, SPINS),
    ("boule", {}, [(Fraction(1, 9), (number,)) for number in range(1, 10)]),
    ("sept", {}, dice_coups(2)),
    ("passe-dix", {}, dice_coups(3)),
    ("passe-monegasque", {}, dice_coups(3, lambda faces: len(set(faces)) < 3)),
    ("french-bank", {"pari_as": "oui"}, FRENCH_BANK),
    ("passe-anglaise", {}, point_coups()),
    ("passe-anglaise", {"players": 2, "banque": "tournante"}, point_coups()),
    ("craps", {"rapide": "oui"}, point_coups()),
]


def on_a_point(point, slip="10", *later):
    match = table("craps", *map(two_dice, (point, *later)))
    window(match, slip)
    return match


def english(text):
    return plain(Speaker("en")(text))


@pytest.mark.parametrize(("game", "options", "coups"), TABLES)
def test_the_odds_and_cost_that_are_told_are_those_of_every_throw_played_out(game, options, coups):
    start = table(game, **options)
    seat = start.waiting[0]
    move, reason = start.advice(seat, "en")
    wins, means = 0, [0] * start.players
    for chance, throws in coups:
        match = table(game, *throws, **options)
        window(match, move)
        wins += chance * (match.state.gains[seat] > 0)
        means = [mean + chance * gain for mean, gain in zip(means, match.state.gains, strict=True)]
    assert f"wins {wins.numerator} in {wins.denominator}," in reason
    side, amount = re.search(r"makes (?:a (\w+) of ([0-9.]+)|neither)", reason).groups()
    assert side == ("gain" if means[seat] > 0 else "loss" if means[seat] else None)
    assert float(amount or 0) == float(round(abs(means[seat]), 2))
    assert [account.expected for account in match.state.accounts] == means


@pytest.mark.parametrize("point", [4, 5, 6, 8, 9, 10])
def test_a_riding_bet_is_told_its_odds_from_here(point):
    ways = 6 - abs(point - 7)
    odds = Fraction(ways, ways + 6)
    said = check_reason(
        "betting.why_rides",
        given=advised(on_a_point(point)),
        withheld=advised(on_a_point(point, "")),
    )
    assert f"wins {odds.numerator} in {odds.denominator}," in said


def test_a_bet_is_advised_once_and_then_confirmed():
    fresh, placed = table("roulette", zero="partage"), table("roulette", zero="partage")
    placed.play(0, "17 37, 1-12 37")
    said = check_reason("betting.why_bet", given=advised(fresh), withheld=advised(placed))
    assert "edge is 1/74" in said
    assert "No other bet here does better." in said
    assert "Every other bet here comes to the same." in table("boule").advice(0, "en").reason
    said = check_reason("betting.why_slip", given=advised(placed), withheld=advised(fresh))
    assert "wins 1 in 37 and 37 on the dozen 1–12 wins 12 in 37" in said
    assert "a loss of 2 jetons" in said


def test_no_band_is_advised():
    idle, betting = on_a_point(6, ""), on_a_point(6, "")
    betting.play(0, "a 18")
    said = check_reason("betting.why_no_more", given=advised(idle), withheld=advised(betting))
    assert ("1/18" in said, idle.advice(0).move) == (True, "confirme")


def test_the_throw_changes_no_odds():
    closed, betting = (Match("craps", 2, by_hand=True) for _ in range(2))
    window(closed, "10", "10")
    check_reason("betting.why_throw", given=advised(closed), withheld=advised(betting))


def test_losses_are_never_chased():
    broke, behind = table("sept", "34"), table("sept", "34")
    window(broke, "passe 100")
    window(behind, "passe 60")
    check_reason("betting.why_broke", given=advised(broke), withheld=advised(behind))
    assert behind.advice(0) == table("sept").advice(0)


def test_a_review_calls_a_lost_bet_bad_luck_and_no_mistake():
    match = Match("sept", 1, seed="lesson-91")  # a 9, then a 7
    window(match, "manque 60")
    window(match, "passe 30")
    match.leave(0)
    review = match.reviewer(0).run()
    assert (review.mistakes, review.judged, review.luck) == ((), 4, Luck.BAD)
    assert english(review.tally) == (
        "On 90 jetons staked, the odds gave you a loss of 15 jetons on average. "
        "You ended at −90: bad luck cost you 75 jetons."
    )


def test_a_tally_spans_a_latecomer_s_visits_and_needs_a_bet():
    match = table("sept", "66", "66")
    for _ in range(2):
        match.join(seat=1)
        window(match, "", "passe 6")
        match.leave(1)
    match.leave(0)
    assert match.reviewer(0).tally() is None
    assert english(match.reviewer(1).tally()).endswith("+12: luck was worth 14 jetons to you.")
