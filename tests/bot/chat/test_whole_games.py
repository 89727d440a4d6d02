"""Games from the slash command to the last picture."""

import re

import pytest

from bot.chat.messages.wording import Wording
from tests.support.playing import plain
from tests.support.world import control, controls, labels

CARD = re.compile(r"(?:10|[1-9AVDRJQK]) ?[♠♥♦♣]")


async def sit(world, game, members, **options):
    """At a house table the others sit down by betting."""
    if game != "roulette":
        return await world.open(game, *members, **options)
    await members[0].slash(world.channel, "play", game=game, **options)
    for member in members[1:]:
        await world.press(member, world.board(), "tap", "@rouge")
    return await world.snapshot()


@pytest.mark.parametrize("game", ["dames", "yams", "sept-familles", "roulette"])
@pytest.mark.parametrize(
    ("language", "against", "typed", "dms"),
    [
        ("fr", "member", False, True),
        ("en", "member", True, False),
        ("en", "robots", False, False),
        ("fr", "robots", True, True),
    ],
)
@pytest.mark.long
async def test_a_game_is_played_to_its_end_through_a_restart(
    world, game, language, against, typed, dms
):
    world.skip_drawing()
    members = [world.alice, world.bob][:: 1 if language == "fr" else -1]
    for member in () if dms else members:
        world.close_dms(member)
    if against == "robots":
        options = {"opponents": "robots", "level": 1, "preset": "court"}
        await members[0].slash(world.channel, "play", game=game, **options)
    else:
        await sit(world, game, members, preset="court")
    before = await world.play_on(moves=2, typed=typed, by_dm=dms)
    assert before.playing
    await world.restart(down_for=2 * 86_400)
    assert (await world.snapshot()).match.record() == before.match.record()
    snapshot = await world.play_on(typed=typed, by_dm=dms)
    assert not snapshot.match.outcome.closed_early
    assert {"fr": "Revanche", "en": "Rematch"}[language] in labels(world.board())[0]
    assert len([message for message in world.public() if message.attachments]) == 1
    assert await world.running() is None


def cards_in(*texts):
    return {card for text in texts for card in CARD.findall(text or "")}


def cards_shown(message):
    ids = [each.custom_id for each in controls(message)]
    alts = [file.description for file in message.attachments]
    items = [item.label for each in controls(message) for item in getattr(each, "options", ())]
    return cards_in(message.content, *labels(message), *ids, *alts, *items)


def cards_known(match, seat):
    """Those that the game itself has told this seat of, in either language."""
    events = [event for line in match.lines[-12:] for event in line.events]
    told = [event.text for event in (*match.log.opening, *events) if event.reaches(seat)]
    words = [*told, *match.describe(seat), *match.game.status(match.view(seat).view)]
    return cards_in(*(Wording(language)(text) for language in ("fr", "en") for text in words))


@pytest.mark.parametrize(("game", "count"), [("whist", 4), ("rami", 3), ("piquet", 2)])
@pytest.mark.long
async def test_members_play_from_their_dms_and_nobody_sees_a_hidden_card(world, game, count):
    world.skip_drawing()
    members = [world.alice, world.bob, world.chloe, world.dan][:count]
    spectator = world.member("Eve")
    snapshot = await world.open(game, *members, preset="court")
    readers = {None: spectator, **dict(enumerate(await world.seated()))}
    known = {seat: set() for seat in readers}
    kept_secret, played = set(), 0
    while not snapshot.match.outcome:
        for seat, member in readers.items():
            known[seat] |= cards_known(snapshot.match, seat)
            kept_secret |= known[seat] - known[None]
            for message in (
                world.channel.history(viewer=member) if seat is None else world.dms(member)
            ):
                assert cards_shown(message) <= known[seat]
                assert world.picture(message) == f"view of {seat}".encode()
        if played == 5:
            await world.restart()
        snapshot, played = await world.play_on(moves=1, level=2), played + 1
    assert len(kept_secret) >= 12
    for member in members:
        assert len(world.dms(member)) == 1
        assert control(world.dms(member)[0], "rematch")


async def test_closed_dms_from_mid_game_on_lead_to_my_hand(world):
    world.skip_drawing()
    await world.open("whist", world.alice, world.bob, world.chloe, world.dan, preset="court")
    await world.play_on(moves=8)
    world.close_dms(world.bob)
    await world.play_on(moves=1, by_dm=False)
    assert "Je ne peux pas écrire en privé à Bob" in plain(world.board().content)
    attempts = len(
        [path for _, path, _ in world.sent() if str(world.bob.user.dm_channel.id) in path]
    )
    assert (await world.play_on(by_dm=False)).match.outcome
    assert attempts == len(
        [p for _, p, _ in world.sent() if str(world.bob.user.dm_channel.id) in p]
    )
    assert "🏆" in world.dms(world.alice)[-1].content


async def test_a_rematch_keeps_the_evenings_tally(world):
    await world.open("dames", world.alice, world.bob, stake=25)
    for _ in range(2):
        await world.play_on(moves=2, typed=True)
        await world.bob.slash(world.channel, "leave")
        await world.press(world.bob, world.latest(world.bob), "quit")
        last = world.board()
        await world.press(world.alice, last, "rematch")
        assert world.board().mentions[0].id == world.bob.id
        await world.press(world.bob, last, "rematch")
        assert (await world.snapshot()).playing
    assert "En 2 parties : Alice 2 · Bob 0" in plain(last.content)
    assert "+25" in last.content


async def test_a_dm_holds_several_tables_and_a_command_asks_which(world):
    user = world.bob.user
    for game in ("dames", "taquin"):
        await user.slash("play", game=game)
    assert len(world.dms(world.bob)) == 2
    asked = (await user.slash("leave")).response.message
    (menu,) = controls(asked)
    assert len(menu.options) == 2
    await world.choose(world.bob, asked, "leave", None, menu.options[0].value)
    await world.press(world.bob, user.dm_channel.history(viewer=user)[-1], "quit")
    assert [bool(control(message, "rematch")) for message in world.dms(world.bob)].count(True) == 1
