"""Positions of belote that a test writes out."""

from games import Match
from games.cards.belote.scoring import Contract
from games.kit.cards.pack import PACK_32, cards, without
from tests.support.chance import Scripted
from tests.support.games.tricks import in_play


def dealt(*written, **options):
    """D deals these hands from A on, and in classique then turns up the next card."""
    pack = cards(" ".join(written))
    match = Match("belote", 4, options, chance=Scripted(numbers=[3], packs=[pack]))
    match.effort = 0.05
    return match


def turning(hand, turned):
    others = without(PACK_32, cards(f"{hand} {turned}"))[:15]
    return dealt(hand, *others, turned)


def at_hearts(*hands, taker=0, trick="", form="classique", **more):
    contract = Contract(taker, "♥", 80 * (form == "coinche"))
    fields = {"rules": {"trump": "♥"}, "contract": contract, "stock": ()}
    return in_play(dealt(forme=form), *hands, trick=trick, **fields, **more)


def seated(hand, trick="", **more):
    """Seat 0 has this hand, and the others the rest of the pack."""
    played, rest = len(cards(trick)), without(PACK_32, cards(f"{hand} {trick}"))
    sizes = [8 - (seat > 3 - played) for seat in (1, 2, 3)]
    others = [" ".join(rest[sum(sizes[:n]) : sum(sizes[: n + 1])]) for n in range(3)]
    return at_hearts(hand, *others, trick=trick, **more)
