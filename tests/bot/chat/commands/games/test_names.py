"""A game's name, in every command that takes one."""

import pytest
from sqlalchemy import event

from data.tables import results
from tests.support.playing import plain
from tests.support.world import said


async def suggested(world, member, typed, command="play"):
    found = await member.autocomplete(world.channel, command, "game", typed)
    return [each["name"] for each in found]


async def test_a_name_s_options_come_over_house_rules_and_under_those_typed(world):
    await world.alice.slash(world.channel, "admin rules", game="manille muette", options="donnes=3")
    await world.bob.slash(world.channel, "play", game="manille coinchée", options="donnes=5")
    assert (await world.snapshot()).table.setup.options == {"forme": "coinchee", "donnes": "5"}


async def test_a_preset_chosen_in_the_lobby_keeps_the_variant(world):
    await world.bob.slash(world.channel, "play", game="manille muette")
    await world.press(world.bob, world.board(), "setup")
    await world.choose(world.bob, world.latest(world.bob), "set", "preset", "court")
    assert (await world.snapshot()).table.setup.options == {"forme": "muette", "donnes": "2"}


async def test_a_tournament_is_played_by_the_name_s_options(world):
    label, *_ = await suggested(world, world.bob, "gomo", "tournament")
    assert label == "Gomoku — Five in a Row"
    await world.bob.slash(world.channel, "tournament", game=label)
    (tournament,) = await world.services.tournaments.running(world.guild.id)
    assert tournament.options == {"but": "premier", "taille": "15"}


async def test_the_rules_of_a_name_lead_to_a_table_under_them(world):
    await world.bob.slash(world.channel, "rules", game="yahtzee")
    page = world.latest(world.bob)
    assert "Yahtzee" in page.content
    await world.press(world.bob, page, "game")
    card = world.latest(world.bob)
    await world.press(world.bob, card, "open")
    assert (await world.snapshot()).match.options["grille"] == "moderne"


async def test_every_command_says_what_is_not_in_the_box(world):
    labels = await suggested(world, world.bob, "poker")
    assert labels[:2] == ["Poker — not in the box", "Bidou"]
    for command in ("play", "rules", "ranking", "profile", "replay", "tournament", "admin rules"):
        answer = said(await world.alice.slash(world.channel, command, game=labels[0]))
        assert "Bidou" in answer
        assert "poker" in answer
    answer = said(await world.alice.slash(world.channel, "play", game="Bataille corse"))
    assert (
        plain(answer)
        == "« Bataille corse » n'est pas dans la boîte. Essayez son cousin : Bataille."
    )
    assert not world.public()


async def test_the_empty_list_begins_with_what_the_member_then_the_server_play_most(world):
    async def finish(game, member):
        await member.slash(world.channel, "play", game=game)
        async with world.store.changing(await world.running()) as tx:
            tx.match.leave(0)

    eve = world.member("Eve")
    for game, member in (("taquin", world.bob), ("solitaire", eve), ("solitaire", eve)):
        await finish(game, member)
    await finish("roulette", eve)
    mine = await suggested(world, world.bob, "")
    assert (mine[:3], len(mine)) == (["Fifteen puzzle", "Peg solitaire", "Roulette"], 25)
    newcomer = world.member("Zoé")
    assert (await suggested(world, newcomer, ""))[0] == "Peg solitaire"
    assert "Roulette" not in await suggested(world, newcomer, "", "tournament")
    assert await world.services.history.favourites(world.guild.id + 1, eve.id) == []


async def test_favourites_are_read_from_the_end_of_an_index(world):
    if not world.storage.database.is_sqlite:
        pytest.skip("the plan is SQLite's")
    asked = []
    async with world.storage.reading() as db:
        event.listen(db.connection, "before_cursor_execute", lambda *a: asked.append(a[2:4]))
        for guild_id, user_id in ((1, 2), (None, 2), (1, None)):
            await results.most_played(db, guild_id, user_id, 200)
            query, values = asked[-1]
            plan = await db.exec_driver_sql(f"EXPLAIN QUERY PLAN {query}", values)
            steps = [row.detail for row in plan]
            (read,) = (n for n, step in enumerate(steps) if " results " in f"{step} ")
            assert "USING INDEX" in steps[read]
            assert ("user_id=?" if user_id else "guild_id=?") in steps[read]
            assert "ORDER BY" not in steps[read + 1]
