"""The lobby, and the opener's private settings for it."""

from collections.abc import Collection, Mapping
from functools import partial

from bot.chat.messages.custom_id import CustomId
from bot.chat.messages.message import Button, Item, Message, Row, Select, lines, rows_of
from bot.chat.messages.wording import Wording, moment
from bot.chat.pages.table import terms
from bot.chat.pages.table.ending import event_button
from bot.chat.pages.table.length import how_long
from bot.chat.pages.titles import titled
from bot.tables.lobby import codes, roll_call
from bot.tables.lobby import seating as seats
from bot.tables.paces import paces_for
from bot.tables.snapshot import TableSnapshot
from data.models.honours import Title
from data.models.tables import Display, Player, TableKind
from games.core import Fact, Option, Quoted, Text, Tone
from games.core.controls.prompt import MENU_CHOICES

TERMS = "terms"  # asks for the settings themselves, whoever the reader is


def lobby(
    snapshot: TableSnapshot,
    display: Display | None = None,
    titles: Mapping[int, Title] | None = None,
) -> Message:
    """It mentions only those who sit at this display: a mention would give anyone else's id."""
    table, game = snapshot.table, snapshot.game
    say = Wording(table.language_of(display), snapshot.names)
    place = (display or table.displays[0]).place
    called = [each for each in table.awaited if table.place_of(each) == place]
    if not table.running:
        ping = Button(say.word("find.button.ping"), CustomId("ping", argument=game.id))
        rows = [(ping,)] if place.guild_id and not table.token_board else []
        return Message(say.line("lobby.closed", game=terms.name(game)), rows)
    seated = sum(not player.invited for player in table.players)
    amended = table.setup.amended and table.awaited and not roll_call.called(table)
    enough = len(table.players) in game.players
    text = lines(
        _title(snapshot, say),
        say.line("lobby.amended" if amended else f"{game.id}.pitch"),
        say.line("lobby.seats", taken=seated, most=seats.capacity(snapshot)),
        _seats(snapshot, say, called, titles),
        _terms(snapshot, say),
        None if enough else say.line("lobby.needs", allowed=game.player_counts),
        terms.commitment(snapshot, say),
    )
    return Message(
        text,
        _buttons(snapshot, say, display),
        terms.picture(snapshot.terms, snapshot.expected, say),
        pings=called,
    )


def changed_terms(snapshot: TableSnapshot, say: Wording, to: CustomId) -> Message:
    """For one reader, whose button was from before a change, or stood beside too few of them."""
    table, name = snapshot.table, f"**{say(terms.name(snapshot.game))}**"
    causes = {"sit": "tables.new_terms" if to.decision else "", "take_up": "invitations.terms"}
    cause = (key := causes.get(to.verb, "tables.new_terms")) and say.line(key)
    text = lines(cause, name, _seats(snapshot, say), _terms(snapshot, say))
    label = say.word("lobby.button.start" if to.verb == "start" else "lobby.button.accept")
    agree = Button(label, to._replace(table=table.id, decision=snapshot.terms.mark), Tone.GO)
    picture = (
        terms.picture(snapshot.terms, snapshot.expected, say)
        if snapshot.terms.sets_position
        else None
    )
    return Message(text, [(agree,)], picture)


def declined(snapshot: TableSnapshot, host: int, name: str) -> Message:
    """For the host, whom an edit of the lobby would not notify."""
    say, game = Wording(snapshot.table.language), terms.name(snapshot.game)
    text = say.line("lobby.declined", id=str(host), who=Quoted(name), game=game)
    return Message(text, pings=[host])


def _title(snapshot: TableSnapshot, say: Wording) -> str:
    table, game = snapshot.table, terms.name(snapshot.game)
    if table.rematch_of:
        return say.line("lobby.rematch", game=game)
    host = snapshot.seat_of(table.opener_id) if table.opener_id else None
    challenged = table.awaited and not roll_call.called(table)
    if host is not None and challenged and len(table.players) == seats.capacity(snapshot):
        return say.line("lobby.challenge", game=game, who=Quoted(table.players[host].name))
    return say.line("lobby.title", game=game)


def _seats(
    snapshot: TableSnapshot,
    say: Wording,
    called: Collection[int] = (),
    titles: Mapping[int, Title] | None = None,
) -> str:
    seated = enumerate(snapshot.table.players)
    listed = [_seat(snapshot, p, say, called, (titles or {}).get(seat)) for seat, p in seated]
    return lines(*listed, say.line("lobby.in_order") if snapshot.table.setup.seats_drawn else None)


def _seat(
    snapshot: TableSnapshot,
    player: Player,
    say: Wording,
    called: Collection[int],
    title: Title | None,
) -> str:
    if player.invited:
        who = f"<@{player.user_id}>" if player.user_id in called else Quoted(player.name)
        return say.line("find.called" if player.away else "lobby.invited", who=who)
    marks = [say(titled(player.name, title))]
    if player.level:
        marks.append(say.line(f"lobby.level.n{player.level}"))
    if player.user_id == snapshot.table.opener_id:
        marks.append(say.line("lobby.host"))
    if player.origin is not None:
        marks.append(say.line("invitations.guest"))
    if player.team is not None:
        marks.append(say.line("lobby.team", number=player.team + 1))
    return "- " + " · ".join(marks)


def _terms(snapshot: TableSnapshot, say: Wording) -> str:
    options = terms.changed_options(snapshot.terms, snapshot.expected, say)
    hands = say.line("lobby.hands") if snapshot.game.hands else None
    note = say.line("anywhere.lobby") if snapshot.table.token_board else hands
    return lines(summary(snapshot, say), how_long(snapshot, say), *options, note)


def summary(snapshot: TableSnapshot, say: Wording, *, with_stake: bool = True) -> str:
    setup = snapshot.table.setup
    pace = f"⏱ {say.line(f'commands.choice_pace.{setup.pace}')}"
    private = setup.private and not setup.teaching
    rating = say.line("lobby.private") if private else terms.rating(snapshot.terms, say)
    across = say.line("find.across", rated=snapshot.risk.rated) if snapshot.across else None
    stake = terms.stake(snapshot, say) if with_stake else None
    return " · ".join(filter(None, (pace, stake, rating, across)))


def _buttons(snapshot: TableSnapshot, say: Wording, display: Display | None) -> list[Row]:
    table, seen = snapshot.table, snapshot.terms.mark

    def button(verb: str, label: str = "", tone: Tone = Tone.PLAIN, *, on: bool = True) -> Button:
        to = CustomId(verb, table.id, seen)
        return Button(say.word(f"lobby.button.{label or verb}"), to, tone, on)

    room = len(table.players) < seats.capacity(snapshot)
    asked = bool(table.awaited)
    ready = len(table.players) in snapshot.game.players and not asked
    join = CustomId("join", table.id, seen)
    teams = [
        Button(say.word("lobby.button.team", number=n + 1), join._replace(argument=str(n)))
        for n in range(len(seats.teams(snapshot)))
    ]
    first = [
        button(
            "join", "accept" if asked and (table.setup.amended or not room) else "join", Tone.GO
        ),
        button("stand", "decline" if asked and not room else "stand"),
    ]
    hosts = [button("robot"), button("start", tone=Tone.CHOSEN, on=ready)] if room else []
    rules = Button(say.word("chat.button.rules"), CustomId("rules", table.id))
    reader = display and display.reader
    if reader and reader not in table.awaited:  # nobody else can sit down in their DM
        del first[0]
    if reader and reader != table.opener_id:
        return [*rows_of([*first, rules]), *rows_of(teams[:10])]
    if codes.may_invite(snapshot):
        first.append(Button(say.word("invitations.button.invite"), CustomId("invite", table.id)))
    last = [hosts, [button("setup"), rules]] if hosts else [[button("setup"), rules]]
    return [*rows_of(first), *rows_of(teams[:10]), *map(tuple, last)]


def oversight(snapshot: TableSnapshot, say: Wording, reader: int) -> Message:
    """For a moderator or an organiser, who comes for its players more often than for its terms."""
    table, name = snapshot.table, terms.name(snapshot.game)
    if not table.running:
        return Message(say.line("lobby.closed", game=name))
    buttons = (
        Button(say.word("lobby.button.terms"), CustomId("setup", table.id, argument=TERMS)),
        Button(say.word("admin.button.end"), CustomId("end_ask", table.id), Tone.RED),
    )
    text = lines(
        say.line("lobby.settings", game=name),
        _seats(snapshot, say),
        summary(snapshot, say),
        say.line("lobby.on_record"),
    )
    return Message(text, [*_removal(snapshot, say, reader), buttons])


def _removal(snapshot: TableSnapshot, say: Wording, reader: int) -> list[Row]:
    table = snapshot.table
    others = [p for p in table.players if p.user_id != reader]
    leavers = [Item(say.label(Quoted(p.name)) or "?", seats.handle(table, p)) for p in others]
    return _menu(snapshot, say, "remove", leavers)


def _menu(snapshot: TableSnapshot, say: Wording, what: str, items: list[Item]) -> list[Row]:
    to = CustomId("set", snapshot.table.id, "", what)
    return [(Select(say.word(f"lobby.menu.{what}"), to, tuple(items)),)] if items else []


def settings(snapshot: TableSnapshot, say: Wording, reader: int) -> Message:
    """Only its opener frees a seat from here: others have `oversight`."""
    table, game, values = snapshot.table, snapshot.game, snapshot.options
    if not table.running:
        return Message(say.line("lobby.closed", game=terms.name(game)))

    menu = partial(_menu, snapshot, say)

    def switch(what: str, **facts: Fact) -> Button:
        to = CustomId("set", table.id, "", what)
        return Button(say.word(f"lobby.button.{what}", **facts), to)

    presets = [Item(say.word("lobby.usual"), "-")]
    presets += [Item(preset_name(name, say), name) for name in game.presets]
    paces = [
        Item(say.word(f"commands.choice_pace.{p}"), p, p == table.setup.pace)
        for p in paces_for(game, snapshot.expected)
        if not table.token_board
    ]
    options = [
        Item(say.label(o.label(game.id)), o.id, detail=say.label(o.describe(game.id, values[o.id])))
        for o in game.options[:MENU_CHOICES]
    ]
    switches = [switch("level", level=Text(f"lobby.level.n{table.setup.level}"))]
    to_teach = CustomId("set", table.id, "", "teaching")
    switches.append(Button(say.word("teaching.switch", on=table.setup.teaching), to_teach))
    if snapshot.terms.in_club and not table.setup.teaching:
        if not snapshot.terms.sets_position:
            switches.append(switch("rated", on=table.setup.rated))
        if game.buy_in(snapshot.expected, values):
            switches.append(switch("counters", on=table.setup.counters))
        else:
            switches.append(switch("stake", amount=table.setup.stake))
    text = lines(
        say.line("lobby.settings", game=terms.name(game)),
        summary(snapshot, say),
        how_long(snapshot, say),
        *(f"- {option}" for option in terms.options(game, values, say, changed_only=False)),
    )
    rows = [*menu("preset", presets), *menu("option", options), *menu("pace", paces)]
    removal = _removal(snapshot, say, reader) if reader == table.opener_id else []
    return Message(text, [*rows, *removal, *rows_of(switches)])


def option_values(snapshot: TableSnapshot, option: Option, say: Wording) -> Message | None:
    """A menu of an option's values, unless there are too many to list."""
    values = [*option.words, *map(str, option.numbers[: MENU_CHOICES + 1])]
    if option.free or len(values) > MENU_CHOICES:
        return None
    game_id, table_id, now = snapshot.game.id, snapshot.table.id, snapshot.options[option.id]
    items = tuple(Item(say.label(option.describe(game_id, v)), v, v == now) for v in values)
    label = option.label(game_id)
    menu = Select(say.label(label), CustomId("value", table_id, "", option.id), items)
    back = Button(say.word("core.back"), CustomId("setup", table_id, argument=TERMS))
    return Message(f"**{say(label)}**", [(menu,), (back,)])


def preset_name(name: str, say: Wording) -> str:
    return say.word("lobby.preset", name=name)


def _partners(snapshot: TableSnapshot, say: Wording) -> str | None:
    teams = snapshot.game.teams(snapshot.expected, snapshot.options)
    named = (say(tuple(Quoted(snapshot.names[seat]) for seat in team)) for team in teams)
    return "🤝 " + " ⚔️ ".join(named) if teams else None


def check_in(snapshot: TableSnapshot) -> Message:
    """A match's lobby."""
    table, say = snapshot.table, Wording(snapshot.table.language, snapshot.names)
    evening = table.kind == TableKind.EVENING
    if not table.running:
        short = len(table.players) < seats.capacity(snapshot)
        text = say.line("tournament.walkover" if short else "tournament.match_closed")
        return Message(text, [(event_button(table, say),)])
    text = lines(
        say.line("tournament.match_title", game=terms.name(snapshot.game), evening=evening),
        *(
            say.line("tournament.awaited", id=str(player.user_id))
            if player.invited
            else say.line("tournament.here", who=Quoted(player.name))
            for player in table.players
        ),
        say.line("tournament.check_in", when=moment(table.clock.due_at or 0), evening=evening),
        _partners(snapshot, say),
        _terms(snapshot, say),
        terms.commitment(snapshot, say),
    )
    here = CustomId("join", table.id, snapshot.terms.mark)
    buttons = (
        Button(say.word("tournament.button.here"), here, Tone.GO),
        Button(say.word("chat.button.rules"), CustomId("rules", table.id)),
        Button(say.word("tournament.button.forfeit", evening=evening), CustomId("leave", table.id)),
    )
    return Message(
        text, [buttons], terms.picture(snapshot.terms, snapshot.expected, say), pings=table.awaited
    )
