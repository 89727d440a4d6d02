"""The tablier: the board of 24 flèches on which jacquet, matador and trictrac are played."""
