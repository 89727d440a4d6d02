"""What a table may put at risk, and that nobody is bound by terms that they did not see."""

import zlib
from dataclasses import replace

import pytest

from bot.events import planning
from bot.tables import rematches
from bot.tables.actions import requests
from bot.tables.lobby import seating
from bot.tables.opening import Request
from bot.tables.terms import Terms, at_risk
from data.models.tables import Place
from games import CATALOG
from games.core import Options
from tests.support.hall import ALICE, BOB, CHLOE, DAN, GUILD, PEOPLE, refused

MATE_IN_ONE = "6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1"
MATED = "R5k1/5ppp/8/8/8/8/8/4K3 b - - 1 1"
CHANGES = [
    {"rated": True},
    {"pace": "live"},
    {"stake": 900},
    {"counters": True},
    {"options": dict(CATALOG["carres"].presets["court"])},
]


async def amend(hall, table, opener=ALICE, **changes):
    async with hall.store.changing(table) as tx, seating.amending(tx, opener):
        for name, value in changes.items():
            setattr(tx.table.setup, name, value)


async def remove(hall, table, name, opener=ALICE):
    async with hall.store.changing(table) as tx, seating.amending(tx, opener):
        await seating.remove(tx, name)


async def awaited(hall, table):
    return [player.name for player in (await hall.read(table)).table.players if player.invited]


@pytest.mark.parametrize(
    ("game", "options", "changes", "jetons", "rated"),
    [
        ("dames", {}, {}, 50, True),
        ("dames", {}, {"rated": False}, 50, False),
        ("dames", {}, {"counters": True}, 0, True),
        ("dames", {}, {"robots": True}, 0, False),
        ("dames", {}, {"in_club": False}, 0, False),
        ("dames", {"position": "W:W31-50:B1"}, {}, 0, False),
        ("echecs", {"position": MATE_IN_ONE}, {}, 0, False),
        ("oie", {}, {}, 50, False),
        ("yams", {}, {"players": 1}, 0, False),
        ("roulette", {"cave": "300"}, {"stake": 0}, 300, False),
    ],
)
def test_what_is_at_risk(game, options, changes, jetons, rated):
    game = CATALOG[game]
    terms = Terms(game, Options.read(game.options, options), "live", 2, stake=50)
    risk = at_risk(replace(terms, **changes))
    assert (risk.jetons, risk.rated) == (jetons, rated)


async def test_a_set_position_moves_no_rating(hall):
    table, (white, _) = await hall.open("echecs", ALICE, BOB, options=f"position={MATE_IN_ONE}")
    await hall.play(table, white, "a1a2")
    await hall.play_on(table, 1)
    tx = await hall.leave(table, white)
    assert tx.match.outcome.winners == (1,)
    assert [player.rating for player in tx.table.players] == [None, None]


@pytest.mark.parametrize("by_house_rule", [False, True])
async def test_no_jetons_go_on_a_set_position(hall, by_house_rule):
    typed = "" if by_house_rule else f"position={MATE_IN_ONE}"
    if by_house_rule:
        await hall.set_server(house_rules={"echecs": {"position": MATE_IN_ONE}})
    async with refused("tables.no_stake_on_position"):
        await hall.lobby("echecs", stake=500, options=typed)
    request = Request(CATALOG["echecs"], options=typed)
    for formula in (planning.Formula(fee=10), planning.Formula(donation=10)):
        async with refused("tables.no_stake_on_position"):
            await planning.announce(hall.storage, Place(GUILD, 9), ALICE, request, formula)
    free = await planning.announce(
        hall.storage, Place(GUILD, 9), ALICE, request, planning.Formula()
    )
    assert not at_risk(planning.terms_of(free)).rated


async def test_a_rematch_cannot_be_rigged_with_a_position(hall):
    table, _ = await hall.open("echecs", ALICE, BOB, stake=500)
    last = await hall.leave(table, BOB)
    following = (await rematches.take_up(hall.store, last, ALICE)).table.id
    async with refused("tables.no_stake_on_position"):
        await amend(hall, following, options={"position": MATE_IN_ONE})
    async with refused("core.position_is_over"):
        await amend(hall, following, stake=0, options={"position": MATED})
    await amend(hall, following, stake=0, options={"position": MATE_IN_ONE})
    async with refused("tables.new_terms"):
        await rematches.take_up(hall.store, last, BOB)


async def test_a_position_that_is_over_opens_no_table(hall):
    async with refused("core.position_is_over"):
        await hall.lobby("dames", options="position=W:W6:B1")


@pytest.mark.parametrize("change", CHANGES, ids=lambda change: next(iter(change)))
async def test_any_change_of_terms_needs_a_new_yes(hall, change):
    table = await hall.lobby("carres", pace="slow")
    await amend(hall, table, rated=False)
    await hall.join(table, BOB)
    seen = (await hall.read(table)).terms.mark
    await amend(hall, table, **change)
    async with refused("tables.awaiting"), hall.store.changing(table) as tx:
        await seating.begin(tx, ALICE, tx.terms.mark)
    for person in (BOB, CHLOE):
        async with refused("tables.new_terms"), hall.store.changing(table) as tx:
            await seating.join(tx, person, seen)
    await hall.join(table, BOB)
    async with refused("tables.new_terms"), hall.store.changing(table) as tx:
        await seating.begin(tx, ALICE, seen)
    async with hall.store.changing(table) as tx:
        await seating.begin(tx, ALICE, tx.terms.mark)
    assert tx.playing


async def test_a_robot_asks_nobody_as_it_comes_and_everybody_as_it_goes(hall):
    table = await hall.lobby("whist", stake=200)
    seen = (await hall.read(table)).terms.mark
    async with hall.store.changing(table) as tx:
        await seating.add_robot(tx, ALICE)
        await seating.join(tx, BOB, seen)
    await amend(hall, table, level=3)
    assert await awaited(hall, table) == []
    await remove(hall, table, tx.names[1])
    assert await awaited(hall, table) == ["Bob"]


async def test_known_sides_go_back_to_the_lot_when_a_seat_is_freed(hall):
    table, _ = await hall.open("whist", *PEOPLE)
    await hall.store.close_early(table)
    for person in (ALICE, BOB):
        following = await rematches.take_up(hall.store, await hall.read(table), person)
    assert following.terms.sides_known
    assert not (await hall.leave(following.table.id, DAN)).terms.sides_known
    assert sorted(await awaited(hall, following.table.id)) == ["Bob", "Chloé"]


async def test_the_first_releases_button_holds_until_a_term_changes(hall):
    table = await hall.lobby("carres", stake=10)
    posted = f"10/{zlib.crc32(repr(('live', [])).encode()):x}"
    async with hall.store.changing(table) as tx:
        await seating.join(tx, BOB, posted)
    await amend(hall, table, rated=False)
    async with refused("tables.new_terms"), hall.store.changing(table) as tx:
        await seating.join(tx, BOB, posted)


async def test_robots_at_the_casino_are_seated_and_cost_nothing(hall):
    table = await hall.lobby("roulette", robots=True, level=1, options="banque=maison")
    await hall.play(table, ALICE, "17 tout", "confirme")
    snapshot = await hall.play_on(table, 3)
    assert [bool(player.level) for player in snapshot.table.players].count(True) == 2
    assert await hall.balances(ALICE) == [1000]
    last = await hall.leave(table, ALICE) if snapshot.playing else snapshot
    assert not last.playing
    again = await rematches.take_up(hall.store, last, ALICE)
    assert (again.playing, again.has_robots, again.for_jetons) == (True, True, False)
    alone = await hall.read(await hall.lobby("roulette", robots=True, players=1))
    assert (alone.playing, alone.for_jetons) == (True, False)


async def test_a_guest_is_invited_to_a_table_that_the_house_banks(hall):
    await hall.wallets.give(BOB.id, CHLOE.id, 960)
    table = await hall.lobby("passe-monegasque", guests=(BOB,), options="banque=maison")
    assert await awaited(hall, table) == ["Bob"]
    await hall.join(table, BOB)
    snapshot = await hall.read(table)
    assert (snapshot.match.is_open, sorted(snapshot.names)) == (True, ["Alice", "Bob"])
    assert await hall.balances(ALICE, BOB) == [900, 0]


@pytest.mark.parametrize("how", ["leave", "time"])
@pytest.mark.parametrize(("game", "players"), [("echecs", 2), ("dames", 2), ("carres", 3)])
async def test_a_game_of_skill_is_called_off_until_each_side_has_moved(hall, game, players, how):
    table, seated = await hall.open(game, *PEOPLE[:players], stake=100)
    snapshot = await hall.play_on(table, players - 1)
    if how == "leave":
        await hall.leave(table, seated[snapshot.match.waiting[0]])
    else:
        await hall.wait(180)
    snapshot = await hall.read(table)
    assert snapshot.match.outcome.reason.key == "core.called_off"
    assert [player.rating for player in snapshot.table.players] == [None] * players
    assert await hall.balances(*seated) == [1000] * players


@pytest.mark.parametrize(("game", "moves"), [("echecs", 2), ("ecarte", 0), ("yams", 0)])
async def test_leaving_loses_once_each_has_moved_or_anything_was_dealt(hall, game, moves):
    table, _ = await hall.open(game, ALICE, BOB, stake=100)
    await hall.play_on(table, moves)
    tx = await hall.leave(table, BOB)
    assert await hall.balances(ALICE, BOB) == [1100, 900]
    assert tx.table.players[tx.seat_of(BOB.id)].rating_change < 0


async def test_a_draw_agreed_before_any_move_is_not_rated(hall):
    table, seated = await hall.open("echecs", ALICE, BOB)
    for person in seated:
        tx = await hall.do(table, requests.offer_draw, person)
    assert tx.match.outcome.drawn
    assert [player.rating for player in tx.table.players] == [None, None]


@pytest.mark.parametrize("how", ["leave", "time"])
async def test_the_last_one_standing_takes_the_stakes(hall, how):
    table, _ = await hall.open("yams", ALICE, BOB, CHLOE, stake=300)
    for person in (ALICE, BOB, CHLOE)[: 3 if how == "leave" else 2]:
        await hall.leave(table, person)
    for _ in range(8):
        await hall.wait(180)
    assert await hall.balances(ALICE, BOB, CHLOE) == [700, 700, 1600]
