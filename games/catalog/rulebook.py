"""What follows from comparing a game's rules page under one setup and another."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import NamedTuple

from games.core import AnyGame, Option, Setup, Speaker, Text

TRADITIONAL = "livret"

_ANY_READER = Speaker("en")


class Departure(NamedTuple):
    """An option that is not as the traditional rules have it."""

    option: Option
    traditional: str
    least_players: int  # that the traditional value needs


def prose(game: AnyGame, setup: Setup, say: Callable[[Text], str] = _ANY_READER) -> list[str]:
    """The page's paragraphs. One that tells a rule which is not in force comes out empty."""
    return [part for text in game.rules(setup) for part in say(text).split("\n\n") if part]


def options_in_force(game: AnyGame, setup: Setup) -> list[Option]:
    """Those that matter here. The number of a bank's circuits does not, if the house banks."""
    return [
        option
        for option in game.options
        if option.free or any(_matters(game, setup, option, each) for each in option.samples)
    ]


def departures(game: AnyGame, setup: Setup) -> list[Departure]:
    found, preset = [], game.presets.get(TRADITIONAL, {})
    for option in game.options:
        value = preset.get(option.id, setup.options[option.id])
        for players in (count for count in game.players if count >= setup.players):
            if _matters(game, replace(setup, players=players), option, value):
                found.append(Departure(option, value, players))
                break
    return found


def depends_on_players(game: AnyGame, setup: Setup, given: Mapping[str, object]) -> bool:
    """Whether these options give other rules to another number of players."""
    page = prose(game, setup)
    return any(prose(game, game.setup(count, given)) != page for count in game.players)


def _matters(game: AnyGame, setup: Setup, option: Option, value: str) -> bool:
    options = game.settle_options(setup.players, setup.options.but(**{option.id: value}))
    if options == setup.options:
        return False
    return prose(game, replace(setup, options=options)) != prose(game, setup)
