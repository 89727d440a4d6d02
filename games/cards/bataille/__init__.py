"""La bataille: both turn up a card, and the higher takes both. That is one levée."""

from games.cards.bataille.rules import Bataille

__all__ = ["Bataille"]
