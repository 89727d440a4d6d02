"""A throw played die by die, with undo until it is validated.

The draft is the set of hops tapped, not their order, so each of them has its own undo button.
"""

from games.core import Choice, Draft, Prompt, Text, Tone
from games.core.controls.pickers import confirm, lay_out
from games.core.controls.prompt import ROW_BUTTONS, ROWS
from games.kit.boards.tablier.board import Hop, Play, after
from games.kit.boards.tablier.notation import Notation
from games.kit.boards.tablier.throw import Throw


def drafted(throw: Throw, draft: Draft) -> Play:
    """The hops made so far: those tapped, and those that leave no choice at either end."""
    opening = _forced(throw, ())
    made = _arrange(throw, opening, draft) or opening
    ending = _forced(throw, made)
    return made if throw.following(ending) else ending


def numbers_left(throw: Throw, made: Play) -> list[int]:
    left = list(throw.numbers)
    for hop in made:
        left.remove(hop.die)
    return left


def prompt(throw: Throw, draft: Draft) -> Prompt:
    opening = _forced(throw, ())
    if _arrange(throw, opening, draft) is None:
        draft = ()
    made = drafted(throw, draft)
    result, notation = after(throw.own, made), throw.notation
    undo = []
    for hop in {_token(hop): hop for hop in made if _token(hop) in draft}.values():
        rest = _less(draft, _token(hop))
        sound = _arrange(throw, opening, rest) is not None
        if sound and after(throw.own, drafted(throw, rest)) != result:
            label = Text("tablier.undo", hop=notation.arrow(hop.origin, hop.target))
            undo.append(Choice(f"<{len(draft)}:{_token(hop)}", label, draft=rest, tone=Tone.RED))
    choices = [
        Choice(
            f"{len(draft)}:{_token(hop)}", _label(hop, notation), draft=_more(draft, _token(hop))
        )
        for hop in throw.following(made)
    ]
    if not choices:
        done = confirm(Text("tablier.validate"), throw.name(result))
        ask = Text(
            "tablier.ask_validate", play=notation.told(made) if made else Text("tablier.pass")
        )
        return Prompt(ask, lay_out([done, *undo]))
    left = tuple(numbers_left(throw, made))
    stage = "next" if draft else "forced" if made else "first"
    ask = Text(f"tablier.ask_{stage}", left=left, play=notation.told(made))
    crowded = len(choices) + len(undo) > (ROWS - 1) * ROW_BUTTONS
    return Prompt(ask, lay_out(choices, undo, ROWS if crowded else ROWS - 1))


def _label(hop: Hop, notation: Notation) -> Text:
    short = hop.target < hop.origin + hop.die and not hop.is_excess
    key = "tablier.hop_by_puissance" if short else "tablier.hop"
    return Text(key, hop=notation.arrow(hop.origin, hop.target, hits=hop.hits), die=hop.die)


def _token(hop: Hop) -> str:
    return f"{hop.origin}-{hop.target}/{hop.die}"


def _more(draft: Draft, token: str) -> Draft:
    return tuple(sorted((*draft, token)))


def _less(draft: Draft, token: str) -> Draft:
    place = draft.index(token)
    return draft[:place] + draft[place + 1 :]


def _forced(throw: Throw, made: Play) -> Play:
    while len(following := throw.following(made)) == 1:
        made = (*made, *following)
    return made


def _arrange(throw: Throw, made: Play, draft: Draft) -> Play | None:
    """The draft's hops in an order that can be played after `made`, if there is one."""
    if not draft:
        return made
    for hop in throw.following(made):
        token = _token(hop)
        if token in draft and (play := _arrange(throw, (*made, hop), _less(draft, token))):
            return play
    return None
