"""What Discord has shown to members, read from its words as they would read it."""

import re
from copy import copy
from typing import NamedTuple

PACES = {  # their words, and the seconds that these promise
    "live": ("2 minutes a move", 120),
    "relaxed": ("1 hour a move", 3600),
    "daily": ("24 hours a move", 86_400),
}
OPTIONS = {  # those that members change here, and their words
    ("marelle", "nulle", "15"): "after 15 moves",
    ("carres", "taille", "3"): "3 × 3 boxes",
    ("ecarte", "cible", "3"): "reach: 3 points",
    ("roulette", "cave", "300"): "Buy-in: 300 jetons",
    ("roulette", "banque", "tournante"): "held by each player in turn",
}
USUAL_BUY_IN = 100


class Terms(NamedTuple):
    jetons: int
    rated: bool
    pace: str | None  # None on the board of an open table, which names neither
    options: frozenset | None

    @classmethod
    def read(cls, text):
        amount = re.search(r"(?:stake|buy-in) of ([\d,]+) jeton", text)
        pace = next((pace for pace, (words, _) in PACES.items() if words in text), None)
        options = frozenset(key[1:] for key, words in OPTIONS.items() if words in text)
        jetons = int(amount[1].replace(",", "")) if amount else 0
        return cls(jetons, "rated game" in text, pace, options if pace else None)

    @classmethod
    def asked(cls, game, stake, pace, options, *, rated=True):
        """By someone who typed them. A `stake` of None leaves it to the game."""
        buy_in = int(options.get("cave", USUAL_BUY_IN)) if game == "roulette" else 0
        changed = frozenset(pair for pair in options.items() if (game, *pair) in OPTIONS)
        return cls(buy_in if stake is None else stake, rated, pace, changed)

    @classmethod
    def of(cls, table):
        stake = table.stake or (0 if table.counters else None)
        return cls.asked(table.game, stake, table.pace, table.options, rated=table.rated)

    def same_play(self, other):
        return self.pace is None or (self.pace, self.options) == (other.pace, other.options)


class Screen(NamedTuple):
    """A message as it was at one moment, which a slow phone may go on showing."""

    message: object
    seen: object  # its copy
    text: str
    table: str | None
    step: int

    @property
    def reader(self):
        return self.message.reader or self.message.channel.recipient

    def is_for(self, user):
        server = self.message.channel.server
        return self.reader in (None, user) and not (server and server.id in user.left)

    def amount(self, after):
        found = re.search(after + r"([\d,]+) jeton", self.text)
        return int(found[1].replace(",", "")) if found else 0

    @property
    def is_board(self):
        public = self.message.channel.server and not self.message.reader
        return bool(public and self.seen.attachments)

    def calls(self, user):
        """Whether it tells this member that it is their turn."""
        if "Paused" in self.text or not self.is_for(user):
            return False
        if not self.is_board:
            return "**Your turn**" in self.text
        return self.names_as_awaited(user)

    def names_as_awaited(self, user):
        return any(line.startswith(("▶", "⏳")) and user.name in line for line in self.lines)

    @property
    def lines(self):
        return self.text.splitlines()

    @property
    def deadline(self):
        found = re.search(r"⏱\s<t:(\d+)", self.text)
        return found and int(found[1])


class Screens:
    def __init__(self, discord):
        self.step = 0
        self.history = []
        self._latest = {}
        discord.on_show = self._note

    def _note(self, message):
        screen = Screen(message, copy(message), plain(message), message.table, self.step)
        self.history.append(screen)
        self._latest.pop(message.id, None)
        self._latest[message.id] = screen

    def of(self, message):
        return self._latest[message.id]

    def on_show(self, table):
        """The last one written comes last."""
        shown = self._latest.values()
        return [each for each in shown if each.table == table.id and not each.message.deleted]

    def offering(self, table, user, *verbs):
        """All that ever offered the member one of these controls, the latest first."""
        return [
            each
            for each in reversed(self.history)
            if each.table == table.id and each.is_for(user) and each.seen.offered(*verbs)
        ]

    def about(self, key, user, verb):
        """The latest post for all that offered this control of an event."""
        posts = (each for each in reversed(self.history) if each.is_for(user) and not each.reader)
        return next((each for each in posts if each.seen.control(verb, key)), None)


def plain(message):
    return re.sub("[\u00a0\u202f]", " ", message.content)
