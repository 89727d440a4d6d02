"""Trictrac's sheet, read word for word over lists of dames. It shares no code with the game."""

from typing import NamedTuple

JANS = (range(1, 7), range(7, 13), range(19, 25))


class Play(NamedTuple):
    dames: tuple
    steps: tuple  # (which dame, from, die)
    excess: int

    @property
    def numbers(self):
        return len(self.steps) if self.dames else 2


def is_plein(dames, jan):
    return all(dames.count(place) >= 2 for place in jan)


def barred(enemy):
    def fillable(first):
        return all(sum(25 - e <= first + k - 1 for e in enemy) >= 2 * k for k in range(1, 7))

    return [13, *(range(19, 25) if fillable(1) else ()), *(range(13, 19) if fillable(7) else ())]


def plays(mine, enemy, a, b):
    found, no_stop = [], set(barred(enemy))

    def go_on(places, dice, steps, excess):
        on_board = tuple(sorted(place for place in places if place < 25))
        if on_board.count(12) != 1 and no_stop.isdisjoint(on_board):
            found.append(Play(on_board, steps, excess))
        for dame, place in enumerate(places if dice else ()):
            to = place + dice[0]
            if place >= 25 or (to < 25 and to in enemy):
                continue
            if to >= 25 and (on_board[0] < 19 or (to > 25 and on_board[0] < place)):
                continue
            moved = [*places[:dame], to, *places[dame + 1 :]]
            go_on(moved, dice[1:], (*steps, (dame, place, dice[0])), excess + (to > 25))

    go_on(mine, (a, b), (), 0)
    go_on(mine, (b, a), (), 0)
    if 12 not in mine and 13 not in enemy and not _pairs(mine, 12 - a, 12 - b):
        for i, j in _pairs(mine, 13 - a, 13 - b):
            dames = tuple(sorted(12 if k in (i, j) else p for k, p in enumerate(mine)))
            found.append(Play(dames, ((i, mine[i], a), (j, mine[j], b)), 0))
    most = max(play.numbers for play in found)
    found = [play for play in found if play.numbers == most]
    if most == 1:
        found = [play for play in found if play.steps[0][2] == max(a, b)] or found
    fewest = min(play.excess for play in found)
    found = [play for play in found if play.excess == fewest]
    found = [play for play in found if any(is_plein(play.dames, jan) for jan in JANS)] or found
    return [play for play in found if not play.dames] or found


def points(mine, enemy, a, b, legal):
    """The thrower's points and the opponent's, but for six tables."""
    big, small = (6, 4) if a == b else (4, 2)
    won, given = big * (not legal[0].dames), 2 * (2 - legal[0].numbers)
    for target in (e for e in enemy if enemy.count(e) == 1):
        value = small if 7 <= target <= 18 else big
        reaching = {d for d in (a, b, a + b) if target - d in mine}
        if enemy.count(target - a) >= 2 and enemy.count(target - b) >= 2:
            given += value * (reaching == {a + b})
            reaching -= {a + b}
        won += value * len(reaching)
    extras = [place for place in mine if place != 12] + [12] * (mine.count(12) - 2)
    if 12 in mine and 13 not in enemy and _pairs(extras, 13 - a, 13 - b):
        won += big
    out = sorted(place for place in mine if place != 1)
    deux_tables = 12 not in out and out in (sorted([12 - a, 13 - b]), sorted([12 - b, 13 - a]))
    if mine.count(1) == 13 and (deux_tables or (out == [12, 12] and 1 in (a, b))):
        won, given = (won, given + big) if 13 in enemy else (won + big, given)
    for jan in JANS:
        filling = [play for play in legal if is_plein(play.dames, jan)]
        gaps = [place for place in jan for _ in range(2 - mine.count(place))]
        if filling:
            won += big * (len(_distances(mine, jan, gaps[0], filling)) if len(gaps) == 1 else 1)
    return won, given


def _distances(mine, jan, gap, filling):
    found = set()
    for play in filling:
        for dame, place, die in play.steps:
            start = mine[dame]
            spare = mine.count(start) >= 3 or (start not in jan and start != 12)
            if place + die == gap and spare:
                found.add(gap - start)
    return found


def _pairs(dames, first, second):
    places = list(enumerate(dames))
    return [(i, j) for i, p in places for j, q in places if i != j and (p, q) == (first, second)]
