"""Every figure of `docs/performance.md` in one run, and its plot: `python -m benchmarks.speed`.

Name some parts to run only those. Each part's figures are kept in `docs/performance.json`, from
which the plot is drawn.
"""

import asyncio
import json
import sys
from collections.abc import Callable
from pathlib import Path
from typing import Any

from benchmarks import games
from benchmarks.speed import chess_moves, cold, scale, soak, whist
from benchmarks.speed.plot import plot
from games import CATALOG

DOCS = Path(__file__).parents[2] / "docs"


def pictures() -> object:
    figures = games.measure_all(list(CATALOG))
    games.report(figures)
    return {each.game: [round(value, 2) for value in each[1:]] for each in figures}


def moves() -> object:
    runs = asyncio.run(chess_moves.measure())
    chess_moves.report(*runs)
    return [round(run.rate, 1) for run in runs]


def live() -> object:
    figures = asyncio.run(whist.measure())
    whist.report(figures)
    return {name: round(figure, 2) for name, figure in figures.items()}


def tables() -> object:
    sites = asyncio.run(scale.measure())
    scale.report(sites)
    return {name: [round(ms, 2) for ms in pair] for name, pair in scale.figures(sites).items()}


def records() -> object:
    reads = asyncio.run(cold.first_reads())
    cold.report(cold.line_costs(), reads)
    return [(lines, round(ms)) for lines, ms in reads]


def memory() -> object:
    return [list(map(round, reading)) for reading in asyncio.run(soak.measure())]


PARTS: dict[str, Callable[[], object]] = {
    part.__name__: part for part in (pictures, moves, live, tables, records, memory)
}


def main(names: list[str]) -> None:
    if unknown := set(names) - set(PARTS):
        sys.exit(f"No part {', '.join(unknown)}. The parts: {', '.join(PARTS)}")
    file = DOCS / "performance.json"
    kept: dict[str, Any] = json.loads(file.read_text()) if file.exists() else {}
    for name in names or PARTS:
        print(f"\n## {name}", flush=True)
        kept[name] = PARTS[name]()
        lines = (f"{json.dumps(part)}: {json.dumps(kept[part])}" for part in PARTS if part in kept)
        file.write_text("{\n" + ",\n".join(lines) + "\n}\n")
    if set(kept) >= set(PARTS):
        plot(kept, DOCS / "pictures" / "performance.png")


if __name__ == "__main__":
    main(sys.argv[1:])
