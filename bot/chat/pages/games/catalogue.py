"""The box: games by family, players and length, and each game's card."""

from typing import NamedTuple

from bot.chat.messages.custom_id import CustomId
from bot.chat.messages.message import Button, Item, Message, Picture, Row, Select, lines, rows_of
from bot.chat.messages.wording import Wording
from bot.chat.pages.games.picker import facts, picker
from bot.chat.pages.help import help_button
from bot.chat.pages.table import terms
from games import CATALOG
from games.catalog.search import Named, name_of
from games.core import FAMILIES, AnyGame, Tone, fold, whole_number
from games.lengths import minutes
from render.pages.sheet import sample, sheet

A_PAGE = 4
ANY = "-"
PLAYERS = ("1", "2", "3", "4", "5", "6", "8", "12")
LENGTHS = {"short": range(11), "medium": range(11, 31), "long": range(31, 10_000)}
FILTERS = {"family": (ANY, *FAMILIES), "players": (ANY, *PLAYERS), "length": (ANY, *LENGTHS)}


class Shelf(NamedTuple):
    """The filters and the page, which travel in each control's custom_id."""

    family: str = ANY
    players: str = ANY
    length: str = ANY
    page: str = "0"

    def __str__(self) -> str:
        return "/".join(self)

    @classmethod
    def parse(cls, text: str) -> "Shelf | None":
        return cls(*text.split("/")) if text.count("/") == 3 else None

    def games(self, language: str) -> list[AnyGame]:
        fitting = (
            game
            for game in CATALOG.values()
            if self.family in (ANY, game.family)
            and (self.players == ANY or whole_number(self.players) in game.players)
            and (self.length == ANY or minutes(game) in LENGTHS.get(self.length, ()))
        )
        return sorted(
            fitting, key=lambda g: (FAMILIES.index(g.family), fold(name_of(g.id, language)))
        )


def front(say: Wording) -> Message:
    """The whole box on one screen. `browse` has its pictures and filters."""
    buttons = (
        Button(say.word("catalogue.button.browse"), CustomId("shelf", "", str(Shelf()))),
        Button(say.word("catalogue.button.surprise"), CustomId("surprise")),
        help_button(say),
    )
    text = say.line("catalogue.front", count=len(CATALOG))
    return picker(text, CustomId("game"), say, buttons=buttons)


def browse(shelf: Shelf, say: Wording) -> Message:
    games = shelf.games(say.language)
    count = max(1, -(-len(games) // A_PAGE))
    page = (whole_number(shelf.page) or 0) % count
    shown = games[page * A_PAGE : (page + 1) * A_PAGE]
    shelf = shelf._replace(page=str(page))
    text = lines(
        say.line("catalogue.title", count=len(games), page=page + 1, pages=count),
        *(
            f"**{say(terms.name(game))}** · {facts(game, say)}\n-# {say.line(f'{game.id}.pitch')}"
            for game in shown
        ),
    )
    choices = [
        Button(say.label(terms.name(game)), CustomId("game", "", str(shelf), game.id), Tone.CHOSEN)
        for game in shown
    ]
    turns = [
        Button(
            say.word(f"catalogue.button.{label}"),
            CustomId("shelf", "", str(shelf._replace(page=str((page + step) % count))), label),
            enabled=count > 1,
        )
        for label, step in (("previous", -1), ("next", 1))
    ]
    lucky = CustomId("surprise", "", str(shelf))
    turns.append(Button(say.word("catalogue.button.surprise"), lucky, enabled=bool(games)))
    rows = [*rows_of(choices), *rows_of(turns), *(_filter(shelf, each, say) for each in FILTERS)]
    ids, alt = tuple(game.id for game in shown), say.label(tuple(map(terms.name, shown)))
    picture = Picture(sheet, (ids, say.language), alt, "games.png") if ids else None
    return Message(text, rows, picture)


def card(named: Named, shelf: Shelf | None, say: Wording) -> Message:
    """*Back* leads to its `shelf`, or with none to the front page."""
    game = named.game

    def way(label: str, opponents: str) -> Button:
        to = CustomId("open", "", opponents, named.name)
        return Button(say.word(f"catalogue.button.{label}"), to, Tone.GO)

    if max(game.players) == 1 or game.family == "casino":
        ways = [way("play", "robots")]
    else:
        ways = [way("robots", "robots"), way("friends", "open")]
    back = Button(say.word("core.back"), CustomId("shelf", "", str(shelf or "")))
    rules = Button(say.word("chat.button.rules"), CustomId("page", "", "0", named.name))
    text = lines(f"**{say(named.words)}** · {facts(game, say)}", say.line(f"{game.id}.pitch"))
    picture = Picture(sample, (named.name, say.language), say.word("lobby.example"), "example.png")
    return Message(text, [*rows_of(ways), (terms.learn_button(game, say), rules, back)], picture)


def _filter(shelf: Shelf, field: str, say: Wording) -> Row:
    chosen = getattr(shelf, field)
    items = tuple(
        Item(say.word(f"catalogue.{field}", value=whole_number(v) or v), v, v == chosen)
        for v in FILTERS[field]
    )
    return (Select(items[0].label, CustomId("shelf", "", str(shelf), field), items),)
