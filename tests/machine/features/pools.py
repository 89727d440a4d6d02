"""An event takes what it showed, pays out to the last jeton, and comes to an end."""

import re
from collections import Counter, defaultdict

from tests.machine.referee import DAY, Referee, require

_RUNNING = "lobby", "playing"


class PoolReferee(Referee):
    def __init__(self, club):
        super().__init__(club)
        self._expected = {}  # by member: the fee that they last saw, or the prize that they typed
        self._paid_in = defaultdict(Counter)  # by event and member
        self._paid_out = defaultdict(Counter)
        self._came = defaultdict(set)  # by event: those who have checked in
        self._ended = set()

    def expect(self, user, amount):
        self._expected[user.id] = amount

    def judge(self, news, actor):
        books = self.club.books
        for member, key, amount in news.pooled:
            if amount > 0:
                self.reached["events: fees and prizes paid in"] += 1
                agreed = member == actor and amount == self._expected.pop(member, None)
                require(agreed, "pools", f"{amount} jetons taken unasked")
            (self._paid_in if amount > 0 else self._paid_out)[key][member] += abs(amount)
        for table in books.tables.values():
            self._came[table.event_id] |= {p.user_id for p in table.players if not p.invited}
        held = {each.owner: each.balance for each in books.accounts if each.kind == "pool"}
        for event in books.rows["tournaments"]:
            entrants = [each for each in books.rows["entrants"] if each.tournament_id == event.id]
            owed = (event.donation + event.fee * len(entrants)) * (event.status in _RUNNING)
            has = held.get(event.id, 0)
            require(has == owed, "pools", f"a pool that is {event.status} has {has}, not {owed}")
            if event.status not in _RUNNING and event.id not in self._ended:
                self._ended.add(event.id)
                self._judge_end(event, entrants)

    def _judge_end(self, event, entrants):
        kind = "game nights" if event.format == "evening" else "tournaments"
        self.reached[f"events: {kind} {event.status}"] += 1
        paid_in, paid_out = self._paid_in[event.id], self._paid_out[event.id]
        for entrant in (each for each in entrants if each.user_id):
            member = entrant.user_id
            given = event.donation * (member == event.organiser_id)
            net, how = paid_out[member] - paid_in[member], f"{entrant} of {event.status} event"
            if event.status == "cancelled":
                require(net == 0, "pools", f"{net} jetons for {how}")
                continue
            back = net + event.fee + given - entrant.prize
            allowed = {fee + gift for fee in (0, event.fee) for gift in (0, given)}
            require(back in allowed, "pools", f"{net} jetons for {how}")
            if member not in self._came[event.id] and not entrant.prize:
                require(net + given >= 0, "pools", f"a fee is lost with no check-in: {how}")
                self.reached["events: fees of no-shows returned"] += bool(event.fee)
            if entrant.prize:
                self.reached["events: prizes paid"] += 1
                placed = entrant.place == 1 or (entrant.place == 2 and len(entrants) >= 4)
                require(placed and not entrant.withdrawn, "pools", f"a prize for {how}")

    async def see_out(self):
        """With no more faults and nobody acting, each one ends, and its channel says so."""
        club = self.club
        for _ in range(20):
            if all(each.status not in _RUNNING for each in club.books.rows["tournaments"]):
                break
            await club.wait(8 * DAY)
        events = club.books.rows["tournaments"]
        stuck = [each for each in events if each.status in _RUNNING]
        require(not stuck, "ends", f"it never ends: {stuck}")
        left = [table for table in club.tables(*_RUNNING) if table.event_id]
        require(not left, "ends", f"tables outlast their event: {left}")
        ends = sum(bool(re.search(r"🏆 \*\*|called off\.", m.content)) for m in club.hall.seen_by())
        require(ends >= len(events), "ends", f"{ends} ends are shown, of {len(events)}")
