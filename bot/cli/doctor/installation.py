"""The checks that change nothing: of this machine, and of the bot's account on Discord."""

import asyncio
import os
from collections.abc import AsyncIterator, Iterator
from difflib import get_close_matches
from importlib.metadata import version
from pathlib import Path
from platform import python_version
from typing import get_args

import discord

from bot import Settings
from bot.chat.gateway.invite import invite_link
from bot.cli import portal
from bot.cli.common import Failure, database_at, one_line
from bot.cli.doctor.finding import Finding
from bot.core import envfile
from data.club.audit import audit
from data.engine.database import pending_migrations
from games.robots.uci import EngineFailed, engine_name, find_engine
from render.core import lettering


async def check_version() -> AsyncIterator[Finding]:
    yield Finding("Version", f"Mallette {version('mallette')}, on Python {python_version()}.")


async def check_settings(settings: Settings) -> AsyncIterator[Finding]:
    saved, known = envfile.read(), [name.upper() for name in Settings.model_fields]
    yield Finding("Settings", f"From the environment{' and .env' if saved else '; no .env here'}.")
    for name in sorted(saved.keys() - known):
        for meant in get_close_matches(name, known, 1, cutoff=0.8):
            yield Finding("Settings", f"{name} in .env is ignored. Is it {meant}?", sound=False)


async def check_database(settings: Settings) -> AsyncIterator[Finding]:
    async with database_at(settings.database_url) as database:
        ids, count = settings.shard_ids, settings.shard_count
        if database.is_sqlite and ids and len(ids) != count:
            words = "SHARD_IDS means several processes, which need PostgreSQL: set DATABASE_URL."
            yield Finding("Database", words, sound=False)
        if database.file and not _exists_and_can_be_written(database.file):
            yield Finding("Database", f"{database} will be created by `mallette run`.")
            return
        async with database.reading() as db:
            check = "PRAGMA quick_check" if database.is_sqlite else "SELECT 'ok'"
            if (await db.exec_driver_sql(check)).scalar() != "ok":
                mend = "Move it aside, and `mallette restore` a backup."
                raise Failure(f"{database} is damaged. {mend}")
            yield Finding("Database", f"{database} answers.")
            pending = await pending_migrations(db)
            faults = [] if pending else (await audit(db)).faults
    if pending:
        then = "`mallette backup` first, then `mallette run` applies them."
        yield Finding("Migrations", f"{len(pending)} to come. {then}")
        return
    yield Finding("Migrations", "Up to date.")
    broken = f"It does not balance: `mallette audit` lists {len(faults)} faults. Restore a backup."
    yield Finding("Ledger", broken if faults else "Every jeton is accounted for.", not faults)


def _exists_and_can_be_written(file: Path) -> bool:
    """Raises `Failure` if it could not be written. SQLite keeps a journal in the same folder."""
    folder = next(parent for parent in file.resolve().parents if parent.exists())
    if not folder.is_dir():
        raise Failure(f"{folder} is not a folder. Check DATABASE_URL.")
    for path in (folder, file):
        if path.exists() and not os.access(path, os.W_OK):
            raise Failure(f"{path} cannot be written. Give it to this user, or set DATABASE_URL.")
    return file.exists()


async def check_fonts() -> AsyncIterator[Finding]:
    faces = get_args(lettering.Face)
    try:
        for face in faces:
            lettering.font(20, face).getmask("Échecs ♠")
    except (ImportError, OSError) as error:
        raise Failure(
            f"A font does not load: {one_line(error)}. Install Mallette and Pillow again."
        ) from error
    yield Finding("Fonts", f"All {len(faces)} draw.")


async def check_engine(settings: Settings) -> AsyncIterator[Finding]:
    named = settings.uci_engine
    if program := find_engine(named):
        try:
            yield Finding(
                "Engine", f"{await asyncio.to_thread(engine_name, program)} plays level 4."
            )
        except EngineFailed as error:
            raise Failure(f"{error}. Set UCI_ENGINE to a chess engine.") from error
    elif named:
        raise Failure(f"UCI_ENGINE names no program that can be run: {named}")
    else:
        yield Finding("Engine", "None found, so no level 4. Install stockfish, or set UCI_ENGINE.")


def check_account(
    client: discord.Client, servers: dict[tuple[int, str], list[str]]
) -> Iterator[Finding]:
    """`servers` are as `account.missing_rights` gives them."""
    yield Finding("Token", f"Discord knows it as {client.user}.")
    assert client.application is not None
    for fault in (faults := portal.faults(client.application)):
        yield Finding("Portal", fault, sound=False)
    if not faults:
        yield Finding("Portal", f"Privacy policy: {client.application.privacy_policy_url}")
    yield Finding("Friends", portal.user_install(client))
    if not servers:
        words = f"The bot is on no server. Invite it: {invite_link(client)}"
        yield Finding("Servers", words, sound=False)
    if sound := sum(not missing for missing in servers.values()):
        yield Finding("Servers", f"{sound} of {len(servers)} with every permission needed.")
    for (guild_id, name), missing in servers.items():
        if missing:
            words = (
                f"{name!r} lacks {', '.join(missing)}. Allow that to the bot's role "
                f"in Server Settings, Roles, or invite it again: {invite_link(client, guild_id)}"
            )
            yield Finding("Servers", words, sound=False)
