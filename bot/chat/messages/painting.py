"""Pictures are painted and encoded off the event loop."""

import asyncio
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor, wait
from typing import TypeAlias

from render.core.canvas import Canvas

Drawn: TypeAlias = bytes | Canvas

HEAD_START = 0.002  # seconds, in which most tables are painted
FEW = 6  # pictures in hand: the most that wait for the encoder, at 2 MB each

# Painters take turns anyway. Encoding leaves the interpreter free, so it can go on meanwhile.
_PAINTER = ThreadPoolExecutor(1, "painter")
_ENCODER = ThreadPoolExecutor(1, "encoder")
_in_hand: set[Future[Drawn]] = set()


def pictures_in_hand() -> int:
    return len(_in_hand)


async def paint_aside(draw: Callable[[], Drawn]) -> bytes:
    """Unless the painter is behind, the loop stands still for it, for a `HEAD_START` at most.

    Otherwise each of a table's dozens of pastes would hand the interpreter to and fro.
    """
    behind = len(_in_hand) >= FEW
    job = _PAINTER.submit((lambda: _file(draw())) if behind else draw)
    _in_hand.add(job)
    try:
        is_done = not behind and wait([job], HEAD_START).done
        drawn = job.result() if is_done else await asyncio.wrap_future(job)
        if isinstance(drawn, Canvas):
            return await asyncio.get_running_loop().run_in_executor(_ENCODER, drawn.png)
        return drawn
    finally:
        _in_hand.discard(job)


def _file(drawn: Drawn) -> bytes:
    return drawn.png() if isinstance(drawn, Canvas) else drawn
