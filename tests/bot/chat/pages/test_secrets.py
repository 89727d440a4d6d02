"""What the chat makes of a game tells no more than the game's own view does."""

from random import Random

import pytest

from bot.chat.pages.table.board import board, panel
from bot.chat.pages.table.notices import notice
from bot.tables.snapshot import TableSnapshot
from data.models.settings import Member
from data.models.tables import Notice, NoticeKind, Player, Status
from games import CATALOG, Match
from games.core import Chance
from games.kit.cards.pack import cards
from tests.games.conformance.playouts import random_step
from tests.support.chance import Scripted
from tests.support.hall import at_a_table
from tests.support.playing import play, with_state


def table_of(match):
    called = Notice(NoticeKind.TURN, 1)
    players = [Player(10 + seat, f"P{seat}", "fr", notice=called) for seat in range(match.players)]
    table = at_a_table(match, players).table
    table.status = Status.PLAYING
    return table


def shown_to(seat, snapshot):
    messages = [board(snapshot), notice(snapshot, 0, "fr", 3, by_dm=False)] if seat is None else []
    if seat is not None:
        messages += (panel(snapshot, Member(10 + seat, text_mode=on), "en") for on in (False, True))
        messages.append(notice(snapshot, seat, "en", 3, by_dm=True))
    return [message.digest for message in messages]


@pytest.mark.parametrize(
    "game", [game for game in CATALOG.values() if game.secrets], ids=lambda g: g.id
)
def test_no_message_changes_when_what_its_reader_cannot_see_is_dealt_anew(game):
    players = min(max(game.usual_players, 2), max(game.players))
    options = {"banque": "tournante"} if game.family == "casino" else {}
    match, rng, varied = Match(game, players, options, "secrets"), Random(1), False
    for step in range(24):
        if match.outcome:
            break
        seat = (None, step % players)[step % 2]
        state = game.imagine(game.view(match.state, seat), Chance(bytes([step])))
        varied |= state != match.state
        real, twin = (
            TableSnapshot(table_of(match), each) for each in (match, with_state(match, state))
        )
        assert shown_to(seat, real) == shown_to(seat, twin)
        random_step(match, rng)
    assert varied


def test_no_message_counts_the_lays_that_a_rami_player_tries_in_private():
    # Seat 1 goes out at once. That deal's count is still on the panels when seat 2 comes to lay.
    pack = cards("♦A234567 ♠A234567")
    match = Match("rami", 5, chance=Scripted(numbers=[0], packs=[pack, pack]))
    play(match, "jette 7♦", "pioche", "pose ♠A234567")
    play(match, match.legal(1)[-2], "jette 7♦", "pioche")

    def shown():
        return [
            shown_to(reader, TableSnapshot(table_of(match), match)) for reader in (None, 0, 1, 3, 4)
        ]

    before = shown()
    for secret in ("pose ♠A23", "pose ♠456", "annule"):
        match.play(2, secret)
        assert shown() == before
