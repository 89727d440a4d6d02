"""The memory of the running bot: what glibc holds on to, and what Python keeps going over."""

import asyncio
import ctypes
import gc
import platform

_TRIM_THRESHOLD, _MMAP_THRESHOLD, _ARENA_MAX = -1, -3, -8
_EVERY = 0.5  # seconds: among many games, five would let the holes come to 40 MB


def tighten() -> None:
    """Left to itself, glibc gives each thread a heap, and lets each keep its largest blocks."""
    if platform.libc_ver()[0] == "glibc":
        libc = ctypes.CDLL(None)
        libc.mallopt(_ARENA_MAX, 1)
        libc.mallopt(_MMAP_THRESHOLD, 2_500_000)  # just above a frame, which each click makes
        libc.mallopt(_TRIM_THRESHOLD, 8_000_000)
        _trim(libc)


def settle() -> None:
    """What has been loaded so far stays for good: going over it again would only stall clicks."""
    gc.collect()
    gc.freeze()
    gc.set_threshold(10_000)


def _trim(libc: ctypes.CDLL) -> None:
    """Give back the holes that dropped sprites leave in the middle of the heap."""
    libc.malloc_trim(0)
    asyncio.get_running_loop().call_later(_EVERY, _trim, libc)
