"""Imported by the process from which warm bots are forked: what each of them would do first."""

import bot.cli.logs  # noqa: F401
from bot.chat import commands
from games import Match
from games.lessons import lesson_of
from render import picture
from tests.support.kills import events, guests, lessons
from tests.support.kills.rooms import TABLES

commands.load()
lesson_of(lessons.GAME)
for game in (*(game for game, _, _ in TABLES), events.GAME, guests.GAME):
    picture(Match(game), seat=0, language="en")
