"""Release 1 did not note which of its tables were in private threads."""

import json
from pathlib import Path

import pytest

from bot.chat.messages.custom_id import CustomId
from bot.tables.lobby.vacancy import vacancy_of
from tests.releases.kept import upgraded
from tests.support.standin.screens import Message
from tests.support.world import seeded_tables

FOLDER = Path(__file__).parent / "1"
KEPT = json.loads((FOLDER / "posted.json").read_text("utf-8"))
FINISHED, LOBBY = KEPT["finished"], KEPT["lobby"]
PARENT, THREAD = KEPT["last_id"] - 2, KEPT["last_id"] - 1
IN_THREADS = f"""
    UPDATE tables SET parent_id = {PARENT} WHERE channel_id = {LOBBY["channel"]};
    UPDATE tables SET parent_id = {PARENT}, channel_id = {THREAD} WHERE id = '{FINISHED["table"]}';
"""
pytestmark = pytest.mark.usefixtures("database_url")  # so that they run on PostgreSQL too


@pytest.mark.long
@pytest.mark.parametrize("private", [True, False])
async def test_a_lobby_is_not_listed_and_a_rematch_finds_out(tmp_path, request, private):
    async with upgraded(FOLDER, KEPT, tmp_path, request, IN_THREADS) as wire:
        thread = wire.server.channel(
            "fil", wire.server.channel(key=PARENT), THREAD, private=private
        )
        board = thread.messages[THREAD] = Message(THREAD, thread, None, 0)
        winner = wire.discord.users[FINISHED["winner"]]
        with seeded_tables("later"):
            await wire.settle(winner.click(board, str(CustomId("rematch", FINISHED["table"]))))
        rematch = await wire.store.read(await wire.store.in_channel(THREAD))
        at_risk = rematch.table.setup.stake, rematch.risk.jetons, rematch.risk.rated
        assert list(map(bool, at_risk)) == [not private] * 3

        lobby = await wire.store.read(await wire.store.in_channel(LOBBY["channel"]))
        assert vacancy_of(lobby) is None
        assert lobby.risk.wallets  # on the terms that it was opened on
