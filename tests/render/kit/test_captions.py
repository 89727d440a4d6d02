"""What a picture must say in words, lest it be misread."""

import pytest

from games import CATALOG, Match
from render.core import canvas
from render.core.painters import painted


@pytest.fixture
def words_on(monkeypatch):
    def read(match, seat):
        written, lettering = [], canvas.lettering
        with monkeypatch.context() as patch:
            patch.setattr(canvas, "lettering", lambda *a: written.append(a[0]) or lettering(*a))
            painted(match.view(seat), "fr", ())
        return written

    return read


def test_cards_face_up_in_the_other_hand_have_a_caption(words_on):
    match = Match("piquet", seed="0")
    assert "déjà vues" not in words_on(match, 0)
    while not match.state.deal.shown:
        match.play(match.waiting[0], match.robot_move(match.waiting[0], 1))
    assert "déjà vues" in words_on(match, 0)


def test_so_has_the_trump_that_the_dealer_turned_up(words_on):
    match = Match("whist", seed="0")
    dealer = match.state.deal.dealer
    assert "déjà vue" in words_on(match, (dealer + 1) % 4)
    assert "déjà vue" not in words_on(match, dealer)


def test_the_solitaire_counts_jumps_to_come(words_on):
    written = words_on(Match("solitaire", options=CATALOG["solitaire"].duplicate.options), 0)
    start = written.index("12")
    assert written[start : start + 3] == ["12", "sauts", "à faire"]
