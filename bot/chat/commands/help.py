"""`/help`: one screen, and a first game in one tap."""

from bot.chat.address import Address
from bot.chat.message import Button, Message, lines, rows_of
from bot.chat.pages import terms
from bot.chat.pages.catalogue import Shelf
from bot.chat.router import verb
from bot.chat.slash import command
from bot.chat.visit import Visit
from games import CATALOG
from games.core import Tone
from games.showcase import FIRST_GAMES

LONGEST_URL = 512  # of a button


@command("help")
async def help_(visit: Visit) -> None:
    await show_help(visit, Address("help"))


@verb("help")
async def show_help(visit: Visit, to: Address) -> None:
    say = visit.say
    first = (
        Button(say.label(terms.name(CATALOG[each])), Address("open", "", "robots", each), Tone.GO)
        for each in FIRST_GAMES
    )
    more = (
        Button(say.word("help.button.games"), Address("shelf", "", str(Shelf())), Tone.CHOSEN),
        Button(say.word("help.button.privacy"), _policy(visit) or Address("policy")),
    )
    text = lines(
        say.line("help.welcome", count=len(CATALOG)),
        say.line("help.in_server" if visit.place.guild_id else "help.in_dm"),
        say.line("help.first_game"),
    )
    await visit.show(Message(text, [*rows_of(first), more]))


@verb("policy")
async def show_policy(visit: Visit, to: Address) -> None:
    """The gist of docs/privacy.md, for as long as the host has published none."""
    await visit.aside(Message(visit.say.line("help.policy")))


def _policy(visit: Visit) -> str | None:
    application = visit.interaction.client.application
    url = application.privacy_policy_url if application else None
    return url if url and len(url) <= LONGEST_URL else None
