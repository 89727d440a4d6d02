"""Yams moves as they are tapped and typed."""

from dataclasses import replace

from games.core import Choice, Draft, Prompt, Text, fold
from games.core.controls.pickers import back, confirm, lay_out, plays, toggles
from games.dice.yams.grid import box_name
from games.dice.yams.state import View
from games.kit.dice.rethrows import THROWS, read_rethrow, rethrow

_TAPPED = "tapped"  # in a draft, so that keeping no die differs from having tapped none
_CROSSING = ("barrer",)

_BOX_WORDS = {
    "1": "as un uns ace aces ones",
    "2": "deux twos",
    "3": "trois threes",
    "4": "quatre fours",
    "5": "cinq fives",
    "6": "six sixes",
    "brelan": "threeofakind 3ofakind",
    "carre": "fourofakind 4ofakind",
    "full": "fullhouse",
    "petite": "petitesuite small smallstraight",
    "grande": "grandesuite large largestraight",
    "sequence": "suite straight",
    "plus": "+ max high",
    "moins": "- min minus low",
    "yams": "yam yam's yahtzee",
    "chance": "",
}
_BOXES = {word: box for box, words in _BOX_WORDS.items() for word in (box, *words.split())}


def read(view: View, typed: str) -> str | None:
    """A box, `relance 1-2` or `garde 5-5-5`, in canonical form."""
    return _BOXES.get(fold(typed).replace(" ", "")) or read_rethrow(view.player.dice, typed)


def kept_places(view: View, draft: Draft) -> list[int]:
    """Which of the five dice are kept: until one is tapped, those kept for the last throw."""
    player = view.player
    if not 0 < player.throws < THROWS:
        return []
    if _TAPPED in draft:
        return [place for place in range(5) if str(place) in draft]
    return [
        place
        for place, face in enumerate(player.dice)
        if player.dice[:place].count(face) < player.kept.count(face)
    ]


def box_label(view: View, box: str) -> Text:
    return Text("yams.box_button", box=box_name(box), points=view.offers[box])


def prompt(view: View, draft: Draft) -> Prompt:
    player, offers = view.player, view.offers
    boxes = [plays(box, box_label(view, box)) for box in offers]
    if player.throws == THROWS:
        return Prompt(Text("yams.ask_box"), lay_out(boxes))
    # With a rethrow left a zero is seldom wanted, and would be a costly slip of the thumb.
    zeros = [box for box in boxes if not offers[box.id]]
    if zeros and draft == _CROSSING:
        return Prompt(Text("yams.ask_zero"), lay_out(zeros, [back(draft)]))
    kept = kept_places(view, draft)
    faces = {str(n): f"{'🔒' if n in kept else '🎲'} {face}" for n, face in enumerate(player.dice)}
    dice = tuple(
        replace(die, draft=(_TAPPED, *die.draft)) for die in toggles(faces, tuple(map(str, kept)))
    )
    thrown = tuple(face for place, face in enumerate(player.dice) if place not in kept)
    move = rethrow(thrown) if thrown else None
    again = confirm(Text("yams.rethrow_button", count=len(thrown)), move)
    cross = [Choice(*_CROSSING, Text("yams.zero_button"), draft=_CROSSING)] if zeros else []
    scoring = lay_out([box for box in boxes if offers[box.id]], rows=2)
    ask = Text("yams.ask_dice", left=THROWS - player.throws)
    return Prompt(ask, (dice, (again, *cross), *scoring))
