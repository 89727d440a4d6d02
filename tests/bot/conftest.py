import functools
import logging
from unittest.mock import AsyncMock

import pytest

from bot.club.rankings.seasons import Seasons
from bot.members.lessons import Lessons
from tests.support.hall import Hall
from tests.support.shortcuts import shortcuts, unthreaded
from tests.support.wire import Wire
from tests.support.world import World, seeded_tables


@pytest.fixture(autouse=True)
def no_error_is_logged(request, caplog):
    """The bot catches everything, so a fault shows in its log. A test that plants one says so."""
    yield
    if not request.node.get_closest_marker("plants_errors"):
        errors = [r for r in caplog.get_records("call") if r.levelno >= logging.ERROR]
        assert not errors, "\n".join(logging.Formatter().format(record) for record in errors)


@pytest.fixture(autouse=True)
def with_shortcuts():
    with shortcuts():
        yield


@pytest.fixture(autouse=True)
def old_hands(request, monkeypatch):
    """Or a lesson's offer would follow nearly every test's first command."""
    if not request.node.get_closest_marker("offers_lessons"):
        monkeypatch.setattr(Lessons, "is_new_to", AsyncMock(return_value=False))


@pytest.fixture(autouse=True)
def endless_month(request, monkeypatch):
    """Or what a test sees after a wait would depend on the day of the month."""
    if not request.node.get_closest_marker("ends_seasons"):
        monkeypatch.setattr(Seasons, "due", AsyncMock(return_value=[]))


@pytest.fixture
async def hall(database_url):
    with seeded_tables(), unthreaded():
        yield (made := Hall(database_url))
    await made.close()


@pytest.fixture
def world(database_url):
    with unthreaded():
        yield World(database_url)


@pytest.fixture
async def wire(database_url):
    async with Wire.running(database_url) as running:
        yield running


def pytest_itemcollected(item):
    """simcord must be entered by the task that uses it, and a fixture would run in another."""
    if "world" in item.fixturenames:
        test = item.obj

        @functools.wraps(test)
        async def in_world(**fixtures):
            async with fixtures["world"].running_bot():
                await test(**fixtures)

        item.obj = in_world
