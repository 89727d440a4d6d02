"""The choice of a game at which to challenge a member."""

from collections.abc import Sequence

from bot.chat.messages.custom_id import CustomId
from bot.chat.messages.message import Button, Message, cut
from bot.chat.messages.wording import Wording
from bot.chat.pages.games.picker import for_several, picker
from bot.chat.pages.table import terms
from bot.tables.snapshot import Person
from games import CATALOG
from games.core import Quoted, Tone
from games.showcase import DEMO_GAMES

BUTTONS = 3  # a phone's line
LONGEST_NAME = 32  # so that it fits in a `custom_id`


def which_game(guest: Person, favourites: Sequence[str], say: Wording) -> Message:
    to = CustomId("challenge", "", str(guest.id), cut(guest.name, LONGEST_NAME))
    usual = (CATALOG[each] for each in dict.fromkeys((*favourites, *DEMO_GAMES)) if each in CATALOG)
    buttons = [
        Button(say.label(terms.name(game)), to._replace(decision=f"{guest.id}/{game.id}"), Tone.GO)
        for game in filter(for_several, usual)
    ]
    text = say.line("anywhere.challenge", who=Quoted(guest.name))
    return picker(text, to, say, only=for_several, buttons=buttons[:BUTTONS])
