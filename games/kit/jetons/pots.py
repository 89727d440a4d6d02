"""Sharing a pot, and paying the stacks back."""

from collections.abc import Collection, Sequence

from games.core import Cash, Event, Seat
from games.kit.seats import round_from


def share(
    stacks: Sequence[int], pot: int, sharers: Collection[Seat], eldest: Seat
) -> tuple[int, ...]:
    """The stacks once a pot is shared equally. Odd jetons go one each, clockwise from `eldest`."""
    each, odd = divmod(pot, len(sharers))
    lucky = [seat for seat in round_from(eldest, len(stacks)) if seat in sharers][:odd]
    return tuple(
        stack + each * (seat in sharers) + (seat in lucky) for seat, stack in enumerate(stacks)
    )


def cash_out(stacks: Sequence[int]) -> Event:
    """The event by which every stack leaves the table. The standings give the amounts."""
    cash = [Cash(seat, -stack) for seat, stack in enumerate(stacks) if stack]
    return Event("pots.cash_out", cash=cash)
