"""Games between unequal sides, which the players swap for a second manche."""

from dataclasses import replace

from games.kit.boards.damier.state import State


def swap_sides(state: State) -> State:
    """The start of the next manche, from the position that opened this one."""
    opening = state.played[0].before
    swapped = replace(state, board=opening, white=1 - state.white, played=())
    return replace(swapped, manche=state.manche + 1, last_manche=state)
