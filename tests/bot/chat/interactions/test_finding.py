"""A command typed by a member who has a daily puzzle open, in a channel that has a table."""

from bot.chat.messages.custom_id import CustomId
from tests.support.world import control, controls, said


async def open_puzzle(world, member):
    shown = (await member.slash(world.channel, "puzzle")).response.message
    await world.press(member, shown, "attempt", "taquin")
    panel = world.latest(member)
    return CustomId.parse(control(panel, "tap")).table


async def test_a_move_goes_to_the_puzzle_of_someone_who_does_not_play_at_the_table(world):
    await world.open("dames", world.alice, world.chloe)
    puzzle = await open_puzzle(world, world.bob)
    move = (await world.store.read(puzzle)).match.legal(0)[0]
    await world.bob.slash(world.channel, "move", move=move)
    assert (await world.store.read(puzzle)).match.record()["moves"] == [f"0 {move}"]
    await world.bob.slash(world.channel, "table")
    assert (await world.snapshot()).table.game == "dames"


async def test_someone_who_plays_at_both_is_asked_which_to_leave(world):
    game = await world.open("dames", world.bob, world.dan)
    puzzle = await open_puzzle(world, world.bob)
    asked = await world.bob.slash(world.channel, "leave")
    assert said(asked) == "At which table?"
    (menu,) = controls(asked.response.message)
    assert {option.value for option in menu.options} == {game.table.id, puzzle}


async def test_a_move_that_could_be_a_first_bet_at_the_channels_table_is_asked_about(world):
    await world.alice.slash(world.channel, "play", game="roulette")
    await open_puzzle(world, world.bob)
    asked = await world.bob.slash(world.channel, "move", move="red 10")
    table = await world.running()
    await world.choose(world.bob, asked.response.message, "type", None, table)
    assert (await world.store.read(table)).seat_of(world.bob.id) == 1
