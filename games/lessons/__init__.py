"""Guided first games: `script` reads a game's `.lesson.toml`, and `pages` plays it out."""

from games.lessons.pages import Lesson, Page, lesson_of

__all__ = ["Lesson", "Page", "lesson_of"]
