"""The real `mallette run`, against the stand-in."""

import os
import resource
import signal
import sqlite3
from contextlib import closing
from random import Random

import pytest

from bot.core.calendar import DAY
from bot.demo.lookalike.service import TOKEN
from tests.support.kills.ordeal import ROOMS, play_through_kills
from tests.support.standin import BotProcess, StandIn, open_table, play_table
from tests.support.standin.players import is_over, surface, tap
from tests.support.wire import NEVER


@pytest.fixture
async def discord():
    async with StandIn(answer_within=NEVER) as standin:
        yield standin


@pytest.fixture
async def bot(discord, sqlite_url, tmp_path):
    async with BotProcess(discord, sqlite_url, tmp_path, warm=True) as running:
        yield running


@pytest.fixture
def sql(sqlite_url):
    def run(query):
        with (
            closing(sqlite3.connect(sqlite_url.removeprefix("sqlite:///"), timeout=60)) as db,
            db,
        ):
            return db.execute(query).fetchall()

    return run


@pytest.fixture
def room(discord):
    return discord.server().channel(), (discord.user("Alice"), discord.user("Bob"))


async def next_tap(channel, users):
    """A tap of whoever is to play, to be called."""
    user = await channel.discord.until(
        lambda: next((u for u in users if surface(channel, u)), None)
    )
    message = surface(channel, user)
    return lambda: tap(user, message, Random(1))


async def test_the_command_plays_a_game_for_a_stake(discord, sqlite_url, tmp_path, room):
    channel, users = room
    async with BotProcess(discord, sqlite_url, tmp_path) as bot:
        await open_table(channel, "zanzi", *users, preset="court", stake=50)
        await play_table(channel, users, Random(1))
        assert is_over(channel)
        assert await bot.kill(signal.SIGTERM) == 0
        assert bot.errors == discord.unknown_routes == []


@pytest.mark.long
async def test_a_few_kills_lose_nothing(tmp_path):
    report = await play_through_kills(tmp_path, 3, Random(1), ROOMS[:2])
    assert report.faults == []
    assert report.counts["moves"] >= 2


async def test_a_staked_game_is_the_same_two_days_after_a_kill(discord, bot, sql, room):
    channel, users = room
    await open_table(channel, "ecarte", *users, stake=100)
    old_button = await next_tap(channel, users)
    await discord.until(lambda: sql("SELECT show_at FROM tables") == [(None,)])
    await discord.until(lambda: sql("SELECT 1 FROM notes WHERE key = 'alive'"))
    hands = [user.dm.board.alt for user in users]
    await bot.kill()
    # The process has the real clock, so it is the database that grows older.
    for table, columns in {
        "tables": ("due_at", "active_at"),
        "players": ("since", "deadline", "call_at", "remind_at"),
        "posts": ("sent_at",),
    }.items():
        sql(f"UPDATE {table} SET " + ", ".join(f"{c} = {c} - {2 * DAY}" for c in columns))
    sql(f"UPDATE notes SET value = value - {2 * DAY} WHERE key LIKE 'alive%'")
    alive = sql("SELECT value FROM notes WHERE key = 'alive'")
    await bot.start()
    await discord.until(lambda: sql("SELECT value FROM notes WHERE key = 'alive'") != alive)
    for user, hand in zip(users, hands, strict=True):
        asked = user.click(channel.board, channel.board.control("hand"))
        await asked.words()
        assert asked.shown[-1].alt == hand
    assert sql("SELECT entry FROM moves") == []
    assert sql("SELECT balance FROM accounts WHERE kind = 'escrow'") == [(200,)]
    before = sql("SELECT version FROM tables")
    answer = await old_button().words()
    assert "out of date" not in answer
    assert sql("SELECT version FROM tables") != before
    assert sql("SELECT entry FROM moves WHERE entry LIKE '%!%'") == []


async def test_a_duplicate_is_taken_up_after_a_kill_and_closes_after_another(
    discord, bot, sql, room
):
    channel, (alice, _) = room
    alice.slash(channel, "duplicate", game="yams")
    (call,) = await discord.until(channel.seen_by)
    await (begun := alice.click(call, call.control("deal"))).words()
    panel = begun.shown[-1]
    while not sql("SELECT 1 FROM moves"):
        await tap(alice, panel, Random(panel.edits)).words()
    await discord.until(lambda: sql("SELECT due_at = closes_at FROM duplicates") == [(1,)])
    await bot.kill()
    await bot.start()
    await (resumed := alice.click(call, call.control("deal"))).words()
    assert (resumed.shown[-1].table, resumed.shown[-1].alt) == (panel.table, panel.alt)
    await bot.kill()
    # The process has the real clock, so it is the database that grows older.
    sql(f"UPDATE duplicates SET closes_at = closes_at - {3 * DAY}, due_at = due_at - {3 * DAY}")
    await bot.start()
    await discord.until(lambda: call.deleted)
    assert ["Alice" in each.alt for each in channel.seen_by()] == [True]


async def test_sigterm_finishes_what_is_in_hand_and_turns_the_rest_away(discord, bot, sql, room):
    channel, users = room
    await open_table(channel, "dames", *users, stake=50)
    click, before = await next_tap(channel, users), channel.board.alt
    slow = discord.faults.plant("POST", "/interactions/*", hold=True)
    click()
    await discord.until(lambda: slow.hits)
    os.kill(bot.pid, signal.SIGTERM)
    answer = ""
    while "I am restarting" not in answer:
        answer = await users[0].slash(channel, "jetons balance").words()
    slow.release()
    await discord.until(lambda: bot.exit_code is not None)
    assert (bot.exit_code, bot.errors) == (0, [])
    assert channel.board.alt != before
    assert sql("SELECT count(*), show_at FROM moves, tables") == [(1, None)]


@pytest.mark.parametrize("stage", ["login", "gateway"])
async def test_sigterm_ends_a_bot_that_cannot_reach_discord(discord, sqlite_url, tmp_path, stage):
    silence = discord.faults.plant("GET", "/users/@me" if stage == "login" else "", hold=True)
    discord.gateway.open.clear()
    bot = BotProcess(discord, sqlite_url, tmp_path, warm=True)
    bot.launch()
    try:
        await discord.until(lambda: silence.hits or discord.gateway.calls)
        assert (await bot.kill(signal.SIGTERM), bot.errors) == (0, [])
    finally:
        await bot.kill()


@pytest.mark.parametrize(("code", "advice"), [(4004, "Reset Token"), (4011, "SHARD_COUNT")])
@pytest.mark.parametrize("when", ["resuming", "starting"])
async def test_a_gateway_that_refuses_the_bot_for_good_says_why(discord, bot, code, advice, when):
    discord.gateway.refusal = code
    if when == "resuming":
        await discord.gateway.drop()
    else:
        await bot.kill()
        bot.launch()
    await discord.until(lambda: bot.exit_code is not None)
    assert bot.exit_code == 1
    assert advice in bot.log.splitlines()[-1]
    assert "Traceback" not in bot.log


@pytest.mark.parametrize("edge", [True, False])
async def test_a_start_that_is_rate_limited_says_for_how_long(discord, sqlite_url, tmp_path, edge):
    discord.faults.plant("GET", "/users/@me", 429, retry_after=1790, edge=edge)
    bot = BotProcess(discord, sqlite_url, tmp_path, warm=True)
    bot.launch()
    await discord.until(lambda: bot.exit_code is not None)
    assert bot.exit_code == 1
    assert bot.log.endswith("Try again in 30 min.\n")


@pytest.mark.skipif(not hasattr(resource, "prlimit"), reason="only Linux limits another process")
async def test_a_full_disk_refuses_the_move_and_recovers(discord, bot, sql, room):
    channel, users = room
    await open_table(channel, "dames", *users, stake=50)
    click = await next_tap(channel, users)
    ((seed,),) = sql("SELECT seed FROM tables")
    usual = resource.prlimit(bot.pid, resource.RLIMIT_FSIZE)
    resource.prlimit(bot.pid, resource.RLIMIT_FSIZE, (0, usual[1]))  # no file takes another byte
    assert "I cannot save anything right now" in await click().words()
    assert sql("SELECT entry FROM moves") == []
    resource.prlimit(bot.pid, resource.RLIMIT_FSIZE, usual)
    before = channel.board.alt
    click()
    await discord.until(lambda: channel.board.alt != before)
    assert len(sql("SELECT entry FROM moves")) == 1
    assert sql("PRAGMA integrity_check") == [("ok",)]
    assert seed not in bot.log


async def test_no_token_and_no_seed_reaches_the_log(discord, bot, sql, room):
    """Even through errors that quote a request and a row."""
    channel, users = room
    await open_table(channel, "cochon", *users, stake=50)
    ((seed,),) = sql("SELECT seed FROM tables")
    click = await next_tap(channel, users)
    discord.faults.plant("POST", "/interactions/*", garble=True)
    edit = discord.faults.plant("PATCH", "/channels/*", garble=True)
    click()
    await discord.until(lambda: edit.hits and bot.log.count("cannot be shown") >= 2)
    sql(
        "CREATE TRIGGER quoting BEFORE UPDATE OF active_at ON tables "
        f"BEGIN SELECT RAISE(ABORT, 'Failing row contains ({seed})'); END"
    )
    await users[0].slash(channel, "pause").words()
    await bot.kill(signal.SIGTERM)
    assert "Failing row" in bot.log
    assert "/callback" in bot.log
    assert [each for each in (TOKEN, seed, *discord.interactions) if each in bot.log] == []
