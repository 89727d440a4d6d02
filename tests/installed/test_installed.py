"""Mallette as a newcomer gets it: from a fresh clone, from a wheel and from a git URL."""

import asyncio
import os
import re
import shutil
import signal
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

import pytest

from tests.installed.tour import tour, visit
from tests.support.standin import BotProcess, StandIn, open_table

ROOT = Path(__file__).parents[2]
SCREENSHOTS = ROOT / "screenshots"
# Whatever would lead a new process back to this checkout, or to real Discord.
INHERITED = re.compile(r"PYTHONPATH|VIRTUAL_ENV|MAKE.*|MFLAGS|ARGS|DISCORD_.*|DATABASE_URL")
CLEAN = {name: value for name, value in os.environ.items() if not INHERITED.fullmatch(name)}


def run(*command, cwd):
    done = subprocess.run(command, cwd=cwd, env=CLEAN, capture_output=True, text=True, check=False)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


@pytest.fixture
def clone(tmp_path):
    """What a clone would hold, if all that is in the work tree were committed."""
    if not (ROOT / ".git").exists():
        pytest.skip("not a git checkout")
    for name in run("git", "ls-files", "-coz", "--exclude-standard", cwd=ROOT).split("\0"):
        if (ROOT / name).is_file():
            (tmp_path / "clone" / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(ROOT / name, tmp_path / "clone" / name)
    return tmp_path / "clone"


@contextmanager
def demo(*command, cwd):
    """Yields the demo's address and all that was printed up to it. Ctrl-C must then end it."""
    with subprocess.Popen(
        command,
        cwd=cwd,
        env=CLEAN | {"PYTHONUNBUFFERED": "1"},
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
        start_new_session=True,
    ) as process:
        try:
            printed = ""
            while not (found := re.search(r"http://127\.0\.0\.1:\S+", printed)):
                line = process.stdout.readline()
                assert line, printed
                printed += line
            yield found[0], printed
        finally:
            if process.poll() is None:
                os.killpg(process.pid, signal.SIGINT)
        assert "Traceback" not in process.communicate(timeout=120)[0]


@pytest.mark.long
def test_make_run_in_a_fresh_clone_leads_to_the_whole_demo_in_a_browser(clone):
    with demo("make", "run", f"PYTHON={sys.executable}", cwd=clone) as (url, printed):
        assert "mallette setup" in printed
        tour(url, SCREENSHOTS)


def wheel_of(clone):
    run(sys.executable, "-m", "build", "--wheel", "--outdir", "../dist", cwd=clone)
    (wheel,) = (clone.parent / "dist").glob("*.whl")
    return f"{wheel}[demo]"


def git_url_of(clone):
    author = ("-c", "user.name=Test", "-c", "user.email=test@example.org")
    for command in (("init",), ("add", "."), (*author, "commit", "--no-gpg-sign", "-m", "All")):
        run("git", *command, cwd=clone)
    return f"mallette[demo] @ git+file://localhost{clone}"


@pytest.mark.long
@pytest.mark.parametrize("source", [wheel_of, git_url_of])
def test_once_installed_it_runs_the_bot_and_the_demo_outside_the_checkout(clone, tmp_path, source):
    run(sys.executable, "-m", "venv", "--without-pip", "venv", cwd=tmp_path)
    python, mallette = (tmp_path / "venv" / "bin" / name for name in ("python", "mallette"))
    pip = (sys.executable, "-m", "pip", "--python", python, "install", "--no-compile", "--quiet")
    run(*pip, "-c", ROOT / "constraints.txt", source(clone), cwd=tmp_path)
    shutil.rmtree(clone)
    (tmp_path / "data").mkdir()  # a folder of the host's own must not hide the package
    (tmp_path / "data" / "__init__.py").touch()
    with_assets = ("--game", "whist", "--game", "echecs", "--game", "pendu")
    assert "9 pictures" in run(mallette, "gallery", *with_assets, cwd=tmp_path)
    with demo(mallette, "demo", cwd=tmp_path) as (url, _):
        visit(url)
    asyncio.run(open_a_table_with(mallette, tmp_path))


async def open_a_table_with(mallette, folder):
    async with (
        StandIn(answer_within=120) as discord,
        BotProcess(discord, "sqlite:///mallette.db", folder, installed=mallette) as bot,
    ):
        board = await open_table(discord.server().channel(), "dames", *map(discord.user, "AB"))
        assert board.attachments
        assert await bot.kill(signal.SIGTERM) == 0
        assert bot.errors == []
