"""The daily puzzles' page: who has solved each, and the way to one's own attempt."""

from collections.abc import Sequence

from bot.chat.messages.custom_id import CHOSEN, CustomId
from bot.chat.messages.message import Button, Item, Message, Row, Select, lines, rows_of
from bot.chat.messages.wording import Wording, moment
from bot.chat.pages.table import terms
from bot.chat.pages.table.ending import MEDALS
from bot.events import daily
from bot.events.daily import PuzzleRanking
from data.models.events import Attempt
from games.core import Quoted, Text, Tone
from games.core.controls.prompt import MENU_CHOICES

YESTERDAY = "yesterday"
TOP = 5


def rankings(
    found: Sequence[PuzzleRanking], day: int, reader: int, say: Wording, *, past: bool
) -> Message:
    ends = moment(daily.day_ends(day))
    head = say.line("daily.yesterday") if past else say.line("daily.today", when=ends)
    text = "\n\n".join([head, *(_ranking(each, reader, say, past=past) for each in found)])
    label, to = ("today", "") if past else ("yesterday", YESTERDAY)
    other = Button(say.word(f"daily.button.{label}"), CustomId("puzzles", argument=to))
    rows = _replays(found, reader, say) if past else rows_of(_button(r, reader, say) for r in found)
    return Message(text, [*rows, (other,)])


def _ranking(ranking: PuzzleRanking, reader: int, say: Wording, *, past: bool) -> str:
    game, solved, mine = ranking.game, ranking.solved, _mine(ranking, reader)
    counts = {"tried": len(ranking.attempts), "solved": len(solved)}
    told = [say.line("daily.game", game=terms.name(game), **counts)]
    told += (
        f"{MEDALS.get(place, f'{place} ·')} {say(_feat(ranking, each))}"
        for index, (place, each) in enumerate(solved)
        if index < TOP or each is mine
    )
    if mine and all(each is not mine for _, each in solved):
        told.append(say.line("daily.begun" if mine.won is None and not past else "daily.missed"))
    return lines(*told)


def _feat(ranking: PuzzleRanking, attempt: Attempt) -> Text:
    minutes, seconds = divmod(daily.seconds(attempt), 60)
    hours, minutes = divmod(minutes, 60)
    took = f"{hours} h {minutes:02} min" if hours else f"{minutes} min {seconds:02} s"
    score = Text(f"{ranking.game.id}.score", score=attempt.score or 0)
    return Text("daily.feat", who=Quoted(attempt.name), score=score, took=took)


def _mine(ranking: PuzzleRanking, reader: int) -> Attempt | None:
    return next((each for each in ranking.attempts if each.user_id == reader), None)


def _button(ranking: PuzzleRanking, reader: int, say: Wording) -> Button:
    mine = _mine(ranking, reader)
    label = "play" if mine is None else "resume" if mine.won is None else "done"
    word = say.word(f"daily.button.{label}", game=terms.name(ranking.game))
    tone = Tone.PLAIN if label == "done" else Tone.GO
    return Button(word, CustomId("attempt", argument=ranking.game.id), tone)


def _replays(found: Sequence[PuzzleRanking], reader: int, say: Wording) -> list[Row]:
    items = []
    for ranking in found:
        best, mine = [each for _, each in ranking.solved[:TOP]], _mine(ranking, reader)
        game = say.label(terms.name(ranking.game))
        items += [
            Item(say.label(_feat(ranking, each)), each.table_id, detail=game)
            for each in dict.fromkeys([*best, *([mine] if mine else [])])
            if each.ended_at is not None
        ]
    menu = Select(say.word("daily.watch"), CustomId("replay", CHOSEN), tuple(items[:MENU_CHOICES]))
    return [(menu,)] if items else []
