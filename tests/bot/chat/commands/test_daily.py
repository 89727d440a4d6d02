"""The daily puzzle: one start for all, one private attempt, and nothing open before tomorrow."""

import asyncio
import json

import pytest

from bot.chat.messages.custom_id import CustomId
from bot.club import fairness
from bot.core.calendar import DAY, day_of
from bot.events import daily
from bot.members import privacy
from bot.members.privacy import my_data
from bot.tables.actions import moves, requests
from data.models.tables import Place
from games import CATALOG
from tests.support.hall import ALICE, BOB, CHLOE, DAN, GUILD, refused
from tests.support.world import control, plain, said

HERE = Place(GUILD, 1)
every_puzzle = pytest.mark.parametrize("game", daily.GAMES, ids=lambda game: game.id)


def test_the_puzzles_are_the_solo_games():
    assert {"solitaire", "taquin"} <= {game.id for game in daily.GAMES}


@every_puzzle
async def test_a_server_has_one_start_a_day_and_each_member_one_attempt(hall, game):
    first = await daily.attempt(hall.store, HERE, ALICE, game)
    await hall.leave(first.table.id, ALICE)
    await hall.restart()
    await hall.set_server(house_rules={game.id: {"annulations": "0"}})
    second = await daily.attempt(hall.store, Place(GUILD, 2), BOB, game)
    assert second.match.state == first.match.state
    assert (await daily.attempt(hall.store, HERE, ALICE, game)).table.id == first.table.id
    elsewhere = await daily.attempt(hall.store, Place(GUILD + 1, 3), ALICE, game)
    await hall.wait(DAY / 2)
    assert not (await hall.read(second.table.id)).table.running
    tomorrow = await daily.attempt(hall.store, HERE, ALICE, game)
    assert len({each.match.text(0) for each in (first, elsewhere, tomorrow)}) == 3


@every_puzzle
async def test_an_attempt_has_no_hint_of_either_kind(hall, game):
    snapshot = await daily.attempt(hall.store, HERE, ALICE, game)
    assert not requests.may_hint(snapshot)
    assert "indice" not in snapshot.match.legal(0)
    async with refused("puzzles.no_hints"):
        await hall.play(snapshot.table.id, ALICE, "hint")


def solution(snapshot):
    match, found = snapshot.match.copy(), []
    while match.waiting:
        found.append(match.robot_move(0, 3))
        match.play(0, found[-1])
    return found


async def solve(hall, snapshot, person, steps):
    async with hall.store.changing(snapshot.table.id) as tx:
        for move in steps:
            await moves.play(tx, person, move)


async def test_solvers_rank_by_score_then_time_and_only_within_the_day(hall):
    game, today = CATALOG["taquin"], day_of(hall.now)
    tables = {p: await daily.attempt(hall.store, HERE, p, game) for p in (ALICE, BOB, CHLOE, DAN)}
    steps = solution(tables[ALICE])
    cells = tables[ALICE].match.state.tray.cells
    there_and_back = [str(cells[cells.index(0) ^ 1])] * 2
    for person, detour in ((CHLOE, there_and_back), (BOB, []), (ALICE, [])):
        hall.now += 60
        await solve(hall, tables[person], person, [*detour, *steps])
    hall.now += DAY  # no tick has closed Dan's attempt
    await solve(hall, tables[DAN], DAN, steps)
    ranking = await daily.ranking(hall.storage, GUILD, today, game)
    assert [(n, each.name) for n, each in ranking.solved] == [
        (1, "Bob"),
        (2, "Alice"),
        (3, "Chloé"),
    ]


async def test_an_attempt_is_private_and_its_seed_record_and_replay_open_the_next_day(world):
    alice, bob = world.alice, world.bob
    await bob.slash(world.channel, "puzzle")
    await world.press(bob, world.latest(bob), "attempt", "solitaire")
    table_id = CustomId.parse(control(world.latest(bob), "more")).table
    snapshot = await world.store.read(table_id)
    assert not control(world.latest(bob), "hint")
    assert not await world.running()
    await world.restart()
    for move in solution(snapshot):
        await world.tap_move(bob, move, lambda: world.latest(bob))
    ending = world.latest(bob)
    assert "solved" in ending.content
    assert not control(ending, "rematch")
    assert "stay secret" in said(await world.press(bob, ending, "export"))
    await bob.slash(world.channel, "replay")
    listed = world.latest(bob)
    assert "stay secret" in said(await world.choose(bob, listed, "replay", None, table_id))
    await alice.slash(world.channel, "replay")
    await world.press(alice, world.latest(alice), "replays")
    assert not control(world.latest(alice), "replay")
    await alice.slash(world.channel, "puzzle")
    assert "🥇 Bob" in plain(world.latest(alice).content)
    assert world.public() == []
    assert snapshot.table.seed not in str(world.written())
    assert "solved" in str(world.written())

    await world.wait(DAY)
    await alice.slash(world.channel, "puzzle")
    assert "Bob" not in world.latest(alice).content
    await world.press(alice, world.latest(alice), "puzzles")
    await world.choose(alice, world.latest(alice), "replay", None, table_id)
    await world.press(alice, world.latest(alice), "export")
    record = json.loads(world.picture(world.latest(alice)))
    assert record["seed"] == snapshot.table.seed
    assert fairness.verify(record)


async def test_an_export_holds_an_attempt_s_moves_only_from_the_next_day(hall):
    snapshot = await daily.attempt(hall.store, HERE, ALICE, CATALOG["taquin"])
    move = snapshot.match.legal(0)[0]
    await hall.play(snapshot.table.id, ALICE, move)
    await hall.leave(snapshot.table.id, ALICE)
    exported = []
    for _ in range(2):
        _, file = await my_data(hall.storage, ALICE.id, 10**6)
        exported.append(json.loads(file)["tables"][0]["my_moves"])
        hall.now += DAY
    assert exported[0] is None
    assert exported[1][0] == move


async def test_erasing_one_s_data_gives_no_second_attempt(hall):
    game = CATALOG["taquin"]
    await daily.attempt(hall.store, HERE, ALICE, game)
    await privacy.erase(
        hall.services.members,
        hall.store,
        hall.services.tournaments,
        ALICE.id,
        lambda _: asyncio.sleep(0),
    )
    assert (await daily.ranking(hall.storage, GUILD, day_of(hall.now), game)).attempts == []
    async with refused("daily.one_attempt"):
        await daily.attempt(hall.store, HERE, ALICE, game)
    hall.now += DAY
    assert (await daily.attempt(hall.store, HERE, ALICE, game)).playing


async def test_commands_find_an_attempt_in_a_channel_with_no_table(world):
    bob = world.bob
    await bob.slash(world.channel, "puzzle")
    await world.press(bob, world.latest(bob), "attempt", "solitaire")
    snapshot = await world.store.read(CustomId.parse(control(world.latest(bob), "more")).table)
    move = snapshot.match.legal(0)[0]
    await bob.slash(world.channel, "move", move=move)
    assert (await world.store.read(snapshot.table.id)).match.record()["moves"] == [f"0 {move}"]
    assert "No table" in said(await world.dan.slash(world.channel, "move", move=move))
    await world.press(bob, (await bob.slash(world.channel, "leave")).response.message, "quit")
    assert not (await world.store.read(snapshot.table.id)).table.running
    assert world.public() == []
