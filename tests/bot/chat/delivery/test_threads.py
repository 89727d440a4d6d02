"""Tables in threads."""

from dataclasses import replace

from data.members import settings


async def test_a_thread_is_named_in_its_server_s_language(world):
    world.skip_drawing()
    async with world.storage.writing() as db:
        server = await settings.load_server(db, world.guild.id)
        await settings.save_server(db, replace(server, language="en"))
    await world.alice.slash(world.channel, "play", game="echecs", pace="daily")
    (thread,) = world.channel.threads
    assert thread.name == "Chess · Alice"
