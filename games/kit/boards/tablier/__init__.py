"""The tablier: the board of 24 flèches of jacquet, matador, trictrac and backgammon."""
