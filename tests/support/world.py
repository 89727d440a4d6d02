"""A simulated Discord server with the real bot in it, and members who see only what it shows."""

import hashlib
from contextlib import ExitStack, asynccontextmanager, contextmanager
from itertools import count
from unittest.mock import patch

import discord
import simcord
from simcord import interactions
from simcord.results import to_discord_message

from bot import Settings
from bot.app import Mallette
from bot.chat.messages.custom_id import CustomId
from bot.chat.pages.table import board as table_pages
from bot.club.jetons.wallets import Wallets
from bot.tables import opening
from data.club.audit import audit
from data.tables import tables
from tests.support.playing import plain
from tests.support.taps import taps_for


@contextmanager
def seeded_tables(salt=""):
    """Tables get the same seeds and ids at each run."""
    serial = count()

    def token_hex(size):
        return hashlib.sha256(f"{salt}/{next(serial)}".encode()).hexdigest()[: 2 * size]

    with patch.object(opening, "token_hex", token_hex):
        yield


def _whose_view(scene, *_):
    return f"view of {scene.seat}".encode()


def controls(message):
    return [control for row in message.components for control in row.children]


def labels(message):
    return [getattr(control, "label", None) or control.placeholder for control in controls(message)]


def control(message, verb, argument=None):
    """The `custom_id` of the message's control with that verb, if it has one."""
    for each in controls(message):
        address = CustomId.parse(each.custom_id or "")
        if address and address.verb == verb and argument in (None, address.argument):
            return each.custom_id
    return None


def said(result):
    """The private answer to an interaction, with plain spaces and apostrophes."""
    answer = (result.followups or [result.response])[-1]
    assert answer.ephemeral, f"everyone can read {answer.content!r}"
    return plain(answer.content)


@contextmanager
def speaking(locales):
    """Give each user's Discord a language. simcord's own is always English."""
    original = interactions.base_payload

    def with_locale(*arguments, **named):
        record, payload = original(*arguments, **named)
        return record, {**payload, "locale": locales.get(named["user_id"], payload["locale"])}

    with patch.object(interactions, "base_payload", with_locale):
        yield


class World:
    """Alice and Chloé read French, Bob and Dan English. Alice manages the server."""

    def __init__(self, database_url):
        self.settings = Settings.model_construct(
            database_url=database_url, robot_tempo=0, robot_processes=0, clicks_per_second=10**6
        )
        self.locales = {}
        self.shift = 0
        self.members = {}

    def new_bot(self):
        return Mallette(self.settings, lambda: discord.utils.utcnow().timestamp() + self.shift)

    @asynccontextmanager
    async def running_bot(self):
        """The bot runs within it, and must leave the ledger sound."""
        with seeded_tables(), speaking(self.locales), ExitStack() as self._patches:
            async with simcord.run(self.new_bot(), settle_timeout=120) as env:
                try:
                    self._furnish(env)
                    yield self
                    async with self.storage.reading() as db:
                        assert (await audit(db)).faults == []
                    assert env.errors == []
                finally:
                    await env.bot.close()

    def _furnish(self, env):
        self.env = env
        self.guild = env.create_guild()
        self.channel = self.guild.create_text_channel("jeux")
        manager = self.guild.create_role(
            "admin", permissions=discord.Permissions(manage_guild=True)
        )
        self.alice = self.member("Alice", "fr", roles=[manager])
        self.bob = self.member("Bob")
        self.chloe = self.member("Chloé", "fr")
        self.dan = self.member("Dan")

    def skip_drawing(self):
        """Each table's picture is only a note of whose view it is: much quicker, and readable."""
        self._patches.enter_context(patch.object(table_pages, "painted", _whose_view))

    def member(self, name, locale="en-US", **more):
        user = self.env.create_user(f"user{len(self.members)}", global_name=name)
        member = self.members[user.id] = self.guild.add_member(user, **more)
        self.locales[user.id] = locale
        return member

    def channel_without(self, *permissions):
        denied = discord.PermissionOverwrite(**dict.fromkeys(permissions, False))
        return self.guild.create_text_channel(
            "étroit", overwrites={self.guild.default_role: denied}
        )

    @property
    def bot(self):
        return self.env.bot

    @property
    def services(self):
        return self.bot.services

    @property
    def storage(self):
        return self.bot.storage

    @property
    def store(self):
        return self.bot.services.tables

    # Time

    async def restart(self, down_for=0):
        await self.bot.close()
        self.shift += down_for
        await self.env.restart_bot(self.new_bot())

    async def wait(self, seconds):
        """Let time pass with the bot running, then one tick."""
        self.shift += seconds - 5
        self.bot.services.timekeeper.vouch(self.storage.clock())
        self.bot.services.timekeeper.hear(0, self.storage.clock() + 5)  # simcord sends no heartbeat
        await self.env.advance_time(5)

    # What is on show

    def public(self, channel=None):
        return [m for m in (channel or self.channel).history() if not m.flags.ephemeral]

    def board(self, channel=None):
        """The latest message for all that has a picture."""
        return self._last(channel, None, lambda message: message.attachments)

    def notices(self, channel=None):
        return [message for message in self.public(channel) if message.content.startswith("<@")]

    def dms(self, member):
        return [m for m in member.user.dm_channel.history() if not m.flags.ephemeral]

    def latest(self, member, channel=None):
        """The last thing that a member sees in a channel, their own ephemeral messages included."""
        return self._last(channel, member.id)

    def _last(self, channel, viewer_id, wanted=bool):
        """simcord's `history` would build every message of the channel, at each tap."""
        stored = self.env.backend.messages.get((channel or self.channel).id, {})
        seen = [key for key, each in stored.items() if each.visible_to(viewer_id) and wanted(each)]
        return to_discord_message(self.env, stored[max(seen)])

    def picture(self, message):
        return self.env.backend.cdn.get(message.attachments[0].url)

    def close_dms(self, member):
        path = f"/channels/{member.user.dm_channel.id}/messages*"
        self.env.inject_error("*", path, status=403, code=50007, times=None)

    def sent(self):
        """The body of every request that the bot has made, with its method and path."""
        return [(request.method, request.path, request.json) for request in self.env.http_requests]

    def written(self, method=None):
        """Every message that the bot has sent or rewritten, as it went to Discord."""
        bodies = (b for m, _, b in self.sent() if isinstance(b, dict) and method in (None, m))
        return [body for body in (b.get("data") or b for b in bodies) if "content" in body]

    # Behind the scenes

    async def snapshot(self, channel=None):
        """The table whose board is on show."""
        ids = (CustomId.parse(each.custom_id or "") for each in controls(self.board(channel)))
        return await self.store.read(
            next(address.table for address in ids if address and address.table)
        )

    async def running(self, channel=None):
        async with self.storage.reading() as db:
            return await tables.in_channel(db, (channel or self.channel).id)

    async def balance(self, member):
        return await Wallets(self.storage, self.guild.id).balance(member.id)

    async def seated(self, channel=None):
        """The members at the table, in seat order."""
        return [self.members[user_id] for user_id in (await self.snapshot(channel)).humans.values()]

    # Doing things

    async def press(self, member, message, verb, argument=None):
        """One that is on the message. `press_more` is for those behind *More*."""
        custom_id = control(message, verb, argument)
        assert custom_id, f"no {verb} {argument or ''} among {labels(message)}"
        result = await self._actor(member, message).click(message, custom_id=custom_id)
        assert result.acknowledged
        return result

    async def press_more(self, member, message, verb, argument=None):
        more = await self.press(member, message, "more")
        page = (more.followups or [more.response])[-1].message
        return await self.press(member, page, verb, argument)

    async def forge(self, member, message, to):
        """As from a client that still shows an old message, or one that makes its own ids up."""
        stored = self.env.backend.get_message(message.channel.id, message.id)
        shown, custom_id = stored.components, str(to)
        button = {"type": 2, "style": 2, "label": "x", "custom_id": custom_id}
        stored.components = [{"type": 1, "components": [button]}]
        result = await member.click(message, custom_id=custom_id)
        if stored.components[0]["components"] == [button]:
            stored.components = shown
        return result

    async def choose(self, member, message, verb, argument, value):
        offering = (
            each.custom_id
            for each in controls(message)
            if value in (option.value for option in getattr(each, "options", ()))
            and CustomId.parse(each.custom_id).verb == verb
            and argument in (None, CustomId.parse(each.custom_id).argument)
        )
        custom_id = next(offering, None)
        assert custom_id, f"no menu {verb} {argument or ''} offers {value} in {labels(message)}"
        return await self._actor(member, message).select(message, [value], custom_id=custom_id)

    async def fill_in(self, member, message, verb, argument, *answers):
        """Press a button that opens a form, and submit it."""
        form = await self.press(member, message, verb, argument)
        values = {str(number): answer for number, answer in enumerate(answers)}
        return await self._actor(member, message).submit_modal(form, values)

    async def server_settings(self, channel=None):
        """Alice's page of them."""
        await self.alice.slash(channel or self.channel, "admin show")
        await self.press(self.alice, self.latest(self.alice, channel), "configure")
        return self.latest(self.alice, channel)

    async def open(self, game, opener, *others, channel=None, **options):
        """A table at which these members have sat down, and started."""
        channel = channel or self.channel
        await opener.slash(channel, "play", game=game, players=1 + len(others), **options)
        for member in others:
            await self.press(member, self.board(channel), "join", "")
        snapshot = await self.snapshot(channel)
        assert snapshot.started
        return snapshot

    async def tap_move(self, member, move, surface):
        """Make a move by taps alone, on the message that `surface()` finds."""
        snapshot = await self.store.read(CustomId.parse(controls(surface())[0].custom_id).table)
        seat = snapshot.seat_of(member.id)
        taps, answers = taps_for(snapshot.match, seat, move, snapshot.draft(member.id))
        for control_id in taps:
            message = surface()
            if control(message, "tap", control_id):
                result = await self.press(member, message, "tap", control_id)
            else:
                (menu,) = (
                    each.custom_id
                    for each in controls(message)
                    if any(option.value == control_id for option in getattr(each, "options", ()))
                )
                result = await self._actor(member, message).select(
                    message, [control_id], custom_id=menu
                )
        if answers:
            values = {str(number): answer for number, answer in enumerate(answers)}
            result = await self._actor(member, message).submit_modal(result, values)
        after = await self.store.read(snapshot.table.id)
        assert len(after.match.lines) > len(snapshot.match.lines), (move, result.response)

    async def surface(self, member, snapshot, channel=None, *, by_dm=True):
        """Where this member's controls are: the board, their DM, or their ephemeral panel."""
        if not snapshot.match.in_private or snapshot.table.club_id is None:
            return lambda: self.board(channel)
        if by_dm and snapshot.game.hands:
            return lambda: self._last(member.user.dm_channel, None)
        if not self.latest(member, channel).flags.ephemeral:
            await self.press(member, self.board(channel), "hand")
        return lambda: self.latest(member, channel)

    async def play_on(self, channel=None, *, moves=5000, typed=False, by_dm=True, level=1):
        """Members play as a robot would advise, for so many moves or to the end."""
        channel = channel or self.channel
        for _ in range(moves):
            snapshot = await self.snapshot(channel)
            if snapshot.match.outcome:
                break
            seat = snapshot.match.waiting[0]
            member, move = (
                self.members[snapshot.humans[seat]],
                snapshot.match.robot_move(seat, level),
            )
            if typed:
                await member.slash(channel, "move", move=move)
                assert len((await self.snapshot(channel)).match.lines) > len(snapshot.match.lines)
            else:
                await self.tap_move(
                    member, move, await self.surface(member, snapshot, channel, by_dm=by_dm)
                )
        return await self.snapshot(channel)

    def _actor(self, member, message):
        return member if self.env.backend.get_channel(message.channel.id).guild_id else member.user
