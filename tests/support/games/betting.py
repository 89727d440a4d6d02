"""Banked tables with scripted throws, and odds found by playing every throw out."""

from collections import Counter, defaultdict
from fractions import Fraction
from itertools import product
from unittest.mock import patch

from games import Match
from games.kit.banking import Tapis
from games.kit.banking.odds import odds
from tests.support.chance import Scripted
from tests.support.playing import plain, with_state


def table(game, *throws, players=1, funds=None, **options):
    """A throw is its dice, as in "654", or the number that a wheel stops on."""
    first = 1 if game == "boule" else 0
    dice = [int(face) for throw in throws if isinstance(throw, str) for face in throw]
    numbers = [throw - first for throw in throws if isinstance(throw, int)]
    return Match(game, players, options, funds=funds, chance=Scripted(dice, numbers))


def throwing(*totals):
    """Each throw is known by its label, since a table tries a move out before it makes it."""
    labels = []

    def throw(tapis, chance, label):
        labels.extend({label} - set(labels))
        return tuple(map(int, two_dice(totals[labels.index(label)])))

    return patch.object(Tapis, "throw", throw)


def window(match, *slips):
    """Each waiting seat in turn places its slip, if it has one, and confirms."""
    events, seats = [], match.waiting
    for seat, slip in zip(seats, (*slips, *[""] * (len(seats) - len(slips))), strict=True):
        events += match.play(seat, slip) if slip else []
        events += match.play(seat, "confirme")
    return events


def stacks(match):
    return [account.stack for account in match.state.accounts]


def gain(game, slip, *throws, **options):
    """What a lone player takes home from one coup against the house."""
    match = table(game, *throws, coups=1, **options)
    window(match, slip)
    while not match.outcome:
        window(match)
    return match.outcome.jetons[0]


def played_odds(game, coups, **options):
    """Each spot's chance of winning and mean gain per jeton, as a table really pays them.

    `coups` are all the ways that a coup can go, as (probability, throws). The figures that the
    rules page gives are checked against them.
    """
    assert sum(chance for chance, _ in coups) == 1
    options = {"cave": 10_000, "mise_max": 10_000, **options}
    start = table(game, **options)
    tapis, seat = start.state.tapis, start.waiting[0]
    spots = list(tapis.on_offer(0))
    wins, means = defaultdict(Fraction), defaultdict(Fraction)
    for slip in [[spot] for spot in spots] if tapis.one_spot else [spots]:
        for chance, throws in coups:
            match = table(game, *throws, **options)
            move = ", ".join(f"{spot} 2" for spot in slip)
            state, _ = match.game.play(match.state, seat, move, None)
            match = with_state(match, state)  # 161 bets are more than one typed move holds
            window(match)
            while match.state.point:
                window(match)
            paid = match.state.last.paid[seat]
            assert sum(bet.gain for bet in paid) == stacks(match)[seat] - 10_000
            for spot, stake, won in paid:
                wins[spot] += chance * (won > 0)
                means[spot] += chance * Fraction(won, stake)
    found = {spot: (wins[spot], means[spot]) for spot in spots}
    assert found == {spot: odds(tapis, spot)[:2] for spot in spots}
    return found


def rules_page(match, say):
    return plain("\n\n".join(map(say, match.game.rules(match.setup))))


def dice_coups(dice, decides=lambda faces: True, void=()):
    """Each throw that decides a coup, after some `void` ones, with its share of all such throws."""
    ways = Counter("".join(sorted(faces)) for faces in product("123456", repeat=dice))
    ways = {faces: count for faces, count in ways.items() if decides([*map(int, faces)])}
    return [(Fraction(count, sum(ways.values())), (*void, faces)) for faces, count in ways.items()]


def two_dice(total):
    return f"{total // 2}{total - total // 2}"


def point_coups():
    """Every first throw, every second, then the point or a 7, whichever comes first."""
    odds_of = {total: Fraction(6 - abs(total - 7), 36) for total in range(2, 13)}
    coups = [(odds_of[total], (total,)) for total in (2, 3, 7, 11, 12)]
    for point, second in product((4, 5, 6, 8, 9, 10), odds_of):
        chance = odds_of[point] * odds_of[second]
        if second in (point, 7):
            coups.append((chance, (point, second)))
        else:
            decisive = odds_of[point] + odds_of[7]
            coups += [(chance * odds_of[n] / decisive, (point, second, n)) for n in (point, 7)]
    return [(chance, tuple(map(two_dice, totals))) for chance, totals in coups]
