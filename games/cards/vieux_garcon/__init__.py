"""Le vieux garçon: draw from a neighbour, lay down pairs, and do not end up with the odd jack."""

from games.cards.vieux_garcon.rules import VieuxGarcon

__all__ = ["VieuxGarcon"]
