"""How many cards a move leaves to be got rid of: what a review counts, where the robot does not."""

from dataclasses import replace

from games.cards.rami.controls import in_reach, offered
from games.cards.rami.form import Form
from games.cards.rami.lays import DISCARD, DRAW, TAKE, UNDO, Layout, laid, parse
from games.cards.rami.robot import is_ending, packed
from games.cards.rami.state import State
from games.kit.cards.pack import JOKER, Card, without


def burden(state: State, move: str) -> int | None:
    """At the end of the turn, and if the stock brings no help. 0 is a rami."""
    form, layout = state.form, state.layout
    if move == UNDO:
        return None
    if move == DRAW:
        return loose_count(layout, form)
    if move.startswith(DISCARD):
        kept = less(layout, move.split()[1])
        return len(kept.hand) if must_lay(state) else loose_count(kept, form)
    after = after_laying(state, move)
    return 0 if goes_out(after, form) else loose_count(after, form) - 1


def loose_count(layout: Layout, form: Form) -> int:
    """The cards that fit nowhere. A joker in hand will take one of them along."""
    loose, _ = packed(layout, form)
    return len(loose) - 2 * loose.count(JOKER)


def goes_out(layout: Layout, form: Form) -> bool:
    return layout.opened and (len(layout.hand) <= 1 or len(packed(layout, form)[0]) <= 1)


def must_lay(state: State) -> bool:
    """Whether melds that stay in hand count against it, as there may be no other turn."""
    if state.phase == "first":
        return False
    if not state.layout.opened:
        return bool(offered(state))
    return is_ending(state) or goes_out(state.layout, state.form)


def after_laying(state: State, move: str) -> Layout:
    """For a move that takes the discard, lays cards, or does both."""
    layout, _ = in_reach(state)
    for lay in [] if move == TAKE else parse(move, state.form):
        layout = laid(layout, lay, state.form)
    return layout


def less(layout: Layout, card: Card) -> Layout:
    return replace(layout, hand=without(layout.hand, [card]))
