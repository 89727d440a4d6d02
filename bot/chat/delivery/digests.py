"""The inbox, sent each day to those who asked for it in place of a notice at each turn."""

import logging

import discord

from bot.chat.delivery import inboxes
from bot.chat.gateway.errors import DISCORD_ERRORS, in_words, is_refusal, wait_asked
from bot.chat.messages.wording import Wording
from bot.chat.pages.member.inbox import my_games
from bot.core.jobs import Jobs
from bot.members.agenda import agenda, duplicates_due
from bot.members.store import MemberStore
from bot.tables.clocks import quiet_hours

log = logging.getLogger(__name__)

BATCH = 10  # a tick: Discord frowns on a bot that opens many DMs at once
RETRY = 15 * 60


class Digests:
    def __init__(self, client: discord.Client, members: MemberStore) -> None:
        self.jobs = Jobs(self._send, logged_as="member")
        self._client = client
        self._members = members

    async def tick(self) -> None:
        for user_id in await self._members.digests_due(BATCH):
            self.jobs.kick(str(user_id))

    async def _send(self, key: str) -> None:
        storage, user_id = self._members.storage, int(key)
        now, member = storage.clock(), await self._members.one(user_id)
        if member.digest_at is None or member.digest_at > now:
            return
        mine = await agenda(storage, user_id, None)
        due = await duplicates_due(storage, user_id, None)
        waited_for = due or any(each.awaits_me for each in mine)
        following, refused = quiet_hours.morning(member, now), False
        try:
            if waited_for and not quiet_hours.is_resting(member, now):
                usual = mine[0].me.language if mine else due[0].duplicate.language
                message = my_games(mine, Wording(member.language or usual), entries=due)
                nonce = f"{user_id:x}/{int(member.digest_at):x}"
                sent = await inboxes.send(self._client, user_id, message, nonce)
                replaced = await self._members.keep_inbox(user_id, sent.id, digest=True)
                await inboxes.withdraw(self._client, sent.channel.id, replaced)
        except DISCORD_ERRORS as error:
            log.warning("A digest cannot be sent: %s", in_words(error))
            following, refused = now + max(RETRY, wait_asked(error)), is_refusal(error)
        await self._members.next_digest(user_id, None if refused else following)
