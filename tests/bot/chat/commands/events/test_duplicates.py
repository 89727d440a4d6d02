"""`/duplicate` and `/puzzle` as members meet them."""

from bot.chat.interactions.router import VERBS
from bot.chat.messages.custom_id import CustomId
from bot.core.calendar import DAY
from bot.members.agenda import agenda
from tests.support.scenarios.duplicates import play_out, table_of
from tests.support.world import controls, plain, said


async def finish(world, member, level=1):
    """They play the deal on their panel, behind the scenes."""
    await play_out(world.services, table_of(world.latest(member)), level)
    await world.bot.publisher.jobs.idle()


async def open_duplicate(wire, game, **options):
    """Alice's. Returns its announcement."""
    await wire.settle(wire.alice.slash(wire.channel, "duplicate", game=game, **options))
    await wire.bot.event_publisher.jobs.idle()
    return wire.channel.seen_by()[-1]


async def press(wire, user, message, verb):
    await wire.settle(made := user.click(message, message.control(verb)))
    return made.shown[-1]


async def wait(wire, seconds):
    await wire.wait(seconds)
    await wire.bot.event_publisher.jobs.idle()


async def test_nothing_of_an_attempt_reaches_anyone_else_until_it_closes(wire):
    alice, bob, channel = wire.alice, wire.bob, wire.channel
    call = await open_duplicate(wire, "yams", days=2)
    since = len(wire.discord.requests)
    panel = await press(wire, alice, call, "deal")
    assert not panel.control("hint")
    hers = await play_out(wire.services, panel.table, 2)
    score = f"{hers.outcome.scores[0]} points"
    await wire.settle()
    own = await press(wire, alice, panel, "deal")
    assert (score in own.content, own.control("replay")) == (True, None)
    assert not own.control("review")
    for verb in ("replay", "gif", "export", "review", "retry"):
        assert "stay secret" in await alice.click(own, str(CustomId(verb, hers.table.id))).words()
    await wire.settle()

    before_bob = len(wire.discord.requests)
    his = (await press(wire, bob, call, "deal")).table
    hidden = await press(wire, bob, call, "duplicate")
    assert ("One player has finished" in hidden.content, hidden.attachments) == (True, [])
    for verb in VERBS.keys() - {"erase_now"}:
        await wire.settle(
            bob.click(call, str(CustomId(verb, hers.table.id, "0", hers.table.event_id)))
        )
    for command in ("ranking", "replay", "puzzle", "mygames"):
        await wire.settle(bob.slash(channel, command))
    await wire.settle(profile := bob.slash(channel, "profile", member=alice))
    assert "Yams" not in profile.shown[0].content + profile.shown[0].alt
    assert score not in wire.sent(before_bob)
    assert hers.table.seed not in wire.sent()
    # The channel has not stirred, so it cannot even tell when anyone played.
    await wait(wire, 2 * DAY - 1)
    assert not [each for each in wire.discord.requests[since:] if str(channel.id) in each.path]

    await play_out(wire.services, his)
    await wait(wire, 1)
    (results,) = channel.seen_by()
    assert f"🥇 Alice · {score}" in results.content
    assert "2 · Bob" in results.alt
    page = await press(wire, bob, results, "duplicate")
    assert page.controls[0]["label"] == "▶ Watch Alice"
    replay = await press(wire, bob, page, "replay")
    assert replay.table == hers.table.id
    assert (await press(wire, bob, replay, "export")).attachments


async def test_a_friend_is_called_and_the_results_come_once_both_have_played_every_deal(wire):
    call = await open_duplicate(wire, "zanzi", with_=wire.bob)
    assert call.pinged == {wire.bob.id}
    assert "two other" in (await press(wire, wire.discord.user("Eve"), call, "deal")).content
    for user in (wire.alice, wire.bob):
        panel = await press(wire, user, call, "deal")
        assert "duplicate 1/2" in panel.content
        await play_out(wire.services, panel.table)
        await wire.settle()
        assert panel.controls[0]["label"] == "Play on (2/2)"
        await press(wire, user, panel, "deal")
        await wire.settle(asked := user.slash(wire.channel, "leave"))
        assert "scores nothing" in asked.shown[0].content
        await press(wire, user, asked.shown[0], "quit")
        await wait(wire, 5)
    (results,) = wire.channel.seen_by()
    assert "It is over, with 2 players" in results.content
    assert results.pinged == {wire.alice.id, wire.bob.id}
    assert call.edits == 0


async def test_results_that_discord_refuses_are_posted_once_it_lets_them(wire):
    await open_duplicate(wire, "yams", days=1)
    wire.channel.denied = ("send_messages",)
    await wait(wire, DAY)
    wire.channel.denied = ()
    for _ in range(2):
        await wait(wire, 60)
    assert ["Nobody played" in each.content for each in wire.channel.seen_by()] == [True]


async def test_the_day_s_ranking_is_for_those_who_have_played_and_is_posted_with_streaks(world):
    world.skip_drawing()
    alice, bob = world.alice, world.bob
    await world.press(alice, await world.server_settings(), "configure", "results")
    for day in range(2):
        await bob.slash(world.channel, "puzzle")
        await world.press(bob, world.latest(bob), "attempt", "solitaire")
        await finish(world, bob, 3)
        await alice.slash(world.channel, "puzzle")
        assert "Bob" not in world.latest(alice).content
        await bob.slash(world.channel, "puzzle")
        assert "🥇 Bob" in plain(world.latest(bob).content)
        await world.press(bob, world.latest(bob), "attempt", "yams")
        assert len(world.public()) == day
        await world.wait(DAY)
    await world.wait(DAY)  # on which nobody played
    first, second = (plain(each.content) for each in world.public())
    assert "🥇 Bob" in first
    assert "🔥" not in first
    assert second.endswith("Bob 2")
    await world.press(alice, world.public()[0], "duplicate")
    assert len(controls(world.latest(alice))[0].options) == 1


async def test_an_admin_sets_the_zone_by_a_city_and_a_channel_where_the_bot_can_post(world):
    admin, page = world.alice, await world.server_settings()
    await world.fill_in(admin, page, "configure", "zone", " bruxelles")
    assert "Europe/Brussels" in world.latest(admin).content
    assert "fuseau" in said(await world.fill_in(admin, page, "configure", "zone", "Narnia"))
    mute = await world.server_settings(world.channel_without("send_messages"))
    assert "ne peux pas" in said(await world.press(admin, mute, "configure", "results"))


async def test_commands_find_an_attempt_in_a_channel_with_no_table(world):
    bob = world.bob
    await bob.slash(world.channel, "puzzle")
    await world.press(bob, world.latest(bob), "attempt", "solitaire")
    snapshot = await world.store.read(table_of(world.latest(bob)))
    move = snapshot.match.legal(0)[0]
    await bob.slash(world.channel, "move", move=move)
    assert (await world.store.read(snapshot.table.id)).match.record()["moves"] == [f"0 {move}"]
    assert "No table" in said(await world.dan.slash(world.channel, "move", move=move))
    await world.press(bob, (await bob.slash(world.channel, "leave")).response.message, "quit")
    assert not (await world.store.read(snapshot.table.id)).table.running
    assert world.public() == []


async def test_a_duplicate_begun_on_its_server_goes_on_in_a_dm_and_for_nobody_else(wire):
    alice, call = wire.alice, await open_duplicate(wire, "zanzi")
    await press(wire, alice, call, "deal")
    await wire.settle(asked := alice.slash(alice.dm, "mygames"))
    panel = await press(wire, alice, asked.shown[-1], "next")
    await play_out(wire.services, panel.table)
    await wire.settle()
    panel = await press(wire, alice, panel, "deal")
    table = (await wire.store.read(panel.table)).table
    assert (table.deal, table.club_id) == (2, wire.server.id)
    for channel in (wire.bob.dm, wire.discord.server().channel()):
        await wire.settle(asked := wire.bob.slash(channel, "help"))
        answer = await wire.bob.click(asked.shown[-1], call.control("deal")).words()
        assert answer == "I do not know this duplicate."


async def test_after_an_outage_the_announcement_gives_the_new_time_and_calls_nobody_again(wire):
    call = await open_duplicate(wire, "yams", with_=wire.bob, days=1)
    before = call.content
    await wire.wait(0)
    wire.now += 2 * DAY
    await wire.bot.services.timekeeper.pulse()
    await wait(wire, 5)
    assert (wire.channel.seen_by(), call.edits) == ([call], 1)
    assert call.content != before
    await wait(wire, DAY)
    assert ["Nobody played" in each.content for each in wire.channel.seen_by()] == [True]


async def test_no_control_of_one_s_own_attempt_shows_it_to_the_channel(wire):
    call = await open_duplicate(wire, "ecarte")
    table = (await press(wire, wire.alice, call, "deal")).table
    for _ in ("under way", "over"):
        for verb in sorted(VERBS.keys() - {"erase_now"}):
            await wire.settle(wire.alice.click(call, str(CustomId(verb, table))))
        await play_out(wire.services, table)
    assert not [each for each in wire.channel.seen_by() if "Écarté" in each.content][1:]
    assert (await wire.store.read(table)).table.seed not in wire.sent()


async def test_my_games_leads_to_a_challenge_and_to_its_next_deal_even_in_a_dm(wire):
    async def listed(user, channel):
        await wire.settle(asked := user.slash(channel, "mygames"))
        return asked.shown[-1]

    bob = wire.bob
    await open_duplicate(wire, "zanzi", with_=bob)
    for deal, channel in ((1, bob.dm), (2, wire.channel)):
        assert not (await listed(bob, wire.discord.server().channel())).control("deal")
        inbox = await listed(bob, channel)
        assert f"Zanzi · duplicate {deal}/2" in inbox.content
        await press(wire, bob, inbox, "deal")
        await wire.settle()
        (sat_at,) = await agenda(wire.storage, bob.id, None)
        assert (await listed(bob, channel)).content.count(f"duplicate {deal}/2") == 1
        await play_out(wire.services, sat_at.table.id)
    assert "not at any table" in (await listed(bob, wire.channel)).content


async def test_a_deal_ends_on_what_it_is_worth_and_not_on_a_robot_s_victory(wire):
    panel = await press(wire, wire.alice, await open_duplicate(wire, "ecarte"), "deal")
    own, robot = (await play_out(wire.services, panel.table)).outcome.scores
    await wire.settle()
    assert f"Your margin: **{own - robot:+}**".replace("-", "−") in panel.content
    assert "🏆" not in panel.content
