"""Trictrac: the tablier with its jans named, the dames that are hit, and a peg for each trou."""

from games.core import Draft, Scene, Speaker, Text
from games.kit.boards.duel import Sight
from games.race.trictrac.moves import COIN, ENEMY_COIN, ENEMY_GRAND_JAN, RETOUR, forbidden_jans
from games.race.trictrac.state import Phase, State
from render.core.canvas import Canvas
from render.core.style import GOLD, INK, RED, SMALL, WALNUT, WIDTH, darker, lighter
from render.kit.boards.marks import ring, spot
from render.kit.boards.men import SIDES, labelled
from render.kit.boards.tablier import DAME, MIDDLE, REACH, Picture, place

_WARNING = darker(RED, 0.15)


def paint(scene: Scene[Sight[State]], say: Speaker, draft: Draft) -> Canvas:
    state = scene.view.state
    picture = Picture(
        scene, say, state.throw if state.dice and state.phase is Phase.MOVE else None, draft
    )
    _name_the_jans(picture, state, say)
    # Under écoles the picture must not count for the player. A game that ended on the opponent's
    # points shows dames that have moved since the throw.
    counted = state.phase is not Phase.DECLARE
    if counted and (not state.is_over or state.winner == state.turn):
        _show_hits(picture, state)
    goal = state.options.number("trous")
    for seat in (0, 1):
        trous, way = state.marks.trous[seat], 1 if seat == picture.near else -1
        for hole in range(goal):
            at = (WIDTH / 2, MIDDLE + way * (REACH - 10 - 21.5 * hole))
            peg = spot(GOLD, 20) if hole < trous else spot(darker(WALNUT, 0.7), 11)
            picture.canvas.put(peg, at)
        points = Text("dice.points", count=state.marks.points[seat])
        detail = say(Text("trictrac.plate", points=points, trous=min(trous, goal), goal=goal))
        picture.player(seat, ("⚑ " if state.is_bredouille(seat) else "") + detail)
    return picture.canvas


def _name_the_jans(picture: Picture, state: State, say: Speaker) -> None:
    picture.caption(0, Text("trictrac.petit_jan"))
    picture.caption(1, Text("trictrac.grand_jan"))
    forbidden = forbidden_jans(state.turned(state.sides[1 - picture.near]))
    for quarter, jan, name in ((2, ENEMY_GRAND_JAN, "their_grand_jan"), (3, RETOUR, "retour")):
        if jan in forbidden:
            picture.caption(quarter, Text("trictrac.forbidden"), _WARNING)
        else:
            picture.caption(quarter, Text(f"trictrac.{name}"))
    for coin, way in ((COIN, 1), (ENEMY_COIN, -1)):
        at = (place(coin, 0)[0] + 25, MIDDLE + way * 49)
        picture.canvas.write(say(Text("trictrac.coin")), at, SMALL, INK, "rm")


def _show_hits(picture: Picture, state: State) -> None:
    victim = 1 - state.turn
    for jan in state.jans:
        if jan.kind in ("vrai", "faux"):
            at = picture.top_dame(victim, state.across(jan.target))
            sign = "−" if jan.is_gift else "+"
            picture.canvas.put(labelled(SIDES[victim], DAME, f"{sign}{jan.points}"), at)
            picture.canvas.put(ring(DAME + 8, lighter(RED, 0.15), 5), at)
