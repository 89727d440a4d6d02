"""PostgreSQL behind a loopback relay that loses a connection at the worst moment."""

import asyncio
from contextlib import suppress

import pytest
from sqlalchemy import make_url, text
from sqlalchemy.exc import SQLAlchemyError

from data.engine import commits, key_values, postgres
from data.engine.commits import CommitUnknown
from data.engine.database import Database
from data.engine.url import address
from tests.support.databases import administer
from tests.support.hall import ALICE, BOB, Hall, refused


class Relay:
    """The next COMMIT meets its `fate`. The server is never told that the client has gone."""

    def __init__(self, url):
        self.behind, self.fate, self.stay_down = make_url(url), None, False
        self.struck = asyncio.Event()
        self._lines, self._tasks = [], []

    async def start(self):
        self._server = await asyncio.start_server(self._serve, "127.0.0.1")
        port = self._server.sockets[0].getsockname()[1]
        url = self.behind.set(host="127.0.0.1", port=port, query={"sslmode": "disable"})
        self.url = url.render_as_string(hide_password=False)

    async def stop(self):
        self._server.close()
        for each in self._lines:
            each.close()
        await asyncio.gather(*self._tasks, return_exceptions=True)

    async def _serve(self, from_client, client):
        from_server, server = await asyncio.open_connection(self.behind.host, self.behind.port)
        answers = asyncio.create_task(self._pass_on(from_server, client))
        self._lines += [client, server]
        self._tasks += [answers, asyncio.current_task()]
        while sent := await from_client.read(2**16):
            if self.fate and b"COMMIT;" in sent:
                fate, self.fate = self.fate, None
                answers.cancel()
                await asyncio.wait([answers])
                if fate != "request lost":
                    server.write(sent)
                    await from_server.read(1)
                if self.stay_down:
                    self._server.close()
                if fate != "silence":
                    client.close()
                self.struck.set()
                return
            server.write(sent)
        server.close()

    async def _pass_on(self, reader, writer):
        with suppress(ConnectionError):
            while sent := await reader.read(2**16):
                writer.write(sent)
        writer.close()


@pytest.fixture
async def relay(postgres_url):
    await (made := Relay(postgres_url)).start()
    yield made
    await made.stop()


@pytest.fixture
async def hall(relay):
    made = Hall(relay.url)
    yield made
    await made.storage.database.close()


async def test_a_move_whose_commit_got_no_answer_is_played(relay, hall):
    table, (white, black) = await hall.open("dames", ALICE, BOB)
    heard = []
    hall.store.on_commit.append(heard.append)
    relay.fate = "answer lost"
    await hall.play(table, white, "32-28")
    assert (relay.fate, len(heard)) == (None, 1)
    assert len((await hall.play(table, black, "20-25")).match.lines) == 2


async def test_a_move_whose_commit_never_came_is_refused_and_frees_its_table(relay, hall):
    table, (white, _) = await hall.open("dames", ALICE, BOB)
    relay.fate = "request lost"
    async with refused("tables.storage"):
        await hall.play(table, white, "32-28")
    assert len((await hall.play(table, white, "31-27")).match.lines) == 1


@pytest.mark.parametrize("fate", ["answer lost", "request lost"])
async def test_with_the_server_out_of_reach_the_commit_is_unknown(relay, hall, monkeypatch, fate):
    monkeypatch.setattr(commits, "ASK_FOR", 0.01)
    relay.fate, relay.stay_down = fate, True
    with pytest.raises(CommitUnknown):
        async with hall.storage.database.writing() as db:
            await key_values.write(db, "key", "value")


async def test_a_commit_that_the_server_refuses_is_an_ordinary_error(postgres_url):
    database = Database(postgres_url)
    async with database.writing() as db:
        await db.execute(text("CREATE TABLE once (n int UNIQUE INITIALLY DEFERRED)"))
    with pytest.raises(SQLAlchemyError, match="duplicate key"):
        async with database.writing() as db:
            await db.execute(text("INSERT INTO once VALUES (1), (1)"))
    await database.close()


async def test_a_restarted_server_is_not_trusted_with_a_number_that_it_may_have_reused(hall):
    async with hall.storage.writing() as db:
        ticket = await commits.enter(db, alone=False)
    url = hall.storage.database.url
    assert await commits.stands(url, ticket) is True
    assert await commits.stands(url, ticket._replace(server_started=ticket.began)) is None
    assert await commits.stands(url, ticket._replace(number=str(2**31))) is False


async def test_a_connection_that_falls_silent_is_given_up_once_its_session_is_gone(
    relay, hall, monkeypatch
):
    monkeypatch.setattr(postgres, "WATCH_EVERY", 0.01)
    relay.fate = "silence"

    async def write():
        async with hall.storage.writing() as db:
            await db.execute(text("SELECT pg_sleep(0.3)"))  # slow, which is no reason to hang up
            await key_values.write(db, "key", "value")

    writing = asyncio.create_task(write())
    await asyncio.wait(
        [writing, asyncio.create_task(relay.struck.wait())], return_when="FIRST_COMPLETED"
    )
    assert not writing.done()
    await administer(
        "SELECT pg_terminate_backend(pid) FROM pg_stat_activity"
        f" WHERE datname = '{address(relay.url).database}' AND query = 'COMMIT;'"
    )
    await writing
    async with hall.storage.reading() as db:
        assert await key_values.read(db, "key") == "value"
