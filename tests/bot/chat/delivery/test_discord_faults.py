"""Discord fails or refuses: the table goes on, and the last board shown is the current one."""

import pytest

from bot.chat.delivery import reply
from bot.chat.gateway import transport
from bot.demo.lookalike.rest import DEFER, THINK
from tests.support.wire import NEVER

CALLBACK, EDIT, SEND = "/interactions/*", "/channels/*/messages/*", "/channels/*/messages"


def boards(channel):
    return [message for message in channel.seen_by() if message.attachments]


async def move_with_no_answer(wire):
    """A move whose interaction has run out, so that the board has to go by the channel."""
    tap = await wire.last_tap()
    expired = wire.faults.plant("POST", CALLBACK, 404, 10062, times=None)
    tap()
    await wire.discord.until(lambda: expired.hits)
    await wire.settle()
    expired.release()
    return expired


async def test_a_move_costs_one_request(wire):
    await wire.open("dames")
    tap, before = await wire.last_tap(), len(wire.discord.requests)
    await wire.settle(tap())
    assert len(wire.discord.asked(since=before)) == 1
    assert await wire.board_is_current()


async def test_a_click_that_expired_still_plays_and_is_answered_only_once(wire):
    await wire.open("dames")
    expired = await move_with_no_answer(wire)
    assert len(await wire.record()) == 1
    assert await wire.board_is_current()
    assert expired.hits == 1


async def test_a_slow_answer_is_put_off_then_given(wire, monkeypatch):
    await wire.open("dames")
    tap = await wire.last_tap()
    monkeypatch.setattr(reply, "PATIENCE", 0)
    async with wire.storage.writing():  # holds up every other writer
        click, command = tap(), wire.bob.slash(wire.channel, "jetons daily")
        assert await click.acknowledged()
        assert await command.acknowledged()
    await wire.settle()
    assert (click.response, command.response) == (DEFER, THINK)
    assert "1,100" in await command.words()
    assert await wire.board_is_current()


async def test_a_short_429_is_waited_out(wire):
    await wire.open("dames")
    wire.faults.plant("PATCH", EDIT, 429, retry_after=0.2)
    await move_with_no_answer(wire)
    refused, accepted = wire.discord.asked("PATCH", EDIT)
    assert (refused.status, accepted.status) == (429, 200)
    assert accepted.at - refused.at >= 0.2
    assert await wire.board_is_current()


async def test_a_long_429_holds_nothing_up_and_is_not_asked_again_before_its_time(wire):
    await wire.open("dames", pace="daily")
    limit = wire.faults.plant("POST", SEND, 429, retry_after=600)
    await wire.move()
    mover = await wire.mover()
    pings, sends = len(wire.channel.pings(mover)), len(wire.discord.asked("POST", SEND))
    await wire.wait(590)
    assert (limit.hits, len(wire.discord.asked("POST", SEND))) == (1, sends)
    await wire.wait(20)
    assert len(wire.channel.pings(mover)) == pings + 1


@pytest.mark.parametrize(
    "fault",
    [
        {"status": 429, "code": 30046, "retry_after": 3000},
        {"status": 429, "code": 30046, "retry_after": 0.01},
        {"status": 400, "code": 50083},
        {"status": 404, "code": 10008},
    ],
    ids=["30046 for long", "30046 briefly", "archived", "deleted"],
)
async def test_a_board_that_cannot_be_edited_is_posted_anew(wire, fault):
    await wire.open("dames")
    old = wire.channel.board
    refusal = wire.faults.plant("PATCH", f"/channels/*/messages/{old.id}", times=None, **fault)
    await move_with_no_answer(wire)
    assert boards(wire.channel) == [wire.channel.board] != [old]
    assert await wire.board_is_current()
    await wire.wait(15)
    assert refusal.hits <= 5  # discord.py's own tries, each after its Retry-After


@pytest.mark.parametrize(
    "fault",
    [{"status": 503}, {"cut": True}, {"garble": True}, {"hold": True, "status": 503}],
    ids=["503", "cut", "garbled", "time-out"],
)
async def test_a_failed_edit_is_made_good(wire, fault, monkeypatch):
    await wire.open("dames")
    if "hold" in fault:
        monkeypatch.setattr(transport, "LONGEST_SILENCE", 1)
    wire.faults.plant("PATCH", EDIT, **fault)
    await move_with_no_answer(wire)
    monkeypatch.setattr(transport, "LONGEST_SILENCE", NEVER)
    assert not await wire.board_is_current()
    await wire.wait(11)
    assert await wire.board_is_current()


async def test_an_outage_is_tried_less_and_less_often(wire):
    await wire.open("dames", pace="free")
    outage = wire.faults.plant("PATCH", EDIT, 503, times=None)
    await move_with_no_answer(wire)
    for _ in range(60):
        wire.advance(5)
        await wire.bot.tick()
        await wire.bot.publisher.jobs.idle()
    assert 3 <= outage.hits <= 7
    outage.release()
    await wire.wait(400)
    assert await wire.board_is_current()


@pytest.mark.parametrize("fault", [{"status": 502}, {"cut": True}], ids=["502", "cut"])
async def test_a_notice_whose_answer_was_lost_pings_once(wire, fault):
    await wire.open("dames", pace="daily")
    wire.faults.plant("POST", SEND, done=True, **fault)
    await wire.move()
    await wire.wait(11)
    assert wire.discord.repeats == 1
    mover = await wire.mover()
    assert len(wire.channel.pings(mover)) == 1
    await wire.move()
    assert wire.channel.pings(mover)[0].deleted


async def test_a_board_whose_answer_was_lost_is_not_posted_twice(wire):
    wire.faults.plant("POST", CALLBACK, 502, done=True)  # the second try is then told 40060
    await wire.settle(wire.alice.slash(wire.channel, "play", game="taquin"))
    assert wire.channel.seen_by(wire.alice) == [wire.channel.board]
    await wire.move()
    assert await wire.board_is_current()


async def test_a_hand_whose_answer_was_lost_never_lands_on_the_board(wire):
    await wire.open("ecarte")
    board = wire.channel.board
    wire.faults.plant("POST", CALLBACK, cut=True, done=True)
    await wire.settle(wire.alice.click(board, board.control("hand")))
    await wire.move()
    assert await wire.board_is_current()


async def test_a_refusal_is_not_repeated_until_the_table_changes(wire):
    await wire.open("dames", pace="free")
    denied = wire.faults.plant("*", "/channels/*", 403, 50013, times=None)
    await move_with_no_answer(wire)
    hits = denied.hits
    for seconds in (11, 60, 600):
        await wire.wait(seconds)
    assert denied.hits == hits > 0
    denied.release()
    await wire.settle(wire.alice.slash(wire.channel, "table"))
    assert await wire.board_is_current()


async def test_a_closed_dm_is_tried_once_and_an_expired_panel_too(wire):
    wire.alice.dms_open = wire.bob.dms_open = False
    await wire.open("ecarte")
    board = wire.channel.board
    for _ in range(4):
        wire.discord.token_life = NEVER
        await wire.settle((await wire.mover()).click(board, board.control("hand")))
        wire.discord.token_life = 0
        await wire.move()
    await wire.wait(11)
    refused = [each.path for each in wire.discord.requests if each.status in (401, 403)]
    assert len(refused) == len(set(refused))
    assert {path.split("/")[1] for path in refused} == {"channels", "webhooks"}
    assert len(await wire.record()) >= 4


@pytest.mark.parametrize("resumable", [True, False])
async def test_a_dropped_gateway_stops_the_clocks(wire, resumable):
    left = (await wire.open("dames")).table.players[0].clock.deadline - wire.now
    gateway = wire.discord.gateway
    gateway.open.clear()
    await gateway.drop(resumable=resumable)
    await wire.discord.until(lambda: wire.bot._cut_off)
    wire.now += 3600
    await wire.bot.tick()
    gateway.open.set()
    await wire.discord.until(lambda: not wire.bot._cut_off)
    assert (gateway.resumed, gateway.identified) == ((1, 1) if resumable else (0, 2))
    await wire.move()  # before any tick
    await wire.bot.tick()
    mover, waiter = (await wire.snapshot()).table.players
    assert mover.clock.bank == waiter.clock.bank > 0
    assert waiter.clock.deadline == wire.now + left


@pytest.mark.parametrize("fault", [{"status": 401}, {"status": 403, "edge": True}], ids=str)
async def test_a_bad_token_or_a_proxy_s_refusal_is_not_taken_for_closed_dms(wire, fault):
    outage = wire.faults.plant("*", "/channels/*", times=None, **fault)
    await wire.open("ecarte")
    assert wire.alice.dm.board is None
    outage.release()
    await wire.wait(11)
    assert wire.alice.dm.board
    assert wire.bob.dm.board


@pytest.mark.plants_errors
async def test_a_malformed_hand_is_logged_and_not_taken_for_closed_dms(wire, caplog):
    wire.faults.plant("POST", f"/channels/{wire.alice.dm.id}/messages", 400, 50035)
    await wire.open("ecarte")
    assert "ERROR" in [record.levelname for record in caplog.records]
    await wire.settle(wire.alice.slash(wire.channel, "table"))
    assert wire.alice.dm.board


@pytest.mark.parametrize("command", ["withdrawn", "jetons withdrawn", "move"])
async def test_a_command_of_another_release_is_answered(wire, command):
    answer = await wire.alice.slash(wire.channel, command).words()
    assert answer.startswith("This command has changed")
