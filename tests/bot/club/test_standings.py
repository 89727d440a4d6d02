"""Totals and ratings, for teams, for jetons and for games that end together."""

import asyncio

from bot.tables.snapshot import Person
from data.club import standings
from data.models.club import Measure
from data.models.days import Calendar
from tests.support.games.betting import throwing
from tests.support.hall import ALICE, BOB, GUILD, PEOPLE


async def totals(hall, person, game):
    async with hall.storage.reading() as db:
        return {each.game: each for each in await standings.of_member(db, GUILD, person.id)}[game]


async def test_games_that_end_together_each_count_once(hall):
    rivals = [Person(number, f"N{number}") for number in range(1, 7)]
    opened = [await hall.open("dames", ALICE, other) for other in rivals]
    for table_id, _ in opened:
        await hall.play_on(table_id, 2)
    await asyncio.gather(*(hall.leave(table_id, ALICE) for table_id, _ in opened))
    alice = await totals(hall, ALICE, "dames")
    assert (alice.games, alice.rated_games, alice.wins) == (6, 6, 0)
    assert alice.curve == sorted(set(alice.curve), reverse=True)
    assert len(alice.curve) == 7


async def test_partners_are_rated_together_and_are_not_rivals(hall):
    table_id, seated = await hall.open("whist", *PEOPLE, preset="court")
    snapshot = await hall.play_on(table_id)
    winners = snapshot.match.outcome.winners
    assert winners in ((0, 2), (1, 3))
    changes = [player.rating_change for player in snapshot.table.players]
    assert changes == [41 if seat in winners else -41 for seat in range(4)]
    async with hall.storage.reading() as db:
        met = await standings.rivalries(db, GUILD, seated[winners[0]].id, 0, 9)
    assert set(met) == {(seated[seat].name, 1, 0, 0) for seat in range(4) if seat not in winners}


async def test_the_casino_counts_for_jetons_alone_and_counters_do_not_count(hall):
    for stake in (0, None):
        table_id = await hall.lobby("roulette", stake=stake)
        await hall.play(table_id, ALICE, "17 10", "confirme")
        await hall.leave(table_id, ALICE)
    (balance,) = await hall.balances(ALICE)
    roulette = await totals(hall, ALICE, "roulette")
    assert (roulette.games, roulette.jetons) == (0, balance - 1000)
    assert roulette.jetons


async def test_a_sitting_counts_while_it_lasts_and_only_once(hall):
    async def counted():
        return [(await totals(hall, each, "roulette")).jetons for each in (ALICE, BOB)]

    table_id = await hall.lobby("roulette")
    await hall.play(table_id, BOB, "rouge 7")
    await hall.play(table_id, ALICE, "17 10", "confirme")
    await hall.play(table_id, BOB, "confirme")
    alice, bob = (
        account.stack - 100 for account in (await hall.read(table_id)).match.state.accounts
    )
    assert await counted() == [alice, bob]
    await hall.leave(table_id, BOB)
    await hall.restart()
    await hall.play(table_id, BOB, "noir 3", "confirme")
    await hall.play(table_id, ALICE, "confirme")
    for each in (ALICE, BOB):
        await hall.leave(table_id, each)
    assert await counted() == [balance - 1000 for balance in await hall.balances(ALICE, BOB)]


async def test_a_bank_that_goes_round_counts_as_it_goes_and_one_rival_still_carries_nobody(hall):
    async def ranked():
        month = Calendar().month_at(hall.now).number
        found = await hall.services.history.ranking(GUILD, "craps", month, Measure.JETONS, 0, 9)
        return {each.user_id: each.value for each in found.top}

    for sitting in (1, 2):
        table, _ = await hall.open("craps", ALICE, BOB, options="banque=tournante")
        for coups in (1, 2):
            ponte = (snapshot := await hall.read(table)).humans[snapshot.match.waiting[0]]
            with throwing(*[7 if ponte == ALICE.id else 2] * 3):
                await hall.play(table, Person(ponte, ""), "pass 5", "confirme")
                if (snapshot := await hall.read(table)).match.state.only_throw:
                    await hall.play_on(table, 1)
            assert (await totals(hall, ALICE, "craps")).jetons == 10 * (sitting - 1) + 5 * coups
            assert (await ranked())[ALICE.id] == (5 * coups if sitting == 1 else 10)
        await hall.leave(table, BOB)
    assert await ranked() == {ALICE.id: 10, BOB.id: -20}
    assert await hall.balances(ALICE, BOB) == [1020, 980]


async def test_a_best_score_needs_the_usual_options(hall):
    await hall.play_on(await hall.lobby("yams", players=1, preset="court"))
    assert (await totals(hall, ALICE, "yams")).best is None
    snapshot = await hall.play_on(await hall.lobby("yams", players=1))
    assert (await totals(hall, ALICE, "yams")).best == snapshot.match.outcome.scores[0]


async def test_a_puzzle_played_with_a_hint_sets_no_best_score(hall):
    table = await hall.lobby("solitaire", players=1)
    await hall.play_on(table, 1)
    await hall.play(table, ALICE, "indice")
    await hall.play_on(table)
    played = await totals(hall, ALICE, "solitaire")
    assert (played.games, played.best) == (1, None)
