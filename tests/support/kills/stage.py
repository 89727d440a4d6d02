"""What every scene shares: a server, a bot that may die at any moment, and its database."""

import asyncio
from collections import Counter
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial

from bot.chat.messages.custom_id import CustomId
from data.models.settings import Server

SILENCE = 30  # seconds after which a living bot is taken to have nothing to say
SHORT_GAME = 3  # moves, after which whoever is on turn resigns

_ANSWERED_BY_THE_BOARD = "tap", "pick", "join"


@dataclass
class Report:
    counts: Counter = field(default_factory=Counter)
    faults: list = field(default_factory=list)


class Unanswered(Exception):
    """What was asked may or may not have been done."""


class Stage:
    def __init__(self, standin, store, db, chance):
        self.standin, self.store, self.chance = standin, store, chance
        self.server, self.report = standin.server(), Report()
        self.open = True  # whether members may act
        self._db = db

    @property
    def served(self):
        return self.open and self.standin.gateway.serves(self.server)

    def rows(self, query, *values):
        return self._db.execute(query, values).fetchall()

    def column(self, query, *values):
        return [row[0] for row in self.rows(query, *values)]


class Scene:
    """A few members who use one feature over and over, in a channel of their own.

    `act` takes things a little further from wherever a kill has left them. `progress` must grow
    once the kills are over, and `check` then sets what members were told against the database.
    """

    def __init__(self, stage, name):
        self.stage, self.name = stage, name
        self.standin, self.chance, self.counts = stage.standin, stage.chance, stage.report.counts
        self.rows, self.column = stage.rows, stage.column
        self.channel = self.new_channel()

    def new_channel(self, server=None):
        channel = (server or self.stage.server).channel(self.name)
        channel.threads = False
        return channel

    def require(self, kept, how):
        if not kept:
            self.stage.report.faults.append(f"{self.name}: {how}")

    def gain(self, user):
        query = "SELECT balance FROM accounts WHERE kind = 'wallet' AND owner = ?"
        return sum(each - Server.starting for each in self.column(query, str(user.id)))

    def running_table(self, opener):
        query = "SELECT id FROM tables WHERE opener_id = ? AND status IN ('lobby', 'playing')"
        return next(iter(self.column(query, opener.id)), None)

    async def ask(self, send):
        """Returns the message that answers."""
        gateway = self.standin.gateway
        await self.standin.until(lambda: self.stage.served)
        life, made = gateway.identified, send()
        address = CustomId.parse(made.data.get("custom_id", ""))
        clicked = address and address.verb in _ANSWERED_BY_THE_BOARD and made.clicked
        edits = clicked and clicked.edits

        def answer():
            redrawn = clicked and not clicked.reader and (clicked.edits > edits or clicked.deleted)
            return made.shown[0] if made.shown else redrawn and made.response and clicked

        def dead():
            return life != gateway.identified or not gateway.serves(self.stage.server)

        with suppress(TimeoutError):
            await self.standin.until(lambda: answer() or made.modal or dead(), SILENCE)
        if not answer():
            self.counts[f"{self.name}: clicks and commands cut off by a kill"] += dead()
            raise Unanswered
        return answer()

    async def insist(self, step):
        while True:
            with suppress(Unanswered):
                return await step()

    async def slash(self, user, command, channel=None, **options):
        return await self.ask(lambda: user.slash(channel or self.channel, command, **options))

    async def click(self, user, message, verb, argument=None, values=None, *, again=False):
        """On the message, or under its *More*; and if asked, `again` after each kill."""
        if message and not message.offered(verb) and message.control("more") and verb != "tap":
            message = await self.click(user, message, "more")
        if not (custom_id := message and message.control(verb, argument)):
            await asyncio.sleep(0.3)  # the message is late
            raise Unanswered
        step = partial(self.ask, lambda: user.click(message, custom_id, values))
        return await (self.insist(step) if again else step())

    async def open_table(self, user, channel=None, **options):
        answer = await self.slash(user, "play", channel, **options)
        if answer.control("own_table"):
            await self.click(user, answer, "own_table")

    async def play_short(self, table_id):
        """One step of a game with no secret: agreeing to it, a tap, or resigning."""
        snapshot = await self.stage.store.read(table_id)
        table = snapshot.table
        waiting = snapshot.match.waiting if snapshot.playing else ()
        awaited = table.awaited or [snapshot.humans[s] for s in waiting if s in snapshot.humans]
        if not (table.running and awaited):
            await asyncio.sleep(0.3)
            return
        user = self.standin.users[awaited[0]]
        channel = self.standin.channels[table.place_of(user.id).channel_id]
        board = board_of(channel, table_id)
        if not snapshot.started:
            answer = await self.click(user, board, "join")
        elif len(snapshot.match.lines) >= SHORT_GAME:
            await self.click(user, await self.slash(user, "leave", channel), "quit")
            return
        else:
            answer = await self.tap(user, board)
        if answer.reader:  # a private word: the board is late
            await asyncio.sleep(0.5)

    async def tap(self, user, message):
        controls = message.offered("tap") if message else []
        argument = controls and self.chance.choice(controls)["custom_id"].split(":", 4)[-1]
        return await self.click(user, message, "tap", argument)


def board_of(channel, table_id):
    """None until the channel has caught up with the database."""
    return channel.board if channel.board and channel.board.table == table_id else None


def offering(channel, verb, argument=None):
    """The channel's latest message for all that has this control."""
    return next((m for m in reversed(channel.seen_by()) if m.control(verb, argument)), None)
