"""A newcomer takes a seat that a robot holds."""

import json
from dataclasses import replace

import pytest

from bot.club.study.replays import Replay
from bot.members.privacy import my_data
from bot.tables.actions import requests, takeovers
from games import Match
from tests.support import hall as people
from tests.support.hall import GUILD, refused
from tests.support.scenarios.guests import everything
from tests.support.scenarios.moderation import erase

ALICE, BOB, CHLOE, DAN = (replace(each, channel_id=1) for each in people.PEOPLE)


async def ask(hall, table, person):
    seats = takeovers.free_seats(await hall.read(table))
    return await hall.do(table, takeovers.ask, person, seats[0] if seats else 0)


async def agree(hall, table, *players):
    for person in players:
        seen = takeovers.mark((await hall.read(table)).table)
        tx = await hall.do(table, takeovers.agree, person, seen)
    return tx


async def left_by_chloe(hall):
    table, _ = await hall.open("mistigri", ALICE, BOB, CHLOE, stake=0)
    await hall.leave(table, CHLOE)
    return table


async def test_the_game_that_a_newcomer_finishes_is_unrated_and_theirs_from_then_on(hall):
    table = await hall.lobby("ecarte", robots=True, options="cible=1")
    before = await hall.play_on(table, 2)
    assert takeovers.free_seats(before)[0] in {line.entry.seat for line in before.match.lines}
    await ask(hall, table, BOB)
    tx = await agree(hall, table, ALICE)
    seat = tx.seat_of(BOB.id)
    assert (tx.has_robots, tx.rated, tx.for_jetons) == (False, False, False)
    assert tx.table.players[tx.match.waiting[0]].clock.deadline, "someone now waits for them"
    assert [event.text.key for event in tx.match.news(seat)] == ["core.takes_over"]
    over = await hall.play_on(table)
    assert [player.rating for player in over.table.players] == [None, None]
    assert Match.replay(over.match.record()).outcome == over.outcome
    assert (await hall.services.history.career(GUILD, BOB.id, BOB.id, 5))[1] == []
    assert over.match.reviewer(seat).since == len(before.match.lines)
    replay = Replay(over, seat)
    first, last = replay.positions([0, replay.last])
    assert (replay.names(first)[seat], replay.names(last)[seat]) == ("", "Bob")
    (mine,) = json.loads((await my_data(hall.storage, BOB.id, 10**6))[1])["tables"]
    since = [
        line for line in over.match.lines[len(before.match.lines) :] if line.entry.seat == seat
    ]
    assert mine["my_moves"] == [str(line.entry).partition(" ")[2] for line in since]


async def test_a_leaver_s_seat_needs_their_word_and_everyone_s_yes(hall):
    table, _ = await hall.open("mistigri", ALICE, BOB, CHLOE, stake=0)
    assert (await hall.leave(table, CHLOE)).rated
    async with refused("guests.seat_gone"):
        await ask(hall, table, DAN)
    await hall.do(table, takeovers.offer, CHLOE)
    await ask(hall, table, DAN)
    assert "Dan" not in (await agree(hall, table, ALICE, ALICE)).names
    tx = await agree(hall, table, BOB)
    assert (sorted(tx.names), tx.match.absent, tx.rated) == (["Alice", "Bob", "Dan"], set(), False)
    async with refused("tables.spectator"):
        await hall.do(table, requests.come_back, CHLOE)
    await hall.leave(table, BOB)
    await hall.do(table, takeovers.offer, BOB)
    async with refused("guests.no_seat_for_you"):
        await ask(hall, table, CHLOE)  # she knows another hand


@pytest.mark.parametrize(("game", "terms"), [("yams", {"stake": 10}), ("nain-jaune", {})])
async def test_no_seat_changes_hands_with_jetons_on_the_table(hall, game, terms):
    table, _ = await hall.open(game, ALICE, BOB, CHLOE, **terms)
    await hall.leave(table, CHLOE)
    async with refused("guests.seat_staked"):
        await hall.do(table, takeovers.offer, CHLOE)


async def test_a_request_lapses_when_the_leaver_comes_back(hall):
    table = await left_by_chloe(hall)
    await hall.do(table, takeovers.offer, CHLOE)
    await ask(hall, table, DAN)
    assert (await hall.do(table, requests.come_back, CHLOE)).table.claim is None
    assert takeovers.free_seats(await hall.leave(table, CHLOE)) == []


async def test_a_no_is_final_and_nobody_can_pester_or_profit_from_another_s_yes(hall):
    table = await hall.lobby("whist", robots=True)
    seen = takeovers.mark((await ask(hall, table, BOB)).table)
    async with refused("guests.claim_pending"):
        await ask(hall, table, CHLOE)
    async with refused("tables.spectator"):
        await agree(hall, table, BOB)
    await hall.do(table, takeovers.withdraw, BOB)
    async with refused("guests.asked_lately"):
        await ask(hall, table, BOB)
    hall.now += 1
    await ask(hall, table, CHLOE)
    async with refused("tables.outdated"):
        await hall.do(table, takeovers.agree, ALICE, seen)
    await hall.do(table, takeovers.decline, ALICE)
    await ask(hall, table, DAN)
    await hall.wait(20 * 60)
    assert (await hall.read(table)).table.claim is None
    async with refused("guests.no_seat_for_you"):
        await ask(hall, table, CHLOE)


async def test_erasure_takes_a_request_away_and_wins_no_second_hand(hall):
    table = await left_by_chloe(hall)
    await erase(hall, CHLOE)
    async with refused("guests.no_seat_for_you"):
        await ask(hall, table, CHLOE)
    await ask(hall, table, DAN)
    assert json.loads((await my_data(hall.storage, DAN.id, 10**6))[1])["seats_asked_for"]
    await erase(hall, DAN)
    stored = await everything(hall)
    assert (str(DAN.id) in stored, "Dan" in stored) == (False, False)
