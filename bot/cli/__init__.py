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
_PANELS = {
    "Hosting": (hosting.setup, hosting.doctor, serve.run, storage.backup, storage.restore),
    "Without Discord": (serve.demo, box.games, box.gallery, box.simulate),
    "Proofs": (checks.verify, checks.audit),
}
for panel, commands in _PANELS.items():
    for command in commands:
        app.command(rich_help_panel=panel)(failing_in_one_line()(command))
# `restore` does the same, given the SQLite file.
app.command(hidden=True)(failing_in_one_line()(storage.move_to_postgres))
