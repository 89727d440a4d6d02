"""Nothing that is ever shown, at any kind of display, tells its readers what is not theirs.

Each message is checked as it is posted or edited, whatever caused it. Planted leaks must be caught.
"""

from collections import defaultdict
from contextlib import asynccontextmanager

import pytest

from bot.chat.delivery.reply import Reply
from bot.chat.delivery.round import Round
from bot.chat.messages.wording import Wording
from bot.chat.pages.games import replay
from bot.chat.pages.table import board, narration
from bot.tables.actions import moves
from bot.tables.lobby import seating
from bot.tables.snapshot import Person
from data.models.tables import Table
from tests.bot.chat.test_whole_games import cards_in
from tests.support.scenarios.guests import code_in, press
from tests.support.wire import Wire


class Watch:
    """Alice and Bob play at the café, Emma at the circle, and Zoé in her DM."""

    def __init__(self, wire):
        self.wire, discord = wire, wire.discord
        circle = discord.server(name="Le cercle secret")
        self.abroad = circle.channel("tapis-vert")
        self.emma, self.zoe = discord.user("Emma", locale="fr"), discord.user("Zoé")
        self.onlookers = {discord.user("Otto"): wire.channel, discord.user("Olga"): self.abroad}
        self.places = {wire.alice: wire.channel, wire.bob: wire.channel, self.emma: self.abroad}
        self.places[self.zoe] = self.zoe.dm
        self.shown, self.leaks, self.kinds = [], set(), set()
        self.known = defaultdict(set)  # the cards that the rules have shown to a seat
        discord.keeps_files, discord.on_show = True, self._note

    def gather(self):
        """All of them in a group DM, where the bot has only tokens."""
        discord = self.wire.discord
        group = discord.dm_between(*self.places, *self.onlookers, name="Friends")
        self.places = dict.fromkeys(self.places, group)
        self.onlookers = dict.fromkeys(self.onlookers, group)
        return group

    def _note(self, message):
        picture = message.attachments[0].content if message.attachments else b""
        words = repr((message.content, message.components, message.alt, message.mentioned))
        self.shown.append((message.channel, message.reader, words, picture))

    def _foreign(self, channel):
        """All that names another place than this one's, or a member of it."""
        everyone = self.places | self.onlookers
        home = everyone[channel.recipient] if channel.recipient else channel
        for user, place in everyone.items():
            if user is not channel.recipient:
                yield str(user.dm.id)
            if place is not home:
                yield str(user.id)
            if place is not home and place.server:
                yield from (str(place.id), str(place.server.id), place.server.name)
        yield from [self.abroad.name] * (home is not self.abroad)

    async def check(self, table_id):
        snapshot = await self.wire.store.read(table_id)
        match = snapshot.match_or_none
        for seat in (None, *range(match.players)) if match else ():
            told = [*(event.text for event in match.log.heard(seat)), *match.describe(seat)]
            self.known[seat] |= cards_in(*(Wording(each)(t) for each in ("fr", "en") for t in told))
        for channel, reader, words, picture in self.shown:
            self.leaks |= (
                {"place"} if any(each in words for each in self._foreign(channel)) else set()
            )
            if snapshot.playing:
                user = reader or channel.recipient
                seat = snapshot.seat_of(user.id) if user else None
                self.leaks |= {"card"} if cards_in(words) - self.known[seat] else set()
                if picture.startswith(b"view"):
                    self.leaks |= {"picture"} if picture != f"view {seat}".encode() else set()
                    self.kinds.add((channel, reader))
        self.shown.clear()

    async def look_around(self, table_id, *verbs):
        """Everyone taps those of these buttons that their place offers."""
        for user, place in (self.places | self.onlookers).items():
            for verb in verbs:
                if any(each.control(verb) for each in place.seen_by(user)):
                    await press(self.wire, user, place, verb)
        await self.check(table_id)

    async def play(self, table_id, count):
        for _ in range(count):
            snapshot = await self.wire.store.read(table_id)
            seat = snapshot.match.waiting[0]
            person = Person(snapshot.humans[seat], snapshot.names[seat])
            async with self.wire.store.changing(table_id) as tx:
                await moves.play(tx, person, tx.match.legal(seat)[0])
            await self.wire.wait(5)
            await self.check(table_id)


@asynccontextmanager
async def watching(database_url, monkeypatch):
    for page, name in ((board, "painted"), (replay, "paint")):
        monkeypatch.setattr(page, name, lambda scene, *rest: f"view {scene.seat}".encode())

    def prepare(wire):
        wire.discord.let_users_install()
        wire.alice.installed = True
        wire.watch = Watch(wire)

    async with Wire.running(database_url, prepare) as wire:
        yield wire, wire.watch


async def whist(wire, watch):
    """From the lobby to the first tricks."""
    await wire.settle(wire.alice.slash(wire.channel, "play", game="whist", pace="relaxed"))
    table_id = wire.channel.board.table
    await press(wire, wire.bob, wire.channel, "join")
    code = code_in(await press(wire, wire.alice, wire.channel, "invite"))
    await wire.settle(watch.emma.slash(watch.abroad, "join", code=code))
    await press(wire, wire.alice, wire.channel, "setup")
    await watch.check(table_id)
    await wire.settle(watch.zoe.slash(watch.zoe.dm, "join", code=code))
    await press(wire, wire.bob, wire.channel, "join")  # to the guests' terms
    await watch.play(table_id, 4)
    return table_id


async def test_no_display_shows_another_s_hand_or_names_another_place(database_url, monkeypatch):
    async with watching(database_url, monkeypatch) as (wire, watch):
        table_id, emma = await whist(wire, watch), watch.emma
        await wire.settle(emma.slash(emma.dm, "mygames"))
        inbox = emma.dm.seen_by()[-1]
        await wire.settle(emma.click(inbox, inbox.control("hand"), [table_id]))
        assert inbox.attachments
        await watch.look_around(table_id, "hand", "more", "text")
        await watch.play(table_id, 4)
        for user, place in watch.places.items():
            await wire.settle(user.slash(place, "mygames"))
        await wire.wait(50 * 60)  # a reminder
        await watch.check(table_id)
        await wire.store.close_early(table_id)
        await wire.settle()
        await watch.look_around(table_id, "replay", "export")
        await press(wire, emma, watch.abroad, "rematch")
        await watch.check(watch.abroad.board.table)

        assert watch.leaks == set()
        boards = {(wire.channel, None), (watch.abroad, None)}
        panels = {(wire.channel, wire.alice), (watch.abroad, emma)}
        assert watch.kinds >= boards | panels | {(user.dm, None) for user in watch.places}
        assert len(watch.known[0] - watch.known[None]) >= 10
        assert [bool(place.pings(user)) for user, place in watch.places.items()] == [True] * 4
        assert "Zoé" in wire.channel.board.content


@pytest.mark.parametrize("planted", [False, True])
async def test_a_board_kept_by_tokens_shows_no_hand(database_url, monkeypatch, planted):
    async with watching(database_url, monkeypatch) as (wire, watch):
        group = watch.gather()
        table_id = (await wire.open("whist", *watch.places, channel=group)).table.id
        if planted:  # the panel goes to the click's "original response", which is the board
            monkeypatch.setattr(Reply, "show", _in_place_of_the_clicked)
        await watch.look_around(table_id, "hand")
        if not planted:
            await watch.play(table_id, 5)
            await watch.look_around(table_id, "hand", "more", "text")
            assert watch.kinds >= {(group, reader) for reader in (None, *watch.places)}
        assert watch.leaks == ({"card", "picture"} if planted else set())


async def _in_place_of_the_clicked(reply, payload):
    await reply.update(payload)
    return reply._edit_original


def _a_hand_on_the_second_board(monkeypatch):
    real = Round._display_message

    def leaky(self, display):
        abroad = display.number and display.reader is None and self.snapshot.started
        return self._panel_message(self.snapshot.humans[0]) if abroad else real(self, display)

    monkeypatch.setattr(Round, "_display_message", leaky)


def _a_neighbour_s_picture(monkeypatch):
    monkeypatch.setattr(board, "painted", lambda scene, *rest: f"view {scene.seat and 1}".encode())


def _a_hand_in_the_news(monkeypatch):
    def leaky(snapshot, seat, say, room, rows, **more):
        return narration.Narration(" ".join(map(say, snapshot.match.describe(0))), rows)

    monkeypatch.setattr(narration, "narrate", leaky)


def _notices_all_at_home(monkeypatch):
    monkeypatch.setattr(Table, "place_of", lambda table, user_id: table.displays[0].place)


def _ids_in_a_menu(monkeypatch):
    monkeypatch.setattr(seating, "handle", lambda table, player: str(player.user_id))


@pytest.mark.parametrize(
    ("plant", "leak"),
    [
        (_a_hand_on_the_second_board, "card"),
        (_notices_all_at_home, "place"),
        pytest.param(_a_neighbour_s_picture, "picture", marks=pytest.mark.long),
        pytest.param(_a_hand_in_the_news, "card", marks=pytest.mark.long),
        pytest.param(_ids_in_a_menu, "place", marks=pytest.mark.long),
    ],
)
async def test_a_planted_leak_is_caught(database_url, monkeypatch, plant, leak):
    async with watching(database_url, monkeypatch) as (wire, watch):
        plant(monkeypatch)
        await whist(wire, watch)
        assert leak in watch.leaks
