"""A member's way through lessons. The game needs no table: each page is a fixed position."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from bot.core.queues import FairQueue, Party, in_thread
from bot.core.storage import Storage
from bot.tables.snapshot import Outdated
from data.members import lessons
from data.models.lessons import Progress
from games.core import Choice, Draft, Form
from games.lessons import Lesson, Page, lesson_of


@dataclass(frozen=True)
class Bookmark:
    game: str
    lesson: Lesson
    number: int
    draft: Draft = ()

    @property
    def page(self) -> Page:
        return self.lesson.pages[self.number]

    @property
    def is_last(self) -> bool:
        return self.number == len(self.lesson.pages) - 1

    def at(self, number: int) -> "Bookmark":
        if number not in range(len(self.lesson.pages)):
            raise Outdated
        return Bookmark(self.game, self.lesson, number)

    def offer(self, control: str) -> Choice | Form:
        prompt = self.page.prompt(self.draft)
        if offer := prompt and prompt.find(control):
            return offer
        raise Outdated


def typed_in(form: Form, answers: Sequence[str]) -> str:
    if len(answers) != len(form.fields):
        raise Outdated
    return form.move(answers)


class Lessons:
    def __init__(self, storage: Storage, queue: FairQueue) -> None:
        self._storage = storage
        self._queue = queue

    async def find(self, party: Party, user_id: int, game: str, number: int | None) -> Bookmark:
        """That page; or with no `number`, where they stopped, unless it was the end."""
        lesson = await self._queue.ask(party, ("lesson", game), in_thread(lesson_of, game))
        start = Bookmark(game, lesson, 0)
        kept = await self._storage.read(lessons.load, user_id, game) or Progress(user_id, game)
        if number is None:
            number = kept.page if kept.page < len(start.lesson.pages) - 1 else 0
        return replace(start.at(number), draft=tuple(kept.draft) if number == kept.page else ())

    async def keep(self, user_id: int, mark: Bookmark) -> None:
        async with self._storage.writing() as db:
            kept = await lessons.load(db, user_id, mark.game)
            ended = self._storage.clock() if mark.is_last else None
            learnt_at = (kept and kept.learnt_at) or ended
            await lessons.save(
                db, Progress(user_id, mark.game, mark.number, list(mark.draft), learnt_at)
            )

    async def learnt(self, user_id: int) -> list[str]:
        return await self._storage.read(lessons.learnt, user_id)

    async def is_new_to(self, user_id: int, game: str) -> bool:
        """True once at most: they have neither played the game, nor seen its lesson."""
        if await self._storage.read(lessons.load, user_id, game):
            return False
        async with self._storage.writing() as db:
            await lessons.save(db, Progress(user_id, game))
            return not await lessons.has_played(db, user_id, game)
