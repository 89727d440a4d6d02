"""Le jacquet: a race round the tablier, where one dame closes a flèche and nothing is taken."""

from games.core import DuplicateForm
from games.kit.boards.tablier.race import Race


class Jacquet(Race):
    id = "jacquet"
    duplicate = DuplicateForm(1, {"dames": "9"})
