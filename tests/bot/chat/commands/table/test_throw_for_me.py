"""Who throws the dice at a table, and in whose numbers a move is told."""

from games.core.record import Kind
from tests.support.playing import plain
from tests.support.world import control, labels, said


async def moves(world):
    return [line.entry for line in (await world.snapshot()).match.lines]


async def test_at_a_live_table_each_throws_until_they_leave_it_to_the_table(world):
    world.skip_drawing()
    await world.open("dada", world.alice, world.bob)
    first, second = await world.seated()
    assert await moves(world) == []
    assert labels(world.board())[:2] == ["🎲 Lancer le dé", "⏩ Lancer pour moi"]

    assert "not playing" in said(await world.press(world.dan, world.board(), "order"))
    await world.press(second, world.board(), "order")  # ahead of their turn
    assert await moves(world) == []
    await world.restart()
    await world.play_on(moves=4)
    thrown = {(move.seat, move.kind) for move in await moves(world) if move.text == "lance"}
    assert thrown == {(0, Kind.MOVE), (1, Kind.AUTO)}
    assert f"Je lance pour {(await world.snapshot()).names[1]}." in world.board().content

    await world.press(first, world.board(), "order")
    snapshot = await world.snapshot()
    assert len(snapshot.match.legal(snapshot.match.waiting[0])) > 1

    for member in (first, second):
        await world.press(member, world.board(), "more")
        await world.press(member, world.latest(member), "switch")
        assert ":on:" in control(world.latest(member), "switch")
    assert "Je lance pour" not in world.board().content
    assert (await world.snapshot()).orders == {0: [], 1: []}


async def test_a_slow_table_throws_unless_the_game_is_nothing_but_throws(world):
    world.skip_drawing()
    snapshot = await world.open("jacquet", world.alice, world.bob, pace="relaxed")
    assert len(snapshot.match.legal(snapshot.match.waiting[0])) > 1
    assert not control(world.board(), "order")
    other = world.guild.create_text_channel("oie")
    snapshot = await world.open("oie", world.alice, world.bob, channel=other, pace="relaxed")
    assert snapshot.match.lines == []


async def test_a_lone_member_reads_the_robots_move_once_and_in_their_own_numbers(world):
    world.skip_drawing()
    await world.alice.slash(world.channel, "play", game="jacquet", opponents="robots", level=1)
    snapshot = await world.play_on(moves=1)
    assert snapshot.match.legal(snapshot.match.waiting[0]) == ["lance"]
    robot = 1 - snapshot.seat_of(world.alice.id)
    last = next(line.entry for line in reversed(snapshot.match.lines) if line.entry.seat == robot)
    origin = int(last.text.split("-")[0])
    told = [line for line in plain(world.board().content).splitlines() if "🤖" in line]
    assert [line.split("joue ")[1].split("→")[0] for line in told if "→" in line] == [
        str((origin + 11) % 24 + 1)
    ]


async def test_a_rematch_keeps_the_order_of_whoever_gave_it(world):
    world.skip_drawing()
    await world.open("zanzi", world.alice, world.bob, preset="court")
    await world.press(world.alice, world.board(), "more")
    await world.press(world.alice, world.latest(world.alice), "switch")
    await world.play_on()
    await world.press(world.bob, world.board(), "rematch")
    await world.press(world.alice, world.board(), "join")
    snapshot = await world.snapshot()
    assert snapshot.table.rematch_of
    assert snapshot.orders[snapshot.seat_of(world.alice.id)] == ["throw"]
    assert snapshot.orders[snapshot.seat_of(world.bob.id)] == []
