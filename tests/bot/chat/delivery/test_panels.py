"""A player's private panel follows its table, and no other."""

import re
from unittest.mock import patch

from bot.chat.delivery.reply import Reply
from tests.support.scenarios.slow import slow_game
from tests.support.world import control, labels


async def test_a_panel_that_led_to_the_next_game_is_not_rewritten_by_the_last(world):
    first, (white, black) = await slow_game(world, "marelle")
    second, (mover, _) = await slow_game(world, "dames")
    if mover is not black:
        await world.play_on(second, moves=1)
    panel = (await black.slash(first, "hand")).response.message
    await world.press(black, panel, "next")
    await white.slash(first, "move", move="d5")
    (shown,) = [message for message in first.history(viewer=black) if message.id == panel.id]
    assert shown.content.startswith("**Draughts**")


async def test_a_tick_in_the_middle_of_a_delivery_loses_no_panel(world):
    world.skip_drawing()
    await world.open("dames", world.bob, world.dan)
    white, black = await world.seated()
    await world.press(black, world.board(), "more")
    show = Reply.show

    async def swept_meanwhile(reply, payload):
        await world.bot.publisher.tick()
        return await show(reply, payload)

    with patch.object(Reply, "show", swept_meanwhile):
        await world.press(black, world.latest(black), "pause")
    await world.press(white, world.board(), "tap")
    assert "Your turn" in world.latest(black).content


async def test_a_takeback_can_be_answered_where_the_game_takes_every_button(world):
    world.skip_drawing()
    await world.open("carres", world.bob, world.dan)
    first, second = await world.seated()
    await world.play_on(moves=1)
    await first.slash(world.channel, "hand")
    await world.press(first, world.latest(first), "more")
    await world.press(first, world.latest(first), "undo")
    assert not control(world.board(), "more")
    assert "`/hand` shows the other buttons" in world.board().content
    await second.slash(world.channel, "hand")
    await world.press(second, world.latest(second), "undo_yes")
    assert (await world.snapshot()).match.waiting == (0,)


async def test_suit_signs_say_how_they_are_to_be_drawn(world):
    world.skip_drawing()
    await world.open("whist", world.bob, world.dan, world.alice, world.chloe)
    await world.play_on(moves=8)
    hands = [world.dms(member)[-1] for member in await world.seated()]
    shown = [text for hand in hands for text in (hand.content, *labels(hand))]
    signs = set(re.findall("[♠♣♥♦].?", " ".join(shown)))
    assert signs == {"♠\ufe0e", "♣\ufe0e", "♥\ufe0f", "♦\ufe0f"}
