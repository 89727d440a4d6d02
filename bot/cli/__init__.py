"""The `mallette` command. Each subcommand imports what it needs, so that `--help` is quick."""

import typer

from bot.cli import box, checks, hosting, serve, storage
from bot.cli.common import failing_in_one_line

app = typer.Typer(
    help="A French box of games, as a Discord bot.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,  # they would print local variables, the token among them
)
for command in (
    hosting.setup,
    serve.run,
    serve.demo,
    hosting.doctor,
    box.games,
    box.simulate,
    box.gallery,
    checks.verify,
    checks.audit,
    storage.backup,
    storage.restore,
    storage.move_to_postgres,
):
    app.command()(failing_in_one_line()(command))
