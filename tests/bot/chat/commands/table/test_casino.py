"""A round of craps, by its buttons."""

from bot.tables.paces import MOMENT
from tests.support.games.betting import throwing


async def test_the_dice_fly_as_the_countdown_ends_without_waiting_for_a_tick(wire):
    async def tap(user, control):
        board = wire.channel.board
        await wire.settle(user.click(board, board.control("tap", control)))

    at = await wire.open("craps", options="banque=maison", pace="live")
    shooter, other = (wire.discord.users[user_id] for user_id in at.humans.values())
    with throwing(6, 6):
        for user, control in (other, "confirme"), (shooter, "lance"):
            await tap(user, "@premier-jet")
            await tap(user, control)
        await tap(shooter, "lance")
        assert f"<t:{int(wire.now + MOMENT)}:R>" in wire.channel.board.content
        wire.advance(MOMENT)
        await wire.bot._wake_at_last_call(at.table.id)
        await wire.settle()
    assert "📈" in wire.channel.board.content
    assert (await wire.snapshot()).match.state.gains == (5, 5)
