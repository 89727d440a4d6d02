"""`mallette setup`, `mallette doctor`, and a `mallette run` that cannot start."""

import asyncio
import os
import re
import socket
import sys
from importlib.resources import files
from pathlib import Path
from types import SimpleNamespace

import discord
import pytest
import yarl
from sqlalchemy import text

from bot.chat.gateway.invite import PERMISSIONS, RIGHTS
from bot.core import envfile
from bot.demo.lookalike.model import BOT_ID, STUCK
from bot.demo.lookalike.service import TOKEN
from data.engine.database import Database
from render.core import lettering
from tests.support.hall import ALICE, Hall
from tests.support.standin import BotProcess

NEEDED = {
    "read_messages",
    "send_messages",
    "attach_files",
    "create_public_threads",
    "send_messages_in_threads",
    "read_message_history",
}


@pytest.fixture
def closed_port():
    with socket.socket() as held:  # bound, so that nobody else listens there
        held.bind(("127.0.0.1", 0))
        yield held.getsockname()[1]


async def from_the_future(url):
    database = Database(url)
    async with database.writing() as db:
        await db.execute(text("UPDATE alembic_version SET version_num = '999'"))
    await database.close()
    return url


def add_app(*scopes, permissions=0):
    params = {"scopes": list(scopes), "permissions": str(permissions)}
    config = {"0": {"oauth2_install_params": params}}
    return {"install_params": params, "integration_types_config": config}


def to_mend(result):
    found = [line for line in result.output.splitlines() if line.startswith("MEND")]
    assert result.exit_code == bool(found)
    return found


def test_the_invite_asks_for_every_right_that_the_bot_can_find_missing():
    texts = (files("bot.chat") / "texts" / "chat.en.ftl").read_text("utf-8")
    (block,) = re.findall(r"(?m)^right = .*\n((?: .*\n)+)", texts)
    assert set(re.findall(r"\.(\w+) =", block)) == set(RIGHTS)


async def test_setup_saves_the_token_keeps_the_rest_and_invites_with_what_is_needed(mallette):
    envfile.FILE.write_bytes("# à moi\r\n\r\nDISCORD_TOKEN=no good\r\nA=1".encode("utf-16"))
    result = await mallette("setup", typed=f" Bot {TOKEN} \n")
    assert result.exit_code == 0
    assert envfile.FILE.read_text("utf-8") == f"# à moi\n\nDISCORD_TOKEN={TOKEN}\nA=1"
    assert envfile.FILE.stat().st_mode & 0o777 == 0o600
    (link,) = [yarl.URL(word) for word in result.output.split() if "oauth2" in word]
    asked = discord.Permissions(int(link.query["permissions"]))
    assert {name for name, granted in asked if granted} == NEEDED
    assert link.query["client_id"] == str(BOT_ID)
    assert link.query["scope"] == "bot applications.commands"
    assert (await mallette("setup", typed="\n")).output == result.output, "Enter keeps the token"


@pytest.mark.parametrize(
    ("typed", "cause"), [("wrong", "refuses the token"), ("", "No token"), ("a b", "only letters")]
)
async def test_setup_saves_nothing_of_a_bad_token(mallette, typed, cause):
    result = await mallette("setup", typed=f"{typed}\n")
    assert (result.exit_code, len(result.output.splitlines())) == (1, 1)
    assert cause in result.output
    assert not envfile.FILE.exists()


@pytest.mark.parametrize(
    ("portal", "lack", "kept"),
    [
        (add_app("applications.commands"), "the bot", 0),
        (add_app("applications.commands") | {"install_params": None}, "the bot", 0),
        (add_app("bot", permissions=1 << 6), "the permissions", 1 << 6),
    ],
)
async def test_setup_mends_the_add_app_button_that_doctor_finds_wrong(
    mallette, standin, portal, lack, kept
):
    standin.server()
    standin.application |= portal
    (line,) = to_mend(await mallette("doctor", DISCORD_TOKEN=TOKEN))
    assert f"without {lack}" in line
    assert "is now set to add the bot" in (await mallette("setup", typed=TOKEN)).output
    assert standin.application["integration_types_config"]["0"]["oauth2_install_params"] == {
        "scopes": ["bot", "applications.commands"],
        "permissions": PERMISSIONS.value | kept,
    }
    assert to_mend(await mallette("doctor")) == []


@pytest.mark.parametrize(
    "portal",
    [
        {},
        add_app("bot", permissions=discord.Permissions(administrator=True).value),
        add_app("applications.commands") | {"bot_public": False},
        add_app("applications.commands") | {"custom_install_url": "https://example.org"},
    ],
)
async def test_setup_leaves_alone_a_button_that_is_right_absent_or_the_host_s_own(
    mallette, standin, portal
):
    standin.application |= portal
    assert "Add App" not in (await mallette("setup", typed=TOKEN)).output
    assert {request.method for request in standin.requests} == {"GET"}


async def test_setup_says_what_is_left_to_do_in_the_portal(mallette, standin, monkeypatch):
    async def refuse(*_, **__):
        raise discord.HTTPException(SimpleNamespace(status=400, reason=""), "")

    monkeypatch.setattr(discord.AppInfo, "edit", refuse)
    standin.application |= add_app("applications.commands") | {"privacy_policy_url": None}
    result = await mallette("setup", typed=TOKEN)
    assert (result.exit_code, envfile.read()) == (0, {"DISCORD_TOKEN": TOKEN})
    assert "under Installation" in result.output
    assert "Privacy Policy URL" in result.output
    assert "is now set" not in result.output


async def test_setup_does_not_echo_the_token_on_a_terminal(standin):
    screen, terminal = os.openpty()
    process = await asyncio.create_subprocess_exec(
        Path(sys.executable).with_name("mallette"),
        "setup",
        **dict.fromkeys(("stdin", "stdout", "stderr"), terminal),
        start_new_session=True,  # or it would ask on the developer's own terminal
    )
    os.set_blocking(screen, False)
    seen = bytearray()

    def shows(words):
        with open(screen, "rb", buffering=0, closefd=False) as file:
            seen.extend(file.read() or b"")
        return words in seen

    await standin.until(lambda: shows(b"will show):") and not _echoes(terminal))
    os.write(screen, f"{TOKEN}\n".encode())
    assert await asyncio.wait_for(process.wait(), STUCK) == 0
    await standin.until(lambda: shows(b"/jouer"))
    os.close(screen), os.close(terminal)
    assert TOKEN.encode() not in seen
    assert envfile.read() == {"DISCORD_TOKEN": TOKEN}


def _echoes(terminal):
    import termios

    return termios.tcgetattr(terminal)[3] & termios.ECHO


async def test_doctor_passes_a_sound_install(mallette, standin, database_url):
    standin.server()
    result = await mallette("doctor", DISCORD_TOKEN=TOKEN, DATABASE_URL=database_url)
    assert to_mend(result) == []
    subjects = [line.split()[1] for line in result.output.splitlines() if line.startswith("ok")]
    assert subjects == [
        "Version",
        "Settings",
        "Database",
        "Migrations",
        "Ledger",
        "Fonts",
        "Engine",
        "Token",
        "Portal",
        "Friends",
        "Servers",
    ]
    assert standin.gateway.identified == 0


async def test_doctor_finds_jetons_that_came_from_nowhere(mallette, standin, database_url):
    standin.server()
    hall = Hall(database_url)
    await hall.wallets.claim_daily(ALICE.id)
    async with hall.storage.writing() as db:
        await db.execute(text("UPDATE accounts SET balance = balance + 1 WHERE balance > 0"))
    await hall.storage.database.close()
    (line,) = to_mend(await mallette("doctor", DISCORD_TOKEN=TOKEN, DATABASE_URL=database_url))
    assert "does not balance" in line


async def test_doctor_names_an_engine_that_is_not_there(mallette, standin):
    standin.server()
    result = await mallette("doctor", DISCORD_TOKEN=TOKEN, UCI_ENGINE="no-such-engine")
    (line,) = to_mend(result)
    assert line.endswith("UCI_ENGINE names no program that can be run: no-such-engine")


async def test_doctor_names_each_servers_missing_rights_past_the_first_page(mallette, standin):
    servers = [standin.server() for _ in range(202)]
    servers[0].rights = str(discord.Permissions(administrator=True).value)
    servers[-1].rights = str(
        discord.Permissions(**dict.fromkeys(NEEDED - {"attach_files"}, True)).value
    )
    result = await mallette("doctor", DISCORD_TOKEN=TOKEN)
    (line,) = to_mend(result)
    assert "'Le café' lacks Attach Files. " in line
    assert line.endswith(f"&guild_id={servers[-1].id}")
    assert "201 of 202" in result.output
    assert not os.listdir(), "it creates nothing"  # noqa: PTH208


async def test_doctor_tells_every_fault_at_once(mallette, standin, database_url, monkeypatch):
    envfile.FILE.write_text("DATABSE_URL=x\nPOSTGRES_PASSWORD=y")
    monkeypatch.setattr(lettering, "font", lettering.font.__wrapped__)
    monkeypatch.setitem(lettering._FILES, "serif", "Gone.ttf")
    standin.application["interactions_endpoint_url"] = "https://example.org"
    standin.application["bot_require_code_grant"] = True
    standin.application |= add_app("applications.commands") | {"privacy_policy_url": None}
    url = await from_the_future(database_url)
    found = to_mend(await mallette("doctor", DISCORD_TOKEN=TOKEN, DATABASE_URL=url))
    causes = "Is it DATABASE_URL?", "newer", "font", "Endpoint URL", "Code Grant"
    causes += "without the bot", "Privacy Policy URL", "Invite it"
    assert [cause in line for cause, line in zip(causes, found, strict=True)] == [True] * 8


async def test_doctor_tells_a_file_that_is_no_database_and_a_discord_out_of_reach(
    mallette, closed_port
):
    await asyncio.to_thread(Path("mallette.db").write_text, "notes\n" * 100)
    nowhere = f"http://127.0.0.1:{closed_port}"
    database, network = to_mend(
        await mallette("doctor", DISCORD_TOKEN=TOKEN, DISCORD_API_URL=nowhere)
    )
    assert "not a database" in database
    assert "restore a backup" in database
    assert "cannot be reached" in network


async def test_doctor_tells_a_wrong_postgres_password(mallette, standin, postgres_url):
    standin.server()
    url = str(yarl.URL(postgres_url).with_password("hunter2"))
    (line,) = to_mend(await mallette("doctor", DISCORD_TOKEN=TOKEN, DATABASE_URL=url))
    assert "password" in line
    assert "hunter2" not in line


@pytest.mark.parametrize("cause", ["refuses the token", "PostgreSQL is running", "newer Mallette"])
async def test_run_fails_in_one_line(standin, database_url, tmp_path, closed_port, cause):
    if "Postgre" in cause:
        database_url = f"postgres://u:hunter2@127.0.0.1:{closed_port}/d"
    elif "newer" in cause:
        await from_the_future(database_url)
    bot = BotProcess(standin, database_url, tmp_path, warm=True, DISCORD_TOKEN="hunter2")
    bot.launch()
    await standin.until(lambda: bot.exit_code is not None)
    assert (bot.exit_code, len(bot.log.splitlines())) == (1, 1), bot.log
    assert cause in bot.log
    assert "hunter2" not in bot.log


async def test_setup_and_doctor_tell_of_user_installs_and_leave_the_switch_alone(mallette, standin):
    standin.server()
    assert "tick User Install" in (await mallette("setup", typed=TOKEN)).output
    assert "tick User Install" in (off := await mallette("doctor")).output
    assert (to_mend(off), standin.users_may_install) == ([], False)
    standin.application |= add_app("applications.commands")
    standin.let_users_install()
    result = await mallette("setup", typed=TOKEN)
    assert "is now set to add the bot" in result.output
    assert "&integration_type=1" in result.output
    assert standin.users_may_install
