"""The challenges of the day: one start for a server, one attempt each, and streaks."""

import pytest

from bot.core.calendar import DAY
from bot.events.duplicates import attempts, daily
from bot.tables.actions import requests
from data.members import aliases
from data.models.tables import Place
from tests.support.hall import ALICE, BOB, CHLOE, DAN, GUILD, NOON, refused
from tests.support.scenarios.duplicates import challenge, play_out
from tests.support.scenarios.moderation import erase

TODAY = NOON // DAY


def test_each_day_has_two_puzzles_a_yams_and_a_deal_of_a_game_that_changes():
    days = [{game.id for game in daily.games_of(day).values()} for day in range(3)]
    assert set.intersection(*days) == {"solitaire", "taquin", "yams"}
    assert set.union(*days) - set.intersection(*days) == {"whist", "manille", "piquet"}


@pytest.mark.parametrize("name", daily.ROTAS)
async def test_a_server_has_one_start_a_day_and_each_member_one_attempt(hall, name):
    first = await challenge(hall, ALICE, name)
    assert not requests.may_hint(first)
    assert "indice" not in first.match.legal(0)
    assert (await challenge(hall, ALICE, name)).table.id == first.table.id
    await hall.leave(first.table.id, ALICE)
    await hall.restart()
    await hall.set_server(house_rules={"taquin": {"taille": "3"}, "yams": {"grille": "courte"}})
    second = await challenge(hall, BOB, name, Place(GUILD, 2))
    assert second.match.state == first.match.state
    with pytest.raises(attempts.NothingToPlay):
        await challenge(hall, ALICE, name)
    elsewhere = await challenge(hall, ALICE, name, Place(GUILD + 1, 3))
    await hall.wait(DAY / 2)
    assert not (await hall.read(second.table.id)).table.running
    tomorrow = await challenge(hall, ALICE, name)
    assert len({each.table.seed for each in (first, elsewhere, tomorrow)}) == 3


async def test_solvers_rank_by_score_then_time_and_only_within_the_day(hall):
    tables = {
        person: await challenge(hall, person, "taquin") for person in (ALICE, BOB, CHLOE, DAN)
    }
    cells = tables[ALICE].match.state.tray.cells
    there_and_back = [str(cells[cells.index(0) ^ 1])] * 2
    for person, detour in ((CHLOE, there_and_back), (BOB, []), (ALICE, [])):
        hall.now += 60
        await play_out(hall.services, tables[person].table.id, 3, detour)
    hall.now += DAY  # no tick has closed Dan's attempt
    assert (await play_out(hall.services, tables[DAN].table.id, 3)).outcome.winners
    ranked = (await daily.of_day(hall.storage, GUILD, TODAY))["taquin"].seen_by(None)
    assert [(line.place, line.name, line.scored) for line in ranked] == [
        (1, "Bob", True),
        (2, "Alice", True),
        (3, "Chloé", True),
        (4, "Dan", False),
    ]


async def test_a_streak_counts_the_days_in_a_row_with_a_challenge_seen_through(hall):
    streaks = []
    for deed in ("play", "play", "give up", "play", "play", "nothing", "nothing"):
        if deed != "nothing":
            table_id = (await challenge(hall, ALICE, "solitaire")).table.id
            await (
                play_out(hall.services, table_id, 3)
                if deed == "play"
                else hall.leave(table_id, ALICE)
            )
        streaks.append(await daily.streak(hall.storage, GUILD, ALICE.id, hall.now // DAY))
        hall.now += DAY
    assert streaks == [1, 2, 2, 1, 2, 2, 0]  # it stands for as long as the day could still count
    assert await daily.streak(hall.storage, GUILD + 1, ALICE.id, TODAY) == 0


@pytest.mark.parametrize(
    ("outages", "expected"), [([2 * DAY], 2), ([DAY / 4], 1), ([9 * DAY, -9 * DAY], 1)]
)
async def test_a_day_that_ends_in_an_outage_breaks_no_streak(hall, outages, expected):
    await play_out(hall.services, (await challenge(hall, ALICE, "taquin")).table.id, 3)
    await hall.wait(DAY)
    for seconds in outages:
        await hall.restart(down_for=seconds)
    await hall.wait(2 * DAY - sum(outages))
    await play_out(hall.services, (await challenge(hall, ALICE, "taquin")).table.id, 3)
    assert await daily.streak(hall.storage, GUILD, ALICE.id, hall.now // DAY) == expected


async def test_erasing_one_s_data_gives_no_second_attempt_and_bars_no_other(hall):
    await challenge(hall, ALICE, "taquin")
    await erase(hall, ALICE)
    assert (await daily.of_day(hall.storage, GUILD, TODAY))["taquin"].attempts == []
    async with refused("duplicate.one_attempt"):
        await challenge(hall, ALICE, "taquin")
    assert (await challenge(hall, ALICE, "grid")).playing
    hall.now += DAY
    assert (await challenge(hall, ALICE, "taquin")).playing


async def test_whoever_release_1_kept_from_the_day_s_puzzles_is_still_kept_from_them(hall):
    async with hall.storage.writing() as db:
        await aliases.keep_excluded(db, ALICE.id, hall.now + 60, "/puzzles")
    async with refused("duplicate.one_attempt"):
        await challenge(hall, ALICE, "taquin")
