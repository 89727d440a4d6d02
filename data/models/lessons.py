"""A member's place in a game's lesson."""

from dataclasses import dataclass, field

from data.models import Id


@dataclass(frozen=True)
class Progress:
    """It is stored from the moment that the lesson has been offered, or is not needed."""

    user_id: Id
    game: str
    page: int = 0
    draft: list[str] = field(default_factory=list)
    learnt_at: float | None = None
