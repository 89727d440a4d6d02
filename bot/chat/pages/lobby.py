"""The lobby, and the opener's private settings for it."""

from bot.chat.address import Address
from bot.chat.message import Button, Item, Message, Row, Select, lines, rows_of
from bot.chat.pages import terms
from bot.chat.voice import Voice
from bot.tables import lobby as seats
from bot.tables.clocks import PACES
from bot.tables.session import Session
from games.core import Option, Quoted, Text, Tone
from games.core.controls.prompt import MENU_CHOICES
from games.match import player_counts


def lobby(session: Session) -> Message:
    table, game = session.table, session.game
    say = Voice(table.language, session.names)
    if not table.running:
        return Message(say.line("lobby.closed", game=terms.name(game)))
    seated = sum(not player.invited for player in table.players)
    enough = len(table.players) in game.players
    text = lines(
        _title(session, say),
        say.line(f"{game.id}.pitch"),
        say.line("lobby.seats", taken=seated, most=seats.capacity(session)),
        *(_seat(session, seat, say) for seat in range(len(table.players))),
        say.line("lobby.in_order") if table.seats_drawn else None,
        summary(session, say),
        *terms.changed_options(session.terms, session.expected, say),
        say.line("lobby.hands") if game.hands else None,
        None if enough else say.line("lobby.needs", allowed=player_counts(game)),
        terms.commitment(session, say),
    )
    invited = [player.user_id for player in table.players if player.invited and player.user_id]
    return Message(text, _buttons(session, say), terms.picture(session.terms, say), pings=invited)


def changed_terms(session: Session, say: Voice, to: Address) -> Message:
    """For one reader, whose button was from before a change."""
    table = session.table
    text = lines(
        say.line("tables.new_terms"),
        f"**{say(terms.name(session.game))}**",
        *(_seat(session, seat, say) for seat in range(len(table.players))),
        say.line("lobby.in_order") if table.seats_drawn else None,
        summary(session, say),
        *terms.changed_options(session.terms, session.expected, say),
        say.line("lobby.hands") if session.game.hands else None,
    )
    label = say.word("lobby.button.start" if to.verb == "start" else "lobby.button.accept")
    agree = Button(label, to._replace(table=table.id, decision=session.terms.mark), Tone.GO)
    picture = terms.picture(session.terms, say) if session.terms.sets_position else None
    return Message(text, [(agree,)], picture)


def declined(session: Session, name: str) -> Message:
    """For the host, whom an edit of the lobby would not notify."""
    table, game = session.table, terms.name(session.game)
    assert table.opener_id is not None
    say = Voice(table.language)
    text = say.line("lobby.declined", id=str(table.opener_id), who=Quoted(name), game=game)
    return Message(text, pings=[table.opener_id])


def _title(session: Session, say: Voice) -> str:
    table, game = session.table, terms.name(session.game)
    if table.rematch_of:
        return say.line("lobby.rematch", game=game)
    host = session.seat_of(table.opener_id) if table.opener_id else None
    asked = any(player.invited for player in table.players)
    if host is not None and asked and len(table.players) == seats.capacity(session):
        return say.line("lobby.challenge", game=game, who=Quoted(table.players[host].name))
    return say.line("lobby.title", game=game)


def _seat(session: Session, seat: int, say: Voice) -> str:
    player = session.table.players[seat]
    if player.invited:
        return say.line("lobby.invited", id=str(player.user_id))
    marks = [say(Quoted(player.name))]
    if player.level:
        marks.append(say.line(f"lobby.level.n{player.level}"))
    if player.user_id == session.table.opener_id:
        marks.append(say.line("lobby.host"))
    if player.team is not None:
        marks.append(say.line("lobby.team", number=player.team + 1))
    return "- " + " · ".join(marks)


def summary(session: Session, say: Voice) -> str:
    parts = [
        f"⏱ {say.line(f'commands.choice_pace.{session.table.pace}')}",
        terms.stake(session, say),
    ]
    return " · ".join(filter(None, [*parts, terms.rating(session.terms, say)]))


def _buttons(session: Session, say: Voice) -> list[Row]:
    table, seen = session.table, session.terms.mark

    def button(verb: str, label: str = "", tone: Tone = Tone.PLAIN, *, on: bool = True) -> Button:
        return Button(
            say.word(f"lobby.button.{label or verb}"), Address(verb, table.id, seen), tone, on
        )

    room = len(table.players) < seats.capacity(session)
    asked = any(player.invited for player in table.players)
    ready = len(table.players) in session.game.players and not asked
    teams = [
        Button(say.word("lobby.button.team", number=n + 1), Address("join", table.id, seen, str(n)))
        for n in range(len(seats.teams(session)))
    ]
    first = [
        button("join", "accept" if asked and not room else "join", Tone.GO),
        button("stand", "decline" if asked and not room else "stand"),
    ]
    hosts = [button("robot"), button("start", tone=Tone.CHOSEN, on=ready)] if room else []
    rules = Button(say.word("chat.button.rules"), Address("rules", table.id))
    return [*rows_of([*first, rules]), *rows_of(teams[:10]), *rows_of([*hosts, button("setup")])]


def settings(session: Session, say: Voice) -> Message:
    table, game, values = session.table, session.game, session.options

    def menu(what: str, items: list[Item]) -> list[Row]:
        to = Address("set", table.id, "", what)
        return [(Select(say.word(f"lobby.menu.{what}"), to, tuple(items)),)] if items else []

    def switch(what: str, label: Text) -> Button:
        return Button(say.label(label), Address("set", table.id, "", what))

    presets = [Item(say.word("lobby.usual"), "-")]
    presets += [Item(preset_name(name, say), name) for name in game.presets]
    paces = [
        Item(say.word(f"commands.choice_pace.{pace}"), pace, pace == table.pace) for pace in PACES
    ]
    options = [
        Item(say.label(o.label(game.id)), o.id, detail=say.label(o.describe(game.id, values[o.id])))
        for o in game.options[:MENU_CHOICES]
    ]
    others = [p for p in table.players if p.user_id != table.opener_id]
    leavers = [Item(say.label(Quoted(p.name)) or "?", seats.handle(p)) for p in others]
    level = Text("lobby.button.level", level=Text(f"lobby.level.n{table.level}"))
    switches = [switch("level", level)]
    if not session.terms.sets_position:
        switches.append(switch("rated", Text("lobby.button.rated", on=table.rated)))
    if game.buy_in(session.expected, values):
        switches.append(switch("counters", Text("lobby.button.counters", on=table.counters)))
    else:
        switches.append(switch("stake", Text("lobby.button.stake", amount=table.stake)))
    text = lines(
        say.line("lobby.settings", game=terms.name(game)),
        summary(session, say),
        *(f"- {option}" for option in terms.options(game, values, say, changed_only=False)),
    )
    rows = [*menu("preset", presets), *menu("option", options), *menu("pace", paces)]
    return Message(text, [*rows, *menu("remove", leavers), *rows_of(switches)])


def option_values(session: Session, option: Option, say: Voice) -> Message | None:
    """A menu of an option's values, unless there are too many to list."""
    values = [*option.words, *map(str, option.numbers[: MENU_CHOICES + 1])]
    if option.free or len(values) > MENU_CHOICES:
        return None
    game_id, table_id, now = session.game.id, session.table.id, session.options[option.id]
    items = tuple(Item(say.label(option.describe(game_id, v)), v, v == now) for v in values)
    label = option.label(game_id)
    menu = Select(say.label(label), Address("value", table_id, "", option.id), items)
    back = Button(say.word("core.back"), Address("setup", table_id))
    return Message(f"**{say(label)}**", [(menu,), (back,)])


def preset_name(name: str, say: Voice) -> str:
    return say.word("lobby.preset", name=name)
