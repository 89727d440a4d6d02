"""The catalogue as a page of the docs."""

from bot.chat.messages.wording import Wording
from games import CATALOG
from games.catalog.search import name_of
from games.core import FAMILIES, AnyGame
from games.lengths import length, minutes, options_over_days

_HEAD = """# The games

Made by `mallette games --markdown`. `/rules` teaches each game and explains its options. An option
is given as `name=value`; the values below start with the default.

A *visit* is a time that a player comes back and has something to play. Those given are the busiest
seat's over days: in the whole game, then in its short form. `python -m benchmarks.visits` measures
them with beginner robots, at the usual number of players and over 2 to 16 games, so they are rough.
Minutes assume 6 to 15 s a move."""

_COLUMNS = (
    "| Id | Game | Players | Minutes | Visits | Presets | Options |\n|---|---|---|---|---|---|---|"
)


def page(language: str) -> str:
    say, parts = Wording(language), [_HEAD]
    for family in FAMILIES:
        rows = (_row(game, say) for game in CATALOG.values() if game.family == family)
        parts += [f"## {say.word('catalogue.family', value=family)}", "\n".join([_COLUMNS, *rows])]
    return "\n\n".join(parts)


def players(game: AnyGame) -> str:
    counts = list(game.players)
    unbroken = len(counts) > 1 and counts == list(range(counts[0], counts[-1] + 1))
    return f"{counts[0]}–{counts[-1]}" if unbroken else ", ".join(map(str, counts))


def _row(game: AnyGame, say: Wording) -> str:
    options = []
    for option in game.options:
        others = [word for word in option.words if word != option.default]
        others += [f"{option.numbers[0]}–{option.numbers[-1]}"] if option.numbers else []
        options.append(f"`{option.id}` {', '.join(filter(None, [option.default, *others])) or '…'}")
    cells = (
        players(game),
        str(minutes(game)),
        _visits(game),
        ", ".join(game.presets),
        "<br>".join(options),
    )
    return f"| `{game.id}` | {name_of(game.id, say.language)} | {' | '.join(cells)} |"


def _visits(game: AnyGame) -> str:
    usual, count = game.with_opponents, game.usual_players
    forms = (usual, {**usual, **options_over_days(game, count, usual)})
    return " → ".join(dict.fromkeys(f"{length(game, count, form).visits:.0f}" for form in forms))
