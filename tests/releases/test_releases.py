"""What each release stored and posted still opens, and plays on. Its folder is never rewritten."""

import pytest

from bot.chat import commands
from bot.chat.interactions.router import VERBS
from bot.chat.messages.custom_id import CustomId
from bot.club.study import fairness
from data.models.club import Measure
from data.models.days import Calendar
from tests.releases.buttons import Fingers, press
from tests.releases.kept import RELEASES, read, upgraded

# A board, hands by DM, dice and the casino. `make soak` plays every game out.
PLAYED_OUT = ("loup-et-agneaux", "ecarte", "zanzi", "sept")
pytestmark = pytest.mark.usefixtures("database_url")  # so that they run on PostgreSQL too


@pytest.fixture(params=RELEASES, ids=lambda folder: folder.name)
def folder(request):
    return request.param


@pytest.fixture
def kept(folder):
    return read(folder)


@pytest.fixture
async def wire(folder, kept, tmp_path, request):
    async with upgraded(folder, kept, tmp_path, request) as running:
        yield running


def test_the_first_release_kept_a_table_of_each_of_its_games():
    tables = read(RELEASES[0])["tables"]
    assert len({table["game"] for table in tables}) == 52


def test_every_posted_button_is_still_served(kept):
    commands.load()
    posted = {custom_id for *_, custom_ids in kept["messages"] for custom_id in custom_ids}
    assert {CustomId.parse(custom_id).verb for custom_id in posted} <= set(VERBS)


async def test_every_table_plays_on_from_a_posted_button(wire, kept):
    for table in kept["tables"]:
        before = (await wire.store.read(table["id"])).match
        await wire.settle(press(wire.discord, table["tap"]))
        after = (await wire.store.read(table["id"])).match
        assert after.record()["moves"] == before.record()["moves"] + table["lines"], table["game"]


@pytest.mark.long
async def test_games_are_played_to_their_end_and_paid(wire, kept, request):
    fingers, every = Fingers(wire, kept), request.config.getoption("--soak") > 1
    tables = {each["game"]: each for each in kept["tables"]}
    for table in map(tables.__getitem__, tables if every else PLAYED_OUT):
        await fingers.press(table["tap"])
        at = await fingers.play_out(table["id"])
        fairness.verify(fairness.published_record(at, wire.now))
        assert table["id"] in [each.table for each in fingers.old]
        purses = [await wire.balance(wire.discord.users[each]) for each in at.humans.values()]
        if at.table.setup.stake:
            assert sum(purses) == 1000 * len(purses), table["game"]
            assert at.outcome.drawn or purses[at.outcome.winners[0]] > 1000, table["game"]
        elif at.for_jetons:
            assert purses == [1000 + at.outcome.jetons[seat] for seat in at.humans], table["game"]


async def test_wallets_finished_games_and_lobbies_are_as_they_were(wire, kept):
    for user_id, balance in kept["wallets"]:
        assert await wire.balance(wire.discord.users[user_id]) == balance
    finished = await wire.store.read(kept["finished"]["table"])
    fairness.verify(fairness.published_record(finished, wire.now))
    assert [finished.humans[seat] for seat in finished.match.outcome.winners] == [
        kept["finished"]["winner"]
    ]
    newcomer, lobby = wire.discord.user("Gaby"), wire.discord.channels[kept["lobby"]["channel"]]
    table_id, fingers = lobby.messages[kept["lobby"]["message"]].table, Fingers(wire, kept)
    await fingers.press(fingers.posted(newcomer.id, "join", table_id))
    assert (await wire.store.read(table_id)).seat_of(newcomer.id) is not None


async def test_a_sitting_left_open_counts_from_the_first_tick(wire, kept):
    await wire.wait(5)
    nets = {}
    for table in kept["tables"]:
        at = await wire.store.read(table["id"])
        if at.match.is_open and at.for_jetons:
            scores = at.game.scores(at.match.state)
            nets |= {
                (at.table.club_id, user, at.game.id): scores[s] for s, user in at.humans.items()
            }
    assert any(nets.values())
    for (club_id, user_id, game), net in nets.items():
        _, totals, _ = await wire.services.history.career(club_id, user_id, user_id, 0)
        assert sum(each.jetons for each in totals if each.game == game) == net


async def test_a_rated_game_counts_in_its_month_and_is_crowned(wire, kept):
    table, winner = await wire.store.stored(kept["finished"]["table"]), kept["finished"]["winner"]
    history, club_id = wire.services.history, table.club_id
    month = Calendar().month_at(table.clock.active_at)
    for game, measure in (("", Measure.WINS), (table.game, Measure.JETONS)):
        monthly, ever = [
            await history.ranking(club_id, game, p, measure, 0, 9) for p in (month.number, 0)
        ]
        assert monthly.top == ever.top != []
    await wire.wait(max(0, month.end - wire.now) + 90)
    await wire.bot.event_publisher.jobs.idle()
    assert [(t.month, t.place) for t in await history.trophies(club_id, winner)] == [
        (month.number, 1)
    ]
