"""Every game's lesson replays by today's rules, and can be followed with the real controls."""

from dataclasses import replace

import pytest

from bot.chat.messages.message import MOST_TEXT, length
from bot.chat.pages.games import lesson as pages
from bot.members.lessons import Bookmark
from games import CATALOG, IllegalMove
from games.core import LANGUAGES, Speaker
from games.lessons import lesson_of, script
from games.lessons.pages import played_out
from tests.support.playing import plain
from tests.support.taps import taps_for

MOST_NOTE = 400  # letters: above its picture and buttons, a phone shows about so many
MOST_NEWS = 14  # lines


def written(game):
    return script.read(script.file_of(CATALOG[game]).read_text("utf-8"))


@pytest.mark.parametrize("game", CATALOG)
def test_the_lesson_plays_as_when_its_notes_were_checked(game):
    assert lesson_of(game).fingerprint == written(game).fingerprint, (
        f"Read it with `python -m tools.lesson show {game}`, then `approve {game}`"
    )


@pytest.mark.parametrize("game", CATALOG)
def test_the_lesson_is_short_and_the_learner_plays(game):
    lesson = lesson_of(game)
    assert lesson.minutes <= 5
    assert any(page.step.play for page in lesson.pages)
    assert lesson.pages[-1].step.play is None


@pytest.mark.parametrize("game", CATALOG)
def test_each_move_can_be_tapped_and_any_other_is_explained(game):
    for page in (page for page in lesson_of(game).pages if page.step.play):
        step = page.step
        known = [step.play, *step.fine, *step.traps]
        assert [page.read(move) for move in known] == known, "two of them are the same move"
        assert taps_for(page.match, page.seat, step.play)
        others = set(page.match.legal(page.seat)) - set(known)
        blind = CATALOG[game].nature == "luck" and CATALOG[game].family != "casino"
        assert step.wrong or blind or not others, f"why not {min(others)} for {step.play}?"


@pytest.mark.parametrize("game", CATALOG)
def test_each_page_fits_a_phone(game):
    lesson = lesson_of(game)
    for number, page in enumerate(lesson.pages):
        assert len(page.news) <= MOST_NEWS, f"page {number + 1}: skip some of it"
        for language in LANGUAGES:
            mark = Bookmark(game, lesson, number)
            say = pages.reader(mark, "W" * 32, language)
            assert 0 < len(page.step.note[language]) <= MOST_NOTE, f"page {number + 1}"
            shown = pages.page(mark, say, objection="?" * 300)
            assert length(shown.text) <= MOST_TEXT, f"page {number + 1}"
            assert all(len(str(each.to)) <= 100 for row in shown.rows for each in row)


def test_other_dice_change_the_fingerprint_even_if_every_move_is_still_legal():
    (chapter,) = written("yams").chapters
    first_throw = replace(chapter, steps=[chapter.steps[0], chapter.steps[-1]])
    lessons = (
        played_out("yams", script.Script([replace(first_throw, seed=seed)])) for seed in "ab"
    )
    assert len({lesson.fingerprint for lesson in lessons}) == 2


def test_a_move_is_known_however_it_is_typed():
    page = lesson_of("yams").pages[1]
    assert page.objection(page.read("relance 4 1", "fr")) is None
    assert page.objection(page.read("relance 1", "fr")) == page.step.wrong
    with pytest.raises(IllegalMove):
        page.read("relance 6")


def test_a_note_can_name_a_robot_by_its_seat():
    mark = Bookmark("sept-familles", lesson_of("sept-familles"), 0)
    assert "Hector" in mark.page.step.note["en"]
    assert "Hector" in pages.reader(mark, "Alice", "en")(mark.page.prompt(()).ask)


@pytest.mark.parametrize(
    ("game", "ending"), [("yams", "and why."), ("craps", "odds and cost."), ("oie", "finished.")]
)
def test_the_last_page_promises_only_the_hint_that_the_game_has(game, ending):
    lesson = lesson_of(game)
    mark = Bookmark(game, lesson, len(lesson.pages) - 1)
    assert pages.page(mark, pages.reader(mark, "Alice", "en")).text.endswith(ending)


def test_a_lesson_says_what_a_table_would_of_points_owed_and_of_three_aces():
    def told(game, number):
        page = lesson_of(game).pages[number]
        lines = (*page.match.describe(page.seat), *(event.text for event in page.news))
        return plain(" ".join(map(Speaker("en"), lines)))

    assert "will score 6 points, for a false hit." in told("trictrac", 13)
    assert "an ace, another ace and a third ace" in told("aluette", -1)
