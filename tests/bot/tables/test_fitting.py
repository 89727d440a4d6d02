"""The form that a game takes at its table's pace."""

import pytest

from bot.events import planning
from bot.tables import opening, rematches
from bot.tables.actions import moves
from bot.tables.lobby import settings
from data.models.tables import Place
from games import CATALOG
from tests.support.hall import ALICE, BOB, GUILD, refused

SHORT = {"cible": "10", "donnes": "3"}


async def options(hall, table):
    return (await hall.read(table)).table.setup.options


@pytest.mark.parametrize(
    ("game", "asked", "expected"),
    [
        ("polignac", {"pace": "daily"}, SHORT),
        ("polignac", {"pace": "free"}, SHORT),
        ("polignac", {"pace": "relaxed"}, {}),
        ("polignac", {"pace": "slow", "options": "cible=50"}, {"cible": "50"}),
        ("polignac", {"pace": "slow", "robots": True}, {}),
        ("roulette", {"pace": "slow"}, {}),
        ("echecs", {"pace": "slow"}, {}),
        ("yams", {"pace": "slow"}, {"simultane": "oui"}),
        ("yams", {"pace": "slow", "players": 1}, {}),
    ],
)
async def test_a_game_is_fitted_where_members_will_wait_days_for_each_other(
    hall, game, asked, expected
):
    assert await options(hall, await hall.lobby(game, **asked)) == expected


async def test_house_rules_choose_too_and_a_tournament_is_fitted(hall):
    await hall.set_server(pace="daily", house_rules={"polignac": {"donnes": "8"}})
    assert await options(hall, await hall.lobby("polignac")) == {"donnes": "8"}
    request = opening.Request(CATALOG["piquet"], players=8)
    event = await planning.announce(
        hall.storage, Place(GUILD, 9), ALICE, request, planning.Formula()
    )
    assert event.options == {"donnes": "2"}


async def test_the_form_follows_the_pace_until_the_opener_chooses(hall):
    table = await hall.lobby("polignac", pace="live")
    await hall.join(table, BOB)

    async def after(setting, value):
        await hall.do(table, settings.change, ALICE, setting, value)
        await hall.restart()
        return await options(hall, table)

    assert await after("pace", "daily") == SHORT
    assert (await hall.read(table)).table.awaited == [BOB.id]
    assert await after("pace", "live") == {}
    assert await after("pace", "slow") == SHORT
    assert (
        await after("preset", "-")
        == await after("pace", "daily")
        == {"cible": "50", "donnes": "100"}
    )
    assert await after("preset", "court") == await after("pace", "live") == SHORT


async def test_one_option_changed_in_a_short_form_keeps_the_others(hall):
    table = await hall.lobby("polignac", pace="daily")
    await hall.do(table, settings.set_option, ALICE, "donnes", "5")
    assert await options(hall, table) == {"cible": "10", "donnes": "5"}


@pytest.mark.parametrize(("chosen", "expected"), [({}, {"donnes": "2"}), ({"cible": "100"},) * 2])
async def test_a_rematch_of_a_whole_game_is_short_unless_that_was_chosen(hall, chosen, expected):
    table, _ = await hall.open("piquet", ALICE, BOB, pace="live")
    async with hall.store.changing(table) as tx:  # as tables of release 1 are
        tx.table.setup.pace, tx.table.setup.options = "daily", chosen
    await hall.leave(table, BOB)
    last = await hall.read(table)
    await rematches.take_up(hall.store, last, ALICE)
    rematch = await rematches.take_up(hall.store, last, BOB)
    assert rematch.started
    assert rematch.table.setup.options == expected


async def test_a_plan_has_a_limit_and_outlives_a_restart(hall):
    table, seated = await hall.open("bataille-navale", ALICE, BOB, pace="daily")
    snapshot = await hall.play_on(table, 1)
    while snapshot.match.in_private:
        snapshot = await hall.play_on(table, 1)
    ids, decision = list(snapshot.premoves(1)), snapshot.match.decision(1)
    for control in (ids[0], *ids[:9]):
        await hall.do(table, moves.preselect, seated[1], decision, control)
    async with refused("tables.plan_full"):
        await hall.do(table, moves.preselect, seated[1], decision, ids[9])
    await hall.do(table, moves.preselect, seated[1], decision, moves.DROP + ids[1])
    await hall.restart()
    assert [choice.id for choice in (await hall.read(table)).plan(1)] == [ids[0], *ids[2:9]]
