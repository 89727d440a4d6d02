"""`mallette verify` and `mallette audit`: proofs that anyone can run."""

import asyncio
import json
from pathlib import Path
from typing import Annotated

import typer

from bot.cli.common import Failure, database_at, load_settings
from bot.core.textfile import read_text


def verify(
    record: Annotated[
        Path, typer.Argument(exists=True, dir_okay=False, help="A game's JSON record.")
    ],
    commitment: Annotated[
        str | None, typer.Option(help="The fingerprint that you saw when the table opened.")
    ] = None,
    quiet: Annotated[bool, typer.Option("--quiet", "-q", help="Do not list the draws.")] = False,
) -> None:
    """Check a finished game: its seed against the fingerprint, every draw, and its result."""
    from bot.club.study import fairness

    try:
        published = json.loads(read_text(record))
    except (RecursionError, ValueError) as error:
        raise Failure(f"{record} is not a game record: {error}") from error
    draws = fairness.verify(published, commitment)
    for label, values in () if quiet else draws:
        typer.echo(f"{label}: {values}")
    typer.echo(f"The seed matches its fingerprint, and its {len(draws)} draws give this result.")
    if commitment is None:
        typer.echo("That fingerprint is the file's own: pass --commitment with the one you saw.")


def audit() -> None:
    """Prove that the ledger balances, and that no finished table holds jetons."""
    asyncio.run(_audit(load_settings().database_url))


async def _audit(url: str) -> None:
    from data.club.audit import audit
    from data.engine.database import require_current

    async with database_at(url, existing=True) as database, database.reading() as db:
        await require_current(db)
        found = await audit(db)
    if found.faults:
        raise Failure("\n".join(found.faults))
    typer.echo(f"The ledger is sound: {found.accounts} accounts, {found.transfers} transfers.")
