"""`mallette backup`, `restore` and `move-to-postgres`."""

import asyncio
from datetime import UTC, datetime
from pathlib import Path
from typing import Annotated

import typer

from bot.cli.common import Failure, database_at, load_settings


def backup(
    where: Annotated[
        Path, typer.Argument(help="A new file, or a folder for a dated one.")
    ] = Path(),
) -> None:
    """Copy the database to one file. The bot may keep running."""
    file = where / f"mallette-{datetime.now(UTC):%Y%m%d-%H%M%S}.db" if where.is_dir() else where
    if file.exists():
        raise Failure(
            f"{file} exists already, and a backup overwrites nothing. Choose another name."
        )
    if not file.parent.is_dir():
        raise Failure(f"There is no folder {file.parent}. Create it first.")
    asyncio.run(_back_up(load_settings().database_url, file))
    typer.echo(f"Saved {file} ({file.stat().st_size / 1e6:.1f} MB). Keep it private.")


def restore(file: Annotated[Path, typer.Argument(help="A backup, or a SQLite database.")]) -> None:
    """Fill an empty database from a backup. It also moves SQLite to PostgreSQL."""
    asyncio.run(_fill(load_settings().database_url, file))


def move_to_postgres(
    file: Annotated[Path, typer.Argument(help="The SQLite database.")] = Path("mallette.db"),
) -> None:
    """Copy a SQLite database into the empty PostgreSQL database of DATABASE_URL."""
    asyncio.run(_fill(load_settings().database_url, file, postgres_only=True))


async def _back_up(url: str, file: Path) -> None:
    from data import backups

    async with database_at(url, existing=True) as database:
        try:
            await backups.back_up(database, file)
        except OSError as error:
            if error.filename is None:
                raise
            raise Failure(f"{file} cannot be written: {error.strerror}.") from error


async def _fill(url: str, file: Path, *, postgres_only: bool = False) -> None:
    from data import backups

    if not await asyncio.to_thread(file.is_file):
        raise Failure(f"There is no file {file}.")
    async with database_at(url) as target:
        if postgres_only and target.is_sqlite:
            raise Failure("First set DATABASE_URL to postgres://user:password@host/database.")
        if backups.is_in_use(file):
            raise Failure(f"{file} is in use. Stop the bot first, or its next moves would be lost.")
        rows, before, after = await backups.restore(file, target)
    for when, found in (("before:", before), ("after: ", after)):
        verdict = f"faults: {len(found.faults)} (see `mallette audit`)" if found.faults else "sound"
        typer.echo(
            f"Audit {when} {found.accounts} accounts, {found.transfers} transfers, {verdict}."
        )
    typer.echo(f"Copied {rows} rows to {target}. {file} is unchanged. You may start the bot.")
