"""Every game of the catalogue, through the bot."""

import pytest

from games import CATALOG
from tests.support.world import control, controls


@pytest.mark.parametrize("game_id", CATALOG)
@pytest.mark.long
async def test_a_member_finishes_the_game_against_robots_by_clicks_alone(world, game_id):
    await world.alice.slash(
        world.channel, "play", game=game_id, opponents="robots", preset="court", level=1
    )
    if (CATALOG[game_id].family, CATALOG[game_id].nature) == ("race", "mixed"):
        await world.play_on(moves=3)  # to throw all by hand would take hundreds of clicks
        await world.press(world.alice, world.board(), "more")
        await world.press(world.alice, world.latest(world.alice), "switch")
    # With no DMs. The member plays well, so that puzzles get solved.
    snapshot = await world.play_on(by_dm=False, level=2)
    assert snapshot.match.outcome
    assert not snapshot.match.outcome.closed_early
    assert control(world.board(), "rematch")
    for message in world.channel.history(viewer=world.alice):
        ids = [each.custom_id for each in controls(message)]
        assert len(ids) == len(set(ids))
        assert all(0 < len(file.description) <= 1024 for file in message.attachments)
