"""The command tree, as it is sent, against the limits that Discord documents.

simcord accepts a tree that breaks them.
"""

import re

import discord
import pytest

from bot import Settings, create_bot
from bot.chat.interactions import slash

NAME = re.compile(r"[-_\w]{1,32}")
NESTED = (1, 2)  # the option types of a subcommand and of a group


def wordings(node, field):
    """In English, then in French."""
    return node[field], node[f"{field}_localizations"]["fr"]


def size(node):
    """Discord counts the longest translation of each name and description, and each value."""
    fields = [field for field in ("name", "description") if field in node]
    own = sum(max(map(len, wordings(node, field))) for field in fields)
    children = [*node.get("options", ()), *node.get("choices", ())]
    return own + len(str(node.get("value", ""))) + sum(map(size, children))


def faults(siblings, most, depth=0):
    if len(siblings) > most:
        yield f"{len(siblings)} side by side"
    taken = [name for node in siblings for name in set(wordings(node, "name"))]
    yield from (f"{name} twice" for name in set(taken) if taken.count(name) > 1)
    required = [node.get("required", False) for node in siblings]
    if required != sorted(required, reverse=True):
        yield "a required option after an optional one"
    for node in siblings:
        for name in wordings(node, "name"):
            if not NAME.fullmatch(name) or name != name.lower():
                yield f"bad name {name}"
        choices = node.get("choices", ())
        texts = [*wordings(node, "description"), *(t for c in choices for t in wordings(c, "name"))]
        texts += [str(choice["value"]) for choice in choices]
        yield from (f"bad length: {text}" for text in texts if not 1 <= len(text) <= 100)
        if len(choices) > 25 or (choices and node.get("autocomplete")):
            yield f"bad choices in {node['name']}"
        if size(node) > 8000 or (depth > 2 and node["type"] in NESTED):
            yield f"{node['name']} is too big"
        yield from faults(node.get("options", []), 25, depth + 1)


@pytest.fixture
async def payload():
    bot = create_bot(Settings(database_url="sqlite://"))
    tree = bot.tree
    typed = tree.get_commands(type=discord.AppCommandType.chat_input)
    yield [await each.get_translated_payload(tree, slash.French()) for each in typed]
    await bot.close()


async def test_the_commands_are_within_discord_s_limits_in_both_languages(payload):
    assert {"play", "help", "ranking", "profile", "replay"} <= {each["name"] for each in payload}
    assert list(faults(payload, 100)) == []


@pytest.mark.parametrize(
    ("field", "french"),
    [("name", "Jouer"), ("name", "l'oie"), ("name", "aide"), ("description", "x" * 101)],
)
async def test_a_bad_translation_would_be_caught(payload, field, french):
    play = next(each for each in payload if each["name"] == "play")
    play[f"{field}_localizations"]["fr"] = french
    assert len(list(faults(payload, 100))) == 1
