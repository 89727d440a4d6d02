"""The places that a server's managers can name, and what the bot keeps to them."""

import pytest
from sqlalchemy import update

from data import schema
from tests.support.world import said


async def post_in(world, forum):
    made = await world.bot.get_channel(forum.id).create_thread(name="partie", content="Qui joue ?")
    await world.env.settle()
    return next(thread for thread in forum.threads if thread.id == made.thread.id)


async def thread_in(world, channel):
    message = await world.bot.get_channel(channel.id).send("Qui joue ?")
    await message.create_thread(name="partie")
    await world.env.settle()
    return channel.threads[-1]


async def place(world, kind):
    """What a manager names, and a place within it."""
    guild = world.guild
    if kind == "forum":
        forum = guild.create_forum_channel("forum")
        return forum, await post_in(world, forum)
    if kind == "voice":
        voice = guild.create_voice_channel("vocal")
        return voice, voice
    category = guild.create_category("club")
    channel = guild.create_text_channel("salon", category=category)
    return category, channel if kind == "category" else await thread_in(world, channel)


@pytest.mark.parametrize("kind", ["forum", "voice", "category", "thread in a category"])
@pytest.mark.parametrize("command", ["admin channels", "admin casino"])
async def test_a_place_within_the_one_named_counts(world, command, kind):
    world.skip_drawing()
    named, within = await place(world, kind)
    assert f"<#{named.id}>" in said(await world.alice.slash(world.channel, command, channel=named))
    assert f"<#{named.id}>" in said(await world.bob.slash(world.channel, "play", game="roulette"))
    assert await world.running() is None
    await world.bob.slash(within, "play", game="roulette")
    await world.restart()
    await world.dan.slash(within, "move", move="10 rouge")
    assert world.dan in await world.seated(within)


async def test_a_rematch_follows_its_channel_into_a_category(world):
    world.skip_drawing()
    category = world.guild.create_category("club")
    await world.open("loup-et-agneaux", world.alice, world.bob)
    await world.play_on(typed=True)
    await world.alice.slash(world.channel, "admin channels", channel=category)
    assert f"<#{category.id}>" in said(await world.press(world.bob, world.board(), "rematch"))
    assert await world.running() is None
    world.bot.get_channel(world.channel.id).category_id = category.id
    await world.press(world.bob, world.board(), "rematch")
    assert await world.running()


async def test_a_table_is_ended_in_an_archived_thread(world):
    thread = await thread_in(world, world.channel)
    await world.open("dames", world.alice, world.bob, channel=thread)
    world.bot.get_guild(world.guild.id)._clear_threads()  # as discord.py drops an archived one
    await world.alice.slash(world.channel, "admin end", channel=thread)
    await world.press(world.alice, world.latest(world.alice), "end")
    assert await world.running(thread) is None
    refused = await world.alice.slash(world.channel, "admin end", channel=thread)
    assert f"<#{thread.id}>" in said(refused)


@pytest.mark.plants_errors
async def test_a_table_whose_record_no_longer_replays_is_ended_and_refunded(world):
    before = await world.balance(world.bob)
    await world.open("dames", world.alice, world.bob, stake=50)
    await world.play_on(moves=2)
    async with world.storage.writing() as db:
        await db.execute(update(schema.moves).values(entry="nonsense"))
    await world.restart()
    assert "Fermer cette table" in said(await world.alice.slash(world.channel, "admin end"))
    assert await world.balance(world.bob) == before - 50
    closed = await world.press(world.alice, world.latest(world.alice), "end")
    assert said(closed) == "La table est fermée."
    assert (await world.running(), await world.balance(world.bob)) == (None, before)


async def test_a_gift_is_public_only_where_games_are_allowed(world):
    games = world.guild.create_text_channel("club")
    await world.alice.slash(games, "admin channels", channel=games)
    before = await world.balance(world.dan)
    gift = {"member": world.dan, "amount": "10"}
    assert "Bob gives" in said(await world.bob.slash(world.channel, "jetons give", **gift))
    assert world.public() == []
    await world.bob.slash(games, "jetons give", **gift)
    assert "Bob gives" in world.public(games)[-1].content
    assert await world.balance(world.dan) == before + 20


async def test_nothing_is_shown_to_everyone_outside_the_allowed_channels(world):
    world.skip_drawing()
    games = world.guild.create_text_channel("club")
    await world.alice.slash(games, "admin channels", channel=games)
    await world.open("loup-et-agneaux", world.alice, world.bob, channel=games)
    await world.play_on(games, typed=True)
    await world.bob.slash(world.channel, "profile")
    refused = await world.press(world.bob, world.latest(world.bob), "profile_share")
    assert said(refused) == f"On this server, I only post for everyone in <#{games.id}>."
    assert world.public() == []
