"""Le polignac: no trumps, and every jack taken in a trick is a penalty."""

from games.cards.polignac.rules import Polignac

__all__ = ["Polignac"]
