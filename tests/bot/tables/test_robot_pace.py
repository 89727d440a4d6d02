import asyncio
from types import SimpleNamespace

import pytest

from bot.tables.robots import BEAT, BEATS, LONG_BEAT, RUSHED, Robots
from games import Match
from tests.support.hall import ALICE


@pytest.fixture
def pauses(monkeypatch):
    """Those of the robots alone: other modules sleep too."""
    asked = []

    async def note(seconds):
        asked.append(seconds)
        await asyncio.sleep(0)

    noting = SimpleNamespace(**vars(asyncio) | {"sleep": note})
    monkeypatch.setattr("bot.tables.robots.asyncio", noting)
    return asked


async def efforts_of_a_run(hall, monkeypatch, game, **request):
    """The effort behind each move, when seven robots play between two turns of a member."""
    robots, efforts = Robots(hall.store, processes=0, tempo=1), []

    async def think(match, seat, level):
        efforts.append(match.effort / Match.effort)
        return match.legal(seat)[0]

    monkeypatch.setattr(robots, "think", think)
    table = await hall.lobby(game, robots=True, players=8, level=3, **request)
    while len(efforts) <= BEATS:
        snapshot = await hall.read(table)
        if not snapshot.robot_to_move:
            await hall.play(table, ALICE, snapshot.match.legal(snapshot.seat_of(ALICE.id))[0])
        efforts.clear()
        await robots.play(table)
    assert (await hall.read(table)).match.effort == Match.effort
    return efforts


@pytest.mark.parametrize("pace", ["live", "daily"])
async def test_a_long_run_of_robots_thinks_less_after_its_first_moves(
    hall, monkeypatch, pauses, pace
):
    efforts = await efforts_of_a_run(hall, monkeypatch, "polignac", pace=pace)
    assert efforts == pytest.approx([1] * BEATS + [RUSHED] * (len(efforts) - BEATS))


async def test_with_hidden_hands_even_the_rest_of_a_run_takes_a_full_beat(
    hall, monkeypatch, pauses
):
    await efforts_of_a_run(hall, monkeypatch, "polignac", pace="live")
    assert pauses[-BEATS - 1 :] == [LONG_BEAT] * (BEATS + 1)


async def test_at_no_pace_does_the_length_of_a_thought_tell_of_a_hand(hall, monkeypatch, pauses):
    await efforts_of_a_run(hall, monkeypatch, "polignac", pace="free")
    assert set(pauses) == {LONG_BEAT}


async def test_with_nothing_hidden_the_rest_of_a_run_lands_at_once(hall, monkeypatch, pauses):
    await efforts_of_a_run(hall, monkeypatch, "yams", pace="live")
    assert pauses[-BEATS - 1 :] == [BEAT] * BEATS + [0]
