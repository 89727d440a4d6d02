"""In a duplicate, two ways of playing a deal meet the same chance and the same robots."""

import json
import os
import random
import re
import subprocess
import sys
from collections import Counter, defaultdict
from itertools import count, pairwise

import pytest

from games import CATALOG, Match
from games.core import LANGUAGES, Chance, DuplicateForm, Outcome, Speaker, Text

OFFERED = [game for game in CATALOG.values() if game.duplicate]
# How far a wink flies is drawn from a range that the player chooses, so no two flicks compare.
LEFT_OUT = {"puce"}


class Noted(Chance):
    def __init__(self, key):
        super().__init__(key)
        self.drawn = []

    def numbers(self, label, bounds):
        self.drawn.append((label, super().numbers(label, bounds)))
        return self.drawn[-1][1]


# What chance gave to whom. Each reads the states of one game, and yields (when, what).


def _hands_of_dice(states, _):
    for state in states:
        for seat, hand in state.round.by_seat.items():
            if hand.throws == 1:
                yield (seat, state.round.number), hand.dice


def _grids(states, _):
    for player in (state.players[0] for state in states):
        if player.throws and not player.kept:
            yield (len(player.grid.filled), player.throws), player.dice


def _cups(states, _):
    for state in states:
        for seat, hand in enumerate(state.hands):
            if hand.throws == 1 and not state.over:
                yield (seat, state.manche, state.coup), hand.dice


def _chains(states, _):
    for state in states:
        if state.hand.throws == 1:
            yield (state.turn, state.turns, len(state.chains[state.turn])), state.hand.dice


def _throws(states, _):
    numbers = defaultdict(count)
    for state in {state.throws: state for state in states if state.dice}.values():
        yield (state.turn, next(numbers[state.turn])), state.dice


def _rides(states, _):
    numbers = defaultdict(count)
    for before, after in pairwise(states):
        if after.throws > before.throws:
            yield (before.turn, next(numbers[before.turn])), after.last_dice[before.turn]


def _first_throws(states, _):
    """Of each turn: a matador may earn more."""
    thrown = {state.turns: state for state in reversed(states) if state.dice}
    return (((state.turn, turn), state.dice) for turn, state in thrown.items())


def _tosses(states, drawn):
    tosses = (numbers for label, numbers in drawn if label.startswith("toss/"))
    return (((s.turns, s.tosses), numbers[0]) for s, numbers in zip(states, tosses, strict=False))


def _draws(states, _):
    for state in states:
        if state.private.drawn:
            yield (state.deal.turn, state.deal.turns), state.private.drawn


def _packets(states, _):
    """For as long as a seat's own part of the first stock lasts."""
    drawn = defaultdict(count)
    for before, after in pairwise(states):
        if len(after.table.pile) < len(before.table.pile):
            return
        for seat, packet in enumerate(before.stock):
            if len(after.hands[seat]) > len(before.hands[seat]) and after.stock[seat]:
                taken = Counter(after.hands[seat]) - Counter(before.hands[seat])
                for card in sorted(taken.elements(), key=packet.index):
                    yield (seat, next(drawn[seat])), card


MET = {"421": _hands_of_dice, "zanzi": _hands_of_dice, "yams": _grids, "bidou": _cups}
MET |= {"mille": _chains, "dada": _rides, "trictrac": _throws, "osselets": _tosses}
MET |= {"jacquet": _first_throws, "matador": _first_throws, "rami": _draws}
MET |= {"backgammon": _throws}
MET |= {"huit-americain": _packets}
# Which plain card of a rank is laid changes nothing. A fleet shuffled anew, and whether a sign is
# spotted, are drawn by seat, for whoever asks or signs.
HARMLESS = {"nain-jaune": "card/", "bataille-navale": "fleet/", "aluette": "spot/"}


def deal(game, seed, **more):
    form = game.duplicate
    options = {**form.options, **more.pop("options", {})}
    return Match(game, 1 if form.alone else None, options, seed, by_hand=True, **more)


def met(game, seed, way, **more):
    """The chance met and the moves made, when every seat plays at random in that way."""
    chance, whim = Noted(seed.encode()), random.Random(way)
    match = deal(game, seed, chance=chance, **more)
    states, at_the_start = [match.state], len(chance.drawn)
    while match.waiting and len(states) < 120:
        seat = match.waiting[0]
        match.play(seat, whim.choice(match.legal(seat)))
        states.append(match.state)
    if game.id in MET:
        return dict(MET[game.id](states, chance.drawn)), match.record()["moves"]
    harmless = HARMLESS.get(game.id, ())
    later = [label for label, _ in chance.drawn[at_the_start:] if not label.startswith(harmless)]
    assert not later, "this game draws as it goes: add it to MET"
    return dict(chance.drawn[:at_the_start]), match.record()["moves"]


def differences(game, seeds="ab", **more):
    found = []
    for seed in seeds:
        (one, moves), (other, other_moves) = (met(game, seed, way, **more) for way in (1, 2))
        assert moves != other_moves
        assert one.keys() & other.keys()
        found += [when for when in one.keys() & other.keys() if one[when] != other[when]]
    return found


def test_every_game_with_both_chance_and_decisions_is_offered_and_so_are_the_puzzles():
    suited = {
        game.id
        for game in CATALOG.values()
        if game.family == "solo" or (game.nature == "mixed" and game.family != "casino")
    }
    assert {game.id for game in OFFERED} == suited - LEFT_OUT


@pytest.mark.parametrize("game", OFFERED, ids=lambda game: game.id)
def test_two_ways_of_playing_meet_the_same_chance(game):
    assert differences(game) == []


@pytest.mark.parametrize(
    ("game", "revision", "options"),
    [("matador", 1, {"matador": "choix"}), ("trictrac", 1, {"trous": "12"})],
)
def test_they_did_not_at_an_earlier_revision(game, revision, options):
    assert differences(CATALOG[game], "abc", options=options, revision=revision)
    assert not differences(CATALOG[game], "abc", options=options)


def test_at_rami_they_do_to_the_last_card_of_the_stock_because_cards_are_burnt():
    rami = CATALOG["rami"]
    assert differences(rami, "abc", options={"brule": "non"})
    assert not differences(rami, "abcdefgh")
    match = deal(rami, "a")
    dealt = len(match.state.deal.stock)
    while match.waiting:
        seat = match.waiting[0]
        legal = [move for move in match.legal(seat) if not move.startswith(("pose", "ajoute"))]
        match.play(seat, "prend" if "prend" in legal else legal[0])
        if match.waiting:
            imagined = rami.imagine(match.view(seat).view, Chance(b"any"))
            assert len(imagined.deal.stock) == len(match.state.deal.stock)
    assert match.state.deal.turns == 1 + dealt


@pytest.mark.parametrize("game", ["ecarte", "piquet", "piquet-voleur"])
def test_a_single_deal_is_played_to_its_last_card_and_no_further(game):
    for seed in "abcdefgh":
        match = deal(CATALOG[game], seed)
        while match.waiting:
            match.play(match.waiting[0], match.robot_move(match.waiting[0], 1))
        assert match.state.deal.number == 1
        assert not any(match.state.deal.hands)


@pytest.mark.parametrize("game", [g for g in OFFERED if g.family == "cards"], ids=lambda g: g.id)
def test_no_deal_calls_itself_the_first(game):
    match, lettered = deal(game, "a"), []
    while match.waiting:
        lettered += match.describe(0) if not lettered else ()
        match.play(match.waiting[0], match.robot_move(match.waiting[0], 1))
    lettered += [*match.describe(0), *(event.text for event in match.log.heard(0))]
    for language in LANGUAGES:
        told = " ".join(map(Speaker(language), lettered))
        assert not re.findall(r"(?i)(?:donne|deal) 1\b.{0,30}", told)


@pytest.mark.parametrize(
    ("form", "side", "score", "merit"),
    [
        (DuplicateForm(1), [0, 2], -4, -4),
        (DuplicateForm(1), [0], -6, -6),
        (DuplicateForm(1, low=True), [0], 2, 2),
        (DuplicateForm(1, counts="score", low=True), [0], 3, -3),
        (DuplicateForm(1, counts="jetons"), [0], -1, -1),
    ],
)
def test_what_a_deal_is_worth(form, side, score, merit):
    outcome = Outcome((4, 2, 1, 3), (3, 7, 9, 5), Text("core.over"), jetons=(-1, 0, 1, 0))
    assert (form.score(outcome, side), form.merit(score)) == (score, merit)


ROBOTS_PLAY = """
import json
from games import CATALOG, Match
Match.effort, played = 0.02, {}
for game in (game for game in CATALOG.values() if game.duplicate and not game.duplicate.alone):
    match = Match(game, None, game.duplicate.options, "seed")
    while match.waiting and len(match.lines) < 25:
        match.play(match.waiting[0], match.robot_move(match.waiting[0], 2))
    played[game.id] = match.record()["moves"]
print(json.dumps(played))
"""


@pytest.mark.long
def test_robots_play_alike_in_processes_that_order_their_sets_differently():
    run = [sys.executable, "-c", ROBOTS_PLAY]
    one, other = (
        json.loads(subprocess.check_output(run, env={**os.environ, "PYTHONHASHSEED": seed}))
        for seed in "12"
    )
    assert len(one) > 20
    assert one == other
