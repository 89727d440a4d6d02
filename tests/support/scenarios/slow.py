"""Slow games in a `World`, and who is notified of them."""

SILENT = 1 << 12


async def prefer(world, member, name, value=None):
    panel = (await member.slash(world.channel, "settings")).response.message
    if value:
        return await world.choose(member, panel, "prefer", name, value)
    return await world.press(member, panel, "prefer", name)


async def slow_game(world, game="marelle", pace="daily"):
    """A challenge, in the thread that a slow game gets. Returns it, and the members by seat."""
    world.skip_drawing()
    await world.bob.slash(world.channel, "play", game=game, pace=pace, **{"with": world.dan})
    thread = world.channel.threads[-1]
    await world.press(world.dan, world.board(thread), "join", "")
    return thread, await world.seated(thread)


def pings(world):
    """Whom each message that the bot has sent was allowed to notify."""
    loud = (body for body in world.written("POST") if not body.get("flags", 0) & SILENT)
    allowed = (body["allowed_mentions"] for body in loud)
    return [int(user) for each in allowed for user in each.get("users", ())]
