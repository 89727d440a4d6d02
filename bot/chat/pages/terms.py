"""What a table is: its game, what is at stake, its options and its seed."""

from bot.chat.message import Picture, lines
from bot.chat.voice import Voice
from bot.tables import fairness
from bot.tables.session import Session
from bot.tables.terms import Terms, at_risk, can_be_rated
from games import Match
from games.core import AnyGame, Options, Text
from render.core.painters import paint
from render.pages.sheet import sample


def name(game: AnyGame) -> Text:
    return Text(f"{game.id}.name")


def jetons(count: int) -> Text:
    return Text("tables.jetons", count=count)


def title(session: Session, say: Voice, *, linked: bool = False) -> str:
    """`linked` is for a DM, where panels from several tables meet."""
    table = session.table
    parts = [f"**{say(name(session.game))}**"]
    if table.private:
        parts.append(say.line("daily.label"))
    elif linked and table.guild_id:
        parts.append(f"<#{table.channel_id}>")
    return " · ".join([*parts, *filter(None, [stake(session, say)])])


def stake(session: Session, say: Voice) -> str | None:
    if session.table.stake and session.for_jetons:
        return say.line("chat.stake", amount=jetons(session.table.stake))
    if not session.game.buy_in(session.expected, session.options):
        return None
    if not session.for_jetons:
        return say.line("chat.for_fun")
    return say.line("chat.buy_in", amount=jetons(session.risk.jetons))


def options(game: AnyGame, values: Options, say: Voice, *, changed_only: bool) -> list[str]:
    return [
        say.line(
            "chat.option",
            label=option.label(game.id),
            value=option.describe(game.id, values[option.id]),
        )
        for option in game.options
        if values[option.id] != option.default or not (changed_only or option.free)
    ]


def rating(terms: Terms, say: Voice) -> str | None:
    if terms.sets_position:
        return say.line("lobby.set_position")
    if not can_be_rated(terms.game):
        return None
    return say.line("lobby.rated" if at_risk(terms).rated else "lobby.unrated")


def changed_options(terms: Terms, players: int, say: Voice) -> list[str]:
    values = terms.game.settle_options(players, terms.options)
    return [f"⚙️ {each}" for each in options(terms.game, values, say, changed_only=True)]


def picture(terms: Terms, say: Voice) -> Picture:
    """The position that is to be played from, if it is set; or else any game in progress."""
    if not terms.sets_position:
        arguments = (terms.game.id, say.language)
        return Picture(sample, arguments, say.word("lobby.example"), "example.png")
    # With a revision, even a position that is already over can be shown.
    match = Match(terms.game, terms.players, terms.options, revision=terms.game.revision)
    nameless = Voice(say.language)
    alt = lines(say.word("lobby.position"), *map(nameless.label, match.describe(None)))
    return Picture(paint, (match.view(None), say.language), alt, "position.png")


def commitment(session: Session, say: Voice) -> str:
    return say.line("chat.commitment", digest=fairness.commitment(session.table.seed))
