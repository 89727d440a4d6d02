"""The checks of `mallette doctor`. They change nothing, and one that fails stops no other."""

import asyncio
import os
from collections.abc import AsyncIterator
from difflib import get_close_matches
from pathlib import Path
from typing import NamedTuple, get_args

import typer

from bot import Settings
from bot.chat.gateway.invite import invite_link
from bot.cli import account, portal
from bot.cli.common import Failure, database_at, one_line
from bot.core import envfile
from data.engine.database import pending_migrations
from data.engine.url import Unusable
from games.robots.uci import EngineFailed, engine_name, find_engine
from render.core import lettering


class Finding(NamedTuple):
    subject: str
    words: str
    sound: bool = True


async def examine(settings: Settings) -> bool:
    """Print each finding as it comes. True if all is well."""
    checks = {
        "Settings": _settings,
        "Database": _database,
        "Fonts": _fonts,
        "Engine": _engine,
        "Discord": _discord,
    }
    faults = 0
    for subject, check in checks.items():
        try:
            async for finding in check(settings):
                faults += _tell(finding)
        except (Failure, Unusable) as failure:
            faults += _tell(Finding(subject, str(failure), sound=False))
    typer.echo(f"\n{faults} to mend." if faults else "\nAll is well.")
    return not faults


def _tell(finding: Finding) -> bool:
    mark = typer.style("ok  ", fg="green") if finding.sound else typer.style("MEND", fg="red")
    typer.echo(f"{mark}  {finding.subject:<12}{finding.words}")
    return not finding.sound


async def _settings(settings: Settings) -> AsyncIterator[Finding]:
    saved, known = envfile.read(), [name.upper() for name in Settings.model_fields]
    yield Finding("Settings", f"From the environment{' and .env' if saved else '; no .env here'}.")
    for name in sorted(saved.keys() - known):
        for meant in get_close_matches(name, known, 1, cutoff=0.8):
            yield Finding("Settings", f"{name} in .env is ignored. Is it {meant}?", sound=False)


async def _database(settings: Settings) -> AsyncIterator[Finding]:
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
    to_come = f"{len(pending)} to come, which `mallette run` will apply."
    yield Finding("Migrations", to_come if pending else "Up to date.")


def _exists_and_can_be_written(file: Path) -> bool:
    """Raises `Failure` if it could not be written. SQLite keeps a journal in the same folder."""
    folder = next(parent for parent in file.resolve().parents if parent.exists())
    if not folder.is_dir():
        raise Failure(f"{folder} is not a folder. Check DATABASE_URL.")
    for path in (folder, file):
        if path.exists() and not os.access(path, os.W_OK):
            raise Failure(f"{path} cannot be written. Give it to this user, or set DATABASE_URL.")
    return file.exists()


async def _fonts(_settings: Settings) -> AsyncIterator[Finding]:
    faces = get_args(lettering.Face)
    try:
        for face in faces:
            lettering.font(20, face).getmask("Échecs ♠")
    except (ImportError, OSError) as error:
        raise Failure(
            f"A font does not load: {one_line(error)}. Install Mallette and Pillow again."
        ) from error
    yield Finding("Fonts", f"All {len(faces)} draw.")


async def _engine(settings: Settings) -> AsyncIterator[Finding]:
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


async def _discord(settings: Settings) -> AsyncIterator[Finding]:
    async with account.logged_in(settings) as client:
        yield Finding("Token", f"Discord knows it as {client.user}.")
        assert client.application is not None
        for fault in (faults := portal.faults(client.application)):
            yield Finding("Portal", fault, sound=False)
        if not faults:
            yield Finding("Portal", f"Privacy policy: {client.application.privacy_policy_url}")
        yield Finding("Friends", portal.user_install(client))
        servers = await account.missing_rights(client)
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
