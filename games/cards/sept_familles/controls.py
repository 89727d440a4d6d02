"""Requests as they are tapped and typed: a family, a member, a player."""

import re

from games.cards.sept_familles.pack import (
    FAMILIES,
    Card,
    card_name,
    card_of,
    cards_of,
    family_name,
    family_of,
    member_name,
    spelt,
)
from games.cards.sept_familles.state import View, request_move
from games.core import (
    Choice,
    Draft,
    Fact,
    IllegalMove,
    Prompt,
    Seat,
    Text,
    Who,
    Words,
    fold,
    joined,
)
from games.core.controls.pickers import pick_in_steps, steps_taken
from games.core.controls.prompt import ROWS

_FAMILY_WORDS = {
    "lapin": "lapins lapine rabbit rabbits bunny 🐰",
    "renard": "renards renarde fox foxes 🦊",
    "hibou": "hiboux chouette owl owls 🦉",
    "grenouille": "grenouilles frog frogs 🐸",
    "cochon": "cochons pig pigs 🐷",
    "ours": "ourse bear bears 🐻",
    "elephant": "elephants elephante 🐘",
}
_MEMBER_WORDS = {
    "grand-pere": "grandpere papi papy pepe grandfather grandpa grandad granddad",
    "grand-mere": "grandmere mamie mamy meme grandmother grandma granny",
    "pere": "papa father dad daddy",
    "mere": "maman mother mum mummy mom",
    "fils": "garcon frere son brother boy",
    "fille": "soeur daughter sister girl",
}
_FILLERS = "je demande veux dans la le l de a au famille joueur j ask for the from of family player"


def read(view: View, typed: str) -> str | None:
    """`lapin pere 3`, from its three parts in any order and either language."""
    text = re.sub(r"\bgrand[ '-]+", "grand", fold(typed))
    words = re.findall(r"[a-z]+|-?[0-9]+|[^\s,.:;!?'#@()-]", text)
    families, members = _named(_FAMILY_WORDS, words), _named(_MEMBER_WORDS, words)
    numbers = [int(word) for word in words if re.fullmatch(r"-?[0-9]+", word)]
    if len(families) != 1 or len(members) != 1 or len(numbers) > 1:
        return None
    card = card_of(families[0], members[0])
    if numbers:
        return request_move(card, numbers[0] - 1)
    # Any other word may be a name, and that of someone else than the only possible player.
    if len(view.targets) > 1 or sum(word not in _FILLERS.split() for word in words) > 2:
        raise IllegalMove("sept-familles.name_a_seat", seats=numbered(view))
    return request_move(card, view.targets[0])


def parse(move: str) -> tuple[Card, Seat]:
    family, member, number = move.split()
    return card_of(family, member), int(number) - 1


def numbered(view: View) -> Fact:
    """The players who may be asked, each with the number to type."""
    seats = (Text("sept-familles.numbered", number=s + 1, who=Who(s)) for s in view.targets)
    return joined(", ", seats)


def label(move: str) -> Text:
    card, asked = parse(move)
    family = family_name(family_of(card), ".button")
    return Text("sept-familles.request", family=family, member=member_name(card), whom=Who(asked))


def prompt(view: View, draft: Draft) -> Prompt:
    targets, moves = view.targets, view.moves
    paths = {tuple(move.split()): move for move in moves}
    # The six cards of a family that is not held would not fit a row.
    fits = 1 < len(view.families) < ROWS and view.askable == view.families
    if fits and len(steps_taken(paths, draft)) < 2:
        return _missing_cards(view)

    def ask(taken: Draft) -> Text:
        if len(taken) == 2:
            return Text("sept-familles.ask_player", card=card_name(card_of(*taken)))
        alone = len(targets) == 1
        if not taken:
            return Text("sept-familles.ask_family", whom=Who(targets[0]), alone=alone)
        family = family_name(FAMILIES.index(taken[0]))
        return Text("sept-familles.ask_member", family=family, whom=Who(targets[0]), alone=alone)

    def name(steps: Draft) -> Words:
        if len(moves) == 1:
            return label(moves[0])
        if len(steps) == 3:
            return Text("sept-familles.player_button", number=steps[2], who=Who(int(steps[2]) - 1))
        if len(steps) == 2:
            return member_name(card_of(*steps), ".button")
        left = [move for move in moves if move.startswith(steps[0])]
        return (
            label(left[0]) if len(left) == 1 else family_name(FAMILIES.index(steps[0]), ".button")
        )

    return pick_in_steps(paths, draft, ask, name)


def _missing_cards(view: View) -> Prompt:
    """A row for each family held, like the shelves of the picture. It saves a tap."""
    first, *others = view.targets

    def button(card: Card) -> Choice:
        steps = tuple(spelt(card).split())
        label = joined(" ", (family_name(family_of(card), ".sign"), member_name(card)))
        if others:
            return Choice("/".join(steps), label, draft=steps)
        return Choice("/".join(steps), label, request_move(card, first))

    rows = (
        tuple(button(card) for card in cards_of(family) if card not in view.hand)
        for family in view.families
    )
    return Prompt(Text("sept-familles.ask_card", whom=Who(first), alone=not others), tuple(rows))


def _named(vocabulary: dict[str, str], words: list[str]) -> list[str]:
    return [name for name, others in vocabulary.items() if {name, *others.split()} & set(words)]
