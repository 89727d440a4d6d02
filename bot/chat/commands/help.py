"""`/help`: one screen, from which taps lead everywhere."""

from bot.chat.commands.shortcuts import shortcut
from bot.chat.gateway.invite import install_link
from bot.chat.interactions import installs
from bot.chat.interactions.context import Context
from bot.chat.interactions.router import verb
from bot.chat.messages.custom_id import CustomId
from bot.chat.messages.message import Message
from bot.chat.pages import help as pages

LONGEST_URL = 512  # of a button

shortcut("help", "help")


@verb("help")
async def show_help(ctx: Context, to: CustomId) -> None:
    where: pages.Where = "outside" if ctx.outside else "dm" if ctx.in_own_dm else "server"
    if to.argument != pages.MORE:
        await ctx.show(pages.home(where, ctx.say, manager=ctx.manages))
        return
    client = ctx.interaction.client
    offered = installs.is_allowed(client.application) and not ctx.interaction.is_user_integration()
    install = install_link(client) if offered else None
    await ctx.show(pages.more(where, ctx.person.id, _policy(ctx), install, ctx.say))


@verb("policy")
async def show_policy(ctx: Context, to: CustomId) -> None:
    """The gist of docs/privacy.md, for as long as the host has published none."""
    await ctx.aside(Message(ctx.say.line("help.policy")))


def _policy(ctx: Context) -> str | None:
    application = ctx.interaction.client.application
    url = application.privacy_policy_url if application else None
    return url if url and len(url) <= LONGEST_URL else None
