import pytest

from bot.tables.lobby import settings
from games import Match
from tests.support.hall import ALICE, refused


@pytest.mark.parametrize(
    ("game", "engine", "most"), [("echecs", "found", 4), ("echecs", None, 3), ("dames", "found", 3)]
)
async def test_level_4_is_offered_where_the_game_and_the_host_have_an_engine(
    hall, monkeypatch, game, engine, most
):
    monkeypatch.setattr(Match, "engine", engine)
    table, seen = await hall.lobby(game), set()
    for _ in range(4):
        await hall.do(table, settings.change, ALICE, "level", "")
        seen.add((await hall.read(table)).table.setup.level)
    assert seen == set(range(1, most + 1))
    async with refused("tables.no_such_level"):
        await hall.lobby(game, robots=True, level=most + 1)


async def test_a_table_at_level_4_plays_on_once_the_engine_is_gone(world, monkeypatch):
    monkeypatch.setattr(Match, "engine", "/no/such/engine")
    offered = await world.alice.autocomplete(world.channel, "play", "level", "", game="echecs")
    assert [choice["value"] for choice in offered] == [1, 2, 3, 4]
    await world.alice.slash(world.channel, "play", game="echecs", opponents="robots", level=4)
    monkeypatch.setattr(Match, "engine", None)
    snapshot = await world.play_on(moves=2)
    assert max(player.level for player in snapshot.table.players) == 4
    assert len(snapshot.match.lines) >= 4
