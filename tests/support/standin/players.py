"""Players who know no rules: they tap, at random, what the stand-in shows them."""

from contextlib import suppress

from bot.demo.lookalike.model import STUCK

PATIENCE = 5  # seconds that a player waits for a tap to show, before tapping again


async def open_table(channel, game, opener, *others, **options):
    """`/play`, then everyone joins. Returns the board of the game begun."""
    standin = channel.discord
    before = channel.board and channel.board.table
    if others:
        options["players"] = 1 + len(others)
    asked = opener.slash(channel, "play", game=game, **options)

    def opened():
        return channel.board and channel.board.table != before

    def pointer():
        return next((each for each in asked.shown if each.control("own_table")), None)

    await standin.until(lambda: opened() or pointer())
    if message := pointer():  # to a table that is being opened at the same time
        opener.click(message, message.control("own_table"))
        await standin.until(opened)
    for user in others:
        await user.click(channel.board, channel.board.control("join")).acknowledged()
    return await standin.until(lambda: not channel.board.control("join") and channel.board)


def is_over(channel):
    return bool(channel.board and channel.board.control("rematch"))


def surface(channel, user):
    """The message on which it is this user's turn: their panel, their DM or the board."""
    board = channel.board
    if board is None:
        return None
    own = [message for message in channel.seen_by(user) if message.reader][-1:]
    own += [message for message in user.dm.seen_by() if message.attachments][::-1]
    if not board.offered("tap", "pick"):
        mine = (message for message in own if message.table == board.table)
        return next((message for message in mine if message.offered("tap", "pick")), None)
    return board if is_awaited(board, user) else None


def is_awaited(board, user):
    lines = board.content.splitlines()
    return any(line.startswith(("▶", "⏳")) and user.name in line for line in lines)


def tap(user, message, chance):
    """One of the message's moves, or steps towards one. It is sent at once."""
    control = chance.choice(message.offered("tap", "pick"))
    values = [chance.choice(control["options"])["value"]] if "options" in control else None
    return user.click(message, control["custom_id"], values)


async def play_turn(channel, users, chance, within=STUCK):
    """Wait for someone's turn, tap once, and wait for that to show. None once the game is over.

    Names must differ, and none may be part of another. Forms are left unanswered.
    """
    standin = channel.discord

    def turns():
        return [(user, message) for user in users if (message := surface(channel, user))]

    await standin.until(lambda: is_over(channel) or turns(), within)
    if is_over(channel):
        return None
    user, message = chance.choice(turns())
    edits = message.edits
    made = tap(user, message, chance)
    with suppress(TimeoutError):
        await standin.until(
            lambda: message.edits > edits or message.deleted or made.shown or made.modal, PATIENCE
        )
    return made


async def play_table(channel, users, chance, taps=5000):
    """Play to the end, or for so many taps. Returns the interactions made."""
    made = []
    while len(made) < taps and (last := await play_turn(channel, users, chance)):
        made.append(last)
    return made
