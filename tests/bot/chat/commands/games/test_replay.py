"""`/replay`, its GIF and its record."""

import json
from io import BytesIO

import pytest
from PIL import Image

from bot.chat.commands.games.replay import make_film
from bot.chat.messages.custom_id import CustomId
from bot.chat.messages.wording import Wording
from bot.chat.pages.games import replay as page
from bot.club.study import fairness
from bot.club.study.replays import Replay
from data.models.tables import Player
from games import CATALOG, Match
from games.core import Refusal
from games.showcase import showcase
from render import picture
from tests.support.hall import at_a_table
from tests.support.scenarios.club import duel, resign
from tests.support.world import control, controls, said


def seated(match):
    players = [Player(seat + 1, f"P{seat}", "en") for seat in range(match.players)]
    return at_a_table(match, players, "en", "live")


def stopped(game_id):
    match = showcase(game_id).copy()
    if not match.outcome:
        match.abort()
    return seated(match)


async def test_a_spectator_steps_through_a_game_privately_and_takes_its_record(world):
    await world.open("echecs", world.alice, world.bob)
    white, black = await world.seated()
    for member, move in zip([white, black] * 2, ["f2f3", "e7e5", "g2g4", "d8h4"], strict=True):
        await member.slash(world.channel, "move", move=move)
    dan, board, names = world.dan, world.board(), (await world.snapshot()).names
    assert "at the start, 4 steps" in said(await world.press_more(dan, board, "replay"))

    await world.press(dan, world.latest(dan), "replay", "forward")
    await world.restart()
    await world.press(dan, world.latest(dan), "replay", "forward")
    expected = Match("echecs")
    expected.play(0, "f2f3")
    expected.play(1, "e7e5")
    assert "step 2 of 4" in world.latest(dan).content
    assert world.picture(world.latest(dan)) == picture(expected, 0, "en", names)
    await world.choose(dan, world.latest(dan), "replay", "seat", "1")
    assert world.picture(world.latest(dan)) == picture(expected, 1, "en", names)
    await world.press(dan, world.latest(dan), "replay", "skip")
    step = world.latest(dan)
    assert f"{names[1]} wins" in step.content
    assert [each.label for each in controls(step) if each.disabled] == ["Next ▶", "+10", "End"]
    assert world.public()[-1].content == board.content

    await world.press(dan, step, "export")
    pgn, record = (world.env.backend.cdn.get(file.url) for file in world.latest(dan).attachments)
    assert b"Qh4# { Checkmate! } 0-1" in pgn
    assert fairness.verify(json.loads(record)) == []

    await world.press(dan, step, "gif")
    private = world.latest(dan)
    assert private.flags.ephemeral
    assert Image.open(BytesIO(world.picture(private))).n_frames == 5
    await world.press(dan, private, "gif", "share")
    assert world.picture(world.public()[-1]) == world.picture(private)


async def test_the_list_has_my_games_or_the_channel_s_latest_first(world, monkeypatch):
    monkeypatch.setattr(page, "A_PAGE", 2)
    monkeypatch.setattr("bot.chat.commands.games.replay.A_PAGE", 2)
    ids = []
    for game in ("dames", "marelle", "dames"):
        ids.append((await duel(world, game, winner=world.alice, loser=world.bob)).table.id)
        await world.wait(60)
    await world.open("dames", world.alice, world.bob)

    def listed(member):
        return [option.value for option in controls(world.latest(member))[0].options]

    await world.bob.slash(world.channel, "replay")
    assert listed(world.bob) == [ids[2], ids[1]]
    await world.press(world.bob, world.latest(world.bob), "replays")
    assert listed(world.bob) == [ids[0]]
    assert "None yet" in said(await world.dan.slash(world.channel, "replay", game="dames"))
    await world.press(world.dan, world.latest(world.dan), "replays")
    assert listed(world.dan) == [ids[2], ids[0]]
    await world.choose(world.dan, world.latest(world.dan), "replay", "", ids[0])
    assert CustomId.parse(control(world.latest(world.dan), "gif")).table == ids[0]


async def test_another_player_s_hand_can_be_seen_once_the_game_is_over(world):
    snapshot = await world.open("ecarte", world.alice, world.bob)
    seat = snapshot.seat_of(world.alice.id)
    with pytest.raises(Refusal, match="still_playing"):
        Replay(snapshot, seat)
    hand = picture(snapshot.match, seat, "en", snapshot.names)
    await resign(world, world.bob)
    await world.press_more(world.bob, world.board(), "replay")
    assert world.picture(world.latest(world.bob)) != hand
    await world.choose(world.bob, world.latest(world.bob), "replay", "seat", str(seat))
    assert world.picture(world.latest(world.bob)) == hand


@pytest.mark.parametrize("game_id", CATALOG)
def test_every_game_replays_to_where_it_ended(game_id):
    snapshot = stopped(game_id)
    replay = Replay(snapshot, 0)
    steps = sorted({0, replay.last // 2, replay.last})
    for step, position in zip(steps, replay.positions(steps), strict=True):
        message = page.step(replay, step, position, Wording("fr", snapshot.names), text_mode=False)
        ids = [str(each.to) for row in message.rows for each in row]
        assert len(ids) == len(set(ids))
        assert len(message.text) <= 2000
    assert position.view(0) == snapshot.match.view(0)


def test_a_late_comer_to_the_casino_watches_until_they_sit_down():
    match = Match("roulette", 1)
    seat = match.join()
    match.abort()
    replay = Replay(seated(match), seat)
    assert [replay.viewer(each) for each in replay.positions([0, 1])] == [None, seat]


def test_a_gif_drops_frames_to_fit_the_upload_limit_and_keeps_both_ends():
    replay = Replay(stopped("marelle"), 0)
    whole = make_film(replay, "fr", 10 * 2**20)
    room = len(whole) * 3 // 4
    small = make_film(replay, "fr", room)
    assert len(small) <= room
    long, short = (Image.open(BytesIO(gif)) for gif in (whole, small))
    assert 2 <= short.n_frames < long.n_frames == replay.last + 1
    assert short.convert("RGB").tobytes() == long.convert("RGB").tobytes()
    long.seek(long.n_frames - 1)
    short.seek(short.n_frames - 1)
    assert short.convert("RGB").tobytes() == long.convert("RGB").tobytes()
