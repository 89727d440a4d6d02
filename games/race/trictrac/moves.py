"""How the dames move: the coins, the forbidden jans, and the duty to fill a jan and keep it."""

from collections import Counter
from collections.abc import Iterable, Iterator
from functools import cached_property

from games.core import IllegalMove
from games.kit.boards.tablier.board import OFF, Hop, Side, after, all_off
from games.kit.boards.tablier.throw import Throw, Way, best

COIN = 12  # the coin de repos, held by two dames or none
ENEMY_COIN = 13
# A jan is a quarter of the board; the word also names any way of scoring.
PETIT_JAN, GRAND_JAN, ENEMY_GRAND_JAN, RETOUR = (range(n, n + 6) for n in (1, 7, 13, 19))
JANS = {"petit": PETIT_JAN, "grand": GRAND_JAN, "retour": RETOUR}


class TrictracThrow(Throw):
    def objection(self, result: Side) -> IllegalMove | None:
        rule = self._broken_rule(result)
        if rule is None and result == self._par_puissance()[1] and self._coin_is_free:
            rule = "par_effet_first" if has_dames(self.own, self._reaching(ENEMY_COIN)) else None
        return IllegalMove(f"trictrac.{rule}") if rule else None

    def passed_over(self, result: Side) -> IllegalMove:
        if all(way.result != result for way in self._fullest):
            return super().passed_over(result)
        if all(way.result != result for way in best(self._fullest, _thrift)):
            return IllegalMove("trictrac.fewest_excess")
        return IllegalMove("trictrac.must_finish" if self.finishes else "trictrac.must_fill")

    @property
    def finishes(self) -> bool:
        """Whether the last dame goes off."""
        return all_off(self.ways[0].result)

    @cached_property
    def forbidden(self) -> list[range]:
        return forbidden_jans(self.enemy)

    def _legal(self) -> list[Way]:
        ways = best(self._fullest, _thrift)
        return best(ways, lambda way: all_off(way.result) or plein(way.result) is not None)

    @cached_property
    def _fullest(self) -> list[Way]:
        ways = [way for way in self._walk() if not (way.play and self._broken_rule(way.result))]
        return best([*ways, *self._takings_par_puissance()], self._worth)

    def _broken_rule(self, result: Side) -> str | None:
        if result[ENEMY_COIN]:
            return "enemy_coin"
        if result[COIN] == 1:
            return "coin_in_pairs"
        for jan in self.forbidden:
            if any(result[jan.start : jan.stop]):
                return "forbidden_petit_jan" if jan is RETOUR else "forbidden_grand_jan"
        return None

    @property
    def _coin_is_free(self) -> bool:
        return not self.own[COIN] and not self.enemy[ENEMY_COIN]

    def _reaching(self, fleche: int) -> list[int]:
        return [fleche - die for die in self.numbers]

    def _par_puissance(self) -> Way:
        play = tuple(Hop(ENEMY_COIN - die, COIN, die) for die in self.numbers)
        return Way(play, after(self.own, play))

    def _takings_par_puissance(self) -> Iterator[Way]:
        could_cross = self._coin_is_free and has_dames(self.own, self._reaching(ENEMY_COIN))
        if could_cross and not has_dames(self.own, self._reaching(COIN)):
            play, result = self._par_puissance()
            yield from (Way(play, result), Way(play[::-1], result))


def has_dames(side: Side, fleches: Iterable[int]) -> bool:
    """Whether there is a different dame for each of these flèches."""
    return all(side[fleche] >= count for fleche, count in Counter(fleches).items())


def missing(side: Side, jan: range) -> int:
    return sum(max(0, 2 - side[fleche]) for fleche in jan)


def plein(side: Side) -> str | None:
    """The jan with two dames on every flèche. Fifteen dames cannot fill two."""
    for name, jan in JANS.items():
        if min(side[jan.start : jan.stop]) >= 2:
            return name
    return None


def can_fill(side: Side, jan: range) -> bool:
    return all(sum(side[: fleche + 1]) >= 2 * count for count, fleche in enumerate(jan, 1))


def forbidden_jans(enemy: Side) -> list[range]:
    """Where a side may not stop, because the enemy (in that side's numbering) can still fill."""
    theirs = (0, *enemy[OFF - 1 : 0 : -1])
    facing = ((RETOUR, PETIT_JAN), (ENEMY_GRAND_JAN, GRAND_JAN))
    return [mine for mine, jan in facing if can_fill(theirs, jan)]


def _thrift(way: Way) -> int:
    return -sum(hop.is_excess for hop in way.play)
