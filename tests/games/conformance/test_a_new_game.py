"""What the author of a new game meets: the manual's skeleton, and the catalogue's complaints."""

import re
import sys
from pathlib import Path
from types import ModuleType

import pytest

from games import Match
from games.catalog import game_in
from games.core import LANGUAGES, Speaker
from games.core.texts.phrasebook import GAME_TEXTS
from games.showcase import robot_moves
from tests.support.playing import play

PAGE = (Path(__file__).parents[3] / "docs" / "adding-a-game.md").read_text("utf-8")
FILES = dict(re.findall(r"(?s)```python\n# (\S+)\.py\n(.*?)```", PAGE))


@pytest.fixture
def load(monkeypatch):
    """Run a file of the skeleton as the module `name`, with one piece of its source changed."""

    def load(file, name=None, old="", new=""):
        module = ModuleType(name or file.replace("/", "."))
        monkeypatch.setitem(sys.modules, module.__name__, module)
        exec(FILES[file].replace(old, new), vars(module))
        return module

    return load


def test_the_skeleton_plays_and_paints(load, monkeypatch, tmp_path):
    texts = tmp_path / "nim.ftl"
    texts.write_text(re.search(r"(?s)```ftl\n(.*?)```", PAGE)[1], "utf-8")
    for language in LANGUAGES:
        monkeypatch.setitem(GAME_TEXTS.files, f"nim.{language}.ftl", texts)
    game = game_in(load("games/board/nim"))
    test = load("tests/games/board/test_nim", old='Match("nim"', new="Match(game")
    test.game = game
    test.test_the_last_match_wins()

    match, paint = Match(game, seed="test"), load("render/board/nim").paint
    first = paint(match.view(None), Speaker("en"), ()).png()
    play(match, "2")
    assert paint(match.view(None), Speaker("en"), ()).png() != first
    *_, end = robot_moves(match, levels=(3,))
    assert "1. Player 2: 1 point" in end.text(None, "en")


@pytest.mark.parametrize(
    ("name", "left_out", "complaint"),
    [
        ("games.board.sticks", "", "one Game whose id gives the name 'sticks', and has 0"),
        ("games.board.nim", 'id = "nim"', "one Game whose id gives the name 'nim', and has 0"),
        ("games.board.nim", "usual_players = 2", "Nim must declare usual_players$"),
        ("games.board.nim", "(Robot[State])", "must define or import one Robot, and has 0"),
        ("games.dice.nim", "", "Nim is in games/dice/ but its family is board"),
    ],
)
def test_the_catalogue_names_what_is_wrong(load, name, left_out, complaint):
    with pytest.raises(TypeError, match=complaint):
        game_in(load("games/board/nim", name, old=left_out))
