"""`mallette games`, `simulate` and `gallery`: the box itself, with no Discord and no database."""

from itertools import cycle, islice
from pathlib import Path
from statistics import mean
from typing import Annotated, Literal

import typer
from rich.console import Console
from rich.progress import track
from rich.table import Table

from bot.cli.common import Failure

Language = Literal["fr", "en"]


def games(
    language: Language = "en",
    markdown: Annotated[bool, typer.Option("--markdown", help="As docs/games.md has it.")] = False,
) -> None:
    """List the games."""
    from bot.cli.listing import page, players
    from games import CATALOG
    from games.catalog.search import name_of
    from games.lengths import minutes

    if markdown:
        typer.echo(page(language))
        return
    table = Table("id", "name", "family", "players", "minutes", "presets", box=None)
    for game in CATALOG.values():
        row = (game.family, players(game), str(minutes(game)), ", ".join(game.presets))
        table.add_row(game.id, name_of(game.id, language), *row)
    Console().print(table)


def simulate(
    game: str,
    games: Annotated[int, typer.Option("--games", "-n", min=1, help="How many to play.")] = 20,
    players: int | None = None,
    level: Annotated[
        list[int] | None,
        typer.Option(min=1, max=3, help="Repeat it to set levels against each other."),
    ] = None,
    preset: str | None = None,
    options: Annotated[str, typer.Option(help="As in 'cave=500 coups=20'.")] = "",
    seed: str = "simulate",
) -> None:
    """Let robots play a game, and sum up the results. Seats turn from one game to the next."""
    from bot.tables.lobby.settings import preset_options, read_options
    from games import Match, search
    from games.showcase import robot_moves

    named = search.look_up(game)
    rules, values = named.game, dict(named.options)
    values |= preset_options(rules, preset) if preset else {}
    values |= read_options(rules, options)
    count = Match(rules, players, values).players
    levels = list(islice(cycle(level or [2]), count))
    played = []
    for number in track(range(games), rules.id, console=Console(stderr=True), transient=True):
        match = Match(rules, count, values, f"{seed}/{number}")
        for _ in robot_moves(match, [levels[(seat + number) % count] for seat in range(count)]):
            pass
        assert match.outcome is not None
        played.append((number, len(match.lines), match.outcome))
    table = Table("robot", "level", "wins", "mean rank", "mean score", "net jetons", box=None)
    for robot, its_level in enumerate(levels):
        own = [((robot - number) % count, outcome) for number, _, outcome in played]
        table.add_row(
            str(robot + 1),
            str(its_level),
            str(sum(seat in outcome.winners for seat, outcome in own)),
            f"{mean(outcome.ranks[seat] for seat, outcome in own):.2f}",
            f"{mean(outcome.scores[seat] for seat, outcome in own):.1f}",
            str(sum(outcome.jetons[seat] for seat, outcome in own)),
        )
    draws, moves = sum(each[2].drawn for each in played), mean(each[1] for each in played)
    Console().print(
        f"{rules.id}: {games} played, {draws} drawn, {moves:.0f} moves on average", table
    )


def gallery(
    folder: Annotated[Path, typer.Argument(file_okay=False)] = Path("gallery"),
    game: Annotated[list[str] | None, typer.Option(help="Only this game; repeatable.")] = None,
    language: Language = "fr",
) -> None:
    """Draw every game's pictures into a folder, with a contact sheet of them all."""
    from games import CATALOG, search
    from games.showcase import NAMES, robot_moves, showcase
    from render import picture
    from render.pages.sheet import sheet

    chosen = tuple(search.look_up(name).name for name in game) if game else tuple(CATALOG)
    try:
        folder.mkdir(parents=True, exist_ok=True)
        for game_id in track(chosen, "Drawing", console=Console(stderr=True), transient=True):
            middle = showcase(game_id)
            *_, end = middle, *robot_moves(middle.copy())
            views = {"board": (middle, None), "player": (middle, 0), "end": (end, None)}
            for name, (match, seat) in views.items():
                drawn = picture(match, seat, language, NAMES)
                (folder / f"{game_id}-{name}.png").write_bytes(drawn)
        (folder / "all.png").write_bytes(sheet(chosen, language, columns=8, width=280))
    except OSError as error:
        raise Failure(f"Cannot write to {folder}: {error.strerror}") from error
    typer.echo(
        f"{3 * len(chosen)} pictures are in {folder}; {folder / 'all.png'} shows every game."
    )
