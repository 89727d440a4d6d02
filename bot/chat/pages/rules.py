"""A game's rules, with the options in force and a picture of it being played."""

import asyncio

from bot.chat.messages.custom_id import CustomId
from bot.chat.messages.message import Button, Message, Picture, cut, lines, pages, rows_of
from bot.chat.messages.wording import Wording
from bot.chat.pages import catalogue
from bot.chat.pages.table import terms
from bot.tables.snapshot import TableSnapshot
from games.core import AnyGame, Options, Text, Tone
from games.showcase import NAMES, showcase
from render.pages.sheet import sample

ROOM = 1550  # of a page, which also has a heading and a caption


async def rules(
    game: AnyGame, options: Options, language: str, page: int, snapshot: TableSnapshot | None = None
) -> Message:
    say = Wording(language)
    told = [part for text in game.rules(options) for part in say(text).split("\n\n")]
    told.append(say.line("catalogue.how_to_type", help=Text(f"{game.id}.how_to_type")))
    if in_force := terms.options(game, options, say, changed_only=False):
        heading = say.line("catalogue.options_here" if snapshot else "catalogue.options")
        told.append(lines(heading, *(f"- {option}" for option in in_force)))
    if snapshot and snapshot.table.running:
        told.append(terms.commitment(snapshot, say))
    leaves = pages(told, ROOM)
    page = max(0, min(page, len(leaves) - 1))
    count = len(leaves)
    head = say.line("catalogue.rules_title", game=terms.name(game), page=page + 1, pages=count)
    table_id = snapshot.table.id if snapshot else ""
    buttons = [
        Button(say.word(f"catalogue.button.{label}"), CustomId("page", table_id, str(to), game.id))
        for label, to in (("previous", page - 1), ("next", page + 1))
        if 0 <= to < count
    ]
    if snapshot is None:
        to = CustomId("game", argument=game.id)
        buttons.append(Button(say.word("catalogue.button.play"), to, Tone.GO))
    if page:
        return Message(lines(head, leaves[page]), rows_of(buttons))
    example, alt = await asyncio.to_thread(_example, game, language)
    picture = Picture(sample, (game.id, language), alt, "example.png")
    text = lines(head, f"-# {catalogue.facts(game, say)}", leaves[0], example)
    return Message(text, rows_of(buttons), picture)


def _example(game: AnyGame, language: str) -> tuple[str, str]:
    """The pictured game's last move, and its whole position in words."""
    match, say = showcase(game.id), Wording(language, NAMES)
    last = " ".join(say(event.text) for event in match.news(0)[-2:]).replace("\n", " ")
    caption = say.line("catalogue.example", last=cut(last, 220))
    return caption, lines(*map(say.label, match.describe(0)))
