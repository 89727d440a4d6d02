"""Fixtures for databases. `database_url` is SQLite; with `--postgres`, it is PostgreSQL."""

import asyncio
import os
import secrets
import shutil
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from tempfile import TemporaryDirectory

import pytest
from sqlalchemy import URL

from data.engine import postgres
from data.engine.database import Database
from data.engine.url import address


def pytest_collection_modifyitems(config, items):
    """A run on PostgreSQL leaves out the tests that would not touch it."""
    if config.getoption("--postgres"):
        wanted = {"database_url", "new_database", "blank_postgres"}
        items[:] = [item for item in items if wanted & set(item.fixturenames)]


def _run(job):
    """In a thread, so as to leave the test's event loop alone."""
    with ThreadPoolExecutor(1) as pool:
        return pool.submit(asyncio.run, job).result()


async def _migrate(url):
    database = Database(url)
    await database.open()
    await database.close()


def _postgres(name):
    env = os.environ
    parts = env["PGUSER"], env.get("PGPASSWORD"), env["PGHOST"], int(env["PGPORT"]), name
    return URL.create("postgres", *parts).render_as_string(hide_password=False)


async def administer(statement):
    connection = await postgres.connect(address(_postgres("postgres")))
    try:
        await connection.execute(statement)
    finally:
        await connection.close()


@contextmanager
def _new_postgres(template="template0"):
    name = f"mallette_test_{secrets.token_hex(6)}"
    _run(administer(f"CREATE DATABASE {name} TEMPLATE {template}"))
    try:
        yield name
    finally:
        _run(administer(f"DROP DATABASE {name} WITH (FORCE)"))


@pytest.fixture(scope="session")
def blank_database(tmp_path_factory):
    file = tmp_path_factory.mktemp("blank") / "mallette.db"
    _run(_migrate(f"sqlite:///{file}"))
    return file


@pytest.fixture(scope="session")
def blank_postgres(request):
    if not request.config.getoption("--postgres"):
        pytest.skip("needs PostgreSQL: make test-postgres")
    with _new_postgres() as name:
        _run(_migrate(_postgres(name)))
        yield name


@pytest.fixture
def sqlite_url(blank_database, tmp_path):
    return f"sqlite:///{shutil.copy(blank_database, tmp_path)}"


@pytest.fixture
def postgres_url(blank_postgres):
    with _new_postgres(blank_postgres) as name:
        yield _postgres(name)


@pytest.fixture
def empty_postgres_url(blank_postgres):
    """As `createdb` leaves it."""
    with _new_postgres() as name:
        yield _postgres(name)


@pytest.fixture
def database_url(request):
    chosen = "postgres_url" if request.config.getoption("--postgres") else "sqlite_url"
    return request.getfixturevalue(chosen)


@pytest.fixture
def new_database(request, tmp_path):
    """For a test that needs many: each `with new_database() as url` has its own."""
    on_postgres = request.config.getoption("--postgres")
    blank = request.getfixturevalue("blank_postgres" if on_postgres else "blank_database")

    @contextmanager
    def new():
        if on_postgres:
            with _new_postgres(blank) as name:
                yield _postgres(name)
        else:
            with TemporaryDirectory(dir=tmp_path) as folder:
                yield f"sqlite:///{shutil.copy(blank, folder)}"

    return new
