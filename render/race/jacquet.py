"""Jacquet: the race round the tablier."""

from games.core import Draft, Scene, Speaker, Text
from games.kit.boards.duel import Sight
from games.kit.boards.tablier.board import (
    FLECHES,
    HOME,
    pips,
)
from games.kit.boards.tablier.jacquet import Privilege, State, postillon
from render.core.canvas import Canvas
from render.kit.boards.men import SIDES, labelled
from render.kit.boards.tablier import DAME, Picture


def paint(scene: Scene[Sight[State]], say: Speaker, draft: Draft) -> Canvas:
    state = scene.view.state
    throw = (
        state.throw(state.dice)
        if state.dice and state.privilege is not Privilege.TO_CHOOSE
        else None
    )
    picture = Picture(scene, say, throw, draft)
    for quarter, name in enumerate(("start", "their_home", "their_start", "home")):
        picture.caption(quarter, Text(f"tablier.{name}"))
    for seat, side in enumerate(picture.sides):
        leader = postillon(side, state.options.number("postillon"))
        if leader and side[leader] == 1:
            picture.canvas.put(labelled(SIDES[seat], DAME, "P"), picture.top_dame(seat, leader))
        gathering = state.options["fin"] == "rentree"
        left = sum(max(0, HOME - n) * side[n] for n in FLECHES) if gathering else pips(side)
        picture.player(seat, say(Text("tablier.to_go", count=left)))
    return picture.canvas
