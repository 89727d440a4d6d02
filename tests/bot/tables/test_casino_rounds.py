"""A round of bets waits for those who have something to decide, and gives the rest a moment."""

import pytest

from bot.chat.pages.table.board import board
from bot.members.preferences import exclude
from bot.tables.actions import moves, pauses
from bot.tables.clocks import windows
from bot.tables.paces import HURRIED, MOMENT, PACES
from bot.tables.snapshot import Person
from tests.support.games.betting import stacks, throwing
from tests.support.hall import ALICE, BOB, CHLOE, PEOPLE, refused
from tests.support.playing import plain

SIX = [*PEOPLE, Person(5, "Eva"), Person(6, "Farid")]
GAMES = ["roulette", "boule", "sept", "passe-dix", "french-bank", "passe-anglaise", "craps"]


async def tap(hall, table, person, *controls):
    for control in controls:
        await hall.tap(table, person, (await hall.read(table)).match.decision(None), control)


async def state(hall, table):
    return (await hall.read(table)).match.state


async def on_a_point(hall, **request):
    """Three have 10 on the pass line, and the first has the dice."""
    table, seated = await hall.open("craps", ALICE, BOB, CHLOE, options="banque=maison", **request)
    for person in reversed(seated):
        await hall.play(table, person, "10", "valider")
    return table, seated


async def test_ten_throws_of_six_players_take_one_tap_a_point_and_one_each_a_round(hall):
    """Three rounds. Everyone bets on the pass line in each, and the shooter never tarries."""
    taps, began = 0, hall.now
    with throwing(6, 9, 4, 6, 8, 5, 7, 9, 3, 9):
        table, seated = await hall.open("craps", *SIX, options="banque=maison", pace="live")
        for _ in range(10):
            now = await state(hall, table)
            bet = () if now.point else ("pareil",) if now.last else ("@premier-jet", "confirme")
            shooter = seated[now.thrower]
            for person in seated:
                own = (*bet[:1], "lance") if person == shooter else bet
                await tap(hall, table, person, *own)
                taps += len(own)
            await hall.wait(MOMENT if now.point else 0)
            assert (await state(hall, table)).last != now.last
    assert (taps, hall.now - began) == (12 + 7 + 7 + 7 * 1, 7 * MOMENT)
    assert stacks((await hall.read(table)).match) == [105] * 6


async def test_the_dice_wait_out_the_moment_and_then_fly_at_the_shooter_s_tap(hall):
    with throwing(6, 9, 4):
        table, (shooter, other, _) = await on_a_point(hall, pace="live")
        assert windows.awaited(await hall.read(table)) == [0]
        async with refused("bank.not_your_dice"):
            await tap(hall, table, other, "lance")
        await tap(hall, table, shooter, "lance")
        assert "Dernières mises" in board(await hall.read(table)).text
        await hall.wait(MOMENT - 1)
        assert len((await state(hall, table)).thrown) == 1
        await hall.wait(1)
        await hall.wait(HURRIED - 1)
        assert len((await state(hall, table)).thrown) == 2
        await tap(hall, table, shooter, "lance")
        assert len((await state(hall, table)).thrown) == 3
    assert stacks((await hall.read(table)).match) == [100] * 3


@pytest.mark.parametrize("control", ["=10", "autre", "@bande-a"])
async def test_whoever_reaches_for_a_bet_is_waited_for(hall, control):
    with throwing(6, 9, 4, 5):
        table, (shooter, other, _) = await on_a_point(hall, pace="live")
        await tap(hall, table, shooter, "lance")
        await tap(hall, table, other, control)
        await hall.wait(HURRIED - 1)
        await hall.play(table, other, "b 1", "valider")
        assert len((await state(hall, table)).thrown) == 2
        # They are now a bettor on the bands, until they let a throw go by. No bet is made for them.
        assert windows.awaited(await hall.read(table)) == [0, 1]
        before = stacks((await hall.read(table)).match)
        await tap(hall, table, shooter, "lance")
        await hall.wait(HURRIED)
        assert windows.awaited(await hall.read(table)) == [0]
        assert stacks((await hall.read(table)).match) == before


@pytest.mark.parametrize("pace", ["relaxed", "daily", "slow", "free"])
async def test_at_a_slow_pace_the_point_is_thrown_with_no_tap_and_no_call(hall, pace):
    with throwing(6, 9):
        table, _ = await on_a_point(hall, pace=pace)
        await hall.wait(PACES[pace].moment - 1)
        snapshot = await hall.read(table)
        assert [player.notice for player in snapshot.table.players] == [None] * 3
        assert len(snapshot.match.state.thrown) == 1
        await hall.wait(1)
        assert len((await state(hall, table)).thrown) == 2


async def test_a_shooter_who_has_gone_quiet_is_waited_for_once(hall):
    with throwing(6, 9, 4):
        table, _ = await on_a_point(hall, pace="live")
        await hall.wait(HURRIED)
        await hall.wait(MOMENT)
        assert len((await state(hall, table)).thrown) == 3


async def test_a_pause_stops_the_moment(hall):
    with throwing(6, 9):
        table, seated = await on_a_point(hall, pace="live")
        await tap(hall, table, seated[0], "lance")
        for person in seated:
            await hall.do(table, pauses.ask_pause, person)
        await hall.wait(60)
        await hall.do(table, moves.think_again, seated[0])
        assert len((await state(hall, table)).thrown) == 1


@pytest.mark.parametrize("game", [*GAMES, "passe-monegasque"])
async def test_a_usual_round_is_one_tap_and_goes_on_without_whoever_sat_out(hall, game):
    options = "banque=maison" + " rapide=oui" * (game == "craps")
    table, (bettor, idler) = await hall.open(game, ALICE, BOB, options=options, pace="live")
    spot = next(iter((await state(hall, table)).tapis.bets))
    for person in (bettor, idler):
        if (await hall.read(table)).match.orders(0):
            await hall.do(table, moves.set_order, person, "throw", stands=True)
    await hall.play(table, bettor, f"{spot} 1", "valider")
    await hall.wait(HURRIED)
    await tap(hall, table, bettor, "pareil")
    await hall.wait(MOMENT)
    now = await state(hall, table)
    assert (now.coup, [[bet.stake for bet in paid] for paid in now.last.paid]) == (3, [[1], []])


async def test_rounds_do_not_race_by_when_no_member_is_betting(hall):
    table = await hall.lobby("roulette", robots=2, options="banque=maison", pace="live")
    await hall.robots.play(table)
    await hall.play(table, ALICE, "valider")
    await hall.robots.play(table)
    await hall.wait(HURRIED)
    assert (await state(hall, table)).coup == 2


async def test_against_a_player_s_bank_a_secret_bet_has_twice_the_moment(hall):
    with throwing(6, 9):
        options = "banque=tournante"
        table, seated = await hall.open("craps", *PEOPLE, options=options, pace="live")
        for person in reversed(seated[1:]):
            await hall.play(table, person, "10", "valider")
        await tap(hall, table, seated[1], "lance")
        await hall.wait(MOMENT)
        assert len((await state(hall, table)).thrown) == 1
        await hall.wait(MOMENT)
        assert len((await state(hall, table)).thrown) == 2


@pytest.mark.parametrize("move", ["pareil", "double"])
async def test_one_tap_cannot_carry_a_bet_past_the_cap(hall, move):
    with throwing(7, 7):
        table = await hall.lobby("sept")
        await hall.play(table, ALICE, "passe 30", "valider")
        await hall.set_server(loss_cap=50)
        async with refused("tables.loss_cap"):
            await tap(hall, table, ALICE, move)
    assert stacks((await hall.read(table)).match) == [70]


async def test_same_again_seats_someone_who_is_back(hall):
    with throwing(7, 7):
        table, (first, second) = await hall.open("sept", ALICE, BOB, options="banque=maison")
        await hall.play(table, second, "passe 30", "valider")
        await hall.play(table, first, "valider")
        await hall.leave(table, second)
        await tap(hall, table, second, "pareil")
    now = await state(hall, table)
    assert (now.seated, now.slips[1], now.waiting) == ([0, 1], (("passe", 30),), [0])


async def test_same_again_does_not_seat_someone_who_has_excluded_themselves(hall):
    table, (first, second) = await hall.open("sept", ALICE, BOB, options="banque=maison")
    await hall.play(table, second, "passe 30", "valider")
    await hall.play(table, first, "valider")
    await exclude(hall.services.members, hall.store, second.id, days=1)
    async with refused("tables.excluded"):
        await tap(hall, table, second, "pareil")


async def test_a_crowd_s_chips_are_told_by_their_exceptions(hall):
    table, _ = await hall.open("sept", *SIX, options="banque=maison")
    await tap(hall, table, BOB, "=25")
    text = plain(board(await hall.read(table)).text)
    assert "-# Bob : jeton de 25 · les autres : jeton de 5\n" in text
