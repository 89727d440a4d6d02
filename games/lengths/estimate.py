"""The length of a game under any options, worked out from those that were measured."""

from collections.abc import Mapping
from itertools import pairwise

from games.core import AnyGame, Options
from games.lengths.playing import Length
from games.lengths.survey import Form, length_options, survey_of

MOST_VISITS = 30
SHORT_FROM = 15  # minutes
SECONDS_A_MOVE = {"skill": 15, "mixed": 9, "luck": 6}  # assumed: robots take no time to think


def length(game: AnyGame, players: int, options: Mapping[str, str]) -> Length:
    """That of the nearest form, scaled for each option as it alone scales the whole game."""
    values = game.settle_options(players, Options.read(game.options, options))
    names = [*(option.id for option in length_options(game)), *game.with_opponents]
    forms = survey_of(game)["forms"]

    def changes(form: Form) -> dict[str, str]:
        given = Options.read(game.options, form["options"])
        return {name: given[name] for name in names if given[name] != values[name]}

    def distance(form: Form) -> tuple[int, ...]:
        """A number scales well, and a word such as `auto` may follow the count of players."""
        others = changes(form)
        words = sum(not value.isdecimal() for value in others.values())
        return len(others.keys() & game.with_opponents), len(others), words

    form = min(forms, key=distance)
    whole = form if form["changed"] else forms[0]
    figures = _at(form["players"], str(players))
    for name, measured in changes(form).items():
        own = Options.read(game.options, whole["options"])[name]
        curve = {own: whole["players"][str(game.usual_players)], **whole["changed"].get(name, {})}
        if name in whole["changed"]:
            scaled = zip(figures, _at(curve, values[name]), _at(curve, measured), strict=True)
            figures = Length(*(figure * new / max(old, 1) for figure, new, old in scaled))
    return figures


def minutes(game: AnyGame, players: int | None = None, options: Mapping[str, str] = {}) -> int:
    """At a live table; by default, of a usual game."""
    moves = length(game, players or game.usual_players, options).moves
    return max(1, round(moves * SECONDS_A_MOVE[game.nature] / 60))


def short_form(game: AnyGame, players: int | None = None) -> dict[str, str]:
    """The options that shorten a long game. A quick one needs none."""
    return dict(game.presets["court"]) if minutes(game, players) > SHORT_FROM else {}


def options_over_days(
    game: AnyGame, players: int | None, chosen: Mapping[str, str]
) -> dict[str, str]:
    """What a game played over days adds to the options chosen. `players` is None if any may come.

    A game of skill is cut short only by asking, and so is one whose length was chosen.
    """
    added = dict(game.over_days)
    if game.nature != "skill" and not any(option.id in chosen for option in length_options(game)):
        counts = [players] if players in game.players else game.players
        short = game.presets["court"]
        for count in filter(None, counts):
            least = max(MOST_VISITS, length(game, count, {**chosen, **short}).visits)
            if length(game, count, chosen).visits > least:
                added |= short
    return {name: value for name, value in added.items() if name not in chosen}


def _at(curve: Mapping[str, Length], value: str) -> Length:
    """As measured; or for a number, worked out from the nearest two."""
    if value in curve or len(curve) == 1:
        return Length(*curve.get(value, next(iter(curve.values()))))
    points = sorted((int(key), figures) for key, figures in curve.items() if key.isdecimal())
    x, spans = int(value), list(pairwise(points))
    (x0, low), (x1, high) = next((span for span in spans if x <= span[1][0]), spans[-1])

    def figure(a: float, b: float) -> float:
        on_line = a + (b - a) * (x - x0) / (x1 - x0)
        # A limit of so many deals lengthens the game in step, until it ends in another way.
        return max(on_line, min(b, a * x / max(x0, 1)))

    return Length(*map(figure, low, high))
