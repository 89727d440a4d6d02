"""No reader's own move, nothing that touches them and no end of a deal is cut from a message.

What must be told is worked out from the states, and never from what an event says it concerns.
"""

import re
from dataclasses import fields, is_dataclass
from itertools import pairwise
from random import Random

import pytest

from bot.chat.messages.message import MOST_TEXT, cut, length
from bot.chat.messages.wording import Wording
from bot.chat.pages.table import board as pages
from bot.chat.pages.table import narration
from data.models.settings import Member
from data.models.tables import Player
from games import CATALOG, Match
from games.core import Event
from games.core.record import Kind
from tests.games.conformance.playouts import quick_format
from tests.support.hall import at_a_table

NAMES = [f"Joueur{letter}" + "w" * (25 * (letter in "BEH")) for letter in "ABCDEFGHIJKL"]
SHORT_NAMES = [cut(name, narration.SHORT_NAME) for name in NAMES]
# The fields of a state that hold something for each seat, and those that count the deals.
BELONGINGS = {"hands", "piles", "pions", "horses", "held", "won", "stacks", "totals", "accounts"}
BELONGINGS |= {"players", "scores", "grids", "pigs"}
DEALS = {"number", "deal", "manche", "coup"}
# What a `sum_up` may join into a line of its own making, which must then be told.
JOINED = re.compile(
    r"tricks\.plays|dice\.(throws|keeps|stops)|mille\.|cochon\.|carres\.closes|bank\.bets"
)
# What says nothing that the rest of the message does not.
NEEDLESS = {"bank.confirms", "bank.bets_are_in", "bataille.standing"}
# At 421, everyone's dice are told before each draw from the pot, which is one player's.
PRENANTE = {f"421.{key}" for key in ("throws", "takes", "nenette")}
PRENANTE |= {f"421.rampot_{key}" for key in ("all", "best", "worst")}


@pytest.mark.parametrize("game", CATALOG.values(), ids=CATALOG)
def test_what_concerns_a_reader_is_never_cut(game, request):
    soak = request.config.getoption("--soak")
    checked = 0
    for players in game.players:
        for number in range(soak):
            options = {} if (players + number) % 2 else quick_format(game)
            checked += check_game(game, players, options, f"{players}/{number}", 3 * soak)
    assert checked


@pytest.mark.parametrize(
    ("game", "players", "key"),
    [
        ("sept-familles", 7, "sept-familles.given"),  # a card is taken from the reader
        ("sept-familles", 7, "sept-familles.refused"),  # their own request
        ("rami", 5, "rami.counts"),
        ("nain-jaune", 5, "nain-jaune.pays"),
        ("vieux-garcon", 8, "vieux-garcon.draws_a_pair"),
    ],
)
def test_a_planted_cut_is_caught(game, players, key, monkeypatch):
    def cutting(snapshot, seat, readers):
        events, *kept = news(snapshot, seat, readers)
        spared = {place for place, event in enumerate(events) if event.key != key}
        return narration._News(events, *(places & spared for places in kept))

    news = narration._news
    monkeypatch.setattr(narration, "_news", cutting)
    with pytest.raises(AssertionError, match=f"{key} is cut"):
        check_game(CATALOG[game], players, {}, "planted", 8)


def test_a_game_that_sums_a_move_away_is_caught(monkeypatch):
    game = CATALOG["ane"]
    monkeypatch.setattr(game, "sum_up", lambda events: [Event("ane.dealt"), *events[-3:]])
    with pytest.raises(AssertionError, match="is cut"):
        check_game(game, 5, {}, "planted", 8)


def check_game(game, players, options, seed, samples):
    """The longest waits between a reader's moves, and some in which a deal ended."""
    steps = played(
        Match(game, players, options, seed, by_hand=players % 3 > 0),
        Random(seed),
        40 + 20 * samples,
    )
    lines = steps[-1].lines
    ends = {n for n, pair in enumerate(pairwise(steps)) if deal_ended(*pair)}
    ordinary = {event.key for n, line in enumerate(lines) if n not in ends for event in line.events}
    ordinary |= {*PRENANTE, "bank.cashes_out", "bank.will_leave"}
    ordinary -= {"bank.throws"}  # at craps it may go on with a coup, or begin its end
    waits, chose = [], {}
    for number, line in enumerate([*lines, None]):
        if line is None or line.entry.kind is Kind.MOVE:
            for reader in [line.entry.seat] if line else range(players):
                waits.append((reader, chose.get(reader, -1), number))
            if line and line.events:
                chose[line.entry.seat] = number
    waits.sort(key=lambda wait: -sum(len(line.events) for line in lines[max(wait[1], 0) : wait[2]]))
    with_an_end = [wait for wait in waits if ends.intersection(range(*wait[1:]))]
    checked = 0
    for reader, start, end in dict.fromkeys([*waits[:samples], *with_an_end[: samples - 1]]):
        dealt = [event for event in steps[0].log.opening[:1] if game.secrets]
        owed, counts = dealt if start < 0 else [*lines[start].events[:1]], []
        for n in range(max(start, 0), end):
            owed += touching(reader, steps[n], steps[n + 1])
            if reader not in getattr(steps[n].state, "left_after", ()):  # out of a game of 421
                # A line begins with its move, but a throw at the casino with the end of the coup.
                told = lines[n].events[getattr(steps[n].state, "to_throw", None) is not True :]
                counts.append([e for e in told if n in ends and e.key not in ordinary])
        checked += check_messages(steps[end], reader, owed, list(filter(None, counts)), start)
    return checked


def played(match, rng, most):
    """A copy after each line of the record, with forced moves made as a table makes them."""
    steps = [match.copy()]
    while not match.outcome and (len(steps) < most or match._runner.next_forced({})):
        if forced := match._runner.next_forced({}):
            match._runner.enter(forced)
        else:
            seat = rng.choice(match.waiting)
            legal = match.legal(seat)
            done = match.window and "confirme" in legal and rng.random() < 0.5
            match.play(seat, "confirme" if done else rng.choice(legal))
        steps.append(match.copy())
    return steps


def parts(state, names):
    for field in fields(state) if is_dataclass(state) else ():
        value = getattr(state, field.name)
        if is_dataclass(value):
            if field.name in ("table", "deal", "track") or (
                field.name == "round" and names is DEALS
            ):
                yield from parts(value, names)
        elif field.name in names:
            yield value


def deal_ended(before, after):
    return list(parts(before.state, DEALS)) != list(parts(after.state, DEALS))


def touching(reader, before, after):
    """If a line changed what the reader has: its events that name them, or else its last."""

    def belongings(match):
        heaps = (each for each in parts(match.state, BELONGINGS) if isinstance(each, tuple))
        own = (heap[reader] for heap in heaps if len(heap) == match.players)
        return [getattr(each, "stack", each) for each in own]

    if belongings(before) == belongings(after):
        return []
    events = [event for event in after.lines[-1].events if event.reaches(reader)]
    named = [event for event in events if event.to or f"Who(seat={reader})" in repr(subject(event))]
    return named or events[-1:]


def subject(event):
    if event.key == "421.throws":
        return []
    return [fact for name, fact in event.text.facts if event.key not in PRENANTE or name != "hands"]


def check_messages(match, reader, owed, counts, start):
    """Their panel; and the board, at a table of robots and at a table of members."""
    checked = 0
    for alone in (True, False):
        players = [
            Player(100 + seat, NAMES[seat], "fr")
            if seat == reader or not alone
            else Player(None, NAMES[seat], "fr", level=1)
            for seat in range(match.players)
        ]
        snapshot = at_a_table(match, players)
        shown = {reader: pages.panel(snapshot, Member(100 + reader), "fr")} if alone else {}
        # A shared board goes on to a new round of bets, or to its next mover, without the reader.
        if alone or (match.waiting == (reader,) and not match.window):
            shown[None] = pages.board(snapshot)
        for seat, message in shown.items():
            # Where several deals have filled the message, each keeps a line, and the reader's own.
            full = length(message.text) > MOST_TEXT * 3 // 4
            ended = (event for count in counts for event in (count[:1] if full else count))
            heard = [event for event in (*owed, *ended) if event.reaches(seat)]
            check_message(message, match, reader, heard, match.log.heard(seat, start))
            checked += len(heard)
    return checked


def check_message(message, match, reader, owed, heard):
    assert length(message.text) <= MOST_TEXT
    note = re.search(r"(?m)^-# .*En texte\.$", message.text)
    assert note or "\n> […] " not in message.text
    if note and "vous concerne" in note[0]:
        # As when one tap plays a whole game: no message could hold it, and this one says so.
        told = (Wording("fr", SHORT_NAMES)(event.text) for event in match.game.recap(heard))
        assert sum(length(line) + 5 for line in told) > MOST_TEXT * 2 // 3, message.text
        owed = [event for event in owed[:1] if match.log.unread(reader) >= 0]
    wordings = [Wording("fr", names, match.facing(reader)) for names in (NAMES, SHORT_NAMES)]

    def is_told(event):
        return any(say(event.text).replace("\n", "\n> ") in message.text for say in wordings)

    made = [event for event in match.game.recap(heard) if event not in heard]
    joined = [event for event in made if f"Who(seat={reader})" in repr(event.text)]
    for event in owed:
        told = event.key in NEEDLESS or is_told(event)
        told = told or (JOINED.match(event.key) and joined and all(map(is_told, joined)))
        if event.key.startswith("bank.") and not told:
            # A secret slip is in its prompt, and a banker's whole turn in lines of the game's own.
            turns = [each for each in made if each.key.startswith("passe-monegasque.")]
            in_prompt = event.to and reader in match.waiting and "isez " in message.text
            told = in_prompt or (turns and all(map(is_told, turns)))
        assert told, f"{event.key} is cut for {reader} of {match.players}:\n{message.text}"
