"""Every text exists in both languages."""

import ast
import re
from pathlib import Path

import pytest
from fluent.syntax import ast as ftl
from fluent.syntax import parse

from games.core import LANGUAGES, Phrasebook
from games.core.texts.phrasebook import typeset

ROOT = Path(__file__).parents[1]
BOOK = Phrasebook("games", "bot")
NAMES = sorted({name.split(".")[0] for name in BOOK.files})


def messages(name, language):
    entries = parse(typeset(BOOK.files[f"{name}.{language}.ftl"].read_text("utf-8"), language)).body
    assert not [entry.content for entry in entries if isinstance(entry, ftl.Junk)]
    return [
        f"{entry.id.name}{suffix}"
        for entry in entries
        if isinstance(entry, ftl.Message)
        for suffix in ("", *(f".{attribute.id.name}" for attribute in entry.attributes))
    ]


@pytest.mark.parametrize("name", NAMES)
def test_both_languages_have_the_same_messages_once_each(name):
    french, english = (messages(name, language) for language in LANGUAGES)
    assert sorted(french) == sorted(english) == sorted(set(french))


@pytest.mark.parametrize(
    ("language", "counted"),
    [("fr", ["0 jeton", "1 jeton", "2 jetons"]), ("en", ["0 jetons", "1 jeton", "2 jetons"])],
)
def test_french_has_the_singular_at_zero(language, counted):
    said = (BOOK.format("tables.gift_cap", language, {"cap": n, "room": 0}) for n in range(3))
    assert [re.search(r"\d \w+", sentence)[0] for sentence in said] == counted


@pytest.mark.parametrize("key", ["loss_cap", "gift_cap", "gift_cap_on_stakes"])
def test_a_cap_that_is_used_up_leaves_nothing_rather_than_0(key):
    assert "rien" in BOOK.format(f"tables.{key}", "fr", {"cap": 50, "room": 0, "who": "Alice"})


def test_no_number_of_jetons_takes_the_plural_for_granted():
    """`COUNT` makes it agree, as does a selection with a variant `[one]`. Decimals are plural."""
    for name, file in BOOK.files.items():
        for message in re.split(r"\n(?=\w)", file.read_text("utf-8")):
            for number in re.findall(r"(?<!\}\.)\{ (\$\w+) \} jetons", message):
                assert re.search(rf"(?s)\{number} ->.*\[(one|1)\]", message), (name, message)


def test_no_two_files_share_a_name():
    names = [path.name for package in ("games", "bot") for path in (ROOT / package).rglob("*.ftl")]
    assert sorted(names) == sorted(set(names))


def test_every_key_in_the_source_has_its_message():
    keys = {
        node.value
        for package in ("games", "render", "bot")
        for path in (ROOT / package).rglob("*.py")
        for node in _plain_strings(ast.parse(path.read_text("utf-8")))
        if re.fullmatch(r"[a-z0-9-]+(\.[a-z0-9_]+){1,2}", node.value)
        and node.value.split(".")[0].replace("-", "_") in NAMES
    }
    assert len(keys) > 50
    assert not {key for key in keys for language in LANGUAGES if not BOOK.has(key, language)}


def _plain_strings(node):
    """String constants, but for pieces of f-strings and the field names in `secrets`."""
    if isinstance(node, ast.Constant) and isinstance(node.value, str):
        yield node
    elif isinstance(node, ast.Assign) and getattr(node.targets[0], "id", "") == "secrets":
        return
    elif not isinstance(node, ast.JoinedStr):
        for child in ast.iter_child_nodes(node):
            yield from _plain_strings(child)
