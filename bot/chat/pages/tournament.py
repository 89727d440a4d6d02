"""A tournament's messages: sign-up, the bracket, a match's call and its check-in."""

from collections.abc import Mapping, Sequence

from bot.chat.address import Address
from bot.chat.message import Button, Message, Picture, Row, cut, lines, rows_of
from bot.chat.pages import terms
from bot.chat.pages.ending import MEDALS
from bot.chat.pages.lobby import summary
from bot.chat.voice import Voice, moment
from bot.tables.session import Session
from bot.tables.tournaments import draw, entry, office, places
from data.tables import Status
from data.tournaments import Format, Pairing, Tournament, Verdict
from games import CATALOG
from games.core import Fact, Quoted, Text, Tone
from render.core.lettering import legible
from render.pages import tournament as painter

MOST_LISTED = 20  # the latest, should managers open more than a message holds


def board(
    tournament: Tournament,
    say: Voice,
    threads: Mapping[int, int | None],
    *,
    stalled: bool = False,
) -> Message:
    head = f"### {say(title(tournament))}"
    if tournament.status is Status.CANCELLED:
        return Message(lines(head, say.line("tournament.cancelled", pool=tournament.pool > 0)))
    if tournament.status is Status.LOBBY:
        picture = terms.picture(entry.terms_of(tournament), say)
        return Message(lines(head, *_sign_up(tournament, say)), _buttons(tournament, say), picture)
    if tournament.status is Status.OVER:
        return Message(lines(head, *_podium(tournament, say)), picture=_picture(tournament, say))
    playing = [
        f"- <#{threads[number]}>" if pairing.table else f"- {say(_match(tournament, pairing))}"
        for number, pairing in enumerate(tournament.pairings)
        if pairing.open
    ]
    text = lines(
        head,
        _format(tournament, say),
        _pool(tournament, say),
        say.line("tournament.playing", count=len(playing)),
        *playing,
        say.line("tournament.stalled") if stalled else None,
    )
    return Message(text, _buttons(tournament, say), _picture(tournament, say))


def listing(running: Sequence[Tournament], say: Voice) -> Message:
    running = running[-MOST_LISTED:]
    told = [
        say.line(
            "tournament.listed",
            number=number,
            title=title(each),
            channel=str(each.channel_id),
            begun=each.status is Status.PLAYING,
        )
        for number, each in enumerate(running, 1)
    ]
    buttons = (
        Button(f"{number} · {say.label(terms.name(CATALOG[each.game]))}", _to("bracket", each))
        for number, each in enumerate(running, 1)
    )
    text = lines(*told or [say.line("tournament.none")], say.line("tournament.how_to_open"))
    return Message(text, rows_of(buttons))


def call(tournament: Tournament, pairing: Pairing, say: Voice) -> Message:
    """The message from which a match's thread hangs."""
    return Message(
        say.line("tournament.call", title=title(tournament), match=_match(tournament, pairing))
    )


def thread_name(tournament: Tournament, pairing: Pairing, say: Voice) -> str:
    return cut(say.label(_match(tournament, pairing)), 100)


def check_in(session: Session) -> Message:
    """A match's lobby."""
    table, say = session.table, Voice(session.table.language, session.names)
    bracket = Button(
        say.word("tournament.button.bracket"), Address("bracket", "", "", table.tournament or "")
    )
    if not table.running:
        key = "tournament.walkover" if len(table.players) < 2 else "tournament.match_closed"
        return Message(say.line(key), [(bracket,)])
    awaited = [player.user_id for player in table.players if player.invited and player.user_id]
    text = lines(
        say.line("tournament.match_title", game=terms.name(session.game)),
        *(
            say.line("tournament.awaited", id=str(player.user_id))
            if player.invited
            else say.line("tournament.here", who=Quoted(player.name))
            for player in table.players
        ),
        say.line("tournament.check_in", when=moment(table.due_at or 0)),
        summary(session, say),
        *terms.changed_options(session.terms, 2, say),
        say.line("lobby.hands") if session.game.hands else None,
        terms.commitment(session, say),
    )
    buttons = (
        Button(
            say.word("tournament.button.here"),
            Address("join", table.id, session.terms.mark),
            Tone.GO,
        ),
        Button(say.word("chat.button.rules"), Address("rules", table.id)),
        Button(say.word("tournament.button.forfeit"), Address("leave", table.id)),
    )
    return Message(text, [buttons], terms.picture(session.terms, say), pings=awaited)


def title(tournament: Tournament) -> Text:
    return Text("tournament.title", game=terms.name(CATALOG[tournament.game]))


def _sign_up(tournament: Tournament, say: Voice) -> list[str | None]:
    agreed, entrants = entry.terms_of(tournament), tournament.entrants
    ends = moment(office.sign_up_ends(tournament) or 0)
    return [
        " · ".join(filter(None, [_format(tournament, say), terms.rating(agreed, say)])),
        *terms.changed_options(agreed, 2, say),
        say.line("tournament.fee", amount=terms.jetons(tournament.fee)) if tournament.fee else None,
        _pool(tournament, say),
        say.line("tournament.entered", count=len(entrants), most=tournament.size),
        say(tuple(_name(tournament, n) for n in range(len(entrants)))) if entrants else None,
        say.line("lobby.hands") if agreed.game.hands else None,
        say.line("tournament.starts", least=entry.LEAST, most=tournament.size, when=ends),
    ]


def _format(tournament: Tournament, say: Voice) -> str:
    kind = say.line(f"commands.choice_format.{tournament.format}")
    return f"{kind} · ⏱ {say.line(f'commands.choice_pace.{tournament.pace}')}"


def _pool(tournament: Tournament, say: Voice) -> str | None:
    if not tournament.pool:
        return None
    count = len(tournament.entrants)
    shared = count >= places.SECOND_PRIZE_FROM
    second = places.SECOND_SHARE
    amount = terms.jetons(tournament.pool)
    return say.line(
        "tournament.pool", amount=amount, shared=shared, first=100 - second, second=second
    )


def _podium(tournament: Tournament, say: Voice) -> list[str]:
    entrants = tournament.entrants
    ranked = sorted((each.place or 0, n) for n, each in enumerate(entrants) if not each.withdrawn)
    winners = tuple(_name(tournament, number) for place, number in ranked if place == 1)
    told = [say.line("tournament.won", who=winners, count=len(winners))]
    for place, number in ranked:
        if place in MEDALS:
            prize = entrants[number].prize
            gain = f" · {say.line('chat.gain', net=prize)}" if prize else ""
            told.append(f"{MEDALS[place]} {say(_name(tournament, number))}{gain}")
    return told


def _name(tournament: Tournament, number: int) -> Fact:
    name = tournament.entrants[number].name
    return Quoted(name) if name else Text("core.player", number=number + 1)


def _buttons(tournament: Tournament, say: Voice) -> list[Row]:
    def button(verb: str, label: str, tone: Tone = Tone.PLAIN, *, on: bool = True) -> Button:
        word = say.word(f"tournament.button.{label}", fee=tournament.fee)
        return Button(word, _to(verb, tournament), tone, on)

    cancel = button("call_off", "cancel")
    if tournament.status is Status.PLAYING:
        return [(button("withdraw", "forfeit"), cancel)]
    enough = len(tournament.entrants) >= entry.LEAST
    return [
        (button("enter", "enter", Tone.GO), button("withdraw", "leave")),
        (button("begin", "begin", Tone.CHOSEN, on=enough), cancel),
    ]


def _to(verb: str, tournament: Tournament) -> Address:
    return Address(verb, argument=tournament.id)


def _round(tournament: Tournament, number: int) -> Text:
    if tournament.format == Format.ROUND_ROBIN:
        return Text("tournament.round", number=number + 1)
    return Text("tournament.stage", left=draw.rounds(tournament) - number)


def _match(tournament: Tournament, pairing: Pairing) -> Text:
    first, second = (_name(tournament, side) for side in pairing.present)
    return Text(
        "tournament.match", round=_round(tournament, pairing.round), first=first, second=second
    )


def _picture(tournament: Tournament, say: Voice) -> Picture:
    entrants = tournament.entrants
    names = [
        legible(each.name) or say.word("core.player", number=number)
        for number, each in enumerate(entrants, 1)
    ]
    heading = say.label(title(tournament))
    if tournament.format == Format.ROUND_ROBIN:
        return _league(tournament, names, heading, say)
    columns: list[list[painter.Duel]] = [[] for _ in range(draw.rounds(tournament))]
    told = []
    for pairing in tournament.pairings:
        first, second = (_side(pairing, side, tournament, names, say) for side in pairing.sides)
        columns[pairing.round].append(painter.Duel(first, second, pairing.open))
        if len(pairing.present) == 2:
            winner = "" if pairing.winner is None else f" → {names[pairing.winner]}"
            told.append(say.label(_match(tournament, pairing)) + winner)
    stages = [say.word("tournament.column", left=len(columns) - n) for n in range(len(columns))]
    return Picture(painter.bracket, (heading, stages, columns), lines(*told), "bracket.png")


def _side(
    pairing: Pairing, number: int | None, tournament: Tournament, names: list[str], say: Voice
) -> painter.Side:
    if number is None:
        return painter.Side(say.word("tournament.bye") if pairing.ready else "", "empty")
    if pairing.verdict is None:
        return painter.Side(names[number], "waiting")
    if number == pairing.winner:
        mark = say.word("tournament.by_lot") if pairing.verdict == Verdict.LOT else ""
        return painter.Side(names[number], "won", mark)
    gave_up = pairing.verdict == Verdict.FORFEIT and tournament.entrants[number].withdrawn
    return painter.Side(names[number], "lost", say.word("tournament.gave_up") if gave_up else "")


def _league(tournament: Tournament, names: list[str], heading: str, say: Voice) -> Picture:
    rows, told = [], []
    for place, number in sorted((p, n) for n, p in enumerate(places.places(tournament))):
        score, gone = places.score(tournament, number), tournament.entrants[number].withdrawn
        mark = say.word("tournament.gave_up") if gone else ""
        rows.append(painter.Line(place, names[number], (*score, score.points), mark))
        facts = {"place": place, "points": score.points}
        told.append(say.word("tournament.standing", who=Quoted(names[number]), **facts))
    columns = say.word("tournament.score_columns").split()
    note = say.word("tournament.points", win=places.WIN, draw=places.DRAW)
    arguments = (heading, columns, rows, note, tournament.status is Status.OVER)
    return Picture(painter.league, arguments, lines(*told), "standings.png")
