import gc
from unittest.mock import patch

import pytest

pytest.register_assert_rewrite("tests.support", "tests.games.conformance")
pytest_plugins = ["tests.support.databases"]


def pytest_configure():
    from games import Match
    from render.core.store import SPRITES

    Match.effort = 0.05  # a test that needs a robot's full strength sets its own match's
    SPRITES._ready_room += 300_000_000  # bytes: sprites are then seldom packed or redrawn


def pytest_collection_finish():
    """What the imports made lives to the end, and each full collection would go through it."""
    gc.freeze()
    gc.set_threshold(100_000)  # playouts keep many objects alive


@pytest.fixture(autouse=True, scope="session")
def no_constants_from_sources():
    """Hypothesis parses every loaded module for constants to draw, and has no setting against it.

    That takes seconds, and examples would change with the tests that ran before, and with any edit.
    """
    from hypothesis.internal.conjecture import providers

    with patch.object(providers, "_get_local_constants", providers.Constants):
        yield


def pytest_addoption(parser):
    parser.addoption("--soak", type=int, default=1, help="multiply the random samples")
    parser.addoption("--long", action="store_true", help="also run the tests marked `long`")
    parser.addoption(
        "--postgres", action="store_true", help="use the server of PGHOST, PGPORT and PGUSER"
    )


@pytest.fixture
def soak(request):
    return request.config.getoption("--soak")


def pytest_runtest_setup(item):
    if item.get_closest_marker("long") and not item.config.getoption("--long"):
        pytest.skip("a long test: make test ARGS=--long")
