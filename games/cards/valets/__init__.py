"""Les valets: a patience that sifts the pack three times, hoping to leave the four jacks alone."""

from games.cards.valets.rules import Valets

__all__ = ["Valets"]
