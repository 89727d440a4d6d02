"""The command line, but for what needs Discord."""

import asyncio
import json
import re
from pathlib import Path

import pytest
from PIL import Image
from sqlalchemy import update
from typer.testing import CliRunner

from bot.cli import app
from bot.club.study import fairness
from data import schema
from games import CATALOG
from tests.support.hall import ALICE, BOB, Hall

DOCS = Path(__file__).parents[3] / "docs"


def mallette(*arguments, **env):
    return CliRunner().invoke(app, list(map(str, arguments)), env=env, catch_exceptions=False)


def in_hall(database_url, act):
    async def run():
        hall = Hall(database_url)
        try:
            return await act(hall)
        finally:
            await hall.storage.database.close()

    return asyncio.run(run())


def test_run_without_a_token_says_what_to_do():
    result = mallette("run")
    assert result.exit_code == 1
    assert "DISCORD_TOKEN" in result.stderr


def test_games_lists_the_catalogue_and_the_docs_have_the_same_list():
    assert [
        line.split()[0] for line in mallette("games", COLUMNS="200").stdout.splitlines()[1:]
    ] == list(CATALOG)
    assert mallette("games", "--markdown").stdout == (DOCS / "games.md").read_text("utf-8")


def test_simulate_sets_levels_against_each_other():
    result = mallette(
        "simulate",
        "yahtzee",
        "-n",
        10,
        "--players",
        2,
        "--preset",
        "court",
        "--level",
        1,
        "--level",
        3,
    )
    rows = [line.split() for line in result.stdout.splitlines()]
    assert rows[0][:3] == ["yams:", "10", "played,"]
    assert [row[1] for row in rows[2:]] == ["1", "3"]
    assert int(rows[2][2]) + int(rows[3][2]) + int(rows[0][3]) == 10


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["zzzz"], "No game in the box"),
        (["dames", "--players", 5], "2 players"),
        (["dames", "--options", "x=1"], "no option"),
    ],
)
def test_simulate_names_what_is_wrong(arguments, cause):
    result = mallette("simulate", *arguments)
    assert result.exit_code == 1
    assert cause in result.stderr


def test_gallery_draws_each_game_and_a_contact_sheet(tmp_path):
    assert mallette("gallery", "out", "--game", "dames", "--game", "421").exit_code == 0
    sizes = {file.name: Image.open(file).size for file in (tmp_path / "out").iterdir()}
    assert len(sizes) == 7
    assert sizes["all.png"][0] > 2 * 280


@pytest.fixture
def record(database_url):
    async def play(hall):
        table, _ = await hall.open("yams", ALICE, BOB, preset="court")
        return fairness.published_record(await hall.play_on(table), hall.now)

    return in_hall(database_url, play)


def verify(record, *more):
    Path("record.json").write_text(json.dumps(record), "utf-8")
    return mallette("verify", "record.json", *more)


def test_verify_makes_every_throw_again_as_the_docs_say_anyone_can(record):
    result = verify(record, "--commitment", record["commitment"].upper())
    assert result.exit_code == 0
    (program,) = re.findall(r"```python\n(.*?)```", (DOCS / "fairness.md").read_text("utf-8"), re.S)
    assert len(program.strip().splitlines()) <= 10
    own = {}
    exec(program, own)
    throws = re.findall(r"(?m)^(.+): dice (.+)$", result.stdout)
    assert len(throws) >= 10
    for label, faces in throws:
        assert own["dice"](label, len(faces.split())) == list(map(int, faces.split()))


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"seed": "0" * 64}, "fingerprint"),
        ({"result": {"ranks": [1, 1]}}, "result"),
        ({"moves": ["0 junk"]}, "line 1"),
        ({"moves": 3}, "not a game record"),
        ({"seed": None}, "not a game record"),
        ({"format": 99}, "newer"),
    ],
)
def test_verify_refuses_a_record_that_was_altered(record, change, cause):
    result = verify(record | change)
    assert result.exit_code == 1
    assert cause in result.stderr


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-be", "cp1252"])
def test_verify_reads_a_record_however_it_was_saved(record, encoding):
    Path("saved.json").write_text(json.dumps(record, ensure_ascii=False), encoding)
    result = mallette("verify", "saved.json")
    assert (result.exit_code, result.stdout) == (0, verify(record).stdout)


def test_verify_says_when_a_file_is_not_text():
    Path("board.png").write_bytes(b"\x89PNG\r\n\x1a\n" + bytes(range(256)))
    result = mallette("verify", "board.png")
    assert result.exit_code == 1
    assert "board.png is not text" in result.stderr


FAULTS = {
    "transfer 1:": update(schema.entries)
    .where(schema.entries.c.amount == 1000)
    .values(amount=1001),
    "its balance is 5": update(schema.accounts).filter_by(kind="wallet").values(balance=5),
    "is finished, but its escrow holds 100": update(schema.tables).values(status="over"),
}


@pytest.mark.parametrize("fault", FAULTS)
def test_audit_passes_a_sound_ledger_and_names_what_is_wrong_in_another(database_url, fault):
    async def spoil(hall):
        async with hall.storage.writing() as db:
            await db.execute(FAULTS[fault])

    in_hall(database_url, lambda hall: hall.lobby("roulette"))
    assert "sound: 3 accounts, 2 transfers" in mallette("audit", DATABASE_URL=database_url).stdout
    in_hall(database_url, spoil)
    result = mallette("audit", DATABASE_URL=database_url)
    assert result.exit_code == 1
    assert fault in result.stderr


def test_audit_makes_no_database_where_there_is_none(tmp_path):
    assert "no database" in mallette("audit").stderr
    assert not (tmp_path / "mallette.db").exists()
