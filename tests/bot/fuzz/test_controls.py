"""Every command and control, misused at random: each gets a clear refusal, or a lawful act.

`-s` prints what a run reached. `--soak 10` runs ten seeds, three rounds each, with the pictures.
One of them first tries every verb at every table.
"""

import secrets
from random import Random

import pytest

from bot.chat.interactions.admission import Admission
from bot.chat.interactions.router import VERBS
from bot.chat.pages.table import board
from bot.club.jetons import shop
from tests.bot.fuzz.monkey import Monkey
from tests.bot.fuzz.scene import Scene
from tests.bot.fuzz.watch import Watch
from tests.support.shortcuts import unthreaded
from tests.support.wire import Wire

BETWEEN_ROUNDS = 15  # seconds: the victims' clocks must not run out


def pytest_generate_tests(metafunc):
    metafunc.parametrize("seed", range(metafunc.config.getoption("--soak")))


@pytest.mark.long
@pytest.mark.offers_lessons
@pytest.mark.plants_errors  # not so, but `Watch` names the interaction behind each
async def test_no_interaction_does_harm(database_url, seed, caplog, monkeypatch):
    unseeded = Random(seed)
    monkeypatch.setattr(secrets, "choice", unseeded.choice)
    monkeypatch.setattr(shop, "token_hex", lambda size: unseeded.randbytes(size).hex())
    if not seed:
        monkeypatch.setattr(board, "painted", lambda *_: b"picture")
    with unthreaded():
        async with Wire.running(database_url, lambda w: w.discord.let_users_install()) as wire:
            wire.bot.admission = Admission(per_second=10**6)
            scene = Scene(wire)
            watch = Watch(scene, caplog)
            monkey = Monkey(scene, Random(seed), watch.check)
            wire.discord.on_show = lambda message: (watch.note(message), monkey.note(message))
            await scene.furnish()
            await watch.begin()
            if seed == 1:
                await monkey.try_every_verb_at_every_table()
            for _ in range(3 if seed else 1):
                await monkey.try_everything()
                await wire.wait(BETWEEN_ROUNDS)
            await watch.check(None)
            await watch.end()
    unseen = [verb for verb in VERBS if verb not in monkey.seen]
    print(f"{monkey.tried.total()} interactions; never offered, of {len(VERBS)} verbs:", *unseen)
    faults = list(watch.faults)
    assert not faults, "\n\n".join(f"{by}\n{fault}" for fault, by in watch.faults.items())
    assert len(unseen) < len(VERBS) / 3, "the scene no longer has one of everything"
