"""Whatever members, moderators and the clock do, no jeton is made or lost."""

import asyncio
from contextlib import suppress

import pytest
from hypothesis import HealthCheck, settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    initialize,
    invariant,
    rule,
    run_state_machine_as_test,
)
from sqlalchemy import delete, select

from bot.club import servers
from data import schema
from games.core import Refusal
from tests.support.hall import GUILD, PEOPLE, Hall
from tests.support.shortcuts import unthreaded
from tests.support.world import seeded_tables

people = st.sampled_from(PEOPLE)
some = st.integers(0, 50)
TABLES = [
    ("roulette", {"options": "cave=400 mise_max=400"}),
    ("craps", {"options": "cave=300"}),
    ("boule", {"options": "banque=tournante cave=200", "players": 2}),
    ("yams", {"stake": 333, "players": 3, "preset": "court"}),
    ("mistigri", {"players": 3, "preset": "court"}),
]
LIMITS = [{}, {}, {"casino": False}, {"loss_cap": 350}, {"gift_cap": 400}]


@pytest.mark.long
def test_no_jeton_is_made_or_lost(database_url, request):
    seen = set()

    class Economy(RuleBasedStateMachine):
        def __init__(self):
            super().__init__()
            self.runner, self.hall, self.tables, self.issued = (
                asyncio.Runner(),
                Hall(database_url),
                [],
                0,
            )

        def run(self, job):
            """What the job returns, or None if it is refused."""
            with suppress(Refusal):
                return self.runner.run(job)

        def table(self, number):
            return self.tables[number % len(self.tables)]

        @initialize()
        def open_the_club(self):
            self.run(_empty(self.hall))
            self.issued = sum(self.run(self.hall.balances(*PEOPLE)))
            for kind, opener in zip(TABLES[:4], PEOPLE, strict=True):
                self.open(kind, opener, PEOPLE[:3])

        @rule(kind=st.sampled_from(TABLES), opener=people, others=st.lists(people, max_size=3))
        def open(self, kind, opener, others):
            if table := self.run(self.hall.lobby(kind[0], opener, **kind[1])):
                self.tables.append(table)
                for person in others:
                    self.run(self.hall.join(table, person))

        @rule(table=some, person=people)
        def join(self, table, person):
            self.run(self.hall.join(self.table(table), person))

        @rule(table=some, person=people, spot=some, amount=st.integers(1, 400), close=st.booleans())
        def bet(self, table, person, spot, amount, close):
            snapshot = self.run(self.hall.read(self.table(table)))
            if snapshot.playing and snapshot.game.family == "casino":
                spots = [
                    move for move in snapshot.match.legal(snapshot.match.waiting[0]) if " " in move
                ]
                for bet in spots[spot % len(spots) :][:1] if spots else ():
                    slip = [f"{bet.rpartition(' ')[0]} {amount}", *["confirme"] * close]
                    if self.run(self.hall.play(snapshot.table.id, person, *slip)):
                        seen.add("bet")

        @rule(table=some, person=people)
        def rebuy(self, table, person):
            if self.run(self.hall.play(self.table(table), person, "recave")):
                seen.add("rebuy")

        @rule(table=some)
        def play_on(self, table):
            self.run(self.hall.play_on(self.table(table), 6))

        @rule(giver=people, receiver=people, amount=st.integers(-5, 900))
        def give(self, giver, receiver, amount):
            if self.run(self.hall.wallets.give(giver.id, receiver.id, amount)):
                seen.add("gift")

        @rule(person=people)
        def claim(self, person):
            self.issued += 100 * bool(self.run(self.hall.wallets.claim_daily(person.id)))

        @rule(table=some, person=people)
        def leave(self, table, person):
            if self.run(self.hall.leave(self.table(table), person)):
                seen.add("leave")

        @rule(seconds=st.sampled_from([30, 200, 86_400]))
        def wait(self, seconds):
            self.run(self.hall.wait(seconds))

        @rule(limits=st.sampled_from(LIMITS))
        def limit(self, limits):
            self.run(self.hall.set_server(**limits))
            self.run(servers.change(self.hall.store, GUILD, lambda server: server))

        @rule(table=some)
        def end(self, table):
            self.run(self.hall.store.close_early(self.table(table)))

        @rule(down_for=st.sampled_from([0, 86_400]))
        def restart(self, down_for):
            self.run(self.hall.restart(down_for))

        @invariant()
        def the_ledger_agrees_with_the_games(self):
            self.runner.run(_check(self.hall, self.tables, self.issued))

        def teardown(self):
            with self.runner:
                self.runner.run(self.hall.close())

    how = settings(
        max_examples=12 * request.config.getoption("--soak"),
        stateful_step_count=40,
        derandomize=True,
        database=None,
        deadline=None,
        suppress_health_check=list(HealthCheck),
    )
    with seeded_tables(), unthreaded():
        run_state_machine_as_test(Economy, settings=how)
    assert seen >= {"bet", "gift", "leave"}, "the walk must get somewhere"


async def _empty(hall):
    async with hall.storage.writing() as db:
        for table in reversed(schema.metadata.sorted_tables):
            await db.execute(delete(table))


async def _check(hall, tables, issued):
    """Each escrow is what its game says lies on the table, and the house has what its games won."""
    assert await hall.faults() == []
    async with hall.storage.reading() as db:
        rows = (await db.execute(select(schema.accounts))).all()
    held = {(row.kind, row.owner): row.balance for row in rows}
    assert held["issuer", ""] == -issued
    assert all(balance >= 0 for (kind, _), balance in held.items() if kind == "wallet")
    house = 0
    for table in tables:
        snapshot = await hall.read(table)
        if snapshot.started and snapshot.for_jetons:
            match = snapshot.match
            flat = snapshot.table.setup.stake * match.players * snapshot.playing
            assert held.get(("escrow", table), 0) == flat + sum(match.game.jetons(match.state))
            cash = (each for line in match.lines for event in line.events for each in event.cash)
            house -= sum(amount for seat, amount in cash if seat is None)
    assert held.get(("house", ""), 0) == house
