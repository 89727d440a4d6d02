"""`mallette doctor`. A check that fails stops no other."""

from collections.abc import AsyncIterator

import typer

from bot import Settings
from bot.cli import account
from bot.cli.common import Failure
from bot.cli.doctor import installation, trial
from bot.cli.doctor.channel import Address
from bot.cli.doctor.finding import Finding
from data.engine.url import Unusable

_UNTRIED = "To try a real board in a channel, add --channel <its id or link>."
_TRIED = "Only a click is left to try: start the bot, and type /play there."


async def examine(settings: Settings, channel: Address | None) -> bool:
    """Print each finding as it comes. True if all is well."""
    checks = {
        "Version": installation.check_version(),
        "Settings": installation.check_settings(settings),
        "Database": installation.check_database(settings),
        "Fonts": installation.check_fonts(),
        "Engine": installation.check_engine(settings),
        "Discord": _check_discord(settings, channel),
    }
    faults = 0
    for subject, findings in checks.items():
        try:
            async for finding in findings:
                typer.echo(finding)
                faults += not finding.sound
        except (Failure, Unusable) as failure:
            typer.echo(Finding(subject, str(failure), sound=False))
            faults += 1
    well = f"All is well. {_TRIED if channel else _UNTRIED}"
    typer.echo(f"\n{faults} to mend." if faults else f"\n{well}")
    return not faults


async def _check_discord(settings: Settings, channel: Address | None) -> AsyncIterator[Finding]:
    async with account.logged_in(settings) as client:
        servers = await account.missing_rights(client)
        for finding in installation.check_account(client, servers):
            yield finding
        if channel:
            for finding in await trial.try_out(client, channel, {key for key, _ in servers}):
                yield finding
