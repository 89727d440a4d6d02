"""The lobby that all see: who sits there, and on what terms."""

from collections.abc import Collection, Mapping

from bot.chat.messages.custom_id import CustomId
from bot.chat.messages.message import Button, Message, Row, lines, rows_of
from bot.chat.messages.wording import Wording
from bot.chat.pages.table import terms
from bot.chat.pages.table.lobby.length import how_long
from bot.chat.pages.titles import titled
from bot.tables.lobby import codes, roll_call
from bot.tables.lobby import seating as seats
from bot.tables.snapshot import TableSnapshot
from data.models.honours import Title
from data.models.tables import Display, Player
from games.core import Quoted, Tone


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
    # Where the number is fixed, the count of seats says it all.
    short = len(game.players) > 1 and len(table.players) not in game.players
    text = lines(
        _title(snapshot, say),
        say.line("lobby.amended" if amended else f"{game.id}.pitch"),
        say.line("lobby.seats", taken=seated, most=seats.capacity(snapshot)),
        seat_list(snapshot, say, called, titles),
        in_full(snapshot, say),
        say.line("lobby.needs", allowed=game.player_counts) if short else None,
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
    text = lines(cause, name, seat_list(snapshot, say), in_full(snapshot, say))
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


def seat_list(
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


def in_full(snapshot: TableSnapshot, say: Wording) -> str:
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

    def button(verb: str, label: str = "", tone: Tone = Tone.PLAIN) -> Button:
        to = CustomId(verb, table.id, seen)
        return Button(say.word(f"lobby.button.{label or verb}"), to, tone)

    room, asked = len(table.players) < seats.capacity(snapshot), bool(table.awaited)
    join = "accept" if asked and (table.setup.amended or not room) else "join"
    first = [
        button("join", join, Tone.GO),
        button("stand", "decline" if asked and not room else "stand"),
        Button(say.word("chat.button.more"), CustomId("more", table.id, seen)),
    ]
    if reader := display and display.reader:  # in a DM, others come by invitation alone
        if reader not in table.awaited:
            del first[0]
        if reader != table.opener_id:
            return [tuple(first)]
        first[:0] = _invite(snapshot, say, Tone.GO)
    ready = room and len(table.players) in snapshot.game.players and not asked
    hosts = [button("start", tone=Tone.CHOSEN)] * ready + [button("robot")] * room
    return [tuple(first), (*hosts, button("setup"))]


def more(snapshot: TableSnapshot, seen: str, say: Wording, *, host: bool) -> Message:
    """`seen` marks the terms on the board that was tapped: a team's button agrees to those."""
    table, game = snapshot.table, snapshot.game
    if not table.running:
        return Message(say.line("lobby.closed", game=terms.name(game)))
    join = CustomId("join", table.id, seen if seen == snapshot.terms.mark else "")
    teams = [
        Button(say.word("lobby.button.team", number=n + 1), join._replace(argument=str(n)))
        for n in range(len(seats.teams(snapshot)))
    ]
    rules = Button(say.word("chat.button.rules"), CustomId("rules", table.id))
    first = rules, terms.learn_button(game, say), *_invite(snapshot, say) * host
    text = lines(f"**{say(terms.name(game))}**", say.line("lobby.teams") if teams else None)
    return Message(text, [*rows_of(teams[:10]), first])


def _invite(snapshot: TableSnapshot, say: Wording, tone: Tone = Tone.PLAIN) -> list[Button]:
    to = CustomId("invite", snapshot.table.id)
    return [Button(say.word("invitations.button.invite"), to, tone)] * codes.may_invite(snapshot)
