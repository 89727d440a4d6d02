import csv

import pytest
import typer

from benchmarks.robots import ladder
from benchmarks.robots.contest import CONTESTS


def rows(file):
    return list(csv.DictReader(file.read_text("utf-8").splitlines()))


def test_an_unknown_game_is_named_before_any_is_played(tmp_path):
    with pytest.raises(typer.BadParameter, match="no game 'monopoly': choose from bataille-navale"):
        ladder.main(["zanzi", "monopoly"], journal=tmp_path / "games", output=tmp_path / "ladder")
    assert list(tmp_path.iterdir()) == []


def test_a_run_rewrites_its_own_row_of_the_ladder_and_no_other(tmp_path):
    output = tmp_path / "ladder.csv"
    output.write_bytes(ladder.LADDER.read_bytes())
    ladder.main(["puce"], pairs=1, rung=["2 v 1"], journal=tmp_path / "games", output=output)
    kept = rows(ladder.LADDER)
    changed = [new for old, new in zip(kept, rows(output), strict=True) if old != new]
    assert [(row["game"], row["rung"], row["games"]) for row in changed] == [("puce", "2 v 1", "2")]
    assert {row["game"] for row in kept} == set(CONTESTS)
