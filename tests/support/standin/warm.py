"""Imported by the process from which warm bots are forked: what each of them would do first."""

import aiosqlite  # noqa: F401

import bot.cli.logs  # noqa: F401
from bot.chat import commands
from games import Match
from render import picture
from tests.support.standin.kills import TABLES

commands.load()
for game, _, _ in TABLES:
    picture(Match(game), seat=0, language="en")
