"""The demo's look-alike of Discord, fitted out for what simcord cannot show.

    async with StandIn() as discord, BotProcess(discord, database_url, folder) as bot:
        server = discord.server()
        alice, bob, channel = discord.user("Alice"), discord.user("Bob"), server.channel()
        await open_table(channel, "dames", alice, bob, stake=50)
        await play_table(channel, [alice, bob], Random(1))

It keeps rate limits (`discord.buckets`), and `discord.faults` plants any other trouble.
"""

from tests.support.standin.bots import BotProcess, bot_in_process
from tests.support.standin.players import open_table, play_table, play_turn
from tests.support.standin.service import StandIn

__all__ = ["BotProcess", "StandIn", "bot_in_process", "open_table", "play_table", "play_turn"]
