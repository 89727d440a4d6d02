"""Sprites and backgrounds, drawn once and kept within one budget for all the games.

Together they would take several hundred megabytes. The latest are kept ready to paste, and older
ones compressed, which is still far quicker than drawing them again.
"""

import threading
from collections import OrderedDict
from collections.abc import Callable, Hashable
from functools import wraps
from importlib.resources import files
from typing import NamedTuple, ParamSpec

from isal import isal_zlib
from PIL import Image

P = ParamSpec("P")

ASSETS = files("render") / "assets"
READY_BYTES = 20_000_000
PACKED_BYTES = 10_000_000
_UPKEEP = 1000  # bytes that an entry takes besides its pixels


class _Packed(NamedTuple):
    mode: str
    size: tuple[int, int]
    pixels: bytes

    @classmethod
    def of(cls, image: Image.Image) -> "_Packed":
        return cls(image.mode, image.size, isal_zlib.compress(image.tobytes(), 1))

    def unpack(self) -> Image.Image:
        return Image.frombytes(self.mode, self.size, isal_zlib.decompress(self.pixels))


class Store:
    def __init__(self, ready_bytes: int, packed_bytes: int) -> None:
        self._ready: OrderedDict[Hashable, Image.Image] = OrderedDict()
        self._packed: OrderedDict[Hashable, _Packed] = OrderedDict()
        self._ready_room, self._packed_room = ready_bytes, packed_bytes
        self._turn = threading.RLock()  # a sprite is often made of others

    def kept(self, draw: Callable[P, Image.Image]) -> Callable[P, Image.Image]:
        """As `functools.cache`, for a function that draws. What it returns is never altered."""

        @wraps(draw)
        def fetch(*arguments: P.args, **named: P.kwargs) -> Image.Image:
            key = (draw, arguments, *named.items())
            with self._turn:
                if (image := self._ready.get(key)) is not None:
                    self._ready.move_to_end(key)
                    return image
                packed = self._packed.get(key)
                image = self._ready[key] = packed.unpack() if packed else draw(*arguments, **named)
                self._ready_room -= _weight(image)
                self._make_room()
                return image

        return fetch

    def clear(self) -> None:
        with self._turn:
            self._ready_room += sum(map(_weight, self._ready.values()))
            self._packed_room += sum(len(each.pixels) + _UPKEEP for each in self._packed.values())
            self._ready.clear()
            self._packed.clear()

    def _make_room(self) -> None:
        while self._ready_room < 0:
            key, image = self._ready.popitem(last=False)
            self._ready_room += _weight(image)
            if key not in self._packed:
                self._packed[key] = _Packed.of(image)
                self._packed_room -= len(self._packed[key].pixels) + _UPKEEP
            self._packed.move_to_end(key)
        while self._packed_room < 0:
            self._packed_room += len(self._packed.popitem(last=False)[1].pixels) + _UPKEEP


def _weight(image: Image.Image) -> int:
    return image.width * image.height * (1 if image.mode == "L" else 4) + _UPKEEP


SPRITES = Store(READY_BYTES, PACKED_BYTES)
kept = SPRITES.kept
