"""Rules of thumb for a deal of belote whose hands are all known, or imagined."""

from functools import cache

from games.cards.belote.pack import points
from games.core import Seat
from games.kit.tricks.deal import TrickRules
from games.robots.tricks.thumb import Aims, Thumb

SIDES = (0, 1, 0, 1)


class BeloteThumb(Thumb):
    """It does not throw a side ace on a partner's trumps, which are drawn to let it win."""

    def _follow(
        self, hands: list[int], cards: int, trick: list[int], leader: Seat, top: int, holder: Seat
    ) -> int:
        pack = self._pack
        if not cards & pack.suit_of[trick[0]] and cards.bit_count() > 2:
            live = sum(hands)
            masters = sum(1 << (live & suit).bit_length() >> 1 for suit in pack.plain_suits)
            if (spare := cards & ~masters) & ~pack.trumps:
                cards = spare
        return super()._follow(hands, cards, trick, leader, top, holder)


@cache
def thumb_for(rules: TrickRules) -> Thumb:
    """For a deal that is played out with no appraisal."""
    return BeloteThumb(rules, Aims(SIDES, 0, points(rules.trump)))
