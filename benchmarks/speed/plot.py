"""The plot of `docs/performance.md`."""

from pathlib import Path
from statistics import mean
from typing import Any

from matplotlib.figure import Figure

from benchmarks.games import TARGET

OURS, THEIRS, LIMIT = "#186848", "#9a8f82", "#be242a"


def plot(kept: dict[str, Any], file: Path) -> None:
    figure = Figure(figsize=(11, 7), layout="constrained")
    axes = figure.subplot_mosaic([["pictures"] * 3, ["moves", "records", "memory"]])

    costs = sorted((row[1], game) for game, row in kept["pictures"].items())
    baseline = mean(row[2] for row in kept["pictures"].values())
    pictures = axes["pictures"]
    pictures.bar([game for _, game in costs], [ms for ms, _ in costs], color=OURS)
    pictures.axhline(baseline / TARGET, color=LIMIT, label=f"1/{TARGET} of chess.svg + cairosvg")
    pictures.set(title="CPU time of a picture", ylabel="ms", xmargin=0.01)
    pictures.tick_params("x", labelrotation=90, labelsize=8)
    pictures.legend(loc="center left")

    moves = axes["moves"]
    bots = ["Mallette", "baseline", "baseline,\ndrawing nothing"]
    moves.bar_label(moves.bar(bots, kept["moves"], color=[OURS, THEIRS, THEIRS]))
    moves.set(title="Échecs moves a second", ymargin=0.1)

    records = axes["records"]
    records.plot(*zip(*kept["records"], strict=True), "o-", color=OURS)
    records.set(title="Reading a table back", xlabel="lines of record", ylabel="ms", ylim=(0, None))

    memory = axes["memory"]
    played, usual, most = zip(*kept["memory"], strict=True)
    memory.plot(played, most, ":", color=OURS, label="most")
    memory.plot(played, usual, color=OURS, label="mean")
    memory.legend(loc="lower right")
    memory.axhline(300, color=LIMIT)
    memory.set(title="Memory, 10,000 tables", xlabel="moves", ylabel="MB", ylim=(0, 330))
    memory.locator_params("x", nbins=4)

    for each in axes.values():
        each.spines[["top", "right"]].set_visible(False)
    figure.savefig(file, dpi=100)
