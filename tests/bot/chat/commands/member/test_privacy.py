"""Export, erasure, and what goes when the bot leaves a server."""

import json
import zipfile
from dataclasses import replace
from io import BytesIO
from unittest.mock import patch

import pytest
from sqlalchemy import BigInteger

from bot.club import retention
from bot.club.jetons.wallets import Wallets
from bot.club.study import fairness
from bot.members import preferences, privacy
from bot.members.privacy import my_data
from data import schema
from data.club.ledger import HOUSE, Ledger
from data.members import settings
from data.privacy import erasure
from games.core import Refusal
from tests.support.scenarios.club import duel, rating, resign, traces
from tests.support.world import said

DAY = 86400
MEMBER_COLUMNS = {
    column
    for table in schema.metadata.sorted_tables
    for column in table.c
    if isinstance(column.type, BigInteger)
    and (column.name == "reader" or column.name.endswith("_id"))
    and column.name not in ("guild_id", "club_id", "channel_id", "parent_id", "message_id")
    and not column.foreign_keys
}


async def erase(world, member):
    await member.slash(world.channel, "settings")
    await world.press(member, world.latest(member), "erase")
    await world.press(member, world.latest(member), "erase_now")
    assert world.latest(member).content == "Your data is erased."


async def export(world, member):
    await member.slash(world.channel, "settings")
    await world.press(member, world.latest(member), "my_data")
    assert world.latest(member).flags.ephemeral
    return world.picture(world.latest(member)).decode()


async def a_busy_life(world):
    """Bob has played, and sits at every kind of table. Returns the channel of each."""
    alice, bob, chloe = world.alice, world.bob, world.chloe
    kinds = ("duel", "cards", "lobby", "casino", "chips")
    rooms = {kind: world.guild.create_text_channel(kind) for kind in kinds}
    await world.services.members.change(bob.id, lambda old: replace(old, zone="Asia/Tokyo"))
    await bob.slash(world.channel, "jetons give", member=alice, amount="30")
    await duel(world, "dames", winner=bob, loser=alice, stake=100)
    await world.wait(DAY)
    await world.open("marelle", bob, alice, channel=rooms["duel"], stake=50)
    await world.play_on(rooms["duel"], moves=2, typed=True)
    await world.open("nain-jaune", bob, alice, chloe, channel=rooms["cards"])
    await bob.slash(rooms["lobby"], "play", game="whist")
    for room in ("casino", "chips"):
        await chloe.slash(rooms[room], "play", game="roulette")
    await bob.slash(rooms["casino"], "move", move="rouge 10")
    await bob.slash(rooms["casino"], "move", move="confirme")
    async with world.store.changing(await world.running(rooms["chips"])) as tx:
        tx.table.drafts[str(bob.id)] = ["5"]
    await bob.user.slash("play", game="dames")
    return rooms


def test_erasure_knows_every_column_that_can_hold_a_member():
    handled = {*erasure._DELETED, *erasure._BLANKED}
    handled |= {schema.players.c.user_id, schema.entrants.c.user_id, schema.displays.c.reader}
    assert handled - {schema.members.c.id} == MEMBER_COLUMNS


async def test_an_erased_member_is_nowhere_and_the_others_play_on(world):
    alice, bob = world.alice, world.bob
    rooms = await a_busy_life(world)
    finished = await world.snapshot()
    bob_seat = finished.seat_of(bob.id)
    needles = (bob.id, "Bob", bob.user.dm_channel.id, "Tokyo")
    assert await traces(world, *needles) >= {
        *("accounts.owner", "members.id", "players.name", "posts.reader", "posts.channel_id"),
        *("results.user_id", "rivals.rival_id", "standings.user_id", "regulars.name"),
        *("tables.drafts", "tables.opener_id", "displays.channel_id", "displays.reader"),
    }
    await bob.slash(world.channel, "settings")
    assert (
        "your 5 running tables"
        in (await world.press(bob, world.latest(bob), "erase")).response.content
    )
    await world.press(bob, world.latest(bob), "stay")
    assert await world.running(rooms["duel"])

    purse = await world.balance(bob)
    await erase(world, bob)
    assert await traces(world, *needles) == set()
    async with world.storage.reading() as db:
        assert await Ledger(db, world.guild.id, 0).balance(HOUSE) == purse
    assert (await rating(world, alice, "marelle")).curve == [1500, 1550]
    assert "ancien membre" in said(await alice.slash(world.channel, "jetons history"))

    await world.wait(5)
    assert "Bob" not in world.board(rooms["cards"]).content
    await world.chloe.slash(rooms["casino"], "move", move="noir 1")
    await world.chloe.slash(rooms["casino"], "move", move="confirme")
    assert (await world.play_on(rooms["cards"], moves=4, typed=True)).playing
    await world.restart()
    await resign(world, alice, rooms["cards"])
    await resign(world, world.chloe, rooms["cards"])
    assert (await world.snapshot(rooms["cards"])).match.outcome

    record = fairness.published_record(
        await world.store.read(finished.table.id), world.storage.clock()
    )
    assert record["names"][bob_seat] == ""
    assert record["moves"] == finished.match.record()["moves"]
    fairness.verify(record)
    await alice.slash(world.channel, "replay")
    await world.choose(alice, world.latest(alice), "replay", "", finished.table.id)
    await world.press(alice, world.latest(alice), "replay", "last")
    assert f"Joueur {bob_seat + 1} gagne" in world.latest(alice).content
    assert await traces(world, *needles) == set()


async def test_erasing_resets_neither_starting_jetons_nor_caps_nor_an_exclusion(world):
    alice, bob, wallets = world.alice, world.bob, Wallets(world.storage, world.guild.id)
    async with world.storage.writing() as db:
        await settings.save_server(db, settings.Server(world.guild.id, loss_cap=70, gift_cap=69))
    await wallets.give(bob.id, alice.id, 3)
    await world.wait(DAY)
    await wallets.claim_daily(bob.id)
    await wallets.give(bob.id, alice.id, 8)
    await duel(world, "dames", winner=alice, loser=bob, stake=60)
    await preferences.exclude(world.services.members, world.store, bob.id, 7)

    for _ in range(2):
        await erase(world, bob)
        assert await traces(world, bob.id) == set()
        assert await world.balance(bob) == 0
        await wallets.grant(bob.id, 500)
        with pytest.raises(Refusal, match="daily_taken"):
            await wallets.claim_daily(bob.id)
        with pytest.raises(Refusal, match="gift_cap"):
            await wallets.give(bob.id, alice.id, 2)
        assert "70" in said(await bob.slash(world.channel, "play", game="dames", stake=11))
        assert "casino" in said(await bob.slash(world.channel, "play", game="roulette"))
    assert -3 not in [line.amount for line in await wallets.history(bob.id, 50)]

    await world.wait(8 * DAY)
    assert await traces(world, "alias/") == {"takings.rival"}
    await bob.slash(world.channel, "play", game="roulette")
    assert await world.running()


async def test_a_digest_that_fails_during_an_erasure_does_not_store_the_member_again(
    world, monkeypatch
):
    bob = world.bob
    await world.services.members.change(bob.id, lambda old: replace(old, notify="digest"))
    await bob.slash(world.channel, "play", game="solitaire")
    world.close_dms(bob)
    create_dm = world.bot.create_dm

    async def erase_then_write(user):
        await privacy.erase(
            world.services.members,
            world.store,
            world.services.tournaments,
            bob.id,
            world.bot.publisher.jobs.settled,
        )
        return await create_dm(user)

    monkeypatch.setattr(world.bot, "create_dm", erase_then_write)
    await world.wait(DAY)
    assert await traces(world, bob.id) == set()


async def test_the_export_has_my_data_and_no_secret_or_other_member_s_id(world):
    bob = world.bob
    rooms = await a_busy_life(world)
    text = await export(world, bob)
    kept = json.loads(text)
    assert kept["settings"][0]["zone"] == "Asia/Tokyo"
    (purse,) = kept["wallets"]
    assert purse["guild_id"] == str(world.guild.id)
    assert sum(each["amount"] for each in purse["transfers"]) == await world.balance(bob)
    assert [each["rival"] for each in kept["head_to_head"]] == ["Alice"]
    assert [(each["game"], each["won"]) for each in kept["results"]] == [("dames", True)]
    assert len(kept["tables"]) == 6
    assert [each["game"] for each in kept["tables"] if each["my_moves"]] == ["dames"]
    seeds = [(await world.snapshot(room)).table.seed for room in rooms.values()]
    assert not any(str(secret) in text for secret in (*seeds, "rouge", world.alice.id))

    hers = json.loads(await export(world, world.alice))
    assert hers["tables"][0]["my_moves"][1:] == ["!leave"]
    name, packed = await my_data(world.storage, bob.id, room=len(text) // 2)
    assert name == "mallette.zip"
    assert zipfile.ZipFile(BytesIO(packed)).read("mallette.json").decode() == text


async def a_second_server(world):
    other = world.env.create_guild()
    await world.env.settle()
    channel = other.create_text_channel("ailleurs")
    alice, bob = (other.add_member(each.user) for each in (world.alice, world.bob))
    async with world.storage.writing() as db:
        await settings.save_server(db, settings.Server(other.id, language="en"))
    with patch.dict(world.members, {alice.id: alice, bob.id: bob}):
        for _ in range(3):
            await duel(world, "dames", winner=alice, loser=bob, channel=channel, stake=10)
    await world.open("dames", alice, bob, channel=channel, stake=10)
    return other, channel


async def test_a_server_s_data_goes_30_days_after_the_bot_leaves_it(world, monkeypatch):
    monkeypatch.setattr(retention, "BATCH", 3)
    await duel(world, "dames", winner=world.alice, loser=world.bob, stake=10)
    ours = await traces(world, world.guild.id)
    other, channel = await a_second_server(world)
    await leave(world, other)
    await world.wait(29 * DAY)
    assert await traces(world, other.id) > ours
    await world.wait(DAY + 3600)
    await world.wait(5)
    assert await traces(world, other.id, channel.id) == set()
    assert await traces(world, world.guild.id) == ours
    assert await world.balance(world.alice) == 1010


async def test_leaving_and_coming_back_are_noticed_even_while_the_bot_is_down(world):
    other, _ = await a_second_server(world)
    await world.bot.services.retention.take_stock({world.guild.id})
    assert "departures.guild_id" in await traces(world, other.id)
    await world.restart(down_for=40 * DAY)
    await world.wait(5)
    kept = await traces(world, other.id)
    assert "departures.guild_id" not in kept
    assert "tables.club_id" in kept


async def leave(world, guild):
    await world.bot.get_guild(guild.id).leave()
    await world.env.settle()
