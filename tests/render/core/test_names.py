"""Whatever a member calls themselves, the picture lets the others know who is who."""

import pytest

from games import CATALOG, Match
from render.core import canvas
from render.core.company import drawing
from render.core.fallback import Run, font_for
from render.core.lettering import legible, lettering, typeset, width
from render.core.painters import painted
from render.core.shortening import shortened, wrapped
from render.kit.portraits import initials

SCRIPTS = [
    *("小明同学", "さくら", "김민준", "محمد", "שרה", "สมชาย", "प्रिया", "অনন্যা", "முருகன்", "Оля"),
    *("🔥🐉", "👨‍👩‍👧🇫🇷", "ᎷᎪᎡ", "ꍏꌃꉓ"),
]


@pytest.mark.parametrize("face", ["plain", "bold", "serif"])
def test_each_script_is_drawn_in_letters_of_its_own(face):
    """Empty boxes would draw a name and its reverse alike."""
    for name in SCRIPTS:
        assert legible(name) == name
        forwards, backwards = (typeset(text, 26, face, "lm")[0] for text in (name, name[::-1]))
        assert forwards.getbbox(), name
        assert forwards.tobytes() != backwards.tobytes(), name


@pytest.mark.parametrize(
    ("typed", "drawn"),
    [
        ("꧁𝓛𝓾𝓷𝓪꧂", "Luna"),
        ("🅼🅰🆁🅸🅴", "MARIE"),
        ("Ｚｏｅ\u0301", "Zoé"),
        ("సీత", "sit"),
        ("Z\u0351\u036b\u0343o\u0334\u0362e", "Zoe"),
        ("ก" + "\u0e49" * 30, "ก\u0e49"),
        ("\u202eeve\x00\n Bob", "eve Bob"),
        ("\u3164\u200b\u2800", ""),
        (":-)", ":-)"),
    ],
)
def test_what_no_font_should_draw_is_spelt_out_or_dropped(typed, drawn):
    assert legible(typed) == drawn


def test_arabic_is_joined_and_read_leftwards():
    assert width("سسس", 26) < 2.5 * width("س", 26)
    line, left, top = typeset("سلام علي", 26, "bold", "ls")
    last, x, y = Run(font_for("ع"), "علي").mask(26)
    box = (x - left, y - top, x - left + last.width, y - top + last.height)
    assert line.crop(box).tobytes() == last.tobytes(), "the last word is at the left end"


@pytest.mark.parametrize("room", [60, 90, 130])
@pytest.mark.parametrize(
    "names",
    [
        ("Alexandre le Grand", "Alexandre le Petit", "Alexandre"),
        ("xX_DarkSasuke_1_Xx", "xX_DarkSasuke_2_Xx"),
        tuple(f"Player_number_{a}_of_team_{b}_here" for a in "12" for b in "12"),
        ("東京都立大学の山田太郎です", "東京都立大学の山田花子です"),
    ],
)
def test_names_that_are_cut_stay_apart_and_in_their_room(names, room):
    with drawing(names):
        for before in ("", "★ ") if room > 60 else ("",):
            short = [shortened(before + name, 26, "bold", room) for name in names]
            assert any("…" in each for each in short)
            assert len(set(short)) == len(names), short
            assert all(
                lettering(each, 26, "bold", "lm", room)[0].getbbox()[2] <= room + 6
                for each in short
            )


def test_a_name_with_no_rival_is_cut_at_its_end():
    with drawing(["Marie-Christine Dupont", "Bob"]):
        assert shortened("Marie-Christine Dupont", 26, "bold", 120) == "Marie-Christ…"


def test_a_name_wraps_at_a_space_or_a_syllable():
    assert wrapped("Guillaume", 22, 63) == ["Guil-", "laume"]
    assert wrapped("Jean Pierre", 22, 63) == ["Jean", "Pierre"]
    assert wrapped("Zoé", 22, 63) == ["Zoé"]


@pytest.mark.parametrize("game", ["yams", "osselets", "oie", "loto", "roulette", "rami", "puce"])
def test_nine_letters_fit_at_the_most_crowded_tables(game, monkeypatch):
    written = []
    monkeypatch.setattr(canvas, "lettering", lambda *a: written.append(a[0]) or lettering(*a))
    players = max(CATALOG[game].players)
    painted(Match(game, players, seed="0").view(0), "fr", ["Guillaume"] * players)
    assert sum(text.endswith("laume") for text in written) >= players


def test_initials_tell_the_seats_apart():
    names = ("Alice", "alain", "Albert", "★ 小明", "🔥", "")
    assert list(initials(names, range(7)).values()) == ["A", "Al", "3", "小", "🔥", "6", "7"]
