"""Banked games: pontes bet against the house, or against a bank that goes round the table.

A game is a `Tapis`, which is its table of bets, and a `BankedGame` that names it. Its
package also exports `Bettor` and `BettingCoach`. Sept is the plainest example.
"""

from games.kit.banking.game import BankedGame, bank_options, main_option
from games.kit.banking.state import State, View
from games.kit.banking.tapis import (
    Bet,
    Tapis,
    Throw,
    by_spot,
    chance_simple,
    manque_passe,
    paying,
    plein,
    unless,
)

__all__ = [
    "BankedGame",
    "Bet",
    "State",
    "Tapis",
    "Throw",
    "View",
    "bank_options",
    "by_spot",
    "chance_simple",
    "main_option",
    "manque_passe",
    "paying",
    "plein",
    "unless",
]
