"""A review from the last message and from `/replay`, and a second try."""

import asyncio

import pytest

from bot.chat.commands.games import review
from bot.chat.messages.custom_id import CustomId
from games import Match
from render import picture
from tests.support.playing import plain
from tests.support.world import control, controls, labels, said


async def test_turning_points_are_shown_in_private_and_can_be_tried_again(world):
    bob, dan = world.bob, world.dan
    await world.open("yams", bob, dan, options="grille=courte")
    over = await world.play_on(typed=True)
    seat, board = over.seat_of(bob.id), world.board()
    first, second, *_ = over.match.review(seat, "en")
    assert plain(first.reason) in said(await world.press(bob, board, "review"))
    page, record = world.latest(bob), over.match.record()
    assert "uck" in page.content
    then = Match.replay({**record, "moves": record["moves"][: first.line]})
    assert world.picture(page) == picture(then, seat, "en", over.names)

    await world.restart()
    await bob.click(page, label="Next ▶")
    page = world.latest(bob)
    assert plain(second.reason) in plain(page.content)
    await world.press(bob, page, "retry")
    panel = world.latest(bob)
    assert (panel.id != page.id, panel.flags.ephemeral) == (True, True)
    assert "not counted" in panel.content
    assert "💡" in said(await world.press(bob, panel, "hint"))
    assert "not counted" in said(await bob.slash(world.channel, "mygames"))
    (table,) = await world.store.of_member(bob.id)
    while (now := await world.store.read(table)).playing:
        move = now.match.robot_move(seat, 3)
        await world.tap_move(
            bob, move, lambda: world._last(None, bob.id, lambda m: m.id == panel.id)
        )
    assert now.match.record()["moves"][second.line] == f"{seat} {second.better}"
    assert world.public()[-1].content == board.content

    ended = world._last(None, bob.id, lambda message: message.id == panel.id)
    assert labels(ended)[0] == "Try once more"
    await world.press(bob, ended, "retry")
    (table,) = await world.store.of_member(bob.id)
    assert len((await world.store.read(table)).match.lines) == second.line


async def test_a_clean_game_is_told_so_and_a_spectator_may_choose_the_seat(world):
    await world.open("zanzi", world.bob, world.dan)
    over, chloe = await world.play_on(typed=True, level=3), world.chloe
    await world.press_more(chloe, world.board(), "replay")
    await world.press(chloe, world.latest(chloe), "review")
    assert "Une partie sans faute" in world.latest(chloe).content
    await world.choose(chloe, world.latest(chloe), "review", "", "1")
    assert world.latest(chloe).content.split("\n")[0].endswith(over.names[1])
    assert not control(world.latest(chloe), "retry")


async def test_a_second_try_in_a_dm(world):
    dm = world.bob.user.dm_channel
    await world.bob.user.slash("play", game="yams", options="grille=courte")
    (table,) = await world.store.of_member(world.bob.id)
    async with world.store.changing(table) as tx:
        while tx.match.waiting:
            tx.match.play(tx.match.waiting[0], tx.match.legal(tx.match.waiting[0])[0])
    await world.wait(5)
    await world.press(world.bob, world.board(dm), "review")
    await world.press(world.bob, world.latest(world.bob, dm), "retry")
    panel = world.latest(world.bob, dm)
    assert "not counted" in panel.content
    assert any(CustomId.parse(each.custom_id).verb == "tap" for each in controls(panel))


@pytest.mark.plants_errors
@pytest.mark.parametrize("fails", [False, True])
async def test_a_long_review_shows_its_progress_and_never_leaves_it_there(wire, monkeypatch, fails):
    table = (await wire.open("zanzi")).table.id
    async with wire.store.changing(table) as tx:
        while tx.match.waiting:
            tx.match.play(tx.match.waiting[0], tx.match.robot_move(tx.match.waiting[0], 3))
    await wire.settle()
    monkeypatch.setattr(review, "FIRST_SIGN", 0.01)
    monkeypatch.setattr(review, "NEXT_SIGN", 0.01)
    go = asyncio.Event()

    async def search(task):
        if getattr(task, "__name__", "") == "luck":
            await go.wait()
            assert not fails
        return task()

    monkeypatch.setattr(wire.services.coaching._workers, "run", search)
    made = wire.bob.click(wire.channel.board, str(CustomId("review", table)))
    await wire.discord.until(lambda: made.shown and "▰▱ 90%" in made.shown[0].content)
    go.set()
    await wire.settle(made)
    assert ("could not be finished" if fails else "A clean game") in made.shown[0].content
