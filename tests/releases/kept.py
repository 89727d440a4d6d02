"""What `keep` wrote of a release, put back on the stand-in."""

from itertools import count
from unittest.mock import patch

from bot.chat.pages import table as table_pages
from tests.support.standin.model import EPHEMERAL, Channel, Message, Server
from tests.support.standin.users import User


def undrawn():
    return patch.object(table_pages, "paint", lambda *_: b"a picture")


def put_back(discord, kept):
    discord._serial = count((kept["last_id"] >> 22) - 2**36)
    server = Server(discord, kept["server"])
    discord.servers, discord.channels, discord.users = [server], {}, {}
    for user_id, name, dm_id in kept["users"]:
        user = discord.users[user_id] = User(discord, user_id, name)
        user.dm = discord.channels[dm_id] = Channel(discord, dm_id, None, recipient=user)
    for channel_id, message_id, reader, _ in kept["messages"]:
        if channel_id not in discord.channels:
            discord.channels[channel_id] = Channel(discord, channel_id, server, threads=False)
            server.channels.append(discord.channels[channel_id])
        channel, flags = discord.channels[channel_id], EPHEMERAL if reader else 0
        channel.messages[message_id] = Message(
            message_id, channel, discord.users.get(reader), flags
        )


def press(discord, tap):
    user = discord.users[tap["user"]]
    message = discord.channels[tap["channel"]].messages[tap["message"]]
    if tap.get("answers"):
        return user.submit(message, tap["custom_id"], *tap["answers"])
    return user.click(message, tap["custom_id"], tap.get("values"))
