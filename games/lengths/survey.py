"""What is measured of each game, and kept in `lengths.json` by `python -m benchmarks.visits`."""

import json
import zlib
from collections.abc import Mapping
from functools import cache, partial
from pathlib import Path
from typing import TypedDict

from games.core import AnyGame, Option, Options
from games.lengths.playing import Length, Plain, play_out, sample
from games.match import Match

FILE = Path(__file__).with_name("lengths.json")
FORM_MOVES, OPTION_MOVES = 900, 200  # to a figure

# Games name their options alike. These set the length, as do all those of a short form.
_LENGTH_OPTIONS = """arrivee auto chevaux cible coups donnes fin lancer manches par_tour pot taille
tirage tours victoires""".split()  # noqa: SIM905


class Form(TypedDict):
    """One way to play: its `Length` by player count, and with one option changed at a time."""

    options: dict[str, str]
    players: dict[str, Length]
    changed: dict[str, dict[str, Length]]


class Survey(TypedDict):
    mark: str
    forms: list[Form]


def length_options(game: AnyGame) -> list[Option]:
    return [
        option
        for option in game.options
        if option.id in (*_LENGTH_OPTIONS, *game.presets["court"])
        and option.id not in game.over_days
    ]


def usual_options(game: AnyGame) -> dict[str, str]:
    """Those of the whole game, between members who are not there together."""
    return {**game.with_opponents, **game.over_days}


def mark(game: AnyGame) -> str:
    """Changes with all that is declared of a game's length, and with how its short form plays."""
    short = {**usual_options(game), **game.presets["court"]}
    played = play_out(start(game, game.usual_players, short, "mark"), Plain())
    values = [(option.id, _values(game, option)) for option in length_options(game)]
    told = (game.revision, list(game.players), game.usual_players, _forms(game), values, played[:2])
    return f"{zlib.crc32(ascii(told).encode()):08x}"


def start(game: AnyGame, players: int, options: Mapping[str, str], seed: str) -> Match:
    return Match(game, players, options, seed, by_hand=True)


def survey(game: AnyGame) -> Survey:
    counts = sorted({*game.players[:2], game.usual_players, max(game.players)})

    def measure(players: int, options: Mapping[str, str], moves: int) -> Length:
        # A game of skill is never cut short, and a bank's coups are counted out.
        fewer = 5 if game.family == "casino" else 2 if game.nature == "skill" else 1
        return sample(partial(start, game, players, options), moves // fewer)

    forms = []
    for options, whole in _forms(game):
        # The house's coups take no longer for a crowd, since all bet at once.
        alike = not options.keys() >= game.with_opponents.keys()
        by_count = {
            str(players): measure(players, options, FORM_MOVES)
            for players in ([game.usual_players] if alike else counts)
        }
        given = Options.read(game.options, options)
        changed = {
            option.id: {
                value: measure(game.usual_players, {**options, option.id: value}, OPTION_MOVES)
                for value in _values(game, option)
                if value != given[option.id]
            }
            for option in (length_options(game) if whole else ())
        }
        forms.append(Form(options=options, players=by_count, changed=changed))
    return Survey(mark=mark(game), forms=forms)


@cache
def stored() -> dict[str, Survey]:
    surveys: dict[str, Survey] = json.loads(FILE.read_text())
    return surveys


@cache
def survey_of(game: AnyGame) -> Survey:
    """A game that is being written has no figures yet, and is measured when first asked for."""
    return stored().get(game.id) or survey(game)


def store(surveys: Mapping[str, Survey]) -> None:
    """A line a game, so that a change to one is seen as such."""
    lines = (f"{json.dumps(game)}: {json.dumps(surveys[game])}" for game in sorted(surveys))
    FILE.write_text("{\n" + ",\n".join(lines) + "\n}\n")
    stored.cache_clear()
    survey_of.cache_clear()


def _forms(game: AnyGame) -> list[tuple[dict[str, str], bool]]:
    """Their options, and whether each is a whole game."""
    usual, defaults = usual_options(game), Options.read(game.options, {})
    forms = [(usual, True)]
    if game.with_opponents:
        forms.append((dict(game.over_days), True))
    if any({**defaults, **usual}[name] != value for name, value in game.presets["court"].items()):
        forms.append(({**usual, **game.presets["court"]}, False))
    return forms


def _values(game: AnyGame, option: Option) -> list[str]:
    """Every word; of numbers the least, the short form's, and the most unless it is very dear."""
    numbers = [*option.numbers[:1], *option.numbers[-1:]]
    values = [option.default, *option.words, game.presets["court"].get(option.id, option.default)]
    if option.default.isdecimal() and numbers and numbers[-1] > 2 * int(option.default):
        numbers[-1] = 2 * int(option.default)
    return list(dict.fromkeys((*values, *map(str, numbers))))
