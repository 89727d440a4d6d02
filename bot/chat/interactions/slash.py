"""Slash commands: declared by a function, worded by `commands.*.ftl`, and sent when they change.

The message `jetons_give` names the command `/jetons give`, and its attributes `.about`,
`.<option>` and `.<option>_about` give the rest. `choice_<option>` words an option's choices.
"""

import hashlib
import inspect
import json
import logging
from collections.abc import Awaitable, Callable, Iterable, Sequence
from functools import partial
from typing import Any, TypeAlias

import discord
from discord import app_commands
from discord.app_commands import TranslationContextTypes, locale_str

from bot.chat.gateway.invite import invite_link
from bot.chat.interactions import installs
from bot.chat.interactions.context import Context, Interaction, serve
from bot.chat.interactions.suggestions import Suggester
from bot.chat.messages.message import Button, Message
from bot.chat.messages.wording import BOOK
from bot.core.storage import Storage
from games.core import Refusal

log = logging.getLogger(__name__)

Command: TypeAlias = app_commands.Command[Any, ..., None]
MemberHandler: TypeAlias = Callable[[Context, discord.User], Awaitable[None]]

COMMANDS: list[Command | app_commands.Group] = []
MEMBER_COMMANDS: list[app_commands.ContextMenu] = []


def group(name: str, **more: Any) -> app_commands.Group:  # noqa: ANN401
    made = app_commands.Group(**_naming(name, name), **more)
    COMMANDS.append(made)
    return made


def command(
    name: str, parent: app_commands.Group | None = None, **offers: Sequence[str | int] | Suggester
) -> Callable[[Callable[..., Awaitable[None]]], Command]:
    """Make a command of `handler(ctx, **options)`. `offers` list or suggest their values."""
    key = f"{parent.name}_{name}" if parent else name
    suggesters = {option: each for option, each in offers.items() if isinstance(each, Suggester)}
    choices = {option: each for option, each in offers.items() if not isinstance(each, Suggester)}

    def declare(handler: Callable[..., Awaitable[None]]) -> Command:
        async def obey(ctx: Context, options: dict[str, object]) -> None:
            if installs.needs_bot(ctx.interaction, key):
                return await _ask_for_the_bot(ctx)
            for option, suggester in suggesters.items():
                if isinstance(typed := options.get(option), str) and typed:
                    options[option] = await suggester.value_of(ctx, typed)
            return await handler(ctx, **options)

        async def callback(interaction: Interaction, **options: object) -> None:
            await serve(interaction, lambda ctx: obey(ctx, options))

        # discord.py reads the options from the signature, and takes a nested function for a method.
        first, *options = inspect.signature(handler).parameters.values()
        parameters = [first.replace(annotation=discord.Interaction), *options]
        callback.__signature__ = inspect.Signature(parameters)  # type: ignore[attr-defined]
        callback.__qualname__ = callback.__name__ = key
        for given in (option.name for option in options):
            bare = given.rstrip("_")  # `with_` stands for a name that Python keeps
            app_commands.rename(**{given: locale_str(bare, key=f"{key}.{bare}")})(callback)
            app_commands.describe(**{given: _worded(f"{key}.{bare}_about")})(callback)
        offered = {each: [_choice(each, value) for value in choices[each]] for each in choices}
        app_commands.choices(**offered)(callback)
        made: Command = app_commands.Command(**_naming(name, key), callback=callback, parent=parent)
        for option, suggester in suggesters.items():
            made.autocomplete(option)(suggester.offer)
        parent.add_command(made) if parent else COMMANDS.append(made)
        return made

    return declare


def member_command(name: str) -> Callable[[MemberHandler], MemberHandler]:
    """Offer `handler(ctx, member)` at a right-click on a member. `on_member` words it."""

    def declare(handler: MemberHandler) -> MemberHandler:
        async def callback(interaction: discord.Interaction[Any], member: discord.User) -> None:
            lacking = installs.needs_bot(interaction, name)
            await serve(interaction, _ask_for_the_bot if lacking else partial(obey, member))

        async def obey(member: discord.User, ctx: Context) -> None:
            await handler(ctx, member)

        callback.__qualname__ = callback.__name__  # or discord.py takes it for a method
        worded = locale_str(name, key=f"on_member.{name.lower()}")
        contexts = app_commands.AppCommandContext(guild=True, dm_channel=False)
        made = app_commands.ContextMenu(name=worded, callback=callback, allowed_contexts=contexts)
        MEMBER_COMMANDS.append(made)
        return handler

    return declare


async def _ask_for_the_bot(ctx: Context) -> None:
    say, link = ctx.say, invite_link(ctx.interaction.client, ctx.interaction.guild_id)
    invite = Button(say.word("help.button.invite"), link)
    await ctx.show(Message(say.line("help.no_bot"), [(invite,)]))


class Tree(app_commands.CommandTree[Any]):
    def __init__(self, client: discord.Client, top: Iterable[Command | app_commands.Group]) -> None:
        installs = app_commands.AppInstallationType(guild=True, user=False)
        contexts = app_commands.AppCommandContext(guild=True, dm_channel=True)
        super().__init__(client, allowed_installs=installs, allowed_contexts=contexts)
        every: list[Any] = [*top, *MEMBER_COMMANDS]
        for each in every:
            self.add_command(each)

    async def on_error(
        self, interaction: Interaction, error: app_commands.AppCommandError, /
    ) -> None:
        """Discord may offer another release's commands, which discord.py leaves unanswered."""

        async def refuse(ctx: Context) -> None:
            if isinstance(error, app_commands.CommandInvokeError):
                raise error
            log.warning("Discord's commands differ from this release's: %s", error)
            raise Refusal("chat.old_command")

        if interaction.type is not discord.InteractionType.autocomplete:
            await serve(interaction, refuse)


class French(app_commands.Translator):
    async def translate(
        self, string: locale_str, locale: discord.Locale, context: TranslationContextTypes
    ) -> str | None:
        french = locale is discord.Locale.french
        return BOOK.format(f"commands.{string.extras['key']}", "fr", {}) if french else None


async def sync(tree: app_commands.CommandTree[Any], storage: Storage) -> None:
    """Send the commands to Discord unless it has them already: it rations their creation."""
    assert tree.translator is not None
    installs.offer(tree)
    every = tree.get_commands()
    payload = [await each.get_translated_payload(tree, tree.translator) for each in every]
    digest = hashlib.sha256(json.dumps(payload, sort_keys=True).encode()).hexdigest()
    key = f"commands/{tree.client.application_id}"
    if await storage.value(key) != digest or len(await tree.fetch_commands()) != len(payload):
        await tree.sync()
        await storage.set_value(key, digest)
        log.info("Sent %d commands to Discord", len(payload))


def _worded(key: str) -> locale_str:
    """In English, with the key by which `French` translates it."""
    return locale_str(BOOK.format(f"commands.{key}", "en", {}), key=key)


def _naming(name: str, key: str) -> dict[str, Any]:
    return {"name": locale_str(name, key=key), "description": _worded(f"{key}.about")}


def _choice(option: str, value: str | int) -> app_commands.Choice[Any]:
    key = f"choice_{option.rstrip('_')}.{value if isinstance(value, str) else f'n{value}'}"
    return app_commands.Choice(name=_worded(key), value=value)
