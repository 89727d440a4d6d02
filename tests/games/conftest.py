"""Spends memory to save time."""

import gc

import pytest

from render.core.store import kept


@pytest.fixture(autouse=True, scope="session")
def _time_before_memory():
    """Playouts keep many objects alive for the collector to visit, and games share sprites."""
    gc.set_threshold(100_000)
    kept.__self__._ready_room += 300_000_000
