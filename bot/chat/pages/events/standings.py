"""A page of an event's standings: part of a bracket, a division, or ten lines."""

from collections.abc import Sequence
from typing import NamedTuple

from bot.chat.messages.message import Button, Picture, lines
from bot.chat.messages.wording import Wording
from bot.chat.pages import paging
from bot.chat.pages.events import parts
from bot.chat.pages.events.parts import View
from bot.events import standings
from bot.events.formats import round_robin, scores, swiss
from bot.events.formats.league import League
from bot.events.formats.scores import Meeting
from data.models.events import Format, Pairing, Tournament, Verdict
from data.models.tables import Status
from games.core import Quoted, ranks_by
from render.core.lettering import legible
from render.pages import tournament as painter

COLUMNS = 4  # rounds, of a bracket or of a scoreboard, that read on a phone
NO_POINTS = "–"
_ARROWS = {-1: "▲", 0: "", 1: "▼"}


class Page(NamedTuple):
    picture: Picture | None
    text: str  # in place of the picture, for a reader who wants none
    turns: list[Button]


def page(tournament: Tournament, view: View, say: Wording) -> Page:
    """Where the reader stands, unless they have asked for another. Everyone's is the top."""
    no_score = tournament.is_evening and not any(each.verdict for each in tournament.pairings)
    if no_score or not tournament.pairings:
        return Page(None, "", [])
    entrant = view.entrant(tournament)
    draw = _bracket if tournament.format == Format.KNOCKOUT else _table
    picture, window = draw(tournament, entrant.side if entrant else None, view.page, say)
    if view.reader is None:
        return Page(picture, "", [])
    turns = paging.up_and_down(parts.to("bracket", tournament), window, say)
    if view.reader.text_mode:
        told = [say(Quoted(line)) for line in picture.alt.splitlines()]
        return Page(None, parts.some(told, say, "\n"), turns)
    return Page(picture, "", turns)


def names(tournament: Tournament, say: Wording) -> list[str]:
    """By competitor, as a picture can write them."""
    return [
        " & ".join(legible(each.name) or say.word("tournament.erased") for each in members)
        for members in tournament.competitors()
    ]


# A bracket


def _bracket(
    tournament: Tournament, mine: int | None, asked: int | None, say: Wording
) -> tuple[Picture, paging.Window]:
    """The last four rounds, then for a larger field each section of sixteen."""
    rounds: list[list[int]] = [[] for _ in range(tournament.rounds_drawn)]
    for number, pairing in enumerate(tournament.pairings):
        rounds[pairing.round].append(number)
    sections = [rounds[-COLUMNS:]]
    for index in range(len(rounds[COLUMNS - 1]) if len(rounds) > COLUMNS else 0):
        spans = [(numbers, 2 ** (COLUMNS - 1 - n)) for n, numbers in enumerate(rounds[:COLUMNS])]
        sections.append([numbers[index * span : (index + 1) * span] for numbers, span in spans])
    firsts = [[s for n in each[0] for s in tournament.pairings[n].present] for each in sections]
    theirs = (n for n, sides in enumerate(firsts) if mine in sides)
    usual = next(theirs, next(n for n, sides in enumerate(firsts) if sides or n == len(firsts) - 1))
    window = paging.window(len(sections), usual, asked, size=1)
    named, competitors = names(tournament, say), tournament.competitors()
    columns, stages, told = [], [], []
    for numbers in sections[window.start]:
        duels = []
        for number, pairing in ((n, tournament.pairings[n]) for n in numbers):
            first, second = (_side(pairing, side, named, say) for side in pairing.sides)
            duels.append(painter.Duel(first, second, pairing.open))
            if len(pairing.present) == 2:
                winner = "" if pairing.winner is None else f" → {named[pairing.winner]}"
                told.append(say.label(parts.match(tournament, number, competitors)) + winner)
        columns.append(duels)
        stages.append(say.word("tournament.column", left=len(rounds) - pairing.round))
    heading = say.label(parts.title(tournament))
    if window.start:
        heading += f" · {window.start}/{len(sections) - 1}"
    arguments = (heading, stages, columns, not window.start)
    return Picture(painter.bracket, arguments, lines(*told), "bracket.png"), window


def _side(pairing: Pairing, side: int | None, named: list[str], say: Wording) -> painter.Side:
    if side is None:
        return painter.Side(say.word("tournament.bye") if pairing.ready else "", "empty")
    if pairing.verdict is None:
        return painter.Side(named[side], "waiting")
    if side == pairing.winner:
        mark = say.word("tournament.by_lot") if pairing.verdict == Verdict.LOT else ""
        return painter.Side(named[side], "won", mark)
    mark = say.word("tournament.gave_up") if side in pairing.absent else ""
    return painter.Side(named[side], "lost", mark)


# A table


def _table(
    tournament: Tournament, mine: int | None, asked: int | None, say: Wording
) -> tuple[Picture, paging.Window]:
    places, groups = standings.places(tournament), standings.groups(tournament)
    heading, moves = say.label(parts.title(tournament)), [0] * len(places)
    if len(groups) > 1:
        usual = next((n for n, sides in enumerate(groups) if mine in sides), 0)
        window = paging.window(len(groups), usual, asked, size=1)
        sides, moves = groups[window.start], League().moves(tournament)
        ranked = sorted(zip(ranks_by([-places[side] for side in sides]), sides, strict=True))
        heading = say.word("tournament.division", number=window.start + 1)
        heading = f"{say.label(parts.short_title(tournament))} · {heading}"
    else:
        ranked = sorted((place, side) for side, place in enumerate(places))
        usual = next((n for n, (_, side) in enumerate(ranked) if side == mine), 0)
        window = paging.window(len(ranked), usual, asked)
        ranked = ranked[window.start : window.start + paging.A_PAGE]
    columns, figures, note = _figures(tournament, say)
    named, gone, rows, told = names(tournament, say), tournament.withdrawn(), [], []
    started = any(pairing.begun and pairing.verdict for pairing in tournament.pairings)
    for place, side in ranked:
        left = say.word("evening.gone" if tournament.is_evening else "tournament.gave_up")
        marks = [left * (side in gone), say.word("duplicate.you") * (side == mine)]
        mark = " ".join(filter(None, [*marks, _ARROWS[moves[side] * started]]))
        rows.append(painter.Line(place, named[side], figures[side], mark, withdrawn=side in gone))
        facts = {"place": place, "points": figures[side][-1]}
        told.append(f"{say.word('tournament.standing', who=Quoted(named[side]), **facts)} {mark}")
    arguments = (heading, columns, rows, note, tournament.status is Status.OVER)
    alt = lines(*map(str.strip, told))
    return Picture(painter.league, arguments, alt, "standings.png"), window


def _figures(
    tournament: Tournament, say: Wording
) -> tuple[list[str], Sequence[tuple[int | str, ...]], str]:
    """The columns' headings, each competitor's figures, and a legend. Points come last."""
    top, points = scores.for_a_win(tournament), say.word("tournament.points_column")
    if tournament.format in (Format.ROUND_ROBIN, Format.LEAGUE):
        counted = round_robin.counted_meetings(tournament)
        records = [
            (*(scores.wins(met, worth) for worth in (top, top // 2, 0)), scores.total(met))
            for met in counted
        ]
        columns = [*say.word("tournament.score_columns").split(), points]
        return columns, records, say.word("tournament.points", win=top, draw=top // 2)
    met, is_swiss = scores.meetings(tournament), tournament.format == Format.SWISS
    rounds = range(tournament.rounds_drawn)[2 * is_swiss - COLUMNS :]
    columns = [say.word("tournament.round_column", number=n + 1) for n in rounds]
    figures = [[_points_in(theirs, n) for n in rounds] for theirs in met]
    if is_swiss:
        columns.append(say.word("tournament.buchholz_column"))
        for theirs, tie_break in zip(figures, swiss.buchholz(tournament), strict=True):
            theirs.append(round(tie_break))
    totals = [(*each, scores.total(theirs)) for each, theirs in zip(figures, met, strict=True)]
    key = "tournament.swiss_points" if is_swiss else "evening.points"
    return [*columns, points], totals, say.word(key, win=top)


def _points_in(met: list[Meeting], turn: int) -> int | str:
    return next((each.points for each in met if each.round == turn), NO_POINTS)
