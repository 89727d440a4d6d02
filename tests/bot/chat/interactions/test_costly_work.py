"""Hints, films and exports asked for together, over real sockets."""

import asyncio
from functools import partial

import pytest

from bot.chat.commands.games import replay
from bot.chat.messages.custom_id import CustomId
from bot.core.queues import MOST_ASKED, FairQueue
from bot.members import privacy
from bot.tables.actions import requests

THINKING = 5  # Discord's type for an answer that is put off behind a spinner


@pytest.fixture
def asked(monkeypatch):
    """The requests that have come to a queue, refused or not."""
    keys = []

    async def ask(queue, party, key, tx, ask=FairQueue.ask):
        keys.append(key)
        return await ask(queue, party, key, tx)

    monkeypatch.setattr(FairQueue, "ask", ask)
    return keys


def held_back(monkeypatch, owner, name):
    """Makes a coroutine wait for the event that is returned, with the list of its calls."""
    real, calls, go = getattr(owner, name), [], asyncio.Event()

    async def waiting(*arguments):
        calls.append(arguments)
        await go.wait()
        return await real(*arguments)

    monkeypatch.setattr(owner, name, waiting)
    return calls, go


async def test_five_exports_are_put_off_at_once_and_share_one_file(wire, monkeypatch, asked):
    await wire.settle(shown := wire.bob.slash(wire.channel, "settings"))
    calls, go = held_back(monkeypatch, privacy, "write_export")
    made = [wire.bob.click(shown.shown[-1], str(CustomId("my_data"))) for _ in range(5)]
    await wire.discord.until(lambda: len(asked) == 5)
    assert [each.response for each in made] == [THINKING] * 5
    sixth = wire.bob.click(shown.shown[-1], str(CustomId("my_data")))
    assert "still working on your last 5 requests" in await sixth.words()
    go.set()
    await wire.settle(*made)
    assert len(calls) == 1
    assert [(each.shown[-1].reader, len(each.shown[-1].attachments)) for each in made] == [
        (wire.bob, 1)
    ] * 5


async def test_a_hint_is_withheld_if_its_move_has_been_made_meanwhile(wire, monkeypatch):
    await wire.open("dames", wire.alice, opponents="robots", level=1)
    snapshot = await wire.snapshot()
    calls, go = held_back(monkeypatch, wire.bot.services.coaching, "hint")
    made = wire.alice.click(wire.channel.board, str(CustomId("hint", snapshot.table.id)))
    await wire.discord.until(lambda: calls)
    assert made.response == THINKING
    async with wire.store.changing(snapshot.table.id) as tx:
        seat = tx.match.waiting[0]
        tx.match.play(seat, tx.match.legal(seat)[0])
    go.set()
    assert "has moved on" in await made.words()


async def test_two_members_cannot_keep_a_third_s_film_refused(wire, monkeypatch, asked):
    table = (await wire.open("dames")).table.id
    async with wire.store.changing(table) as tx:
        requests.leave(tx, wire.bob.id)
    await wire.settle()
    begun, go = [], asyncio.Event()

    async def make_film(seen, language, room):
        begun.append((seen.seat, language))
        await go.wait()
        return b"GIF89a"

    monkeypatch.setattr(replay, "make_film", make_film)
    monkeypatch.setattr(replay, "in_thread", partial)  # threads would start in any order
    made = []

    async def film(user, seat):
        made.append(user.click(wire.channel.board, str(CustomId("gif", table, seat))))
        await wire.discord.until(lambda: len(asked) == len(made))

    wire.bob.locale = "fr"
    for user in (wire.alice, wire.bob):
        for number in range(MOST_ASKED):
            await film(user, str(number % 2))
    await film(wire.discord.user("Chloé"), replay.SPECTATOR)
    go.set()
    await wire.settle(*made)
    assert begun == [(0, "en"), (0, "fr"), (None, "en"), (1, "en"), (1, "fr")]
    assert all(each.shown[-1].attachments for each in made)
