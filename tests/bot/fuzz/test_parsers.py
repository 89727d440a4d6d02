"""Spoilt text for each reader of what people type: it gives a sound value, or a clear refusal.

Typed moves, positions and amounts are in `tests/games/conformance/test_fuzz.py`.
"""

from random import Random
from zoneinfo import available_timezones

import pytest

from bot.chat.messages.message import MOST_TEXT
from bot.chat.messages.wording import Wording
from bot.club.jetons.shop import read_name
from bot.core import limits
from bot.core.calendar import DAY, MINUTE
from bot.core.durations import read_duration
from bot.core.moments import MOST_DAYS, read_hours, read_moment
from bot.core.zones import read_zone
from bot.events.planning import read_programme
from bot.tables.lobby import codes
from bot.tables.lobby.settings import read_options
from games import CATALOG, Match, search
from games.core import LANGUAGES, Refusal
from tests.bot.fuzz.watch import LIVE_MARKUP, UNWORDED
from tests.support.mangling import mangled, spoilt

NOW = 1_806_000_000
ZONES = available_timezones()
TIMES = ("ce soir 20h30", "vendredi 26 mars à 9h", "26/3 8:30 pm", "dans 1h30", "<t:1806009000:F>")


def is_soon(found):
    return found is None or NOW < found <= NOW + MOST_DAYS * DAY


# For each reader: what it takes, and what must be true of all that it gives.
READERS = {
    "a time, in French": (lambda t: read_moment(t, NOW, "Europe/Paris", "fr"), TIMES, is_soon),
    "a time, in English": (lambda t: read_moment(t, NOW, "America/Toronto", "en"), TIMES, is_soon),
    "a duration": (
        read_duration,
        ("1h30", "vingt et un jours", "1 day, 2.5 hours", "une heure et demie", "pour toujours"),
        lambda seconds: seconds >= MINUTE,
    ),
    "quiet hours": (
        read_hours,
        ("23-7", "11pm to 7am", "de minuit à 8h"),
        lambda span: span is None or set(span) <= set(range(24)),
    ),
    "a zone": (read_zone, ("Paris", "Lyon, France", "America/New_York"), ZONES.__contains__),
    "a programme": (
        read_programme,
        ("yams, 421 et le loup et les agneaux", "1. coinche 2. dames"),
        lambda names: [search.look_up(each).name for each in names] == names,
    ),
    "a game": (search.find, ("échecs", "Connect 4", "421"), lambda game: game.id in CATALOG),
    "a code": (
        codes.read,
        ("/join code:7K3M-9QX2-AB4D", "7k3m 9qx2 ab4d"),
        lambda code: codes.read(codes.spelt(code)) == code,
    ),
    "a title": (
        read_name,
        ("Roi du bluff", "As 👩‍🚀"),
        lambda name: read_name(name) == name and len(name.encode()) <= 4 * limits.LONGEST_TITLE,
    ),
}


def is_refused(read, typed, is_sound):
    try:
        found = read(typed)
    except Refusal as refusal:
        for said in (Wording(language)(refusal.text) for language in LANGUAGES):
            assert 0 < len(said) <= MOST_TEXT, typed
            assert not LIVE_MARKUP.search(said), ascii(said)
            assert not UNWORDED.search(said), ascii(said)
        return True
    assert is_sound(found), (typed, found)
    return False


@pytest.mark.parametrize("name", READERS)
def test_spoilt_text(name, soak):
    (read, usual, is_sound), rng = READERS[name], Random(name)
    assert not any(is_refused(read, each, is_sound) for each in usual)
    words = " ".join(usual).split()
    typed = [spoilt(rng.choice(usual), rng) for _ in range(80 * soak)]
    typed += [mangled(rng.choice(usual), rng, [*words, " "]) for _ in range(80 * soak)]
    assert 0 < sum(is_refused(read, each, is_sound) for each in typed) < len(typed)


def test_the_options_of_every_game(soak):
    rng, refused = Random(0), []
    for game in CATALOG.values():

        def begin(typed, game=game):
            return Match(game, options=read_options(game, typed), seed="fuzz")

        for option in game.options * soak:
            value = rng.choice([*option.words, *map(str, option.numbers[-1:]), option.default])
            typed = f"{option.id}={rng.choice((value, spoilt(value, rng)))}"
            refused.append(is_refused(begin, typed, lambda match: match.text(None)))
    assert 0 < sum(refused) < len(refused)
