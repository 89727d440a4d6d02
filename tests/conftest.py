import pytest

pytest.register_assert_rewrite("tests.support", "tests.games.conformance")
pytest_plugins = ["tests.support.databases"]


def pytest_configure():
    from games import Match

    Match.effort = 0.05  # a test that needs a robot's full strength sets its own match's


def pytest_addoption(parser):
    parser.addoption("--soak", type=int, default=1, help="multiply the random samples")
    parser.addoption("--wheel", action="store_true", help="also build and install the wheel")
    parser.addoption(
        "--postgres", action="store_true", help="use the server of PGHOST, PGPORT and PGUSER"
    )
    parser.addoption(
        "--require-browser", action="store_true", help="fail, not skip, without chromium"
    )
