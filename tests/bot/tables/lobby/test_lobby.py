from dataclasses import replace

import pytest

from bot.core import limits
from bot.tables import opening, rematches
from bot.tables.lobby import seating, settings
from bot.tables.paces import PACES
from data.models.tables import Place, Status
from games import CATALOG
from tests.support.hall import ALICE, BOB, CHLOE, DAN, GUILD, PEOPLE, refused


async def test_a_full_lobby_starts_by_itself_and_turns_others_away(hall):
    table = await hall.lobby("dames")
    await hall.join(table, BOB)
    assert (await hall.read(table)).playing
    async with refused("tables.already_started"):
        await hall.join(table, CHLOE)


async def test_only_the_opener_starts_and_only_with_enough_players(hall):
    table = await hall.lobby("sept-familles")
    async with refused("tables.not_enough"), hall.store.changing(table) as tx:
        await seating.begin(tx, ALICE, tx.terms.mark)
    await hall.join(table, BOB)
    async with refused("tables.opener_only"), hall.store.changing(table) as tx:
        await seating.begin(tx, BOB, tx.terms.mark)
    async with hall.store.changing(table) as tx:
        await seating.begin(tx, ALICE, tx.terms.mark)
    assert tx.match.players == 2


async def test_a_challenge_keeps_the_seat_for_its_guest(hall):
    table = await hall.lobby("yams", guests=(BOB,))
    async with refused("tables.reserved"):
        await hall.join(table, CHLOE)
    await hall.join(table, BOB)
    assert sorted((await hall.read(table)).names) == ["Alice", "Bob"]
    assert (await hall.read(table)).playing


async def test_the_lobby_passes_to_the_next_member_then_closes(hall):
    table = await hall.lobby("yams")
    await hall.join(table, BOB)
    assert (await hall.leave(table, ALICE)).table.opener_id == BOB.id
    assert (await hall.leave(table, BOB)).table.status is Status.CANCELLED


async def test_an_idle_lobby_closes_and_frees_its_channel(hall):
    place = Place(GUILD, 99)
    table = await hall.lobby("dames", place=place)
    await hall.wait(PACES["live"].lobby - 1)
    async with refused("tables.busy"):
        await hall.lobby("yams", BOB, place)
    await hall.wait(1)
    assert (await hall.read(table)).table.status is Status.CANCELLED
    assert (await hall.read(await hall.lobby("yams", BOB, place))).table.running


async def test_seats_are_drawn_by_lot_but_partners_sit_together(hall):
    seatings = set()
    for _ in range(6):
        table = await hall.lobby("whist")
        await hall.join(table, ALICE, team=0)
        await hall.join(table, BOB, team=0)
        async with refused("tables.team_full"):
            await hall.join(table, CHLOE, team=0)
        await hall.join(table, CHLOE)
        await hall.join(table, DAN)
        names = (await hall.read(table)).names
        assert abs(names.index("Alice") - names.index("Bob")) == 2
        seatings.add(names)
    assert len(seatings) > 2


async def test_a_rematch_keeps_the_terms_and_turns_the_seats(hall):
    table, seated = await hall.open("yams", *PEOPLE[:3], stake=30, preset="court", pace="free")
    last = await hall.play_on(table)
    async with refused("tables.rematch_for_players"):
        await rematches.take_up(hall.store, last, DAN)
    for person in seated:
        following = await rematches.take_up(hall.store, last, person)
    assert following.playing
    assert following.names == (*last.names[1:], last.names[0])
    assert (following.options, following.table.setup.stake) == (last.options, 30)
    assert following.table.seed != last.table.seed
    async with refused("tables.rematch_taken"):
        await rematches.take_up(hall.store, last, ALICE)


@pytest.mark.parametrize(
    ("game", "asked", "key"),
    [
        ("dames", {"players": 3}, "core.bad_player_count"),
        ("dames", {"options": "rapide"}, "tables.options_form"),
        ("dames", {"options": "couleur=bleu"}, "core.unknown_option"),
        ("dames", {"options": "rangs=40"}, "core.bad_option_value"),
        ("dames", {"preset": "eclair"}, "tables.unknown_preset"),
        ("dames", {"guests": (ALICE,)}, "tables.challenges_self"),
        ("dames", {"stake": -5}, "tables.stake_range"),
        ("dames", {"stake": 1001}, "tables.too_poor"),
        ("dames", {"stake": 5, "robots": True}, "tables.no_stake_with_robots"),
        ("roulette", {"stake": 5}, "tables.has_own_jetons"),
        ("taquin", {"stake": 5}, "tables.no_stake_alone"),
    ],
)
async def test_a_bad_request_names_its_cause_and_opens_nothing(hall, game, asked, key):
    place = Place(GUILD, 99)
    async with refused(key):
        await hall.lobby(game, place=place, **asked)
    assert await hall.lobby("dames", place=place)


def test_an_option_may_hold_spaces():
    typed = "position=7k/8/6K1/8/8/8/8/R7 w - - 0 1"
    assert opening.read_options(CATALOG["echecs"], typed) == {"position": typed[9:]}
    assert opening.read_options(CATALOG["roulette"], " Cave = 500, coups=20") == {
        "cave": "500",
        "coups": "20",
    }


async def test_the_server_sets_language_pace_options_and_channels(hall):
    rules = {"yams": {"grille": "moderne", "sacrifice": "force"}}
    await hall.set_server(language="en", pace="daily", house_rules=rules, channels=[7])
    async with refused("tables.elsewhere"):
        await hall.lobby("yams", place=Place(GUILD, 8))
    snapshot = await hall.read(await hall.lobby("yams", place=Place(GUILD, 70, 7), preset="court"))
    assert (snapshot.table.language, snapshot.table.setup.pace) == ("en", "daily")
    assert (snapshot.options["grille"], snapshot.options["sacrifice"]) == ("courte", "force")


async def test_tables_are_limited_for_a_member_and_for_a_server(hall, monkeypatch):
    monkeypatch.setattr(limits, "TABLES_A_MEMBER", 2)
    monkeypatch.setattr(limits, "TABLES_A_SERVER", 3)
    await hall.lobby("dames")
    await hall.lobby("dames")
    async with refused("tables.too_many"):
        await hall.lobby("dames")
    table = await hall.lobby("dames", BOB)
    async with refused("tables.too_many"):
        await hall.join(table, ALICE)
    async with refused("tables.server_full"):
        await hall.lobby("dames", replace(BOB, id=5))


@pytest.mark.parametrize("game", ["mistigri", "nain-jaune"])
async def test_a_lobby_asks_for_the_most_that_a_seat_can_come_to_cost(hall, game):
    table = await hall.lobby(game, preset="court")
    asked = (await hall.read(table)).risk.jetons
    for number in range(1, max(CATALOG[game].players)):
        await hall.join(table, replace(BOB, id=number))
    assert 0 < (await hall.read(table)).match.buy_in <= asked


@pytest.mark.parametrize(
    ("asked", "bank"),
    [
        ({}, "maison"),
        ({"players": 1}, "maison"),
        ({"players": 3}, "tournante"),
        ({"guests": (BOB,)}, "tournante"),
        ({"robots": True}, "tournante"),
        ({"robots": True, "preset": "court"}, "tournante"),
        ({"robots": True, "options": "banque=maison"}, "maison"),
    ],
)
async def test_the_bank_rotates_among_named_opponents_unless_told_otherwise(hall, asked, bank):
    snapshot = await hall.read(await hall.lobby("sept", **asked))
    assert snapshot.options["banque"] == bank
    assert snapshot.for_jetons == ("robots" not in asked)


async def test_a_house_rule_on_the_bank_holds_with_opponents(hall):
    await hall.set_server(house_rules={"sept": {"banque": "maison"}})
    assert (await hall.read(await hall.lobby("sept", players=3))).options["banque"] == "maison"


@pytest.mark.parametrize("preset", ["-", "court"])
async def test_choosing_a_preset_leaves_the_bank_with_the_opponents(hall, preset):
    table = await hall.lobby("sept", guests=(BOB,))
    await hall.do(table, settings.change, ALICE, "preset", preset)
    assert (await hall.read(table)).options["banque"] == "tournante"
