"""A view in, a PNG out."""

from collections.abc import Sequence

from games import Match
from games.core import Draft, Seat
from render.core.painters import paint

__all__ = ["picture"]


def picture(
    match: Match,
    seat: Seat | None = None,
    language: str = "fr",
    names: Sequence[str] = (),
    draft: Draft = (),
) -> bytes:
    """What a seat sees, as PNG bytes. Seat None is a spectator."""
    return paint(match.view(seat), language, names, draft)
