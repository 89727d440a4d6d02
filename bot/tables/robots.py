"""Robots' turns: thought out away from the event loop, then played like anyone's."""

import asyncio
import logging
from functools import partial

from bot.core.queues import FairQueue
from bot.core.workers import Workers
from bot.tables.snapshot import TableSnapshot
from bot.tables.store import TableStore
from games import Match, RulesFault
from games.core import Seat

log = logging.getLogger(__name__)

BEAT = 0.8  # seconds that a move takes at a live table, so that people can follow
LONG_BEAT = 2.5  # covers level 3's thinking at any pace: its length would tell of a hidden hand
BEATS = 4  # after so many, the rest of a run lands at once: nobody wants to watch robots
RUSHED = 0.1  # the share of their effort that robots spend on that rest, so as to hold nobody up
RUN = 200  # moves in one transaction
NICENESS = 10  # a click matters more than a robot's thought


class Robots:
    """With no `processes` they think in a thread. `tempo` scales their pauses."""

    def __init__(self, store: TableStore, processes: int, tempo: float) -> None:
        self._store = store
        self._workers = Workers(processes, NICENESS)
        self._tempo = tempo
        self._searches = FairQueue(max(processes, 1))
        self._reflexes = FairQueue()  # level 1 takes no time, and need not wait for a search

    async def play(self, table_id: str) -> None:
        """Make every move that robots owe at a table."""
        if (await self._store.read(table_id)).robot_to_move:
            async with self._store.storage.claiming(f"robots/{table_id}"):
                await self._play(table_id)

    async def _play(self, table_id: str) -> None:
        beats = BEATS
        while (snapshot := await self._store.read(table_id)).robot_to_move:
            live = self._tempo > 0 and snapshot.pace.realtime
            paced, covered = live and beats > 0, _beat(snapshot) == LONG_BEAT
            pause = asyncio.sleep(self._tempo * _beat(snapshot) if paced or covered else 0)
            run = self._run(snapshot, one_turn=paced, unhurried=BEATS if beats > 0 else 0)
            match, _ = await asyncio.gather(run, pause)
            beats = beats - 1 if paced else 0
            async with self._store.changing(table_id) as tx:
                if tx.playing and tx.known_lines == len(snapshot.match.lines):
                    if isinstance(match, RulesFault):
                        raise match
                    tx.match_or_none = match

    async def think(self, match: Match, seat: Seat, level: int) -> str:
        """A legal move, whatever becomes of the thinking."""
        try:
            return await self._choose(match, seat, level)
        except Exception:
            log.exception("A robot at %s failed, and plays any legal move", match.game.id)
        return _any_move(match, seat)

    async def close(self) -> None:
        await self._workers.close()

    async def _run(
        self, snapshot: TableSnapshot, *, one_turn: bool, unhurried: int
    ) -> Match | RulesFault:
        """The match after the robots' next moves. A fault is for the table to close on."""
        trial = TableSnapshot(snapshot.table, match := snapshot.match.copy())
        party = snapshot.party
        try:
            for made in range(RUN):
                if (mover := trial.robot_to_move) is None:
                    break
                seat, level = mover
                thinker = match.copy()
                if made >= unhurried and snapshot.policy.hurried_robots:
                    thinker.effort *= RUSHED
                queue = self._searches if level > 1 else self._reflexes
                # Its own key: nobody else asks about a position that is not stored yet.
                move = await queue.run(party, object(), partial(self.think, thinker, seat, level))
                events = match.play(seat, move)
                events += match.play_forced(snapshot.orders, snapshot.present)
                # Secret moves share the beat of the public one that follows: none can be counted.
                if one_turn and any(event.to is None for event in events):
                    break
        except RulesFault as fault:
            return fault
        return match

    async def _choose(self, match: Match, seat: Seat, level: int) -> str:
        task = match.robot_task(seat, level)
        move = await (self._workers.run(task) if level > 1 else asyncio.to_thread(task))
        match.copy().play(seat, move)
        return move


def _any_move(match: Match, seat: Seat) -> str:
    """Rules that wait for a seat and accept no move of it would be tried again for ever."""
    try:
        move = match.legal(seat)[0]
        match.copy().play(seat, move)
    except RulesFault:
        raise
    except Exception as error:
        raise RulesFault(f"{match.game.id} has no legal move for seat {seat}") from error
    return move


def _beat(snapshot: TableSnapshot) -> float:
    mover = snapshot.robot_to_move
    return LONG_BEAT if mover and mover[1] == 3 and snapshot.game.secrets else BEAT
