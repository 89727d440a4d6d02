"""The routes that only `mallette doctor --channel` uses, which the demo has no need of."""

from discord import ChannelType

from bot.demo.lookalike.limits import Refused
from bot.demo.lookalike.model import BOT, BOT_ID, EVERYDAY_RIGHTS
from bot.demo.lookalike.rest import ROUTES, _channel, route

MEMBER = 1  # the type of an overwrite


@route("GET", "/channels/*")
def read_channel(discord, body, channel_id):
    channel = _channel(discord, channel_id)
    if channel.server is None or channel.parent:
        return channel.json()
    denied = int(EVERYDAY_RIGHTS) & ~int(channel.rights)
    overwrite = {"id": str(BOT_ID), "type": MEMBER, "allow": "0", "deny": str(denied)}
    voice = {"bitrate": 64_000, "user_limit": 0} if channel.kind is ChannelType.voice else {}
    kind = {"type": channel.kind.value, "permission_overwrites": [overwrite]}
    return channel.json() | kind | voice


@route("PATCH", "/channels/*")
def edit_thread(discord, body, channel_id):
    thread = _channel(discord, channel_id)
    thread.archived = body.get("archived", thread.archived)
    return thread.json()


@route("DELETE", "/channels/*")
def delete_thread(discord, body, channel_id):
    thread = _channel(discord, channel_id)
    thread.parent.require("manage_threads")
    thread.server.channels.remove(discord.channels.pop(thread.id))
    return thread.json()


@route("GET", "/guilds/*")
def read_server(discord, body, guild_id):
    for server in discord.servers:
        if server.id == int(guild_id):
            everyone = {"id": guild_id, "name": "@everyone", "permissions": server.rights}
            return {"id": guild_id, "name": server.name, "roles": [everyone]}
    raise Refused(404, 10004, "Unknown Guild")


@route("GET", f"/guilds/*/members/{BOT_ID}")
def read_the_bot(discord, body, guild_id):
    return {"user": BOT, "roles": [], "joined_at": None, "flags": 0}


ROUTES.insert(0, ROUTES.pop())  # ahead of the route for any member
