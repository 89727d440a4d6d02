"""A board says nothing that its reader could take for something else."""

import pytest

from bot.chat.messages.wording import Wording
from games import Match
from games.core import Speaker, Tone, fold
from tests.support.playing import plain
from tests.support.world import control, labels, said


async def leave(world, member):
    asked = said(await member.slash(world.channel, "leave"))
    await world.press(member, world.latest(member), "quit")
    return asked


async def test_a_chess_game_lost_on_time_shows_no_material(world):
    world.skip_drawing()
    await world.open("echecs", world.alice, world.bob)
    snapshot = await world.play_on(moves=2, typed=True)
    await world.wait(200)
    white, black = snapshot.names
    board = world.board().content
    assert f"🥇 {black} · cote" in board
    assert f"🥈 {white} · cote" in board


def test_a_forfeit_shows_no_score_but_for_jetons():
    told = {}
    for game in ("yams", "nain-jaune"):
        match = Match(game, 3, seed="forfeit")
        for seat in range(3):
            match.leave(seat)
        told[game] = plain(Speaker("en")(match.result([2])))
    assert told["yams"] == "Player 3"
    assert told["nain-jaune"].endswith(" jetons")


async def test_leaving_a_table_of_robots_stops_it_and_the_board_says_no_more(world):
    world.skip_drawing()
    await world.alice.slash(world.channel, "play", game="manille", opponents="robots", level=1)
    assert "la partie s'arrête" in await leave(world, world.alice)
    board = plain(world.board().content)
    assert "robot tient" not in board
    assert [line for line in board.splitlines() if line.startswith("🚪")] == [
        "🚪 Alice : 0 point · a quitté la table"
    ]


async def test_a_leaver_has_no_medal(world):
    world.skip_drawing()
    await world.open("zanzi", world.alice, world.bob, world.chloe, preset="court")
    await leave(world, world.bob)
    assert "Un robot tient la place de Bob" in world.board().content
    await world.play_on(typed=True)
    standings = [line for line in world.board().content.splitlines() if line[:1] in "🥇🥈🥉🚪"]
    (bob,) = (plain(line) for line in standings if "Bob" in line)
    assert bob.startswith("🚪 Bob")
    assert "a quitté la table" in bob


@pytest.mark.parametrize("game", ["roulette", "boule"])
async def test_a_lone_bettor_is_spoken_to_and_has_the_rules_at_hand(world, game):
    world.skip_drawing()
    await world.open(game, world.alice)
    assert "À vous, Alice" in world.board().content
    assert control(world.board(), "rules")
    assert labels(world.board())[-1] == "Plus…"


def test_a_throw_cannot_wrap_and_still_reads_when_copied():
    said = Wording("fr")("6-4-1, `relance 1-2`, 32-28")
    assert said == "6-\u20604-\u20601, `relance 1-2`, 32-28"
    assert fold(said).startswith("6-4-1")


@pytest.mark.parametrize("game", ["puce", "mille", "zanzi", "bidou"])
def test_no_choice_of_dice_or_force_is_green_as_if_advised(game):
    match = Match(game, 2, seed="green")
    tones = [offer.tone for offer in match.prompt(0).offers() if hasattr(offer, "tone")]
    assert len(tones) > 1
    assert Tone.GO not in tones


async def test_among_three_nothing_scored_earns_no_medal(world):
    world.skip_drawing()
    await world.open("zanzi", world.alice, world.bob, world.chloe, preset="court")
    await world.play_on(typed=True)
    board = world.board().content
    assert (board.count("🥇"), board.count("🥈"), board.count("\n2\\. ")) == (1, 0, 2)
