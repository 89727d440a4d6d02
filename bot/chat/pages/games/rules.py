"""The rules in force, where they leave tradition, and a picture of a game played by them."""

import asyncio
from collections.abc import Iterator, Mapping

from bot.chat.messages.custom_id import CustomId
from bot.chat.messages.message import Button, Message, Picture, cut, lines, pages, rows_of
from bot.chat.messages.wording import Wording
from bot.chat.pages.games.picker import facts
from bot.chat.pages.table import terms
from bot.tables.snapshot import TableSnapshot
from games import rulebook
from games.catalog.search import Named
from games.core import AnyGame, Setup, Text, Tone
from games.showcase import NAMES, showcase
from render.pages.sheet import sample

ROOM = 1550  # of a page, which also has a heading and a caption


async def of_game(
    named: Named, house_rules: Mapping[str, str], language: str, page: int
) -> Message:
    """For the usual number of players."""
    game, options = named.game, {**house_rules, **named.options}
    setup = game.setup(game.usual_players, options)
    return await asyncio.to_thread(_page, named, setup, options, None, language, page)


async def of_table(snapshot: TableSnapshot, language: str, page: int) -> Message:
    game, asked = snapshot.game, snapshot.table.setup
    if snapshot.started:
        setup, unsettled = snapshot.match.setup, None
    else:
        setup = game.setup(snapshot.expected, asked.options)
        unsettled = None if asked.size else asked.options
    return await asyncio.to_thread(_page, Named(game), setup, unsettled, snapshot, language, page)


def _page(
    named: Named,
    setup: Setup,
    unsettled: Mapping[str, str] | None,
    snapshot: TableSnapshot | None,
    language: str,
    page: int,
) -> Message:
    """`unsettled` are the options as they were given, while the number of players may change."""
    game, say = named.game, Wording(language)
    told = list(_paragraphs(game, setup, say, at_table=snapshot is not None))
    if unsettled is not None and rulebook.depends_on_players(game, setup, unsettled):
        told.insert(0, say.line("catalogue.for_players", players=setup.players))
    if snapshot and snapshot.table.running:
        told.append(terms.commitment(snapshot, say))
    leaves = pages(told, ROOM)
    page = max(0, min(page, len(leaves) - 1))
    count = len(leaves)
    head = say.line("catalogue.rules_title", game=named.words, page=page + 1, pages=count)
    table_id = snapshot.table.id if snapshot else ""
    buttons = [
        Button(
            say.word(f"catalogue.button.{label}"), CustomId("page", table_id, str(to), named.name)
        )
        for label, to in (("previous", page - 1), ("next", page + 1))
        if 0 <= to < count
    ]
    if page == 0:
        buttons.append(terms.learn_button(game, say))
    if snapshot is None:
        to = CustomId("game", argument=named.name)
        buttons.append(Button(say.word("catalogue.button.play"), to, Tone.GO))
    if page:
        return Message(lines(head, leaves[page]), rows_of(buttons))
    example, alt = _example(game, setup, language)
    picture = Picture(sample, (game.id, language, setup), alt, "example.png")
    text = lines(head, f"-# {facts(game, say)}", leaves[0], example)
    return Message(text, rows_of(buttons), picture)


def _paragraphs(game: AnyGame, setup: Setup, say: Wording, *, at_table: bool) -> Iterator[str]:
    yield from rulebook.prose(game, setup, say)
    departures = [
        say.line(
            "catalogue.departure",
            label=option.label(game.id),
            traditional=option.describe(game.id, value),
            here=option.describe(game.id, setup.options[option.id]),
            least=least if least > setup.players else 0,
        )
        for option, value, least in rulebook.departures(game, setup)
    ]
    if departures:
        preset = Text("lobby.preset", name=rulebook.TRADITIONAL)
        heading = say.line("catalogue.tradition", preset=preset, name=rulebook.TRADITIONAL)
        yield lines(heading, *departures)
    yield say.line("catalogue.how_to_type", help=game.how_to_type(setup))
    in_force = rulebook.options_in_force(game, setup)
    if listed := terms.options(game, setup.options, say, changed_only=False, among=in_force):
        heading = say.line("catalogue.options_here" if at_table else "catalogue.options")
        yield lines(heading, *(f"- {option}" for option in listed))


def _example(game: AnyGame, setup: Setup, language: str) -> tuple[str, str]:
    """The pictured game's last move, and its whole position in words."""
    match, say = showcase(game.id, setup), Wording(language, NAMES)
    last = " ".join(say(event.text) for event in match.news(0)[-2:]).replace("\n", " ")
    caption = say.line("catalogue.example", last=cut(last, 220))
    return caption, lines(*map(say.label, match.describe(0)))
