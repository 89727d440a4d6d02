"""La passe monégasque: the bank throws three dice until two match, and needs 11 or more."""

from games.casino.passe_monegasque.rules import PasseMonegasque

__all__ = ["PasseMonegasque"]
