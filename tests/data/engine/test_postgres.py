"""What PostgreSQL must do as SQLite does, and what only a server can do wrong."""

import asyncio
from dataclasses import replace
from itertools import permutations

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from sqlalchemy import text

from bot.members import privacy
from bot.tables import opening
from data import schema
from data.club.ledger import ISSUER, Ledger, Reason, wallet
from data.engine import key_values, postgres
from data.engine.database import Database
from data.engine.url import Unusable, address
from data.members import settings
from data.models.tables import Place
from data.tables import tables
from games import CATALOG
from tests.support.databases import administer
from tests.support.hall import ALICE, BOB, CHLOE, GUILD, NOON, Hall, refused


@pytest.fixture
async def hall(postgres_url):
    made = Hall(postgres_url)
    yield made
    await made.close()


async def held_up(hall, job):
    """Start the job, and return its task once it waits for a lock or has ended."""
    task = asyncio.create_task(job)
    waiting = text(
        "SELECT count(*) FROM pg_stat_activity"
        " WHERE wait_event_type = 'Lock' AND datname = current_database()"
    )
    while not task.done():
        async with hall.storage.reading() as db:
            if await db.scalar(waiting):
                break
    return task


async def hang_up(hall):
    """As a restart does, while the bot is idle."""
    async with hall.storage.reading() as db:
        bare = db.connection.connection.driver_connection
    closed = asyncio.Event()
    bare.add_termination_listener(lambda _: closed.set())
    name = hall.storage.database.url.database
    await administer(
        f"SELECT pg_terminate_backend(pid, 60000) FROM pg_stat_activity WHERE datname = '{name}'"
    )
    await closed.wait()


async def test_processes_that_start_together_migrate_once(empty_postgres_url):
    url = f"{empty_postgres_url}?sslmode=prefer&connect_timeout=5"
    databases = [Database(url) for _ in range(2)]
    await asyncio.gather(*(each.open() for each in databases))
    async with databases[0].reading() as db:
        differences = await db.run(
            lambda sync: compare_metadata(MigrationContext.configure(sync), schema.metadata)
        )
    await asyncio.gather(*(each.close() for each in databases))
    assert differences == []


async def test_a_reader_sees_one_moment(database_url):
    database = Database(database_url)
    async with database.reading() as reader:
        assert await key_values.read(reader, "key") is None
        async with database.writing() as writer:
            await key_values.write(writer, "key", "new")
        assert await key_values.read(reader, "key") is None
    await database.close()


async def test_a_server_that_turns_connections_away_closes_no_table(hall):
    table, (white, _) = await hall.open("dames", ALICE, BOB, stake=10)
    name = hall.storage.database.url.database
    await administer(f"ALTER DATABASE {name} ALLOW_CONNECTIONS false")
    await hang_up(hall)
    async with refused("tables.storage"):
        await hall.play(table, white, "32-28")
    await administer(f"ALTER DATABASE {name} ALLOW_CONNECTIONS true")
    assert (await hall.play(table, white, "32-28")).playing


async def test_the_first_move_after_a_restart_of_the_server_is_played(hall):
    table, (white, _) = await hall.open("dames", ALICE, BOB)
    await hang_up(hall)
    assert (await hall.play(table, white, "32-28")).playing


async def test_a_connection_lost_in_mid_move_closes_no_table(hall):
    table, (white, _) = await hall.open("dames", ALICE, BOB)
    async with refused("tables.storage"), hall.store.changing(table) as tx:
        tx.match.play(0, "32-28")
        await hang_up(hall)
    assert (await hall.play(table, white, "32-28")).playing


@pytest.mark.parametrize(
    ("given", "cause"),
    [
        ("target_session_attrs=standby", "standby"),
        ("sslmode=verify-full&sslrootcert=none.crt", "a certificate"),
    ],
)
async def test_failing_to_connect_is_an_outage_with_its_cause(postgres_url, given, cause):
    with pytest.raises(ConnectionError, match=cause):
        await postgres.connect(address(f"{postgres_url}?{given}"))


async def test_the_server_watches_an_idle_connection(hall):
    async with hall.storage.reading() as db:
        assert await db.scalar(text("SHOW tcp_keepalives_idle")) == "15"
        assert await db.scalar(text("SHOW idle_in_transaction_session_timeout")) == "1min"


async def test_a_move_does_not_wait_for_ever_for_a_locked_table(hall, monkeypatch):
    table, (white, _) = await hall.open("dames", ALICE, BOB)
    monkeypatch.setattr(postgres, "LOCK_WITHIN", 0.01)
    await hall.restart()
    async with hall.storage.writing() as frozen:
        await tables.version(frozen, table, lock=True)
        async with refused("tables.storage"):
            await hall.play(table, white, "32-28")
    assert (await hall.play(table, white, "32-28")).playing


async def test_a_database_that_cannot_hold_every_name_is_refused(postgres_url):
    name = f"{address(postgres_url).database}_latin"
    await administer(f"CREATE DATABASE {name} ENCODING LATIN1 LOCALE 'C' TEMPLATE template0")
    database = Database(f"{postgres_url}_latin")
    with pytest.raises(Unusable, match="in LATIN1"):
        await database.open()
    await database.close()
    await administer(f"DROP DATABASE {name} WITH (FORCE)")


async def test_an_old_server_is_refused(hall, monkeypatch):
    monkeypatch.setattr(postgres, "OLDEST", 99)
    with pytest.raises(Unusable, match="needs 99 or later"):
        await hall.storage.database.open()


async def test_the_second_of_two_tables_opened_at_once_is_sent_elsewhere(hall):
    place, request = Place(GUILD, 1), opening.Request(CATALOG["dames"])
    first = opening.requested(place, ALICE, request, settings.Server(GUILD), NOON)
    async with hall.store.opening(first):
        second = await held_up(hall, hall.lobby("dames", BOB, place))
    with pytest.raises(opening.NeedsRoom):
        await second


async def test_a_setting_changed_at_the_same_time_does_not_undo_an_exclusion(hall):
    async with hall.services.members.changing(BOB.id) as db:
        await settings.save_member(db, settings.Member(BOB.id, excluded_until=2 * NOON))
        job = hall.services.members.change(BOB.id, lambda old: replace(old, text_mode=True))
        switching = await held_up(hall, job)
    member = await switching
    assert (member.excluded_until, member.text_mode) == (2 * NOON, True)


async def test_daily_jetons_and_a_grant_at_once_do_not_deadlock(hall):
    await hall.wallets.balance(BOB.id)
    async with hall.storage.writing() as db:
        book = Ledger(db, GUILD, NOON)
        await book.mark_daily(BOB.id, 1)
        granting = await held_up(hall, hall.wallets.grant(BOB.id, 5))
        await book.transfer(Reason.DAILY, {ISSUER: -100, wallet(BOB.id): 100})
    await granting
    assert await hall.balances(BOB) == [1105]


def erase(hall, person):
    return privacy.erase(
        hall.services.members,
        hall.store,
        hall.services.tournaments,
        person.id,
        lambda _: asyncio.sleep(0),
    )


async def test_an_erasure_does_not_deadlock_with_a_move_at_a_table_that_they_opened(hall):
    """The move has its table and wants the ledger. The erasure needs both."""
    table = await hall.lobby("roulette", BOB)
    await hall.balances(BOB)
    async with hall.storage.writing() as db:
        await db.execute(schema.players.update().values(user_id=ALICE.id))
    async with hall.storage.writing() as db:
        await tables.version(db, table, lock=True)
        erasing = await held_up(hall, erase(hall, BOB))
        await Ledger(db, GUILD, NOON).open_wallet(CHLOE.id, 10)
    await erasing
    assert await hall.balances(BOB, CHLOE) == [0, 10]


async def test_rivals_who_erase_their_data_at_once_do_not_deadlock(hall):
    people = ALICE, BOB, CHLOE
    for one, other in permutations(people, 2):
        table, _ = await hall.open("dames", one, other, stake=10)
        await hall.play_on(table, 4)
        await hall.leave(table, one)
    await asyncio.gather(*(erase(hall, person) for person in people))
    async with hall.storage.reading() as db:
        assert set(await db.scalars(text("SELECT name FROM players"))) == {""}
