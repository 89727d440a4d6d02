"""Clicks and commands that must change nothing, and get a clear private answer."""

import re

import pytest

from bot.chat.messages.custom_id import CustomId
from tests.support.world import control, controls, said


async def record(world):
    return (await world.snapshot()).match.record()


async def test_a_double_click_plays_one_move(world):
    await world.open("dames", world.alice, world.bob)
    (white, _), board = await world.seated(), world.board()
    await world.press(white, board, "tap")
    again = await world.forge(white, board, control(board, "tap"))
    assert said(again).startswith(("Ce bouton n'est plus", "That button is out of date"))
    assert len((await record(world))["moves"]) == 1


async def test_an_outdated_button_brings_the_current_ones_in_private(world):
    await world.open("dames", world.alice, world.bob)
    (white, _), first = await world.seated(), world.board()
    await world.play_on(moves=2)
    before = await record(world)
    result = await world.forge(white, first, control(first, "tap"))
    assert result.ephemeral
    assert await record(world) == before
    await world.press(white, result.response.message, "tap")
    assert await record(world) != before


async def test_an_ordinary_click_costs_one_request(world):
    await world.open("dames", world.alice, world.bob)
    white, _ = await world.seated()
    before = len(world.sent())
    await world.press(white, world.board(), "tap")
    assert [path.split("/")[-1] for _, path, _ in world.sent()[before:]] == ["callback"]


async def test_spectators_and_players_out_of_turn_are_told_so(world):
    await world.open("dames", world.bob, world.dan)
    white, black = await world.seated()
    name = (await world.snapshot()).names[0]
    assert "Vous ne jouez pas" in said(await world.press(world.chloe, world.board(), "tap"))
    assert "Vous ne jouez pas" in said(await world.chloe.slash(world.channel, "hand"))
    assert name in said(await world.press(black, world.board(), "tap"))
    assert "not your turn" in said(await black.slash(world.channel, "move", move="17-21"))
    junk = said(await white.slash(world.channel, "move", move="@everyone **x**"))
    assert "32-28" in junk, "the refusal shows how to type a move"
    assert (await record(world))["moves"] == []


@pytest.mark.parametrize(
    ("bet", "cause"),
    [
        ("rouge -5", "at least"),
        ("rouge 2.5", "whole"),
        ("rouge 101", "100"),
        ("rouge " + "9" * 30, "digits"),
    ],
)
async def test_a_bad_bet_names_its_cause(world, bet, cause):
    await world.bob.slash(world.channel, "play", game="roulette")
    assert cause in said(await world.bob.slash(world.channel, "move", move=bet))
    assert (await record(world))["moves"] == []


async def test_a_forged_or_foreign_id_reveals_and_changes_nothing(world):
    elsewhere = world.guild.create_text_channel("ailleurs")
    secret = await world.open(
        "whist", world.alice, world.bob, world.chloe, world.dan, channel=elsewhere
    )
    eve = world.member("Eve")
    await eve.slash(world.channel, "play", game="roulette")
    mine, decision = await world.snapshot(), secret.match.decision(None)
    verbs = (
        "hand",
        "text",
        "tap",
        "pre",
        "export",
        "more",
        "rules",
        "hint",
        "review",
        "retry",
        "quit",
        "end",
        "table",
    )
    forged = [str(CustomId(verb, secret.table.id, decision, "A♠")) for verb in verbs]
    forged += ["junk", "2:a:b:tap:c", "1:::nothing:", "1:' OR 1=1:t0:tap:x"]
    forged += [
        str(CustomId(verb, mine.table.id, "t0", "x")) for verb in ("tap", "export", "set", "yes")
    ]
    for custom_id in forged:
        result = await world.forge(eve, world.board(), custom_id)
        assert said(result)
        assert "Alice" not in said(result)
        assert mine.table.seed not in said(result)
        assert all(file.filename == "table.png" for file in result.response.attachments)
    assert (await world.store.read(secret.table.id)).table.version == secret.table.version
    assert (await record(world))["moves"] == []


async def test_a_typed_secret_is_never_echoed(world):
    await world.open("pendu", world.alice, world.bob)
    snapshot = await world.snapshot()
    setter = (await world.seated())[snapshot.match.waiting[0]]
    assert (await setter.slash(world.channel, "move", move="xylophone")).ephemeral
    assert len((await record(world))["moves"]) == 1
    for message in world.public():
        shown = [message.content, message.attachments[0].description, *map(str, controls(message))]
        assert "xylophone" not in " ".join(shown).lower()


async def test_move_suggests_only_the_askers_own_moves(world):
    await world.open("dames", world.alice, world.bob)
    white, black = await world.seated()
    offered = await white.autocomplete(world.channel, "move", "move", "32")
    assert sorted(choice["value"] for choice in offered) == ["32-27", "32-28"]
    for member in (black, world.chloe):
        assert await member.autocomplete(world.channel, "move", "move", "") == []


@pytest.mark.parametrize(
    "name", ["@everyone", "<@&123>", "_a_b_", "`x` @here", "# **x**", "مريم", "W" * 32]
)
@pytest.mark.long
async def test_a_name_stays_text_and_pings_nobody(world, name):
    odd = world.member(name)
    await world.open("yams", odd, world.bob, preset="court")
    await world.play_on(moves=1)
    await world.wait(25)
    await world.play_on()
    written = re.sub(r"\\(.)|[\u200b\u2068\u2069]", r"\1", world.board().content)
    assert f" {name}: " in written
    for body in world.written():
        assert body["allowed_mentions"]["parse"] == []
        assert "roles" not in body["allowed_mentions"]
        assert not re.search(r"@everyone|@here|<@&|_a_b_|`x`|\*\*x\*\*", body["content"])


@pytest.mark.plants_errors
async def test_a_picture_that_cannot_be_drawn_gives_way_to_its_text(world, monkeypatch):
    monkeypatch.setattr("bot.chat.pages.table.board.painted", lambda *_: 1 / 0)
    await world.bob.slash(world.channel, "play", game="dames", opponents="robots", level=1)
    (board,) = world.public()
    assert "46" in board.content
    assert control(board, "tap")
