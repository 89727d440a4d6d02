"""A whole game as an animated GIF."""

from collections.abc import Sequence
from io import BytesIO
from typing import Any

from PIL import Image, ImageOps

from games.core import Scene
from render.core.painters import painted
from render.core.style import GOLD, WALNUT, darker

MOST_FRAMES = 160
SIDE = 560  # pixels across: as wide as Discord shows a picture in a channel
_BAR = 8
_BACK = darker(WALNUT, 0.55)


def spread(count: int, most: int) -> list[int]:
    """At most so many of `range(count)`, evenly spaced, with the first and the last."""
    if count <= most:
        return list(range(count))
    return [round(place * (count - 1) / (most - 1)) for place in range(most)]


def film(scenes: Sequence[Scene[Any]], language: str, names: Sequence[str], room: int) -> bytes:
    """Frames are dropped until the file takes at most `room` bytes, or only two are left."""
    frames = _frames([scenes[n] for n in spread(len(scenes), MOST_FRAMES)], language, names)
    while len(gif := _encode(frames)) > room and len(frames) > 2:
        fitting = max(2, int(0.9 * len(frames) * room / len(gif)))
        frames = [frames[n] for n in spread(len(frames), fitting)]
    return gif


def _frames(scenes: Sequence[Scene[Any]], language: str, names: Sequence[str]) -> list[Image.Image]:
    samples = {n: painted(scenes[n], language, names).image for n in spread(len(scenes), 8)}
    tall = max(round(SIDE * image.height / image.width) for image in samples.values())

    def frame(number: int) -> Image.Image:
        image = samples.get(number) or painted(scenes[number], language, names).image
        sheet = Image.new("RGB", (SIDE, tall + _BAR), _BACK)
        fitted = ImageOps.contain(image, (SIDE, tall), Image.Resampling.HAMMING)
        sheet.paste(fitted, ((SIDE - fitted.width) // 2, 0))
        sheet.paste(GOLD, (0, tall, SIDE * (number + 1) // len(scenes), tall + _BAR))
        return sheet

    # With one palette for all, nothing flickers, and a frame stores only what has changed.
    strip = Image.new("RGB", (SIDE, (tall + _BAR) * len(samples)))
    for place, number in enumerate(samples):
        strip.paste(frame(number), (0, (tall + _BAR) * place))
    palette = strip.quantize(255, Image.Quantize.FASTOCTREE)
    return [
        frame(number).quantize(palette=palette, dither=Image.Dither.NONE)
        for number in range(len(scenes))
    ]


def _encode(frames: Sequence[Image.Image]) -> bytes:
    pace = min(max(60_000 // len(frames), 500), 1200) // 10 * 10  # milliseconds, about a minute
    file, durations = BytesIO(), [*[pace] * (len(frames) - 1), 4000]
    frames[0].save(file, "GIF", save_all=True, append_images=frames[1:], duration=durations, loop=0)
    return file.getvalue()
