"""The damier, the draughts board of 100 squares, and what its four games share."""
