"""From release 2 on, a release keeps more than games: see `scenes.Features`."""

import pytest

from bot.core.calendar import DAY
from data.models.tables import Status
from tests.releases.buttons import Fingers
from tests.releases.kept import RELEASES, read, upgraded
from tests.releases.scenes import SHORT

pytestmark = pytest.mark.usefixtures("database_url")  # so that they run on PostgreSQL too


@pytest.fixture(params=RELEASES[1:], ids=lambda folder: folder.name)
def folder(request):
    return request.param


@pytest.fixture
def kept(folder):
    return read(folder)["features"]


@pytest.fixture
async def fingers(folder, tmp_path, request):
    whole = read(folder)
    async with upgraded(folder, whole, tmp_path, request, later=600) as wire:
        yield Fingers(wire, whole)


@pytest.mark.long
async def test_every_kind_of_table_is_played_out_from_its_posted_buttons(fingers, kept):
    tables = {**kept["tables"], "practice": kept["practice"]}
    over = {name: await fingers.play_out(key) for name, key in tables.items()}
    assert {each.table for each in fingers.old} == set(tables.values())
    assert over["blitz"].pace.total
    assert over["robot"].has_robots
    assert over["guest"].table.has_guests
    assert over["group"].table.token_board
    assert over["teaching"].table.setup.teaching


async def test_a_conditional_move_answers_and_a_code_and_a_vacancy_give_seats(fingers, kept):
    planned, discord, store = kept["conditional"], fingers.discord, fingers.wire.store
    answered = await fingers.move(planned["table"], planned["if"])
    assert answered.match.record()["moves"] == [f"0 {planned['if']}", f"1 !ahead {planned['then']}"]
    guest, seeker, invitation = discord.user("Hugo"), discord.user("Inès"), kept["invitation"]
    await fingers.command(guest, guest.dm, "join", code=invitation["code"])
    await fingers.command(seeker, discord.channels[kept["hall"]], "find", game="marelle")
    for user, table_id in ((guest, invitation["table"]), (seeker, kept["vacancy"])):
        assert (await store.read(table_id)).seat_of(user.id) is not None


@pytest.mark.long
async def test_every_event_is_played_to_its_podium(fingers, kept):
    events = fingers.wire.services.tournaments
    pairings = [p for key in kept["events"].values() for p in (await events.read(key)).pairings]
    tables = [await fingers.wire.store.read(each.table) for each in pairings if each.table]
    under_way = {each.table.id for each in tables if each.playing}
    assert len(under_way) == len(kept["events"])
    for table_id in under_way:
        await fingers.move(table_id)
    assert {each.table for each in fingers.old} == under_way
    await fingers.finish_events(kept["server"])
    over = {name: await events.read(key) for name, key in kept["events"].items()}
    assert {name: each.status for name, each in over.items()} == dict.fromkeys(over, Status.OVER)
    assert sum(each.prize for each in over["knockout"].entrants) == 30


@pytest.mark.long
async def test_a_duplicate_and_a_challenge_of_the_day_are_played_out_and_ranked(fingers, kept):
    duplicates, (deal, puzzle) = fingers.wire.services.duplicates, kept["duplicates"]["tables"]
    await fingers.play_out(deal)
    solved = await fingers.play_out(puzzle, level=3)
    assert {each.table for each in fingers.old} == {deal, puzzle}
    channel = fingers.discord.channels[kept["duplicates"]["channel"]]
    await fingers.tick(DAY)
    for key, count in ((kept["duplicates"]["id"], 2), (solved.table.event_id, 1)):
        lines = (await duplicates.standings(key)).seen_by(None)
        assert [None in line.scores for line in lines] == [False] * count
    assert all(name in channel.seen_by()[-1].content for name in ("Alice", "Bob"))


async def test_a_lesson_goes_on_from_its_page(fingers, kept):
    learner = fingers.discord.users[kept["learner"]]
    while await fingers.turn_page(learner, SHORT):
        pass
    assert fingers.old[0].decision == f"{SHORT}/1"
    assert await fingers.wire.services.lessons.learnt(learner.id) == [SHORT]


async def test_bans_blocks_titles_trophies_and_pings_still_hold(fingers, kept):
    users, hall = fingers.discord.users, fingers.discord.channels[kept["hall"]]

    async def told(who, command, **options):
        return await (await fingers.command(users[kept[who]], hall, command, **options)).words()

    assert "Doyenne" in await told("titled", "profile")
    assert len(await fingers.wire.services.history.trophies(kept["server"], kept["champion"])) == 1
    refused = {
        "banned": {"game": SHORT},
        "blocked": {"game": SHORT, "with_": users[kept["blocker"]]},
        "excluded": {"game": "roulette"},
    }
    for who, request in refused.items():
        await told(who, "play", **request)
        assert await fingers.wire.store.of_member(kept[who]) == [], who
    await told("blocked", "play", game="halma")
    assert len(hall.pings(users[kept["pinged"]])) == 1
