import asyncio
import threading
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from io import BytesIO

import pytest
from PIL import Image

from bot.chat.messages import painting
from bot.chat.messages.painting import FEW, paint_aside, pictures_in_hand
from render.core.canvas import Canvas


@pytest.fixture
def released(monkeypatch):
    event = threading.Event()
    with ThreadPoolExecutor(1, "painter") as painter, ThreadPoolExecutor(1, "encoder") as encoder:
        monkeypatch.setattr(painting, "_PAINTER", painter)
        monkeypatch.setattr(painting, "_ENCODER", encoder)
        yield event
        event.set()


async def test_a_stuck_painter_neither_stops_the_loop_nor_piles_up_canvases(released):
    encoded_by = []

    class Watched(Canvas):
        def png(self):
            encoded_by.append(threading.current_thread().name)
            return super().png()

    def draw(width):
        released.wait()
        return Watched(Image.new("RGB", (width, 1)))

    widths = range(1, 3 * FEW)
    burst = asyncio.gather(*(paint_aside(partial(draw, width)) for width in widths))
    await asyncio.sleep(0)
    assert pictures_in_hand() == len(widths)
    released.set()
    assert [Image.open(BytesIO(png)).width for png in await burst] == list(widths)
    assert sum(name.startswith("encoder") for name in encoded_by) == FEW
    assert pictures_in_hand() == 0
