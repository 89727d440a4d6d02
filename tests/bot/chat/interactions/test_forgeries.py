"""A control that was never offered reveals and changes nothing."""

import pytest

from bot.chat.interactions.router import VERBS
from bot.chat.messages.custom_id import CHOSEN, CustomId
from bot.chat.messages.wording import legible

ODD = ("", "x", "-1", "9" * 30, "\0", "\ud800", "%s' OR 1=1 --", "@everyone", "é" * 90)


def secrets_of(snapshot):
    """The seed, and each line that one seat is told and a spectator is not."""
    match = snapshot.match
    public = set(match.text(None, "en", snapshot.names).splitlines())
    own = {line for seat in (0, 1) for line in match.text(seat, "en", snapshot.names).splitlines()}
    hands = (legible(line) for line in own - public if set(line) & set("♠♥♦♣"))
    return {snapshot.table.seed, *hands}


@pytest.mark.parametrize("who", ["a spectator", "a manager elsewhere"])
async def test_no_verb_gives_a_stranger_anything_of_a_table(wire, who):
    snapshot = await wire.open("ecarte", stake=50)
    secrets, eve = secrets_of(snapshot), wire.discord.user("Eve", manager=who != "a spectator")
    assert sum(secret in wire.sent() for secret in secrets) >= 2  # the hands, by DM
    channel = wire.discord.server().channel() if eve.manager else wire.channel
    await wire.settle(asked := eve.slash(channel, "jetons balance"))
    before, since = await wire.stored(), len(wire.discord.requests)
    mover = await wire.mover()
    real = CustomId.parse(mover.dm.seen_by()[-1].control("tap"))
    for verb in VERBS:
        forged = real._replace(verb=verb)
        made = (
            eve.click(asked.original, str(forged)),
            eve.click(asked.original, str(forged._replace(table=CHOSEN)), [real.table]),
        )
        for each in made:
            assert await each.acknowledged()
    await wire.settle()
    assert await wire.stored() == before
    assert [secret for secret in secrets if secret in wire.sent(since)] == []


async def test_a_player_gains_nothing_by_a_value_that_was_never_offered(wire):
    snapshot = await wire.open("ecarte", stake=50)
    mover = await wire.mover()
    other = wire.bob if mover is wire.alice else wire.alice
    hand = mover.dm.seen_by()[-1]
    real, before = CustomId.parse(hand.control("tap")), await wire.stored()
    made = [other.click(wire.channel.board, str(real))]
    for odd in ODD:
        made += (
            mover.click(hand, odd),
            mover.click(hand, str(real._replace(table=odd))),
            mover.click(hand, str(real._replace(decision=odd))),
            mover.click(hand, str(real._replace(verb="type", argument=odd))),
            mover.click(hand, str(real._replace(verb="pick")), [odd]),
            mover.click(hand, str(real._replace(table=CHOSEN)), [odd]),
        )
    await wire.settle(*made)
    assert await wire.stored() == before
    assert all(each.shown[-1].reader is each.user for each in made)
    assert snapshot.table.seed not in wire.sent()


async def test_a_lobby_setting_that_was_never_offered_changes_nothing(wire):
    await wire.settle(wire.alice.slash(wire.channel, "play", game="dames", stake=50))
    board, before = wire.channel.board, await wire.stored()
    settings = [("set", "preset"), ("set", "pace"), ("set", "remove"), ("value", "rangs")]
    made = [
        wire.alice.click(board, str(CustomId(verb, board.table, "", setting)), [odd])
        for verb, setting in settings
        for odd in ODD[1:]
    ]
    await wire.settle(*made)
    assert await wire.stored() == before


async def test_a_form_with_the_wrong_boxes_is_refused(wire):
    made = wire.alice.submit(wire.channel, str(CustomId("hours")), "Paris")
    await wire.settle(made)
    assert [each.reader for each in made.shown] == [wire.alice]


async def test_a_private_click_at_a_lobby_brings_no_panel(wire):
    await wire.settle(wire.alice.slash(wire.channel, "play", game="dames"))
    await wire.settle(asked := wire.alice.slash(wire.channel, "help"))
    made = wire.alice.click(asked.original, str(CustomId("refresh", wire.channel.board.table)))
    await wire.settle(made)
    assert not any(each.attachments for each in made.shown)


async def test_half_an_emoji_is_not_sent_back(wire):
    await wire.settle(asked := wire.alice.slash(wire.channel, "play", game="xyz\ud83czy"))
    assert "“xyzzy”" in await asked.words()


async def test_a_lobby_has_no_hand_to_show(wire):
    await wire.settle(wire.alice.slash(wire.channel, "play", game="whist"))
    for command in ("hand", "table"):
        await wire.settle(asked := wire.alice.slash(wire.alice.dm, command))
        assert "not started" in await asked.words()
