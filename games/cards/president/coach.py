"""What a play sheds, what it breaks, and whether anyone can still beat it."""

from collections import Counter
from collections.abc import Iterator

from games.cards.president import wording
from games.cards.president.state import GIVE, HEIGHT, RANKS, State, View, ranks_of
from games.coaching import Coach, Counted, Decision, Scale
from games.core import Seat, Text, Who
from games.kit.cards.pack import Rank, rank_name, rank_of
from games.kit.cards.shedding import PASS

_HIGH = HEIGHT["R"]


class PresidentCoach(Coach[View]):
    def scale(self, decision: Decision[View]) -> Scale:
        return Counted(0.4)

    def merits(self, decision: Decision[View], move: str) -> Iterator[Text]:
        view, ranks = decision.view, ranks_of(move)
        if move == PASS:
            yield from _for_passing(view)
        elif not move.startswith(GIVE):
            yield from _for_the_end(view, ranks)
            yield from _for_the_trick(view, ranks[0], len(ranks))
        elif ranks == list(view.held.elements())[: len(ranks)]:
            yield Text("president.why_lowest_gift", count=len(ranks))
        elif not _broken(view, ranks):
            yield Text("president.why_whole_gift")

    def faults(self, decision: Decision[View], move: str) -> Iterator[Text]:
        view, ranks = decision.view, ranks_of(move)
        if move == PASS:
            whole = (m for m in view.plays if not _broken(view, ranks_of(m)) and m[0] != "2")
            if cheap := next(whole, None):
                yield Text("president.why_missed", cards=wording.spelt(cheap))
            return
        left = view.held - Counter(ranks)
        if move.startswith(GIVE):
            if HEIGHT[ranks[-1]] >= _HIGH > HEIGHT[next(iter(left))]:
                yield Text("president.why_high_gift", rank=rank_name(ranks[-1], article=True))
        elif set(left or ranks) == {"2"} and set(view.held) != {"2"}:
            yield Text("president.why_left_with_two")
        elif left and HEIGHT[ranks[0]] >= _HIGH > HEIGHT[ranks_of(view.plays[0])[0]]:
            facts = {"cards": wording.spelt(move), "lower": wording.spelt(view.plays[0])}
            yield Text("president.why_too_high", **facts)
        if broken := _broken(view, ranks):
            yield Text("president.why_breaks", rank=rank_name(broken, plural=True))

    def fortune(self, state: State, seat: Seat) -> float:
        """High cards win tricks, and each rank held takes a turn to shed."""
        heights = [HEIGHT[rank_of(card)] for card in state.hands[seat]]
        return sum(max(0, height - 7) for height in heights) - 2 * len(set(heights))


def _broken(view: View, ranks: list[Rank]) -> Rank | None:
    """The set that is left incomplete. 2s are played one by one."""
    return next((r for r in ranks if r != "2" and view.held[r] > ranks.count(r)), None)


def _for_passing(view: View) -> Iterator[Text]:
    plays = list(map(ranks_of, view.plays))
    if not plays:
        return
    if all(set(view.held - Counter(ranks)) == {"2"} for ranks in plays):
        yield Text("president.why_not_only_twos")
    if all(_broken(view, ranks) for ranks in plays):
        yield Text("president.why_keeps_sets")
    elif all(_broken(view, ranks) or HEIGHT[ranks[0]] >= _HIGH for ranks in plays):
        yield Text("president.why_keeps_high")
    if view.table.must_match:
        yield Text("president.why_stays_in")


def _for_the_end(view: View, ranks: list[Rank]) -> Iterator[Text]:
    left, table = view.held - Counter(ranks), view.table
    if not left and ranks[0] != "2":
        yield Text("president.why_out", title=wording.title(len(table.out), len(view.sizes)))
    elif len(left) == 1 and "2" not in left and _is_master(view, ranks[0], len(ranks)):
        yield Text("president.why_then_out", cards=wording.spelt(" ".join(left.elements())))
    elif ranks[0] == "2" and len(left.keys() - {"2"}) in (1, 2):
        yield Text("president.why_two_in_time")


def _for_the_trick(view: View, rank: Rank, count: int) -> Iterator[Text]:
    table, whole = view.table, view.held[rank] == count
    if len(view.hand) == count:
        return
    if rank == "2":
        yield Text("president.why_two")
    elif _is_master(view, rank, count):
        yield Text(
            "president.why_four" if _completes(view, rank, count) else "president.why_master"
        )
    elif table.trick and table.trick[-1].rank == rank and (seat := _next_in(view)) is not None:
        yield Text("president.why_ou_rien", who=Who(seat))
    whole_sets = [r[0] for r in map(ranks_of, view.plays) if view.held[r[0]] == len(r)]
    if whole_sets[:1] == [rank] and whole:
        yield Text("president.why_cheapest" if table.trick else "president.why_lowest")
    elif whole and rank != "2":
        yield Text("president.why_whole", rank=rank_name(rank, plural=count > 1))
    elif table.trick and ranks_of(view.plays[0])[0] == rank:
        yield Text("president.why_least")


def _completes(view: View, rank: Rank, count: int) -> bool:
    table = view.table
    run = table.run if table.trick and table.trick[-1].rank == rank else 0
    return table.ou_rien and run + count == 4


def _is_master(view: View, rank: Rank, count: int) -> bool:
    """Whether the cards not yet seen cannot answer it."""
    seen = Counter(map(rank_of, (*view.hand, *view.table.gone)))
    answers = RANKS[HEIGHT[rank] + (not view.table.ou_rien) :]
    return rank == "2" or _completes(view, rank, count) or all(4 - seen[r] < count for r in answers)


def _next_in(view: View) -> Seat | None:
    table, players = view.table, len(view.sizes)
    others = ((table.turn + step) % players for step in range(1, players))
    return next((seat for seat in others if view.sizes[seat] and seat not in table.passed), None)
