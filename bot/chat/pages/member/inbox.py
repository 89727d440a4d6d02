"""A member's tables, those waiting for them first."""

from collections.abc import Iterator, Sequence
from operator import itemgetter

from bot.chat.messages.custom_id import CHOSEN, CustomId
from bot.chat.messages.message import Button, Item, Message, Row, Select, cut, lines, pages
from bot.chat.messages.wording import Wording, moment
from bot.chat.pages.events import duplicate
from bot.chat.pages.table import terms
from bot.chat.pages.table.notices import link
from bot.members.agenda import Engagement
from data.models.events import Entry
from data.models.tables import Place, Status
from games.core import Quoted, Tone, joined, whole_number
from games.core.controls.prompt import MENU_CHOICES


def my_games(
    agenda: Sequence[Engagement],
    say: Wording,
    page: str = "",
    note: str = "",
    *,
    in_dm: bool = True,
    entries: Sequence[Entry] = (),
) -> Message:
    if not (agenda or entries):
        games = Button(say.word("help.button.shelf"), CustomId("shelf"), Tone.GO)
        return Message(lines(note, say.line("chat.no_games")), [(games,)])
    listed = [(not each.awaits_me, _line(each, say)) for each in agenda]
    listed += ((False, duplicate.entry_line(each, say)) for each in entries)
    tables = (line for _, line in sorted(listed, key=itemgetter(0)))
    leaves = pages([*tables, *_holidays(agenda, say)], 1600, "\n")
    number = (whole_number(page) or 0) % len(leaves)
    waiting = sum(each.awaits_me for each in agenda) + len(entries)
    head = lines(note, say.line("inbox.title", count=len(listed), waiting=waiting))
    buttons = []
    if any(each.on_my_panel for each in agenda):
        buttons.append(Button(say.word("chat.button.play"), CustomId("next"), Tone.GO))
    if len(leaves) > 1:
        to = CustomId("mygames", argument=str(number + 1))
        buttons.append(Button(say.word("catalogue.button.next"), to))
    if in_dm:
        to = CustomId("mygames", argument=str(number))
        buttons.append(Button(say.word("chat.button.refresh"), to))
    else:
        buttons.append(Button(say.word("inbox.button.by_dm"), CustomId("inbox")))
    rows = [*duplicate.entry_buttons(entries, say), tuple(buttons), *_menus(agenda, say)]
    return Message(lines(head, leaves[number]), rows)


def _holidays(agenda: Sequence[Engagement], say: Wording) -> Iterator[str]:
    """Each is told once, however many games it holds up."""
    for name, until in dict.fromkeys(holiday for each in agenda for holiday in each.holidays):
        yield say.line("inbox.holiday", who=Quoted(name), until=str(int(until)))


def link_to(dm: Place, message_id: int, say: Wording) -> Message:
    go = Button(say.word("inbox.button.go"), link(dm, message_id))
    return Message(say.line("inbox.sent"), [(go,)])


def _menus(agenda: Sequence[Engagement], say: Wording) -> Iterator[Row]:
    begun = [_item(each, say) for each in agenda if each.table.status is Status.PLAYING]
    late = [
        Item(_label(each, each.to_nudge, say), each.table.id) for each in agenda if each.to_nudge
    ]
    for key, verb, items in (("open", "hand", begun), ("nudge", "nudge_listed", late)):
        if items:
            to = CustomId(verb, CHOSEN)
            yield (Select(say.word(f"inbox.{key}"), to, tuple(items[:MENU_CHOICES])),)


def which(agenda: Sequence[Engagement], say: Wording, to: CustomId) -> Message:
    """Asks which table a command is for. The answer goes to the verb of `to`."""
    items = tuple(_item(each, say) for each in agenda[:MENU_CHOICES])
    ask = say.word("chat.which_table")
    return Message(ask, [(Select(ask, to._replace(table=CHOSEN), items),)])


def _item(each: Engagement, say: Wording) -> Item:
    state = say.word(f"chat.state.{each.state}")
    return Item(_label(each, each.others, say), each.table.id, detail=state)


def _label(each: Engagement, names: Sequence[str], say: Wording) -> str:
    others = say.label(joined(", ", map(Quoted, names)))
    return " · ".join(filter(None, (say.label(terms.name(each.game)), others)))


def _line(each: Engagement, say: Wording) -> str:
    url = link(each.table.place_of(each.me.user_id), each.board_id)
    deadline = each.deadline or each.table.sealed_until
    parts = [
        f"[{say(terms.name(each.game))}](<{url}>)",
        terms.attempt(each.table, say) or say(Quoted(cut(", ".join(each.others), 60))),
        say.line(f"chat.state.{each.state}"),
        f"⏱ {moment(deadline)}" if deadline else None,
        say.line("inbox.is_nudged") if each.nudged else None,
        "🏖️" if each.holidays else None,
    ]
    return ("🔔 " if each.awaits_me else "▫️ ") + " · ".join(filter(None, parts))
