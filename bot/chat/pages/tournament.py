"""A tournament's messages: sign-up, the bracket, a match's call and its check-in."""

from collections.abc import Mapping, Sequence

from bot.chat.messages.custom_id import CustomId
from bot.chat.messages.message import Button, Message, Picture, Row, cut, lines, rows_of
from bot.chat.messages.wording import Wording, moment
from bot.chat.pages.table import terms
from bot.chat.pages.table.ending import MEDALS
from bot.events import draw, entry, standings
from bot.events.formats import FORMATS, round_robin
from bot.events.formats.round_robin import DRAW, WIN
from bot.events.store import sign_up_ends
from data.models.events import Pairing, Tournament, Verdict
from data.models.tables import Status
from games import CATALOG
from games.core import Fact, Quoted, Text, Tone
from render.core.lettering import legible
from render.pages import tournament as painter

MOST_LISTED = 20  # the latest, should managers open more than a message holds


def board(
    tournament: Tournament,
    say: Wording,
    threads: Mapping[int, int | None],
    *,
    stalled: bool = False,
) -> Message:
    head = f"### {say(title(tournament))}"
    if tournament.status is Status.CANCELLED:
        return Message(lines(head, say.line("tournament.cancelled", pool=tournament.pool > 0)))
    if tournament.status is Status.LOBBY:
        picture = terms.picture(entry.terms_of(tournament), 2, say)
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


def listing(running: Sequence[Tournament], say: Wording) -> Message:
    told, buttons = [], []
    for number, each in enumerate(running[-MOST_LISTED:], 1):
        facts: dict[str, Fact] = {"number": number, "channel": str(each.channel_id)}
        begun = each.status is Status.PLAYING
        told.append(say.line("tournament.listed", title=title(each), begun=begun, **facts))
        game = say.label(terms.name(CATALOG[each.game]))
        buttons.append(Button(f"{number} · {game}", _to("bracket", each)))
    text = lines(*told or [say.line("tournament.none")], say.line("tournament.how_to_open"))
    return Message(text, rows_of(buttons))


def call(tournament: Tournament, pairing: Pairing, say: Wording) -> Message:
    """The message from which a match's thread hangs."""
    match = _match(tournament, pairing)
    return Message(say.line("tournament.call", title=title(tournament), match=match))


def thread_name(tournament: Tournament, pairing: Pairing, say: Wording) -> str:
    return cut(say.label(_match(tournament, pairing)), 100)


def title(tournament: Tournament) -> Text:
    return Text("tournament.title", game=terms.name(CATALOG[tournament.game]))


def _sign_up(tournament: Tournament, say: Wording) -> list[str | None]:
    agreed, entrants = entry.terms_of(tournament), tournament.entrants
    ends = moment(sign_up_ends(tournament) or 0)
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


def _format(tournament: Tournament, say: Wording) -> str:
    kind = say.line(f"commands.choice_format.{tournament.format}")
    return f"{kind} · ⏱ {say.line(f'commands.choice_pace.{tournament.pace}')}"


def _pool(tournament: Tournament, say: Wording) -> str | None:
    if not tournament.pool:
        return None
    shared = len(tournament.entrants) >= standings.SECOND_PRIZE_FROM
    shares = {"first": 100 - standings.SECOND_SHARE, "second": standings.SECOND_SHARE}
    return say.line(
        "tournament.pool", amount=terms.jetons(tournament.pool), shared=shared, **shares
    )


def _podium(tournament: Tournament, say: Wording) -> list[str]:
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


def _buttons(tournament: Tournament, say: Wording) -> list[Row]:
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


def _to(verb: str, tournament: Tournament) -> CustomId:
    return CustomId(verb, argument=tournament.id)


def _match(tournament: Tournament, pairing: Pairing) -> Text:
    first, second = (_name(tournament, side) for side in pairing.present)
    if not FORMATS[tournament.format].IS_BRACKET:
        stage = Text("tournament.round", number=pairing.round + 1)
    else:
        stage = Text("tournament.stage", left=draw.rounds(tournament) - pairing.round)
    return Text("tournament.match", round=stage, first=first, second=second)


def _picture(tournament: Tournament, say: Wording) -> Picture:
    entrants = tournament.entrants
    names = [
        legible(each.name) or say.word("core.player", number=number)
        for number, each in enumerate(entrants, 1)
    ]
    heading = say.label(title(tournament))
    if not FORMATS[tournament.format].IS_BRACKET:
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
    pairing: Pairing, number: int | None, tournament: Tournament, names: list[str], say: Wording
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


def _league(tournament: Tournament, names: list[str], heading: str, say: Wording) -> Picture:
    rows, told = [], []
    for place, number in sorted((p, n) for n, p in enumerate(standings.places(tournament))):
        score, gone = round_robin.score(tournament, number), tournament.entrants[number].withdrawn
        mark = say.word("tournament.gave_up") if gone else ""
        rows.append(
            painter.Line(place, names[number], (*score, score.points), mark, withdrawn=gone)
        )
        facts = {"place": place, "points": score.points}
        told.append(say.word("tournament.standing", who=Quoted(names[number]), **facts))
    columns = say.word("tournament.score_columns").split()
    note = say.word("tournament.points", win=WIN, draw=DRAW)
    arguments = (heading, columns, rows, note, tournament.status is Status.OVER)
    return Picture(painter.league, arguments, lines(*told), "standings.png")
