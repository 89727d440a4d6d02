"""Ending a game early takes everyone's yes, and nobody gains by it unasked."""

from bot.tables.actions import agreements
from bot.tables.actions.agreements import Ending
from data.club import standings
from data.models.club import Periods
from data.models.tables import NoticeKind, Status, TableKind
from tests.support.hall import ALICE, BOB, CHLOE, DAN, GUILD, refused


async def agree(hall, table_id, person, ending):
    decision = (await hall.read(table_id)).match.decision(None)
    return await hall.do(table_id, agreements.agree, person, decision, ending)


async def three_at_polignac(hall, **request):
    table_id, seated = await hall.open("polignac", ALICE, BOB, CHLOE, pace="daily", **request)
    await hall.play_on(table_id, 4)
    return table_id, seated


async def test_a_game_called_off_moves_no_jeton_and_no_rating_even_for_a_leaver(hall):
    table_id, _ = await three_at_polignac(hall, stake=100)
    await hall.leave(table_id, CHLOE)
    async with refused("tables.someone_away"):
        await hall.do(table_id, agreements.propose, ALICE, Ending.LAST_DEAL)
    async with refused("core.not_seated"):
        await hall.do(table_id, agreements.propose, CHLOE, Ending.CANCEL)
    assert (await hall.do(table_id, agreements.propose, ALICE, Ending.CANCEL)).playing
    async with refused("tables.spectator"):
        await agree(hall, table_id, DAN, Ending.CANCEL)
    tx = await agree(hall, table_id, BOB, Ending.CANCEL)
    assert tx.table.status is Status.OVER
    assert await hall.balances(ALICE, BOB, CHLOE) == [1000] * 3
    assert [player.rating for player in tx.table.players] == [None] * 3


async def test_the_others_cannot_vote_back_what_an_absent_player_has_won(hall):
    table_id, _ = await hall.open("nain-jaune", ALICE, BOB, CHLOE, pace="daily")
    await hall.do(table_id, agreements.propose, ALICE, Ending.CANCEL)
    await hall.leave(table_id, CHLOE)
    async with refused("tables.no_proposal"):
        await agree(hall, table_id, BOB, Ending.CANCEL)
    async with refused("tables.stack_away"):
        await hall.do(table_id, agreements.propose, ALICE, Ending.CANCEL)


async def test_a_shortened_game_counts_but_sets_no_personal_best(hall):
    table_id, _ = await three_at_polignac(hall, stake=90)
    await hall.do(table_id, agreements.propose, ALICE, Ending.LAST_DEAL)
    assert not (await agree(hall, table_id, BOB, Ending.LAST_DEAL)).match.shortened
    await agree(hall, table_id, CHLOE, Ending.LAST_DEAL)
    await hall.restart()
    end = await hall.play_on(table_id)
    assert end.match.state.deal.number == 1
    winner = end.table.players[end.outcome.winners[0]]
    assert winner.rating_change > 0
    assert await hall.wallets.balance(winner.user_id) > 1000
    async with hall.storage.reading() as db:
        totals = await standings.load(
            db, GUILD, [winner.user_id], "polignac", Periods(0, 1, 202601)
        )
    assert totals[winner.user_id][0].best is None


async def test_a_yes_holds_for_one_proposal_in_one_position(hall):
    table_id, _ = await three_at_polignac(hall)
    old = (await hall.do(table_id, agreements.propose, ALICE, Ending.CANCEL)).match.decision(None)
    await agree(hall, table_id, BOB, Ending.CANCEL)
    async with refused("tables.other_proposal"):
        await hall.do(table_id, agreements.propose, CHLOE, Ending.LAST_DEAL)
    await hall.play_on(table_id, 1)
    async with refused("tables.no_proposal"):
        await agree(hall, table_id, CHLOE, Ending.CANCEL)
    await hall.do(table_id, agreements.propose, ALICE, Ending.CANCEL)
    async with refused("tables.outdated"):
        await hall.do(table_id, agreements.agree, CHLOE, old, Ending.CANCEL)
    async with refused("tables.outdated"):
        await agree(hall, table_id, CHLOE, Ending.LAST_DEAL)
    assert (await agree(hall, table_id, CHLOE, Ending.CANCEL)).playing  # Bob's yes has lapsed
    assert (await hall.leave(table_id, BOB)).playing  # and his leaving is no yes


async def test_a_declined_proposal_cannot_be_used_to_pester(hall):
    table_id, (white, black) = await hall.open("dames", ALICE, BOB, pace="daily")
    tx = await hall.do(table_id, agreements.propose, white, Ending.CANCEL)
    assert tx.table.players[1].notice.kind is NoticeKind.ASKED
    assert (await hall.do(table_id, agreements.decline, black)).table.players[1].notice is None
    async with refused("tables.already_proposed"):
        await hall.do(table_id, agreements.propose, white, Ending.CANCEL)
    await hall.play_on(table_id, 1)
    assert (await hall.do(table_id, agreements.propose, white, Ending.CANCEL)).table.ending


async def test_there_is_no_agreement_in_an_event_at_the_casino_or_with_oneself(hall):
    table_id, _ = await three_at_polignac(hall)
    async with hall.store.changing(table_id) as tx:
        tx.table.kind = TableKind.MATCH
    for ending in Ending:
        async with refused("tables.no_agreement_in_events"):
            await hall.do(table_id, agreements.propose, ALICE, ending)
    casino, _ = await hall.open("roulette", ALICE, BOB, options="banque=tournante")
    for table_id in (casino, await hall.lobby("dames", robots=True)):
        async with refused("tables.leave_instead"):
            await hall.do(table_id, agreements.propose, ALICE, Ending.CANCEL)


async def test_a_lone_member_cannot_stop_the_robots_after_a_deal_that_suits_them(hall):
    table_id = await hall.lobby("manille", robots=True)
    async with refused("tables.leave_instead"), hall.store.changing(table_id) as tx:
        assert tx.match.may_shorten
        agreements.propose(tx, ALICE, Ending.LAST_DEAL)
