"""What a coach says, as lists of reasons that `check_reason` looks through."""

from dataclasses import replace

from games import Match
from games.catalog import coach_of
from games.coaching import Decision
from games.core import LANGUAGES, Chance, Speaker
from games.robots import Effort
from tests.support.playing import plain, play


def decided(match, move=None, priced=()):
    """The coach and the next seat's decision, with this move recommended, or else the best."""
    seat, coach = match.waiting[0], coach_of(match.game)
    view, priced = match.view(seat).view, frozenset(filter(None, (move, *priced)))
    values = coach.weigh(view, Effort(3, match.effort, priced), Chance(b"coach"))
    decision = Decision(view, seat, values, values.move)
    return coach, replace(decision, move=move) if move else decision


def advised(match):
    """The reason that goes with the advice."""
    return [match.advice_task(match.waiting[0])()[1]]


def said_of(match, move):
    """All the merits and faults of a move, whether or not it is the best."""
    coach, decision = decided(match, priced=[move])
    return [*coach.merits(decision, move), *coach.faults(decision, move)]


def reviewed(match, played, better=None):
    """What a review would say against a move."""
    coach, decision = decided(match, better, [played])
    return coach.why_not(decision, played)


def check_reason(key, *, given, withheld):
    """A kind of reason is among the first reasons and not the second. Returns it in English."""
    assert key not in [reason.key for reason in withheld]
    assert key in [reason.key for reason in given]
    reason = next(reason for reason in given if reason.key == key)
    return {language: plain(Speaker(language)(reason)) for language in LANGUAGES}["en"]


def searched(game, *moves, **options):
    """A board game after some moves, whose searches are short."""
    match = Match(game, options=options, seed="coach")
    match.effort, match.engine = 0.02, None
    play(match, *moves)
    return match


def weighed(match, *moves):
    """What is said of each of several moves."""
    return [said_of(match, move) for move in moves]
