"""Tournaments, from sign-up to prize."""

from io import BytesIO

from PIL import Image
from sqlalchemy import update

from bot.core.calendar import DAY
from bot.events import matches
from bot.members import privacy
from bot.tables.paces import PACES
from data import schema
from data.club import departures
from data.club.audit import audit
from data.models.tables import Status
from games.core import Refusal
from tests.support.scenarios.club import rating, resign, traces
from tests.support.scenarios.tournaments import (
    announce,
    bracket,
    check_in,
    field,
    first_seat_wins,
    open_matches,
    stored,
)
from tests.support.world import control, plain, said


async def test_seven_members_go_from_sign_up_to_prize_with_a_restart_and_a_forfeit(world):
    members = field(world, 7)
    key = await announce(world, members, "421", preset="court", fee=100, prize=301)
    assert "1 001 jetons" in plain(bracket(world).content)
    assert "\\_a\\_b\\_" in bracket(world).content
    assert "@everyone" not in bracket(world).content
    assert [await world.balance(each) for each in members] == [599, *[900] * 6]
    assert "organiser" in said(await world.press(world.bob, bracket(world), "begin"))
    await world.press(world.alice, bracket(world), "begin")

    played, resigned, forfeited = await open_matches(world)
    assert all(thread.name.startswith("Quart de finale") for thread in world.channel.threads)
    assert {user.id for user in world.board(played[0]).mentions} == {m.id for m in played[1]}
    await check_in(world, played[0], *played[1])
    await world.play_on(played[0], moves=2)
    await check_in(world, resigned[0], *resigned[1])
    await resign(world, resigned[1][1], resigned[0])
    assert not control(world.board(resigned[0]), "rematch")

    # The bot stops before it has acted on that result.
    await world.restart(down_for=2 * DAY)
    await world.wait(5)
    assert (await stored(world, key)).pairings[2].verdict == "won"
    await world.play_on(played[0], typed=True)
    comes, absent = forfeited[1]
    await check_in(world, forfeited[0], comes)
    await world.wait(PACES["live"].lobby - 60)
    ((semi_final, seated), *_) = [m for m in await open_matches(world) if m[0].name[0] == "D"]
    await check_in(world, semi_final, *seated)
    await world.wait(65)
    await world.wait(5)
    closed, notice = world.public(forfeited[0])[-2:]
    assert "forfait" in closed.content
    assert [user.id for user in notice.mentions] == [absent.id]

    while running := await open_matches(world):
        thread, seated = running[0]
        assert absent not in seated
        if not (await world.snapshot(thread)).started:
            await check_in(world, thread, *seated)
        await resign(world, seated[1], thread)
        await world.wait(5)
    champion, runner_up = seated
    assert len(world.channel.threads) == 6
    assert thread.name.startswith("Finale")
    assert "remporte le tournoi" in bracket(world).content
    assert Image.open(BytesIO(world.picture(bracket(world)))).width == 800
    assert len([m for m in world.public() if m.attachments]) == 1

    await world.restart()
    await world.wait(3600)
    prizes = {champion: 631, runner_up: 270, absent: 100}  # a fee that was never at risk
    for member in members:
        paid = 100 + 301 * (member is world.alice)
        assert await world.balance(member) == 1000 - paid + prizes.get(member, 0)
    assert await rating(world, absent, "421") is None
    assert (await rating(world, champion, "421")).rated_wins >= 2


async def test_a_round_robin_goes_on_without_a_member_who_forfeits_in_mid_game(world):
    key = await announce(world, field(world, 4), format="round_robin", players=4, fee=10)
    (thread, (leaver, other)), _ = await open_matches(world)
    await check_in(world, thread, leaver, other)
    await world.press(leaver, bracket(world), "withdraw")
    assert await world.running(thread)
    await world.press(leaver, world.latest(leaver), "withdraw")
    assert not await world.running(thread)
    while running := await open_matches(world):
        await first_seat_wins(world, *running[0])
    over = await stored(world, key)
    assert over.status is Status.OVER
    assert sorted(p.verdict for p in over.pairings) == ["forfeit"] * 3 + ["won"] * 3
    assert over.entrant(leaver.id).place == 4
    assert sum(each.prize for each in over.entrants) == 40


async def test_a_drawn_knock_out_game_is_replayed_in_its_thread_with_seats_changed(world):
    key = await announce(world, field(world, 3), players=3)
    ((thread, seated),) = await open_matches(world)
    for game in range(3):
        assert await world.seated(thread) == seated[:: -1 if game % 2 else 1]
        await check_in(world, thread, *seated)
        for member in seated:
            await member.slash(thread, "draw")
        await world.wait(5)
    assert (await stored(world, key)).pairings[1].verdict == "lot"
    assert [each.name.split()[0] for each in world.channel.threads] == ["Demi-finale", "Finale"]


async def test_a_thread_made_just_before_a_crash_is_used_and_not_made_again(world, monkeypatch):
    async def crash(*_):
        raise Refusal("tables.storage")

    with monkeypatch.context() as patch:
        patch.setattr(matches, "open_table", crash)
        await announce(world, field(world, 3), players=3)
    (thread,) = world.channel.threads
    assert not await world.running(thread)
    await world.restart()
    await world.wait(5)
    assert [each.id for each in world.channel.threads] == [thread.id]
    assert await world.running(thread)
    assert "Match en cours" in bracket(world).content


async def test_a_thread_that_discord_refuses_is_told_and_tried_again(world):
    world.env.inject_error("POST", "/channels/*/messages/*/threads", status=403, code=50013)
    await announce(world, field(world, 3), players=3)
    assert "Je n'arrive pas à ouvrir le fil" in plain(bracket(world).content)
    await world.wait(10)
    assert len(await open_matches(world)) == 1
    assert "⚠️" not in bracket(world).content


async def test_a_match_closed_early_is_called_again_in_a_new_thread(world):
    await announce(world, field(world, 3), players=3)
    ((thread, seated),) = await open_matches(world)
    await check_in(world, thread, seated[0])
    await world.bot.get_channel(thread.id).delete()
    await world.wait(5)
    await world.wait(5)
    ((again, same),) = await open_matches(world)
    assert (again.id != thread.id, same) == (True, seated)


async def test_only_a_manager_calls_off_a_begun_tournament_and_all_get_their_jetons_back(world):
    members = field(world, 3)
    await world.bob.slash(world.channel, "tournament", game="rami", players=3, fee=50, prize=200)
    sign_up = [m for m in world.public() if m.attachments][-1]
    for member in members:
        await world.press(member, sign_up, "enter")
    ((thread, seated),) = await open_matches(world)
    await check_in(world, thread, *seated)
    assert [await world.balance(each) for each in members] == [950, 750, 950]
    assert "Manage Server" in said(await world.press(world.bob, world.board(), "call_off"))
    await world.press(world.alice, world.board(), "call_off")
    await world.press(world.alice, world.latest(world.alice), "call_off")
    assert not await world.running(thread)
    assert [await world.balance(each) for each in members] == [1000] * 3


async def test_sign_up_refuses_with_the_cause_and_refunds_whoever_leaves_or_waits_in_vain(world):
    alice, bob = world.alice, world.bob
    for options, cause in [
        ({"game": "roulette"}, "casino game"),
        ({"game": "taquin"}, "**duplicate**"),
        ({"game": "dames", "players": 129}, "3 to 128 players"),
        ({"game": "whist", "players": 2, "format": "round_robin"}, "3 to 128 pairs"),
        ({"game": "yams", "table": 4, "format": "league"}, "choose the Swiss"),
        ({"game": "yams", "table": 1}, "at least two"),
        ({"game": "yams", "partners": "drawn"}, "such teams"),
        ({"game": "dames", "rounds": 16}, "1 to 15"),
        ({"game": "dames", "start": "8:30"}, "morning or the evening"),
        ({"game": "dames", "fee": -1}, "go from 0"),
        ({"game": "dames", "prize": 1001}, "1,001"),
        ({"game": "dames", "options": "rangs=9"}, "9"),
        ({}, "No tournament"),
    ]:
        assert cause in said(await bob.slash(world.channel, "tournament", **options))
    narrow = world.channel_without("create_public_threads")
    assert "Create Public Threads" in said(await bob.slash(narrow, "tournament", game="dames"))

    await announce(world, [alice, bob], fee=600)
    assert "already" in said(await world.press(bob, bracket(world), "enter"))
    assert "sign-up is open" in said(await bob.slash(world.channel, "tournament"))
    assert "get back 600" in said(await world.press(bob, bracket(world), "withdraw"))
    assert [await world.balance(each) for each in (alice, bob)] == [400, 1000]
    await world.wait(7 * DAY + 5)
    assert "annulé" in bracket(world).content
    assert await world.balance(alice) == 1000


async def test_fees_count_towards_the_daily_cap_on_losses(world):
    await world.alice.slash(world.channel, "admin jetons", losses="150")
    await announce(world, [world.bob], fee=100)
    await announce(world, [], fee=100)
    assert "150" in said(await world.press(world.bob, bracket(world), "enter"))
    assert await world.balance(world.bob) == 900


async def test_the_audit_finds_a_pool_that_is_not_what_was_paid_in(world):
    key = await announce(world, field(world, 2), fee=100)
    for change, owed in (({"fee": 150}, 300), ({"status": "over"}, 0)):
        async with world.storage.writing() as db:
            await db.execute(update(schema.tournaments).values(change))
            faults = (await audit(db)).faults
            await db.execute(update(schema.tournaments).values(fee=100, status="lobby"))
        assert faults == [f"tournament {key}: its escrow holds 200, not {owed}"]


async def test_erasing_leaves_every_tournament_and_the_others_play_on(world):
    alice = world.alice
    waiting = await announce(world, [alice, world.bob], fee=10, prize=5)
    key = await announce(world, field(world, 4), players=4, fee=100)
    await privacy.erase(
        world.services.members,
        world.store,
        world.services.tournaments,
        alice.id,
        world.bot.publisher.jobs.settled,
    )
    assert await traces(world, alice.id, "Alice") == set()
    assert [each.name for each in (await stored(world, waiting)).entrants] == ["Bob"]
    await world.wait(5)
    while running := await open_matches(world):
        await first_seat_wins(world, *running[0])
    over = await stored(world, key)
    assert [each.prize for each in over.entrants if each.user_id is None] == [0]
    assert sorted(each.prize for each in over.entrants) == [0, 0, 90, 210]


async def test_tournaments_are_refunded_when_the_bot_leaves_and_go_with_the_server(world):
    key = await announce(world, field(world, 3), players=3, fee=100)
    await world.bob.slash(world.channel, "puzzle")
    await world.press(world.bob, world.latest(world.bob), "attempt")
    await world.bot.on_guild_remove(world.bot.get_guild(world.guild.id))
    assert await world.balance(world.bob) == 1000
    async with world.storage.writing() as db:
        await departures.purge(db, world.guild.id, 100)
    assert await traces(world, key, world.guild.id, world.bob.id) == set()
