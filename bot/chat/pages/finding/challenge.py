"""The choice of a game at which to challenge a member."""

from collections.abc import Sequence

from bot.chat.messages.custom_id import CustomId
from bot.chat.messages.message import Button, Item, Message, Row, Select, cut
from bot.chat.messages.wording import Wording
from bot.chat.pages.games.catalogue import Shelf, facts
from bot.chat.pages.table import terms
from bot.tables.snapshot import Person
from games.core import Quoted, Tone
from games.showcase import DEMO_GAMES

BUTTONS = 3  # a phone's line
LONGEST_NAME = 32  # so that it fits in a `custom_id`
MENUS = {"board": ("board", "race"), "cards": ("cards",), "dice": ("dice",), "casino": ("casino",)}


def which_game(guest: Person, favourites: Sequence[str], say: Wording) -> Message:
    games = {game.id: game for game in Shelf().games(say.language) if max(game.players) > 1}

    def to(what: str) -> CustomId:
        return CustomId("challenge", "", f"{guest.id}/{what}", cut(guest.name, LONGEST_NAME))

    first = [games[each] for each in dict.fromkeys((*favourites, *DEMO_GAMES)) if each in games]
    rows: list[Row] = [
        tuple(Button(say.label(terms.name(game)), to(game.id), Tone.GO) for game in first[:BUTTONS])
    ]
    for menu, families in MENUS.items():
        items = tuple(
            Item(say.label(terms.name(game)), game.id, detail=facts(game, say))
            for game in games.values()
            if game.family in families
        )
        rows.append((Select(say.word(f"anywhere.menu.{menu}"), to(menu), items),))
    return Message(say.line("anywhere.challenge", who=Quoted(guest.name)), rows)
