"""`/help`: one screen, and a first game in one tap."""

from bot.chat.commands.shortcuts import shortcut
from bot.chat.gateway.invite import install_link
from bot.chat.interactions import installs
from bot.chat.interactions.context import Context
from bot.chat.interactions.router import verb
from bot.chat.messages.custom_id import CustomId
from bot.chat.messages.message import Button, Message, lines, rows_of
from bot.chat.pages.games.catalogue import Shelf
from bot.chat.pages.table import terms
from games import CATALOG
from games.core import Tone
from games.showcase import FIRST_GAMES

LONGEST_URL = 512  # of a button

shortcut("help", "help")


@verb("help")
async def show_help(ctx: Context, to: CustomId) -> None:
    say = ctx.say
    first = (
        Button(say.label(terms.name(CATALOG[each])), CustomId("open", "", "robots", each), Tone.GO)
        for each in FIRST_GAMES
    )
    more = (
        Button(say.word("help.button.games"), CustomId("shelf", "", str(Shelf())), Tone.CHOSEN),
        Button(say.word("help.button.privacy"), _policy(ctx) or CustomId("policy")),
    )
    client, here = ctx.interaction.client, "help.in_server" if ctx.place.guild_id else "help.in_dm"
    rows = [*rows_of(first), more]
    if installs.is_allowed(client.application) and not ctx.interaction.is_user_integration():
        rows.append((Button(say.word("anywhere.install"), install_link(client)),))
    text = lines(
        say.line("help.welcome", count=len(CATALOG)),
        say.line("anywhere.help" if ctx.outside else here),
        say.line("help.first_game"),
    )
    await ctx.show(Message(text, rows))


@verb("policy")
async def show_policy(ctx: Context, to: CustomId) -> None:
    """The gist of docs/privacy.md, for as long as the host has published none."""
    await ctx.aside(Message(ctx.say.line("help.policy")))


def _policy(ctx: Context) -> str | None:
    application = ctx.interaction.client.application
    url = application.privacy_policy_url if application else None
    return url if url and len(url) <= LONGEST_URL else None
