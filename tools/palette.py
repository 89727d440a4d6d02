"""Choose the 256 colours that suit all the pictures, into `render/assets/palette.png`.

Run it when a new game looks patchy: `python tools/palette.py`. It is k-means over the colours of
some positions of every game, with the whole colour cube thrown in lightly for members' avatars.
"""

from collections.abc import Iterator
from itertools import islice, product
from pathlib import Path

import numpy as np
from PIL import Image

from games import CATALOG, Match
from games.showcase import NAMES, robot_moves, showcase
from render.core.painters import painted

TARGET = Path(__file__).parents[1] / "render" / "assets" / "palette.png"
COLOURS = 256
FLATTENING = 0.8  # a power: wide plain areas must leave some colours for fine edges
SPREAD = 0.03  # a colour weighs its pixels in the picture that has most, and this share of all
ANY_COLOUR = 10  # pixels that each point of the cube counts for


def pictures() -> Iterator[Image.Image]:
    for game in CATALOG.values():
        match = Match(game.id, max(game.players), seed="palette")
        early = [step.copy() for step in islice(robot_moves(match), 12)] or [match]
        for position in (showcase(game.id), early[len(early) // 2], early[-1]):
            seat = next(iter(position.waiting), 0)
            prompt = position.prompt(seat)
            draft = next(prompt.offers()).draft if prompt and position is early[-1] else ()
            yield painted(position.view(seat), "fr", NAMES, draft).image


def census() -> tuple[np.ndarray, np.ndarray]:
    """Colours and their weights, by the cells of four levels that Pillow looks them up in."""
    cube = [(1, colour) for colour in product(range(0, 256, 17), repeat=3)]
    counted = [cube, *(image.getcolors(image.width * image.height) for image in pictures())]
    pixels = np.array([count for each in counted for count, _ in each])
    colours = np.array([colour for each in counted for _, colour in each])
    _, cells = np.unique((colours // 4) @ (4096, 64, 1), return_inverse=True)
    by_picture = np.zeros((len(counted), cells.max() + 1))
    np.add.at(by_picture, (np.repeat(range(len(counted)), list(map(len, counted))), cells), pixels)
    weights = by_picture[1:].max(axis=0) + SPREAD * by_picture.sum(axis=0)
    return means(colours, pixels, cells), (weights + ANY_COLOUR * by_picture[0]) ** FLATTENING


def means(colours: np.ndarray, weights: np.ndarray, groups: np.ndarray) -> np.ndarray:
    sums = [np.bincount(groups, weights * channel) for channel in colours.T]
    return np.stack(sums, axis=1) / np.bincount(groups, weights)[:, None]


def centres(colours: np.ndarray, weights: np.ndarray) -> np.ndarray:
    """Each starts at the colour that is worst served by those before it."""
    chosen, errors = [], np.full(len(colours), 3.0 * 255**2)
    for _ in range(COLOURS):
        chosen.append(colours[(weights * errors).argmax()])
        errors = np.minimum(errors, ((colours - chosen[-1]) ** 2).sum(axis=1))
    found = np.array(chosen)
    for _ in range(20):
        nearest = ((found**2).sum(axis=1) - 2 * colours @ found.T).argmin(axis=1)
        found = means(colours, weights, nearest)
    return found


def main() -> None:
    palette = Image.frombytes("P", (16, 16), bytes(range(COLOURS)))
    palette.putpalette(centres(*census()).round().astype(np.uint8).tobytes())
    palette.save(TARGET)


if __name__ == "__main__":
    main()
