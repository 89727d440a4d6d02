"""The one daily message of those who asked for it in place of a notice at each turn."""

import logging
from dataclasses import replace

import discord

from bot.chat.pages.mygames import my_games
from bot.chat.trouble import TROUBLE, in_words, is_refusal, wait_asked
from bot.chat.voice import Voice
from bot.tables import rest
from bot.tables.agenda import agenda
from bot.tables.drains import Drains
from bot.tables.house import House
from data import preferences
from data.preferences import Notify

log = logging.getLogger(__name__)

BATCH = 10  # a tick: Discord frowns on a bot that opens many DMs at once
RETRY = 15 * 60


class Digests:
    def __init__(self, client: discord.Client, house: House) -> None:
        self.drains = Drains(self._send, logged_as="member")
        self._client = client
        self._house = house

    async def tick(self, now: float) -> None:
        async with self._house.reading() as db:
            for user_id in await preferences.digests_due(db, now, BATCH):
                self.drains.kick(str(user_id))

    async def _send(self, key: str) -> None:
        now, user_id = self._house.clock(), int(key)
        async with self._house.reading() as db:
            member = await preferences.load_member(db, user_id)
        if member.digest_at is None or member.digest_at > now:
            return
        mine = await agenda(self._house, user_id, None)
        following, refused = rest.morning(member, now), False
        try:
            if any(each.awaits_me for each in mine) and not rest.is_resting(member, now):
                message = my_games(mine, Voice(member.language or mine[0].me.language))
                channel = await self._client.create_dm(discord.Object(user_id))
                nonce = f"{user_id:x}/{int(member.digest_at):x}"
                await channel.send(**(await message.parcel()).to_send(), nonce=nonce)
        except TROUBLE as error:
            log.warning("A digest cannot be sent: %s", in_words(error))
            following, refused = now + max(RETRY, wait_asked(error)), is_refusal(error)
        async with self._house.changing_member(user_id) as db:
            member = await preferences.load_member(db, user_id)
            if member.digest_at is None:
                return  # meanwhile, they have chosen otherwise or erased their data
            member = replace(member, digest_at=following)
            if refused:  # their DMs are closed, and they must still hear of their turns
                member = replace(member, notify=Notify.CHANNEL, digest_at=None)
            await preferences.save_member(db, member)
