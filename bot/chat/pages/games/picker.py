"""The choice of a game, which looks the same whatever it is for: a menu for each family."""

from collections.abc import Callable, Sequence

from bot.chat.messages.custom_id import CustomId
from bot.chat.messages.message import Button, Item, Message, Row, rows_of
from bot.chat.messages.wording import Wording
from bot.chat.pages.paging import menus
from games import CATALOG
from games.catalog.search import name_of
from games.core import AnyGame, Text, fold
from games.core.controls.prompt import ROWS
from games.lengths import minutes

# Small families share a menu, which leaves a row for buttons.
MENUS = {
    "board": ("board", "race"),
    "cards": ("cards",),
    "dice": ("dice", "solo"),
    "casino": ("casino",),
}


def picker(
    text: str,
    to: CustomId,
    say: Wording,
    *,
    only: Callable[[AnyGame], bool] = lambda game: True,
    mark: Callable[[AnyGame], str] = lambda game: "",
    detail: Callable[[AnyGame], str] | None = None,
    buttons: Sequence[Button] = (),
) -> Message:
    """`to` gets the game's id as its value, and more parts at the end of its decision."""
    names = {game: name_of(game, say.language) for game in CATALOG}
    games = sorted(filter(only, CATALOG.values()), key=lambda game: fold(names[game.id]))
    rows: list[Row] = []
    for menu, families in MENUS.items():
        listed = [game for game in games if game.family in families]
        items = [
            Item(names[g.id] + mark(g), g.id, detail=detail(g) if detail else facts(g, say))
            for g in listed
        ]
        label = say.word(f"catalogue.menu.{menu}", solo=any(g.family == "solo" for g in listed))
        rows += menus(label, to._replace(decision=f"{to.decision}/{menu}"), items)
    return Message(text, [*rows, *rows_of(buttons)][:ROWS])


def for_several(game: AnyGame) -> bool:
    return max(game.players) > 1


def facts(game: AnyGame, say: Wording) -> str:
    players = game.player_counts
    return say.line("catalogue.facts", players=players, minutes=minutes(game), nature=nature(game))


def nature(game: AnyGame) -> Text:
    return Text(f"catalogue.nature.{game.nature}")
