"""`/find`: the open tables and events, and the games for which a member is pinged."""

from collections.abc import Sequence
from itertools import count

from bot.chat.messages.custom_id import CustomId
from bot.chat.messages.message import (
    MOST_TEXT,
    Button,
    Message,
    Row,
    length,
    lines,
    rows_of,
)
from bot.chat.messages.wording import Wording, moment
from bot.chat.pages.events import duplicate, parts
from bot.chat.pages.finding import vacancy
from bot.chat.pages.games.picker import for_several, picker
from bot.chat.pages.help import help_button
from bot.chat.pages.table import terms
from bot.chat.pages.table.lobby import board as lobby
from bot.chat.pages.table.notices import link
from bot.club.finding.pings import BETWEEN_PINGS
from bot.core.calendar import HOUR
from bot.events import entry as sign_up
from bot.events.planning import terms_of
from bot.tables.snapshot import TableSnapshot
from data.models.events import Duplicate, Tournament
from data.models.finding import STANDING, Wish
from data.models.tables import Status, Table
from games import CATALOG
from games.core import AnyGame, Text, Tone

ROOM = MOST_TEXT - 400  # for a list, which leaves the rest to the lines around it
MOST_ENTRIES = 10

Entry = tuple[str, Button]


def overview(
    tables: Sequence[Table],
    tournaments: Sequence[Tournament],
    duplicates: Sequence[Duplicate],
    sought: Sequence[str],
    reader: int,
    say: Wording,
) -> Message:
    entries = [
        *(_table(each, reader, say) for each in tables),
        *(_tournament(each, reader, say) for each in tournaments),
        *(_duplicate(each, say) for each in duplicates),
    ]
    listed, rows = _numbered(entries)
    wanted = tuple(terms.name(CATALOG[game]) for game in sought[:5])
    text = lines(
        say.line("find.title"),
        listed or say.line("find.nothing"),
        say.line("find.sought", games=wanted) if wanted else None,
    )
    seek = (
        Button(f"🔎 {say.label(name)}", CustomId("seek", argument=game))
        for name, game in zip(wanted, sought, strict=False)
    )
    pings = Button(say.word("find.button.pings"), CustomId("pings"))
    choose = Button(say.word("find.button.seek"), CustomId("seek"), Tone.CHOSEN)
    return Message(text, [*rows, *rows_of(seek), (choose, pings, help_button(say))])


def which_game(say: Wording) -> Message:
    return picker(say.line("find.which"), CustomId("seek", "", "/"), say, only=for_several)


def already_open(tables: Sequence[Table], reader: int, own: CustomId, say: Wording) -> Message:
    """Before a second table of that game opens, which `own` does."""
    listed, rows = _numbered(
        [_table(each, reader, say) for each in tables], say.word("lobby.button.join")
    )
    head = say.line(
        "find.already_open", game=terms.name(CATALOG[tables[0].game]), count=len(tables)
    )
    return Message(lines(head, listed), [*rows, (Button(say.word("find.button.own"), own),)])


def seated(table: Table, reader: int, board_id: int | None, say: Wording, key: str) -> Message:
    place, snapshot = table.place_of(reader), TableSnapshot(table)
    head = say.line(key, game=terms.name(snapshot.game), channel=str(place.channel_id))
    see = Button(say.word("chat.button.see"), link(place, board_id))
    return Message(lines(head, f"-# {lobby.summary(snapshot, say)}"), [(see,)])


def waiting(game: AnyGame, say: Wording) -> Message:
    stop = Button(say.word("find.button.stop"), CustomId("unping", argument=game.id))
    return Message(say.line("find.waiting", game=terms.name(game)), [(stop,)])


def pings(wishes: Sequence[Wish], say: Wording, note: str | None = None) -> Message:
    def named(wish: Wish) -> Text:
        name = terms.name(CATALOG[wish.game])
        return (
            name
            if wish.until == STANDING
            else Text("find.for_now", game=name, when=moment(wish.until))
        )

    asked = {wish.game for wish in wishes if wish.until == STANDING}
    buttons = [Button(say.word("find.button.tables"), CustomId("find"))]
    if wishes:
        buttons.append(Button(say.word("find.button.stop_all"), CustomId("unping"), Tone.RED))
    text = lines(
        note,
        say.line("find.pings", count=len(wishes), games=tuple(map(named, wishes))),
        say.line("find.pings_how", hours=BETWEEN_PINGS // HOUR),
    )

    def bell(game: AnyGame) -> str:
        return " 🔔" * (game.id in asked)

    return picker(text, CustomId("ping"), say, only=for_several, mark=bell, buttons=buttons)


def _numbered(entries: Sequence[Entry], alone: str = "") -> tuple[str, list[Row]]:
    """As many as fit whole: a button must never agree to terms that were cut off."""
    if alone and len(entries) == 1:
        told, button = entries[0]
        return told, [(Button(alone, button.to, button.tone),)]
    text, buttons = "", []
    for number, (told, button) in zip(count(1), entries[:MOST_ENTRIES]):
        if length(longer := f"{text}**{number}** · {told}\n\n") > ROOM:
            break
        text = longer
        buttons.append(Button(f"{number} · {button.label}", button.to, button.tone))
    return text.removesuffix("\n"), rows_of(buttons)


def _table(table: Table, reader: int, say: Wording) -> Entry:
    snapshot, place = TableSnapshot(table), table.displays[0].place
    name = terms.name(snapshot.game)
    told = lines(f"**{say(name)}** · <#{place.channel_id}>", vacancy.summary(snapshot, say))
    if snapshot.seat_of(reader) is not None:
        return told, Button(say.label(name), link(place))
    return told, vacancy.sit(snapshot, say, say.label(name))


def _tournament(found: Tournament, reader: int, say: Wording) -> Entry:
    """One tap enters it, unless there is a fee or a rule to read first."""
    signing_up = sign_up.has_room(found)
    head = say.line(
        "find.evening" if found.is_evening else "find.tournament",
        title=parts.title(found),
        channel=str(found.channel_id),
        open=signing_up,
        taken=len(found.entrants),
        most=found.capacity,
    )
    small: list[str | None] = [f"⏱ {say.line(f'commands.choice_pace.{found.pace}')}"]
    if found.starts_at and found.status is Status.LOBBY:
        small.append(f"🗓️ <t:{int(found.starts_at)}:f>")
    enters = signing_up and found.entrant(reader) is None
    if not found.is_evening:
        agreed = terms_of(found)
        fee = say.line("chat.stake", amount=terms.jetons(found.fee)) if found.fee else None
        small += [fee, terms.rating(agreed, say)]
        enters &= not (fee or agreed.game.hands or terms.changed_options(agreed, found.seats, say))
    to = parts.to("enter" if enters else "bracket", found)
    label = f"{'🎲' if found.is_evening else '🏆'} {say.label(parts.short_title(found))}"
    told = lines(head, "-# " + " · ".join(filter(None, small)))
    return told, Button(label, to, Tone.GO if enters else Tone.PLAIN)


def _duplicate(found: Duplicate, say: Wording) -> Entry:
    name = terms.name(CATALOG[found.game])
    told = say.line(
        "find.duplicate", game=name, channel=str(found.channel_id), when=moment(found.closes_at)
    )
    return told, Button(say.label(name), duplicate.to("deal", found), Tone.GO)
