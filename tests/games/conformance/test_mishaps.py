"""Every message can be made, in every game, whatever befalls a table between its moves."""

import logging
from random import Random

import pytest

from bot.chat.pages.table import board as pages
from bot.chat.pages.table import notices
from bot.club.study.replays import Replay
from data.models.settings import Member
from data.models.tables import Notice, NoticeKind, Player
from games import CATALOG, Match
from games.core import LANGUAGES, Speaker
from render.core.painters import painted
from tests.games.conformance.limits import check_fits
from tests.games.conformance.mishaps import some, troubled
from tests.games.conformance.playouts import NAMES, readers
from tests.support.hall import at_a_table

SPEAKERS = [Speaker(language, NAMES) for language in LANGUAGES]


@pytest.mark.parametrize("game", CATALOG.values(), ids=CATALOG)
@pytest.mark.long
def test_a_table_can_be_shown_after_any_mishap(game, request, caplog):
    soak, rng = request.config.getoption("--soak"), Random(game.id)
    games = list(troubled(game, soak))
    for steps in games:
        # A mishap stays in the news for some moves, and is folded with them only later.
        for match, _ in steps:
            check_news(match, rng.choice(readers(match)))
        check_no_mishap_is_folded_away(steps[-1][0])
    after = [match for steps in games for match, befell in steps if befell]
    later = [match for steps in games for match, _ in steps]
    for number, match in enumerate([*some(rng, after, 3 * soak), *some(rng, later, soak)]):
        check_texts(match)
        check_pages(match, LANGUAGES[number % 2], rng)
        painted(match.view(rng.choice(readers(match))), LANGUAGES[number % 2], NAMES)
    for steps in some(rng, games, soak):
        end, _ = steps[-1]
        check_texts(end)
        check_pages(end, rng.choice(LANGUAGES), rng)
        painted(end.view(None), rng.choice(LANGUAGES), NAMES)
        check_replay(end, rng.choice(readers(end)))
    # The pages fall back on a plain board when they fail, and only log it.
    assert [record for record in caplog.records if record.levelno >= logging.ERROR] == []


def check_said(texts):
    # One sentence of each shape is enough, and much quicker than all.
    for text in {text.key: text for text in texts}.values():
        assert all(say(text) for say in SPEAKERS)


def check_news(match, seat):
    check_said(event.text for event in match.news(seat))


def check_no_mishap_is_folded_away(end):
    def mishaps(events):
        return [event for event in events if event.key.startswith("core.")]

    public = [event for line in end.lines for event in line.events if event.reaches(None)]
    assert mishaps(end.game.recap(public)) == mishaps(public)


def check_texts(match):
    for seat in readers(match):
        check_news(match, seat)
        check_said([*match.game.status(match.view(seat).view), *match.describe(seat)])
        if prompt := match.prompt(seat):
            for say in SPEAKERS:
                check_fits(prompt, say)


def check_pages(match, language, rng):
    snapshot = seated(match, language)
    assert pages.board(snapshot).text
    for seat in some(rng, range(match.players), 3):
        member = Member(snapshot.humans[seat], text_mode=rng.random() < 0.5)
        assert pages.panel(snapshot, member, language).text
        kinds = ["over"] if match.outcome else ["turn", "away", "asked"]
        snapshot.table.players[seat].notice = Notice(NoticeKind(rng.choice(kinds)), 1)
        for by_dm in (False, True):
            assert notices.notice(snapshot, seat, language, 1, by_dm=by_dm).text


def check_replay(end, seat):
    assert Match.replay(end.record()).outcome == end.outcome
    replay = Replay(seated(end, "fr"), seat)
    heard = end.log.heard(seat)
    assert [heard[n] for step in range(replay.last + 1) for n in replay.events(step)] == heard
    check_said(event.in_full or event.text for event in heard)


def seated(match, language):
    """The match at a slow table of members, whose notices tell the news."""
    names = (NAMES[seat % len(NAMES)] for seat in range(match.players))
    players = [Player(100 + seat, name, language) for seat, name in enumerate(names)]
    return at_a_table(match, players, language)
