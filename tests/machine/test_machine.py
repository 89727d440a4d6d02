"""Members, an admin and a failing host, at random: nobody loses through no fault of their own."""

import logging
from collections import Counter

import pytest
from hypothesis import HealthCheck, Phase, seed, settings
from hypothesis.stateful import run_state_machine_as_test

from tests.machine.features import FullEvening
from tests.machine.machine import Evening
from tests.machine.planted import PLANTED
from tests.machine.referee import Broken
from tests.support.shortcuts import shortcuts, unthreaded

# Past ten, Hypothesis mostly makes variants of the same evenings, so a soak takes further seeds.
EVENINGS, STEPS, SEED = 8, 25, 1
MUST_REACH = {  # or the promises could hold for want of anything happening
    "stakes and buy-ins paid": 20,
    "ratings moved": 10,
    "changes of terms after a join": 3,
    "stale yeses turned back": 1,
    "rematches": 1,
    "pauses": 2,
    "erasures": 1,
    "staked games lost on time": 2,
    "turns unshown for longer than their clock": 2,
    "turns out of reach for longer than their clock": 2,
    "clocks run out after a hold": 1,
    "bets": 4,
    "risks taken under a cap": 8,
    "refusals by the cap on losses": 2,
    "refusals by the cap on gifts": 2,
    "refusals by a closed casino": 1,
    "refusals by the database": 2,
    "jumps of the clock": 2,
    "times out of reach: drop_gateway": 1,
    "times out of reach: restart": 1,
    "tables closed by the admin": 4,
    "tables shown after faults": 8,
}

FULL_EVENINGS = 4
FEATURES = {  # by the rule that leads there, what a run must reach
    "tournament": ["events: tournaments over", "events: prizes paid"],
    "game_night": ["events: game nights over"],
    "miss_check_in": ["events: check-ins missed", "events: fees of no-shows returned"],
    "duplicate": ["duplicates: standings kept back", "duplicates: sealed deals pried at"],
    "play_duplicate": ["duplicates: deals finished", "duplicates: results posted"],
    "invite": ["guests: seated", "guests: games finished"],
    "plan": ["lines: saved", "lines: moves played", "lines: left"],
    "learn": ["lessons: pages turned", "lessons: resumed"],
    "ban": ["bans: made", "bans: refusals", "bans: lifted", "features' writes that failed"],
    "buy": ["shop: titles bought", "shop: stale prices turned back", "shop: titles paid back"],
    "find": ["find: blocks", "find: matches"],
}


class Errors(logging.Handler):
    def __init__(self):
        super().__init__(logging.ERROR)
        self.lines = []

    def emit(self, record):
        self.lines.append(self.format(record))


@pytest.fixture
def run(new_database):
    errors, reached = Errors(), Counter()

    def run(machine, steps, number=SEED, evenings=EVENINGS):
        chosen = settings(
            max_examples=evenings,
            stateful_step_count=steps,
            phases=[Phase.generate],
            derandomize=True,
            database=None,
            deadline=None,
            report_multiple_bugs=False,
            suppress_health_check=list(HealthCheck),
        )
        evening = seed(number)(lambda: machine(new_database, reached, errors.lines))
        run_state_machine_as_test(evening, settings=chosen)
        return reached

    logging.root.addHandler(errors)
    with shortcuts(), unthreaded():
        yield run
    logging.root.removeHandler(errors)


@pytest.mark.long
def test_the_promises_hold_whatever_fails(run, request):
    # So few evenings can miss a whole kind of fault: the plainest case of each comes first.
    for rule in ("change_terms", "discord_fails", "bet", "go_away", "database_fails"):
        run(Evening.keeping(rule), 2, evenings=1)
    for number in range(request.config.getoption("--soak")):
        reached = run(Evening, STEPS, SEED + number)
    assert missed(reached, MUST_REACH) == {}


@pytest.mark.long
def test_the_promises_hold_with_every_feature_in_play(run, request):
    for rule in FEATURES:
        run(FullEvening.keeping(rule), 2, evenings=1)
    for number in range(request.config.getoption("--soak")):
        reached = run(FullEvening, STEPS, SEED + number, FULL_EVENINGS)
    assert missed(reached, {name: 1 for names in FEATURES.values() for name in names}) == {}


def missed(reached, least):
    print(*(f"{count:6} {name}" for name, count in sorted(reached.items())), sep="\n")
    return {name: reached[name] for name in least if reached[name] < least[name]}


@pytest.mark.long
@pytest.mark.parametrize("promise", PLANTED)
def test_a_planted_fault_is_caught(run, monkeypatch, promise):
    rule, patches = PLANTED[promise]  # with the other rules, catching it takes many times longer
    for patch in patches:
        monkeypatch.setattr(*patch)
    with pytest.raises(Broken) as caught:
        run(FullEvening.keeping(rule), 2, evenings=1)
    assert caught.value.promise == promise
