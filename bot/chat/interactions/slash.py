"""Slash commands: declared by a function, worded by `commands.*.ftl`, and sent when they change.

The message `jetons_give` names the command `/jetons give`, and its attributes `.about`,
`.<option>` and `.<option>_about` give the rest.
"""

import hashlib
import inspect
import json
import logging
from collections.abc import Awaitable, Callable, Sequence
from typing import Any, TypeAlias

import discord
from discord import app_commands
from discord.app_commands import TranslationContextLocation as Location

from bot.chat.gateway.invite import invite_link
from bot.chat.interactions.context import Context, Interaction, serve
from bot.chat.interactions.suggestions import Suggester
from bot.chat.messages.message import Button, Message
from bot.chat.messages.wording import BOOK
from bot.core.storage import Storage
from games.core import Refusal

log = logging.getLogger(__name__)

Command: TypeAlias = app_commands.Command[Any, ..., None]

COMMANDS: list[Command | app_commands.Group] = []


def group(name: str, **more: Any) -> app_commands.Group:  # noqa: ANN401
    made = app_commands.Group(name=name, description=_english(f"{name}.about"), **more)
    COMMANDS.append(made)
    return made


def command(
    name: str, parent: app_commands.Group | None = None, **offers: Sequence[str | int] | Suggester
) -> Callable[[Callable[..., Awaitable[None]]], Command]:
    """Make a command of `handler(visit, **options)`. `offers` list or suggest their values."""
    key = f"{parent.name}_{name}" if parent else name
    suggesters = {option: each for option, each in offers.items() if isinstance(each, Suggester)}
    choices = {option: each for option, each in offers.items() if not isinstance(each, Suggester)}

    def declare(handler: Callable[..., Awaitable[None]]) -> Command:
        async def obey(ctx: Context, options: dict[str, object]) -> None:
            if _bot_is_missing(ctx):
                await _ask_for_the_bot(ctx)
                return
            for option, suggester in suggesters.items():
                if isinstance(typed := options.get(option), str) and typed:
                    options[option] = await suggester.value_of(ctx, typed)
            await handler(ctx, **options)

        async def callback(interaction: Interaction, **options: object) -> None:
            await serve(interaction, lambda ctx: obey(ctx, options))

        # discord.py reads the options from the signature, and takes a nested function for a method.
        first, *options = inspect.signature(handler).parameters.values()
        parameters = [first.replace(annotation=discord.Interaction), *options]
        callback.__signature__ = inspect.Signature(parameters)  # type: ignore[attr-defined]
        callback.__qualname__ = callback.__name__ = key
        names = [option.name for option in options]
        app_commands.rename(**{each: each.rstrip("_") for each in names})(callback)
        about = {each: _english(f"{key}.{each.rstrip('_')}_about") for each in names}
        app_commands.describe(**about)(callback)
        offered = {each: [_choice(each, value) for value in choices[each]] for each in choices}
        app_commands.choices(**offered)(callback)
        made: Command = app_commands.Command(
            name=name, description=_english(f"{key}.about"), callback=callback, parent=parent
        )
        for option, suggester in suggesters.items():
            made.autocomplete(option)(suggester.offer)
        parent.add_command(made) if parent else COMMANDS.append(made)
        return made

    return declare


def _bot_is_missing(ctx: Context) -> bool:
    """A server can install the commands alone. One that is only out of reach stays in the cache."""
    guild_id = ctx.place.guild_id
    return guild_id is not None and ctx.interaction.client.get_guild(guild_id) is None


async def _ask_for_the_bot(ctx: Context) -> None:
    say, link = ctx.say, invite_link(ctx.interaction.client, ctx.place.guild_id)
    await ctx.show(
        Message(say.line("help.no_bot"), [(Button(say.word("help.button.invite"), link),)])
    )


class Tree(app_commands.CommandTree[Any]):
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
        self,
        string: app_commands.locale_str,
        locale: discord.Locale,
        context: app_commands.TranslationContextTypes,
    ) -> str | None:
        if locale is not discord.Locale.french:
            return None
        key = string.extras.get("key") or _key(context.location, context.data)
        return BOOK.format(f"commands.{key}", "fr", {})


async def sync(tree: app_commands.CommandTree[Any], storage: Storage) -> bool:
    """Send the commands to Discord unless it has them already: it rations their creation."""
    assert tree.translator is not None
    payload = [await each.get_translated_payload(tree, tree.translator) for each in COMMANDS]
    digest = hashlib.sha256(json.dumps(payload, sort_keys=True).encode()).hexdigest()
    key = f"commands/{tree.client.application_id}"
    if await storage.value(key) == digest and len(await tree.fetch_commands()) == len(payload):
        return False
    await tree.sync()
    await storage.set_value(key, digest)
    log.info("Sent %d commands to Discord", len(payload))
    return True


def _english(key: str) -> str:
    return BOOK.format(f"commands.{key}", "en", {})


def _choice(option: str, value: str | int) -> app_commands.Choice[Any]:
    key = f"choice_{option.rstrip('_')}.{value if isinstance(value, str) else f'n{value}'}"
    return app_commands.Choice(name=app_commands.locale_str(_english(key), key=key), value=value)


def _key(location: Location, about: Any) -> str:  # noqa: ANN401
    if location in (Location.parameter_name, Location.parameter_description):
        suffix = "_about" if location is Location.parameter_description else ""
        return f"{about.command.qualified_name.replace(' ', '_')}.{about.display_name}{suffix}"
    named = location in (Location.command_name, Location.group_name)
    return str(about.qualified_name).replace(" ", "_") + ("" if named else ".about")
