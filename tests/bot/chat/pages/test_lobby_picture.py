from bot.chat.pages.table.board import board
from games.showcase import showcase


async def test_a_lobby_s_example_is_played_by_the_table_s_own_options(hall):
    for pace, target in (("live", "50"), ("daily", "10")):
        snapshot = await hall.read(await hall.lobby("polignac", pace=pace))
        game, _, setup = board(snapshot).picture.arguments
        assert showcase(game, setup).options["cible"] == snapshot.options["cible"] == target
