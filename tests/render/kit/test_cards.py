from itertools import pairwise

import pytest
from PIL import ImageChops, ImageStat

from games.cards.sept_familles.pack import FAMILIES
from games.kit.cards.pack import JOKER, PACK_52
from render.cards.sept_familles.faces import portraits, stored_portraits
from render.core.canvas import Canvas
from render.kit.cards.faces import face, french, index_width
from render.kit.cards.parts import MINI_CARD, fan
from render.kit.cards.trick_table import HAND
from render.kit.surfaces import table


def test_every_card_has_its_own_index_and_only_the_courts_change_language():
    def corners(language):
        return {
            card: face(card, MINI_CARD, language).crop((0, 0, index_width(MINI_CARD), 50)).tobytes()
            for card in (*PACK_52, JOKER)
        }

    in_french, in_english = corners("fr"), corners("en")
    assert len(set(in_french.values())) == 53
    assert {card[0] for card in PACK_52 if in_french[card] != in_english[card]} == set("VDR")


@pytest.mark.parametrize("count", [2, 13, 17, 18, 26, 52])
def test_a_fan_of_any_size_stays_in_its_box_with_every_index_in_sight(count):
    centres = fan(Canvas(table()), french("fr"), ["7♦"] * count, HAND)
    left, top, right, bottom = HAND
    assert len(centres) == count
    assert all(left < x < right and top < y < bottom for x, y in centres)
    steps = [after[0] - before[0] for before, after in pairwise(centres) if after[1] == before[1]]
    assert min(steps) >= index_width(MINI_CARD)


def test_the_stored_portraits_of_the_sept_familles_are_those_that_the_code_draws():
    for family in range(len(FAMILIES)):
        strips = (strip(family).convert("RGBA") for strip in (portraits, stored_portraits))
        assert max(ImageStat.Stat(ImageChops.difference(*strips)).mean) < 0.1, "tools/card_art.py"
