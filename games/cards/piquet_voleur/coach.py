"""At piquet voleur, only the cards are left to choose."""

from games.coaching.reasons.counting import CountingCoach
from games.kit.tricks.annonces.scoring import CountingState


class PiquetVoleurCoach(CountingCoach[CountingState]):
    pass
