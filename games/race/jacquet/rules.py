"""Le jacquet: a race round the tablier, where one dame closes a flèche and nothing is taken."""

from games.kit.boards.tablier.race import Race


class Jacquet(Race):
    id = "jacquet"
    minutes = 20
