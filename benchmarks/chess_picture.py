"""An échecs picture against `chess.svg` with cairosvg, in CPU time.

    python -m benchmarks.chess_picture [side-by-side.png]

Both make a PNG of each position of one seeded game, with its last move and check, turn and turn
about. Theirs is square, so it is given as many pixels as ours. Each side first draws the starting
position, which is timed apart; all that ours draws later for the first time is counted.
The exit status is 1 if ours is not `TARGET` times faster.
"""

import sys
from collections.abc import Callable, Iterator
from io import BytesIO
from math import isqrt
from pathlib import Path
from time import process_time

import cairosvg
import chess
import chess.svg
from PIL import Image

from games import Match
from render import picture
from render.core.style import HEIGHT
from render.kit.boards.duel import LEFT, SIDE

TARGET = 8
PLIES = 80
WIDTH = SIDE + 2 * LEFT
SIZE = isqrt(WIDTH * HEIGHT)


def positions() -> Iterator[Match]:
    match = Match("echecs", seed="benchmark")
    while match.waiting and len(match.lines) < PLIES:
        match.play(match.waiting[0], match.robot_move(match.waiting[0], level=2))
        yield match.copy()


def ours(match: Match) -> bytes:
    return picture(match, names=("Alice", "Bob"))


def theirs(match: Match) -> bytes:
    board, played = match.state.board, match.state.played
    svg = chess.svg.board(
        board,
        orientation=board.turn,
        lastmove=chess.Move.from_uci(played[-1].uci) if played else None,
        check=board.king(board.turn) if board.is_check() else None,
        size=SIZE,
    )
    return bytes(cairosvg.svg2png(svg.encode()))


def timed(draw: Callable[[Match], bytes], match: Match) -> tuple[float, int]:
    """Milliseconds and bytes."""
    start = process_time()
    png = draw(match)
    return (process_time() - start) * 1000, len(png)


def side_by_side(match: Match, path: Path) -> None:
    sheet = Image.new("RGB", (WIDTH + SIZE + 20, HEIGHT), "white")
    for draw, left in ((ours, 0), (theirs, WIDTH + 20)):
        sheet.paste(Image.open(BytesIO(draw(match))), (left, 0))
    sheet.save(path)


def main() -> int:
    game = list(positions())
    first = [timed(draw, Match("echecs"))[0] for draw in (ours, theirs)]
    runs = [[timed(draw, match) for draw in (ours, theirs)] for match in game]
    print(f"{len(game)} positions; {WIDTH} × {HEIGHT} px against {SIZE} × {SIZE} px")
    means = []
    for side, name in enumerate(("Mallette", "chess.svg + cairosvg")):
        time, size = (sum(run[side][part] for run in runs) / len(runs) for part in (0, 1))
        print(
            f"{name:21} {time:5.1f} ms {size / 1000:4.0f} KB   first picture {first[side]:.0f} ms"
        )
        means.append(time)
    print(f"{means[1] / means[0]:.1f} times faster; the target is {TARGET}")
    if len(sys.argv) > 1:
        side_by_side(game[len(game) // 2], Path(sys.argv[1]))
    return int(means[1] < TARGET * means[0])


if __name__ == "__main__":
    sys.exit(main())
