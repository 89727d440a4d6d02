"""What must hold after any interaction, however odd."""

import logging
import re

from sqlalchemy import select

from bot.chat.messages.wording import legible
from bot.demo.lookalike.rest import CHOICES, DEFER
from data import schema
from tests.support.mangling import BYSTANDER

# The markup of `mangling.MARKUP`, where no backslash or space has disarmed it.
LIVE_MARKUP = re.compile(
    r"(?<!\\)(?:\*\*zq\*\*|__zq__|\|\|zq\|\||`zq`|~~zq~~|\[zq\]\(|://zq|:zq:)"
    rf"|\n# zq|<@{BYSTANDER}>|@everyone|\u202e"
)
UNWORDED = re.compile(r"\{ ?\$\w+ ?\}|\bText\(|[\0\ud800-\udfff]")
MANAGED = (schema.servers, schema.titles)


class Watch:
    def __init__(self, scene, caplog):
        self.scene, self.wire, self._caplog = scene, scene.wire, caplog
        self.faults = {}  # the first interaction that caused each
        self._shown, self._secrets, self._guarded, self._managed = [], set(), None, None
        self._requests = self._logged = 0

    def note(self, message):
        self._shown.append((message.reader or message.channel.recipient, message.content))

    async def begin(self):
        """With the scene furnished: what the victims alone may know, and what they have."""
        for key in self.scene.guarded:
            snapshot = await self.wire.store.read(key)
            match, names = snapshot.match, snapshot.names
            told = [set(match.text(seat, "en", names).splitlines()) for seat in (None, 0)]
            hands = (legible(line) for line in told[1] - told[0] if set(line) & set("♠♥♦♣"))
            self._secrets |= {snapshot.table.seed, *hands}
        assert any(secret in self.wire.sent() for secret in self._secrets)  # to their owners
        self._guarded, self._managed = await self._victims_state(), await self._managed_state()
        self._requests = len(self.wire.discord.requests)
        await self.check(None)

    async def check(self, made):
        for fault in [*self._of_the_log(), *self._of_the_messages(), *await self._of_the_act(made)]:
            self.faults.setdefault(fault, made and f"{made.user.name!a} sent {made.data!a:.600}")

    async def end(self):
        if await self._victims_state() != self._guarded:
            self.faults["the victims' tables or jetons have changed"] = None

    def _of_the_log(self):
        records = self._caplog.records
        records, self._logged = records[self._logged :], len(records)
        for each in records:
            if each.levelno >= logging.ERROR:
                yield logging.Formatter().format(each)[-900:]

    def _of_the_messages(self):
        shown, self._shown = self._shown, []
        for reader, text in shown:
            if found := LIVE_MARKUP.search(text) or UNWORDED.search(text):
                yield f"{found[0]!a} in {text[max(0, found.start() - 60) : found.end() + 20]!a}"
            if reader not in self.scene.victims and any(each in text for each in self._secrets):
                yield f"a secret in {text!a}"
        requests = self.wire.discord.requests
        requests, self._requests = requests[self._requests :], len(requests)
        for each in requests:
            body = each.body if isinstance(each.body, dict) else {}
            body = body.get("data") or body
            allowed = body.get("allowed_mentions") or {"parse": ["everyone"]}
            pings = allowed.get("parse") or str(BYSTANDER) in map(str, allowed.get("users", ()))
            if body.get("content") and pings:
                yield f"{each.method} may ping {allowed}"

    async def _of_the_act(self, made):
        if made is None:
            return []
        faults, before = [], self._managed
        if not (made.shown or made.modal or made.response in (CHOICES, DEFER)):
            faults.append("no answer")
        self._managed = await self._managed_state()
        if self._managed != before and not made.user.manager:
            faults.append("a member has changed what managers decide")
        return faults

    async def _managed_state(self):
        ends = select(schema.bans.c.guild_id, schema.bans.c.until)  # an erasure renames a ban
        return await self._rows(*map(select, MANAGED), ends)

    async def _victims_state(self):
        theirs = [str(each.id) for each in self.scene.victims] + self.scene.guarded
        moves, players, accounts = schema.moves, schema.players, schema.accounts
        return await self._rows(
            select(moves).where(moves.c.table_id.in_(theirs)),
            select(players.c["user_id", "away", "running"]).where(players.c.table_id.in_(theirs)),
            select(accounts).where(accounts.c.owner.in_(theirs)),
        )

    async def _rows(self, *queries):
        async with self.wire.storage.reading() as db:
            return [sorted(map(repr, await db.execute(each))) for each in queries]
