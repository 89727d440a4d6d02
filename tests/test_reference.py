"""`docs/reference.md` lists the public surface: all of it, and nothing that is not there."""

import re
from inspect import ismodule
from pathlib import Path

from discord import app_commands
from typer.main import get_command

import bot
import games
import render
from bot.chat import commands
from bot.cli import app

DOCS = Path(__file__).parents[1] / "docs"
PAGE = (DOCS / "reference.md").read_text("utf-8")


def listed(section):
    """The first word of all that is set as code in the first column of a section's first table."""
    table = re.search(r"(?m)(^\|.*\n)+", PAGE.split(f"## {section}\n")[1])[0]
    cells = (row.split("|")[1] for row in table.splitlines())
    return [code for cell in cells for code in re.findall(r"`([^`]+)`", cell)]


def test_the_slash_commands():
    found, group = set(), ""
    for code in listed("Slash commands"):
        group = code.split()[0][1:] if code.startswith("/") else group
        found |= {group, f"{group} {code.split()[-1]}"}
    real = {each.name for each in commands.load()}
    assert {name for name in found if " " not in name} == real
    for each in commands.load():
        if isinstance(each, app_commands.Group):
            assert {child.qualified_name for child in each.commands} <= found


def test_the_command_line():
    assert {code.split()[0] for code in listed("Command line")} == set(get_command(app).commands)


def test_the_settings():
    page = (DOCS / "hosting.md").read_text("utf-8")
    assert [name for name in bot.Settings.model_fields if f"`{name.upper()}`" not in page] == []


def test_the_library_and_its_example():
    names = [name for name in games.__all__ if not ismodule(getattr(games, name))]
    assert names == ["CATALOG", "BadSetup", "IllegalMove", "Match", "RulesFault"]
    assert (render.__all__, bot.__all__) == (["picture"], ["Settings", "create_bot"])
    for code in listed("Library")[1:]:
        assert hasattr(games.Match, code.split("(")[0].removeprefix("Match.")), code
    names = {}
    exec(re.search(r"```python\n(.*?)```", PAGE, re.S)[1], names)
    assert names["again"].view(0) == names["match"].view(0)


def test_every_link_between_pages_leads_somewhere():
    for page in (DOCS.parent / "README.md", *DOCS.glob("*.md")):
        for target, anchor in re.findall(
            r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text("utf-8")
        ):
            file = page.parent / target if target else page
            assert file.exists(), f"{page.name} links to {target}"
            if anchor:
                headings = re.findall(r"(?m)^#+ (.*)", file.read_text("utf-8"))
                assert anchor in [each.lower().replace(" ", "-") for each in headings], anchor
