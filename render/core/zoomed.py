"""A sketch whose drawing is written once and comes out at any size."""

from PIL import Image

from render.core.sketch import Sketch


class Zoomed(Sketch):
    """Drawn in `width` by `height` units, of `zoom` pixels each."""

    def __init__(self, width: int, height: int, zoom: float) -> None:
        super().__init__(width, height, scale=round(zoom * 2) + 1)
        self._size = (round(width * zoom), round(height * zoom))

    def _reduced(self) -> Image.Image:
        return self._image.resize(self._size, Image.Resampling.HAMMING)
