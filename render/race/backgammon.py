"""Backgammon: the tablier with the reader's home bottom right, and the cube on the bar."""

from PIL import Image

from games.core import Draft, Scene, Speaker, Text
from games.kit.boards.duel import Sight
from games.kit.boards.tablier.board import pips
from games.race.backgammon.state import State
from render.core.canvas import Canvas
from render.core.sketch import plaque, with_shadow
from render.core.store import kept
from render.core.style import GOLD, INK, WIDTH
from render.kit.boards.tablier import MIDDLE, REACH, Picture


def paint(scene: Scene[Sight[State]], say: Speaker, draft: Draft) -> Canvas:
    state = scene.view.state
    cube, is_doubled = state.cube, state.cube.doubler is not None
    throw = state.throw if state.dice else None
    picture = Picture(scene, say, throw, draft, down=True, dice=not is_doubled)
    picture.caption(0, Text("backgammon.their_home"))
    picture.caption(3, Text("backgammon.home"))
    if is_doubled:
        picture.canvas.put(_cube(2 * cube.value, 84), picture.tray)
    elif state.has_cube and not state.crawford:
        way = 0 if cube.owner is None else 1 if cube.owner == picture.near else -1
        picture.canvas.put(_cube(cube.value, 42), (WIDTH / 2, MIDDLE + way * (REACH - 22)))
    for seat, side in enumerate(picture.sides):
        facts = {"pips": pips(side), "points": state.points[seat], "goal": state.goal}
        picture.player(seat, say(Text("backgammon.plate", **facts)))
    return picture.canvas


@kept
def _cube(value: int, size: int) -> Image.Image:
    canvas = Canvas(plaque(size, size, GOLD, radius=size // 6))
    canvas.write(str(value), (size / 2, size / 2), size * 2 // 3, INK, room=size - 6)
    return with_shadow(canvas.image, 2)
