"""A lesson played out by the real rules: a position, what led to it, and a note on each page."""

import zlib
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from math import ceil

from games.catalog import CATALOG
from games.core import Draft, Event, Order, Prompt, Seat
from games.core.record import Entry
from games.lessons import script
from games.lessons.script import Chapter, Note, Script, Step
from games.match import OPENING, Match

WORDS_A_MINUTE = 200
MOVES_A_MINUTE = 12  # to find the controls, and glance at what followed


@dataclass(frozen=True)
class Page:
    """Its match is shared: copy it to play on."""

    chapter: Chapter
    step: Step
    match: Match
    seat: Seat
    news: Sequence[Event]

    def prompt(self, draft: Draft) -> Prompt | None:
        return self.match.prompt(self.seat, draft) if self.step.play else None

    def read(self, typed: str, language: str | None = None) -> str:
        """The move as the lesson spells it, if it knows it. An illegal one is refused as usual."""
        move, state = self._tried(typed, language)
        step = self.step
        known = (each for each in (step.play, *step.fine, *step.traps) if each)
        return next((each for each in known if self._tried(each)[1] == state), move)

    def objection(self, move: str) -> Note | None:
        """What is wrong with a move that has been `read`."""
        step = self.step
        return None if move in (step.play, *step.fine) else step.traps.get(move, step.wrong)

    def _tried(self, typed: str, language: str | None = None) -> tuple[str, object]:
        trial = self.match.copy()
        trial.play(self.seat, typed, language=language)
        return trial.lines[-1].entry.text, trial.state


@dataclass(frozen=True)
class Lesson:
    pages: Sequence[Page]

    @property
    def minutes(self) -> int:
        steps = [page.step for page in self.pages]
        words = sum(len(step.note["en"].split()) for step in steps)
        moves = sum(step.play is not None for step in steps)
        return ceil(words / WORDS_A_MINUTE + moves / MOVES_A_MINUTE)

    @property
    def fingerprint(self) -> str:
        """Changes with what the pages tell, and not with the words that they tell it in."""
        told = [
            ([event.text for event in page.news], page.match.describe(page.seat))
            for page in self.pages
        ]
        return f"{zlib.crc32(repr(told).encode()):08x}"


@lru_cache(maxsize=16)
def lesson_of(game_id: str) -> Lesson:
    """It replays a game, so a server calls it off its event loop."""
    text = script.file_of(CATALOG[game_id]).read_text("utf-8")
    return played_out(game_id, script.read(text))


def played_out(game_id: str, written: Script) -> Lesson:
    pages: list[Page] = []
    for chapter in written.chapters:
        if chapter.seed is not None:
            match = Match(game_id, chapter.players, chapter.options, chapter.seed, by_hand=True)
            seat, since = chapter.seat, OPENING
            play_forced(match, seat)
        for step in chapter.steps:
            _follow(match, seat, step.skip)
            since = len(match.lines) if step.skip else since
            _follow(match, seat, step.after)
            if search := match.search():
                search()
            news = match.game.recap(match.log.heard(seat, since))
            pages.append(Page(chapter, step, match.copy(), seat, news))
            since = len(match.lines)
            _follow(match, seat, [f"{seat} {step.play}"] if step.play else [])
    return Lesson(pages)


def _follow(match: Match, learner: Seat, lines: Sequence[str]) -> None:
    for entry in map(Entry.parse, lines):
        assert entry.seat is not None
        match.play(entry.seat, entry.text)
        play_forced(match, learner)


def play_forced(match: Match, learner: Seat) -> list[Event]:
    """As at a table, robots' dice throw themselves."""
    others = {seat: [Order.THROW] for seat in range(match.players) if seat != learner}
    return match.play_forced(others, [learner])
