"""What a table is: its game, what is at stake, its options and its seed."""

from collections.abc import Sequence

from bot.chat.messages.custom_id import CustomId
from bot.chat.messages.message import Button, Picture, lines
from bot.chat.messages.wording import Wording
from bot.club.study import fairness
from bot.tables.snapshot import TableSnapshot
from bot.tables.terms import Terms, at_risk, can_be_rated
from data.models.tables import Table, TableKind
from games import Match
from games.core import AnyGame, Option, Options, Text, Tone
from render.core.painters import paint
from render.pages.sheet import sample


def name(game: AnyGame) -> Text:
    return Text(f"{game.id}.name")


def learn_button(game: AnyGame, say: Wording, tone: Tone = Tone.PLAIN) -> Button:
    return Button(say.word("lesson.button.learn"), CustomId("learn", argument=game.id), tone)


def jetons(count: int) -> Text:
    return Text("tables.jetons", count=count)


def attempt(table: Table, say: Wording) -> str | None:
    """Which deal of a duplicate it is, or that it is a second try."""
    if table.kind == TableKind.PRACTICE:
        return say.line("review.practice")
    key = "daily.label" if table.kind == TableKind.DAILY else "duplicate.label"
    return say.line(key, deal=table.deal, deals=table.deals) if table.sealed_until else None


def title(snapshot: TableSnapshot, say: Wording, dm_of: int | None = None) -> str:
    """In a member's DM, where panels from several tables meet, it links to their board."""
    table = snapshot.table
    parts = [f"**{say(name(snapshot.game))}**"]
    if label := attempt(table, say):
        parts.append(label)
    elif dm_of and (place := table.place_of(dm_of)).guild_id:
        parts.append(f"<#{place.channel_id}>")
    return " · ".join([*parts, *filter(None, [stake(snapshot, say)])])


def stake(snapshot: TableSnapshot, say: Wording) -> str | None:
    if snapshot.started and snapshot.match.void:
        return None
    if snapshot.table.setup.stake and snapshot.for_jetons:
        return say.line("chat.stake", amount=jetons(snapshot.table.setup.stake))
    if not snapshot.game.buy_in(snapshot.expected, snapshot.options):
        return None
    if not snapshot.for_jetons:
        return say.line("chat.for_fun")
    return say.line("chat.buy_in", amount=jetons(snapshot.risk.jetons))


def options(
    game: AnyGame,
    values: Options,
    say: Wording,
    *,
    changed_only: bool,
    among: Sequence[Option] | None = None,
) -> list[str]:
    return [
        say.line("chat.option", label=each.label(game.id), value=each.describe(game.id, value))
        for each in (game.options if among is None else among)
        if (value := values[each.id]) != each.default or not (changed_only or each.free)
    ]


def rating(terms: Terms, say: Wording) -> str | None:
    if terms.teaching:
        return say.line("teaching.terms")
    if terms.sets_position:
        return say.line("lobby.set_position")
    if not can_be_rated(terms.game):
        return None
    return say.line("lobby.rated" if at_risk(terms).rated else "lobby.unrated")


def changed_options(terms: Terms, players: int, say: Wording) -> list[str]:
    values = terms.game.settle_options(players, terms.options)
    return [f"⚙️ {each}" for each in options(terms.game, values, say, changed_only=True)]


def picture(terms: Terms, players: int, say: Wording) -> Picture:
    """The position that is to be played from, if it is set; or else a game by these rules."""
    if not terms.sets_position:
        usual = terms.options == Options.read(terms.game.options, {})
        setup = None if usual else terms.game.setup(players, terms.options)
        arguments = (terms.game.id, say.language, setup)
        return Picture(sample, arguments, say.word("lobby.example"), "example.png")
    # With a revision, even a position that is already over can be shown.
    match = Match(terms.game, terms.players, terms.options, revision=terms.game.revision)
    nameless = Wording(say.language)
    alt = lines(say.word("lobby.position"), *map(nameless.label, match.describe(None)))
    return Picture(paint, (match.view(None), say.language), alt, "position.png")


def commitment(snapshot: TableSnapshot, say: Wording) -> str:
    return say.line("chat.commitment", digest=fairness.commitment(snapshot.table.seed))
