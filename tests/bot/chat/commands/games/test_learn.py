"""Lessons, and the teaching table."""

from functools import partial
from itertools import islice

import pytest

from bot.tables.actions.teaching import show_hand
from bot.tables.snapshot import Person
from games import CATALOG, Match
from games.core import Refusal
from games.lessons import lesson_of
from games.showcase import robot_moves
from tests.support.playing import plain
from tests.support.taps import taps_for
from tests.support.world import control, controls, labels, said

pytestmark = pytest.mark.offers_lessons


async def tap(world, member, *control_ids):
    for control_id in control_ids:
        await world.press(member, world.latest(member), "learn_tap", control_id)
    return plain(world.latest(member).content)


async def test_a_lesson_by_taps_with_a_slip_a_restart_and_then_a_real_game(world):
    alice = world.alice
    assert "1/7" in said(await alice.slash(world.channel, "learn", game="Yam's"))
    assert "Alice lance les dés : 1-4-5-5-5" in await tap(world, alice, "lance")

    slip = await tap(world, alice, "plus")
    assert "2/7" in slip
    assert "gardez les trois, et eux seuls. Essayez encore." in slip

    await tap(world, alice, "+2", "+3")
    await world.restart()
    await alice.slash(world.channel, "learn", game="yams")
    assert labels(world.latest(alice))[:5] == ["🎲 1", "🎲 4", "🔒 5", "🔒 5", "🎲 5"]
    assert "3/7" in await tap(world, alice, "+4", "ok")
    assert await world.services.lessons.learnt(alice.id) == []

    for page in lesson_of("yams").pages[2:-1]:
        await tap(world, alice, *taps_for(page.match, page.seat, page.step.play)[0])
    assert world.public() == []
    last = world.latest(alice)
    assert "Leçon suivie : Yams" in said(await alice.slash(world.channel, "profile"))

    result = await world.press(alice, last, "open")
    assert not result.followups
    assert {player.level for player in (await world.snapshot()).table.players} == {0, 1}


@pytest.mark.parametrize(("button", "deals"), [(0, "2"), (1, None)])
async def test_a_long_game_is_offered_short_first_after_its_lesson(world, button, deals):
    await world.bob.slash(world.channel, "learn", game="piquet")
    for _ in lesson_of("piquet").pages[1:]:
        onward = controls(world.latest(world.bob))[-1]
        await world.bob.click(world.latest(world.bob), custom_id=onward.custom_id)
    last = world.latest(world.bob)
    offers = [label.partition(" · ")[0] for label in labels(last)[:2]]
    assert offers == ["Play a short game", "Full game"]

    await world.bob.click(last, custom_id=controls(last)[button].custom_id)
    table = (await world.snapshot()).table
    assert table.setup.options.get("donnes") == deals
    assert {player.level for player in table.players} == {0, 1}


async def test_a_likely_slip_has_its_own_answer_and_show_me_plays_the_move(world):
    await world.bob.slash(world.channel, "learn")
    *menus, _ = controls(world.latest(world.bob))
    assert sorted(item.value for menu in menus for item in menu.options) == sorted(CATALOG)
    assert not any(" min" in item.description for menu in menus for item in menu.options)
    await world.choose(world.bob, world.latest(world.bob), "learn", None, "yams")
    for _ in range(3):
        show_me = controls(world.latest(world.bob))[-1]
        await world.bob.click(world.latest(world.bob), custom_id=show_me.custom_id)
    assert "four 5s are rare" in await tap(world, world.bob, "plus")


async def test_a_first_table_offers_the_lesson_once_and_not_to_those_who_have_played(world):
    opened = await world.alice.slash(world.channel, "play", game="yams", players=2)
    assert "votre première partie" in said(opened)
    assert control(world.latest(world.alice), "learn", "yams")
    joined = await world.press(world.bob, world.board(), "join", "")
    assert "The clock is running" in said(joined)

    other = world.guild.create_text_channel("autre")
    assert not (await world.alice.slash(other, "play", game="yams")).followups

    await world.store.change((await world.snapshot()).table.id, lambda tx: tx.match.leave(0))
    async with world.storage.writing() as db:
        await db.exec_driver_sql("DELETE FROM lessons")  # as for a player of release 1
    assert not (await world.press(world.bob, world.board(other), "join", "")).followups


async def teaching_table(world, game, **options):
    await world.alice.slash(world.channel, "play", game=game, players=2, **options)
    await world.press(world.alice, world.board(), "setup")
    await world.press(world.alice, world.latest(world.alice), "set", "teaching")
    assert "table d'initiation" in plain(world.board().content)
    await world.press(world.bob, world.board(), "join", "")
    return await world.snapshot()


async def under_more(world, member, verb):
    await world.press(member, world.board(), "more")
    return await world.press(member, world.latest(member), verb)


async def test_a_teaching_table_risks_nothing_and_takes_back_a_card(world):
    snapshot = await teaching_table(world, "yams", stake=50)
    assert (snapshot.rated, snapshot.for_jetons, snapshot.table.setup.stake) == (False, False, 0)
    assert await world.balance(world.alice) == 1000
    assert control(world.board(), "hint")

    thrown = (await world.play_on(moves=1)).match
    mover, other = await world.seated()
    await world.play_on(moves=1)
    await under_more(world, mover, "undo")
    await world.press(other, world.board(), "undo_yes")
    match = (await world.snapshot()).match
    assert match.state == thrown.state == Match.replay(match.record()).state


async def test_a_hand_is_shown_only_while_its_player_wants(world):
    world.skip_drawing()
    seat = (await teaching_table(world, "piquet")).seat_of(world.bob.id)
    assert world.picture(world.board()) == b"view of None"

    await under_more(world, world.bob, "bare")
    board = world.board()
    assert world.picture(board) == f"view of {seat}".encode()
    await world.press(world.alice, board, "peek")
    peek = world.latest(world.alice)
    assert world.picture(peek) == f"view of {seat}".encode()

    await under_more(world, world.bob, "bare")
    assert world.picture(world.board()) == b"view of None"
    assert "n'est plus montrée" in said(await world.press(world.alice, peek, "peek"))


async def test_no_hand_can_be_shown_at_another_table(world):
    snapshot = await world.open("piquet", world.alice, world.bob)
    await world.press(world.bob, world.board(), "more")
    assert not control(world.latest(world.bob), "bare")
    bob = Person(world.bob.id, "Bob")
    with pytest.raises(Refusal, match="teaching"):
        await world.store.act(snapshot.table.id, bob, partial(show_hand, person=bob, shown=True))


@pytest.mark.parametrize("game", [g.id for g in CATALOG.values() if g.nature == "mixed"])
def test_with_takebacks_a_game_of_chance_returns_to_the_same_position(game):
    players = max(2, CATALOG[game].usual_players)
    match = Match(game, players, seed="back", takebacks=True)
    if not match.allows_takebacks:
        assert CATALOG[game].family == "casino"
        return
    before = [each.copy() for each in islice(robot_moves(match), 6)][-2]
    match.take_back(before.waiting[0])
    assert (match.state, match.waiting) == (before.state, before.waiting)
    assert Match.replay(match.record()).state == before.state
