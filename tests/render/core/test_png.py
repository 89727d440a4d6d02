from io import BytesIO

import pytest
from PIL import Image, ImageChops, ImageStat

from games.showcase import NAMES, showcase
from render.core.canvas import Canvas
from render.core.painters import painted
from render.core.png import encode
from render.core.sketch import Sketch, plaque


def decoded(png):
    Image.open(BytesIO(png)).verify()
    return Image.open(BytesIO(png)).convert("RGB")


def test_flat_colours_come_out_true_even_if_the_house_palette_lacks_them():
    image = Image.new("RGB", (301, 97), (201, 3, 177))
    image.paste((7, 250, 133), (40, 20, 141, 70))
    assert decoded(encode(image)).tobytes() == image.tobytes()


@pytest.mark.parametrize("game", ["echecs", "halma", "dada", "oie", "aluette", "sept-familles"])
def test_a_picture_stays_near_what_was_painted(game):
    canvas = painted(showcase(game).view(0), "fr", NAMES)
    error = ImageChops.difference(decoded(canvas.png()).reduce(2), canvas.image.reduce(2))
    assert max(ImageStat.Stat(error).rms) < 3


@pytest.mark.parametrize(("size", "radius"), [((200, 44), 10), ((30, 90), 15), ((24, 24), 12)])
def test_a_stretched_plaque_is_the_one_that_would_be_drawn_whole(size, radius):
    whole = Sketch(*size, scale=3)
    whole.box((0, 0, *size), radius, (10, 20, 30), (200, 100, 0), 3)
    assert plaque(*size, (10, 20, 30), (200, 100, 0), radius) == whole.sprite()


def test_a_translucent_sprite_and_words_on_a_clear_one_blend_with_what_is_under_them():
    clear = Canvas(plaque(60, 60, (200, 0, 0, 128)))
    clear.write("I", (30, 30), 40, (0, 0, 0))
    canvas = Canvas(Image.new("RGB", (60, 60), (0, 0, 200)))
    canvas.put(clear.image, (30, 30))
    assert canvas.image.getpixel((10, 30)) == (100, 0, 100)
    assert canvas.image.getpixel((30, 30)) == (0, 0, 0)
