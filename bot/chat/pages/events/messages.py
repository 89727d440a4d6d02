"""What tournaments and evenings post alike: a board, a call to a match, a notice, a list."""

from collections.abc import Sequence

from bot.chat.messages.custom_id import CustomId
from bot.chat.messages.message import Button, Message, cut, lines, rows_of
from bot.chat.messages.wording import Wording
from bot.chat.pages.events import evening, parts
from bot.chat.pages.events import tournament as tournament_pages
from bot.chat.pages.events.parts import View
from bot.chat.pages.games.picker import picker
from bot.chat.pages.table import terms
from bot.chat.pages.table.notices import link
from bot.events.duplicates.opening import USUAL_DAYS
from bot.events.formats.rules import suits
from data.models.events import Entrant, EventNotice, Format, Tournament
from data.models.tables import Place, Status
from games.core import AnyGame, Fact, Text, Tone

MOST_LISTED = 20  # the latest, should managers open more than a message holds


def board(tournament: Tournament, view: View, say: Wording) -> Message:
    return (evening.board if tournament.is_evening else tournament_pages.board)(
        tournament, view, say
    )


def listing(running: Sequence[Tournament], say: Wording) -> Message:
    told, buttons = [], []
    for number, each in enumerate(running[-MOST_LISTED:], 1):
        facts: dict[str, Fact] = {"number": number, "channel": str(each.channel_id)}
        begun = each.status is Status.PLAYING
        told.append(say.line("tournament.listed", title=parts.title(each), begun=begun, **facts))
        label = f"{number} · {say.label(parts.short_title(each))}"
        buttons.append(Button(label, parts.to("bracket", each)))
    text = lines(*told or [say.line("tournament.none")])
    return Message(text, [*rows_of(buttons), hosting_buttons(say)])


def hosting_buttons(say: Wording) -> tuple[Button, ...]:
    return tuple(
        Button(say.word(f"tournament.button.{verb}"), CustomId(verb), Tone.GO)
        for verb in ("open_evening", "open_tournament")
    )


def which_game(say: Wording) -> Message:
    return picker(say.line("tournament.which"), CustomId("open_tournament"), say, only=suits)


def as_duplicate(game: AnyGame, say: Wording) -> Message:
    """What stands for a tournament at a game for one."""
    text = say.line("tournament.as_duplicate", game=terms.name(game), days=USUAL_DAYS)
    to = CustomId("open_duplicate", argument=game.id)
    return Message(text, [(Button(say.word("tournament.open_duplicate"), to, Tone.GO),)])


def call(tournament: Tournament, number: int, say: Wording) -> Message:
    """The message from which a match's thread hangs."""
    match = parts.match(tournament, number, tournament.competitors())
    facts: dict[str, Fact] = {"title": parts.title(tournament), "evening": tournament.is_evening}
    return Message(say.line("tournament.call", match=match, **facts))


def thread_name(tournament: Tournament, number: int, say: Wording) -> str:
    return cut(say.label(parts.match(tournament, number, tournament.competitors())), 100)


def notice(
    tournament: Tournament, entrant: Entrant, thread_id: int | None, say: Wording
) -> Message:
    """For one entrant. `thread_id` is that of the match that it is about, if any."""
    kind, about, _ = EventNotice.parse(entrant.notice)
    facts: dict[str, Fact] = {"title": parts.title(tournament), "evening": tournament.is_evening}
    facts["you"] = Text("tournament.you", pairs=tournament.in_pairs)
    button = parts.button(tournament, say, "bracket", "bracket")
    if kind == "partner" and (asker := tournament.holder(about)):
        facts["who"] = parts.name([asker])
        to = parts.to("pair_up", tournament, str(about))
        button = Button(say.word("tournament.button.pair_up"), to, Tone.GO)
    elif kind == "host":
        button = evening.next_button(tournament, say)
    elif kind == "reminder":
        there = link(Place(tournament.guild_id, thread_id or tournament.channel_id))
        button = Button(say.word("chat.button.see"), there)
    elif kind != "deserted" and tournament.format == Format.KNOCKOUT:
        kind = "knocked_out"
    text = f"<@{entrant.user_id}> {say.line(f'tournament.notice.{kind}', **facts)}"
    return Message(text, [(button,)], pings=[entrant.user_id or 0])
