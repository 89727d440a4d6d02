"""`mallette setup` and `mallette doctor`."""

import asyncio
import os
import sys
from typing import Annotated

import typer

from bot import Settings
from bot.cli.common import Failure, load_settings, program
from bot.core import envfile


def setup() -> None:
    """Take the bot's token, check it, save it in .env, and print the invite link."""
    load_settings(discord_token=None)  # a fault elsewhere is told before the token is asked for
    saved = envfile.read().get("DISCORD_TOKEN")
    settings = load_settings(discord_token=_ask_token(bool(saved)) or saved)
    if settings.discord_token is None:
        raise Failure(
            "No token was given. In the developer portal, open Bot and press Reset Token."
        )
    name, link, friends, mended, faults = asyncio.run(_introduce(settings))
    try:
        envfile.write("DISCORD_TOKEN", settings.discord_token.get_secret_value())
    except OSError as error:
        why = error.strerror
        raise Failure(f"The token is good, but .env cannot be written here: {why}.") from error
    typer.echo(f"Discord knows this token as {name}. It is saved in {envfile.FILE.resolve()}.\n")
    if mended:
        typer.echo("The Add App button on its profile is now set to add the bot to a server.\n")
    typer.echo(f"1. Open this link, and choose your server:\n   {link}")
    typer.echo(f"2. Try a board in one of its channels: {program()} doctor --channel <its link>")
    typer.echo(f"3. Start the bot, from this folder: {program()} run")
    typer.echo("4. In that channel, type /play (/jouer in French).")
    typer.echo(f"\n{friends}")
    if os.environ.get("DISCORD_TOKEN"):
        faults.append("DISCORD_TOKEN is set in the environment, which overrides .env: unset it.")
    for fault in faults:
        typer.secho(f"\n{fault}", fg="yellow")


def doctor(
    channel: Annotated[
        str | None,
        typer.Option(
            metavar="ID",
            help="A channel's id or link. There it posts, edits and deletes a board, "
            "and opens a thread.",
        ),
    ] = None,
) -> None:
    """Check the installation, and say what to mend. With --channel, try a real board."""
    from bot.cli.doctor import examine
    from bot.cli.doctor.channel import Address

    address = None if channel is None else Address.read(channel)
    if not asyncio.run(examine(load_settings(), address)):
        raise typer.Exit(1)


def _ask_token(one_is_saved: bool) -> str:
    if not sys.stdin.isatty():
        return sys.stdin.readline().strip()
    typer.echo("The token is at https://discord.com/developers/applications, under Bot.")
    if one_is_saved:
        typer.echo("Press Enter alone to keep the one in .env.")
    question = "Paste it here (nothing will show)"
    return str(typer.prompt(question, default="", show_default=False, hide_input=True)).strip()


async def _introduce(settings: Settings) -> tuple[str, str, str, bool, list[str]]:
    from bot.chat.gateway.invite import invite_link
    from bot.cli import account, portal

    async with account.logged_in(settings) as client:
        assert client.application is not None
        mended = await portal.mend_add_app(client.application)
        faults = portal.faults(mended or client.application)
        friends = portal.user_install(client)
        return str(client.user), invite_link(client), friends, mended is not None, faults
