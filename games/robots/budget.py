"""A search that stops after so many positions."""


class Spent(Exception):
    """A search has visited all the positions that it may."""


class Budget:
    """Counts down the positions of one search."""

    def __init__(self, positions: int) -> None:
        self.left = positions

    def spend(self) -> None:
        self.left -= 1
        if self.left < 0:
            raise Spent
