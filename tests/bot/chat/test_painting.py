"""Which thread paints a message's picture."""

import asyncio
import threading
from concurrent.futures import ThreadPoolExecutor
from io import BytesIO

import pytest
from PIL import Image

from bot.chat.messages import message
from bot.chat.messages.message import Message, Picture
from render.core.canvas import Canvas


@pytest.mark.parametrize(("brief", "in_the_loop"), [(True, message.FEW), (False, 0)])
async def test_a_burst_of_pictures_does_not_hold_up_the_loop(monkeypatch, brief, in_the_loop):
    threads = []

    def draw(width):
        threads.append(threading.current_thread())
        return Canvas(Image.new("RGB", (width, 1)))

    widths = range(1, 5 * message.FEW)
    burst = (Message("", picture=Picture(draw, (width,), "", brief=brief)) for width in widths)
    with ThreadPoolExecutor(1) as painter:
        monkeypatch.setattr(message, "_PAINTERS", painter)
        payloads = await asyncio.gather(*(each.payload() for each in burst))
    assert threads.count(threading.current_thread()) == in_the_loop
    assert [Image.open(BytesIO(each.files[0][1])).width for each in payloads] == list(widths)
    assert len(threads) == len(widths)
