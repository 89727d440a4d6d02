import pytest

from games import IllegalMove
from games.core import LANGUAGES, Speaker
from games.kit.jetons.amounts import read_amount

UNDERSTOOD = {
    1: ["1", "+1", " 01 ", "1 jeton", "1.0"],
    35: ["moitié", "la moitié", "Half", "trente-cinq", "thirty five", "« 35 »", "35 !"],
    71: ["soixante et onze", "seventy-one"],
    80: ["quatre-vingts"],
    97: ["quatre vingt dix-sept jetons"],
    200: ["deux cents", "two hundred"],
    70: ["tout", "ALL", "all-in", "Tapis"],
    1000: ["1000", "1 000", "1\u202f000", "1.000", "1,000", "1'000", "1k", "1 K", "１０００"],
    1500: ["1.5k", "1,5k", "1.50k"],
    2_000_000: ["2m", "2 000 000", "2,000,000", "2 000k"],
    10**15 - 1: ["9" * 15],
}
REFUSED = {
    "at_least_one": ["-5", "−5", "- 5", "0", "0k", "0,000", "-0"],
    "not_whole": ["2.5", "2,5", ".5", "0.500", "1.0001k"],
    "ambiguous_number": ["1.500k", "10 20", "1.000,000", "1.000,50", "1..5"],
    "too_large": ["9" * 16, "9" * 400, "9" * 5000, "9999999999m"],
    "unreadable": ["", "1e9", "NaN", "inf", "-5x", "0x10", "1_000", "10²", "½", "٣", "5€", "50%"],
}


@pytest.mark.parametrize("amount", UNDERSTOOD)
def test_amounts_are_read_as_people_type_them(amount):
    assert {read_amount(typed, everything=70) for typed in UNDERSTOOD[amount]} == {amount}


def cause(typed, everything=None):
    with pytest.raises(IllegalMove) as refused:
        read_amount(typed, everything)
    assert all(len(Speaker(language)(refused.value.text)) < 200 for language in LANGUAGES)
    return refused.value.key.partition(".")[2]


@pytest.mark.parametrize("expected", REFUSED)
def test_anything_else_is_refused_with_its_cause(expected):
    assert {typed: cause(typed) for typed in REFUSED[expected]} == dict.fromkeys(
        REFUSED[expected], expected
    )


def test_everything_needs_something_to_stand_for():
    assert cause("tout", everything=0) == "nothing_left"
    assert cause("moitié", everything=1) == "no_half"
    assert cause("tout") == "unreadable"
