"""Games that people ask for and that the box does not hold, with their true cousins.

A line is a game's names, then its cousins'. Its first name gives the id that the game would have:
once that is in the catalogue, all its names find it. A cousin is offered only if it is in the box.
"""

MISSING = {
    # Cards
    "poker, texas hold'em, hold'em, poker texas": "bidou",
    "bataille corse, egyptian ratscrew, beggar my neighbour": "bataille",
    "uno, mau-mau": "huit américain, nain jaune",
    "bridge": "whist",
    "spades, atout pique": "whist",
    "hearts, dame de pique": "polignac",
    "barbu": "polignac",
    "euchre": "écarté",
    "malilla": "manille",
    "manillen": "manille coinchée",
    "loo, lanterloo, five-card loo": "mistigri",
    "mouche, lenturlu": "mistigri",
    "pope joan": "nain jaune",
    "gin rummy, gin rami, gin": "rami",
    "canasta": "rami 51",
    "rummikub": "rami 51",
    "klondike, patience, freecell, spider solitaire": "valets",
    "mille bornes, 1000 bornes": "",
    "baccara, baccarat": "blackjack",
    # Boards
    "english draughts, american checkers, dames anglaises": "dames",
    "morpion, tic-tac-toe, noughts and crosses": "cinq croix, marelle",
    "go": "",
    "othello, reversi": "",
    "chess960, fischer random": "échecs",
    "parcheesi, pachisi": "petits chevaux",
    "tock": "petits chevaux",
    "snakes and ladders, serpents et échelles": "oie",
    "acey-deucey": "matador",
    "wordle, motus": "pendu",
    "dominos, dominoes": "",
    # Dice and the casino
    "poker d'as, poker aux dés, poker dice, dice poker": "yams, bidou",
    "perudo, dudo, liar's dice, poker menteur": "bidou",
    "yatzy": "yahtzee",
    "yacht": "yams",
    "farkle, dix mille, 10000": "mille",
    "pig": "mille, cochon",
    "beetle, cootie": "cochon",
    "roulette américaine, american roulette": "roulette",
}
