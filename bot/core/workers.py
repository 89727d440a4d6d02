"""Processes of low priority, for searches."""

import asyncio
import multiprocessing
import os
import signal
import threading
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from typing import TypeVar

Result = TypeVar("Result")


class Workers:
    """They start when first needed. With no `processes`, a thread does the work."""

    def __init__(self, processes: int, niceness: int) -> None:
        self._processes = processes
        self._niceness = niceness
        self._pool: ProcessPoolExecutor | None = None

    async def run(self, task: Callable[[], Result]) -> Result:
        if self._pool is None and self._processes:
            context = multiprocessing.get_context("spawn")
            self._pool = ProcessPoolExecutor(self._processes, context, _start, (self._niceness,))
        try:
            return await asyncio.get_running_loop().run_in_executor(self._pool, task)
        except BrokenExecutor:
            self._pool = None
            raise

    async def close(self) -> None:
        self._processes = 0  # work that still waits must not start another pool
        if pool := self._pool:
            self._pool = None
            await asyncio.to_thread(pool.shutdown, cancel_futures=True)


def _start(niceness: int) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the bot, which ends its workers
    if hasattr(os, "nice"):
        os.nice(niceness)
    threading.Thread(target=_end_with_parent, daemon=True).start()


def _end_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(0)
