"""What a lobby says of its length, and the means of coming back less often."""

import re

from tests.support.playing import plain
from tests.support.world import controls, labels


async def test_a_lobby_tells_its_length_at_each_pace(world):
    world.skip_drawing()
    await world.bob.slash(world.channel, "play", game="piquet")
    assert re.search(r"⏳ About \d+ minutes\n", plain(world.board().content))
    await world.press(world.bob, world.board(), "setup")
    await world.choose(world.bob, world.latest(world.bob), "set", "pace", "daily")
    short, whole = map(int, re.findall(r"bout (\d+) days", plain(world.board().content)))
    assert short <= 14 < whole
    await world.choose(world.bob, world.latest(world.bob), "set", "preset", "-")
    assert re.findall(r"bout (\d+) days", plain(world.board().content)) == [str(whole)]


async def test_shots_are_lined_up_from_menus_that_nobody_else_sees(world):
    world.skip_drawing()
    snapshot = await world.open("bataille-navale", world.bob, world.dan)
    while snapshot.match.in_private:
        snapshot = await world.play_on(moves=1)
    second, board = (await world.seated())[1], world.board().content
    for place in (3, 1):
        value = controls(world.dms(second)[-1])[0].options[place].value
        await world.choose(second, world.dms(second)[-1], "pre", "#0", value)
    assert "**A5, A3** will be played, in that order" in plain(world.dms(second)[-1].content)
    assert world.board().content == board
    snapshot = await world.play_on(moves=1)
    assert snapshot.match.record()["moves"][-1] == "1 !ahead A5"


async def test_an_order_that_makes_a_choice_is_offered_beside_it_and_told_to_nobody(world):
    world.skip_drawing()
    await world.open("aluette", world.bob, world.dan, world.alice, world.chloe)
    assert "⏩ Always sign my hand" in labels(world.dms(world.bob)[-1])
    await world.press(world.bob, world.dms(world.bob)[-1], "order")
    snapshot = await world.snapshot()
    seat = snapshot.seat_of(world.bob.id)
    assert seat not in snapshot.match.waiting
    assert snapshot.orders[seat] == ["signs"]
    assert "More…" not in world.board().content
