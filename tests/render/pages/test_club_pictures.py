from dataclasses import replace
from io import BytesIO

from PIL import Image

from render.core import company
from render.core.canvas import Canvas
from render.core.style import HEIGHT, WIDTH
from render.pages.podium import Laureate, podium
from render.pages.profile import ROWS, Card, Listing, profile
from render.pages.sheet import sheet
from render.pages.tournament import Duel, Line, Side, bracket, league

NOTHING = Listing("Bests", (), "None yet")
NEWCOMER = Card("Alice", "?", [("games", "1")], "No rated game", (), NOTHING, NOTHING)


def size(png):
    return Image.open(BytesIO(png)).size


def test_a_profile_is_only_as_tall_as_what_it_shows():
    full = NOTHING._replace(rows=[("Yams", "245")] * (ROWS + 1))
    assert size(profile(replace(NEWCOMER, curve=(1500, 1520), bests=full))) == (WIDTH, HEIGHT)
    assert size(profile(NEWCOMER))[1] < HEIGHT * 2 / 3


def test_a_page_of_the_catalogue_has_the_size_of_any_picture():
    assert size(sheet(("sept", "boule", "craps", "roulette"), "en")) == (WIDTH, HEIGHT)


def test_words_are_drawn_only_under_the_lock_that_guards_the_fonts(monkeypatch):
    held = []
    monkeypatch.setattr(Canvas, "write", lambda *_, **__: held.append(company._TURN.locked()))
    side = Side("Alice", "waiting")
    bracket("Cup", ["Final"], [[Duel(side, side, True)]])
    league("Cup", ["Pts"], [Line(1, "Alice", (2,))], "", over=False)
    podium("Wins", "", [Laureate(1, "Alice", "?", "3")])
    profile(NEWCOMER)
    assert set(held) == {True}
