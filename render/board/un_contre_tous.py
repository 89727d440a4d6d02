"""Un contre tous: the damier, with what each player has given away."""

from games.core import Draft, Scene, Speaker, Text
from games.kit.boards.damier.state import View
from render.core.canvas import Canvas
from render.kit.boards.damier import paint_damier


def paint(scene: Scene[View], say: Speaker, draft: Draft) -> Canvas:
    state = scene.view.state
    given = say(Text("un-contre-tous.given", count=state.points[state.white]))
    to_beat = say(Text("un-contre-tous.first_manche", count=state.points[0]))
    return paint_damier(scene, say, draft, [given, to_beat if state.manche > 1 else ""])
