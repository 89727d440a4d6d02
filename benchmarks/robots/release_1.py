"""Release 1's level 3 as a player, which is this file run on that release's `games`."""

import io
import json
import os
import subprocess
import sys
import tarfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from time import process_time

from games import CATALOG, Match

COMMIT = "4a17ca0"


@contextmanager
def release_1() -> Iterator[Callable[[Match, int], tuple[str, float]]]:
    """Gives a seat's move, and the seconds of CPU that it took. The match must be of revision 1."""
    archive = ["git", "-C", str(Path(__file__).parents[2]), "archive", COMMIT, "games"]
    with TemporaryDirectory() as folder:
        with tarfile.open(fileobj=io.BytesIO(subprocess.check_output(archive))) as tar:
            tar.extractall(folder)
        with subprocess.Popen(
            [sys.executable, __file__],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            env=os.environ | {"PYTHONPATH": folder},
            text=True,
        ) as process:

            def ask(match: Match, seat: int) -> tuple[str, float]:
                assert process.stdin is not None
                assert process.stdout is not None
                print(
                    json.dumps([match.record(), seat, match.effort]), file=process.stdin, flush=True
                )
                move, seconds = json.loads(process.stdout.readline())
                return move, seconds

            yield ask


def _answer() -> None:
    assert not hasattr(Match, "values_task"), "today's `games` was imported"
    match, setup, lines = None, None, []
    for line in sys.stdin:
        record, seat, Match.effort = json.loads(line)
        moves = record.pop("moves")
        if match is None or record != setup or moves[: len(lines)] != lines:
            known = {option.id for option in CATALOG[record["game"]].options}
            options = {name: value for name, value in record["options"].items() if name in known}
            match, lines = Match.replay(record | {"options": options, "moves": []}), []
        match, setup, lines = match.followed_by(moves[len(lines) :]), record, moves
        began = process_time()
        move = match.robot_move(seat, 3)
        print(json.dumps([move, process_time() - began]), flush=True)


if __name__ == "__main__":
    _answer()
