"""Whatever piles up, at two sizes: `python -m benchmarks.limits [a word of a subject's name]`.

The larger size is ten times the usual one or more, and is the limit where there is one. Each
figure is a median CPU time on SQLite. Commands and buttons are timed whole under simcord, with
their pictures but for a table's, among members who have the longest possible names.

The exit status is 1 if a cost grows faster than its job needs, a message has to be cut, or an
error is logged, as one is for a message that Discord would turn down.
"""

import asyncio
import logging
import sys
import tempfile
from logging.handlers import BufferingHandler
from pathlib import Path

from benchmarks.limits import duplicates, events, games, lists, queues, waiting
from benchmarks.limits.rig import Subject
from bot.chat.messages.message import MOST_TEXT
from tests.support.world import World

MODULES = games, waiting, lists, duplicates, events, queues


async def measure(kind: type[Subject], folder: Path) -> bool:
    async with World(f"sqlite:///{folder}/base.db").running_bot() as world:
        world.skip_drawing()
        figures = await (subject := kind(world)).measure(folder)
    whole = subject.longest < MOST_TEXT - 1  # a cut may spare half an emoji
    few, many = kind.sizes
    print(
        f"{kind.name:40} {few:8,} {many:8,}   longest message {subject.longest}",
        "CUT" * (not whole),
    )
    for name, few_ms, many_ms, sound in figures:
        print(f"  {name:38} {few_ms:8.1f} {many_ms:8.1f} ms", "FAILS" * (not sound), flush=True)
    return whole and all(each.sound for each in figures)


def main() -> int:
    errors = BufferingHandler(sys.maxsize)
    errors.setLevel(logging.ERROR)
    logging.getLogger().addHandler(errors)
    passed, wanted = [], " ".join(sys.argv[1:])
    for kind in (each for module in MODULES for each in module.SUBJECTS if wanted in each.name):
        with tempfile.TemporaryDirectory() as folder:
            passed.append(asyncio.run(measure(kind, Path(folder))))
    for record in errors.buffer:
        print(logging.Formatter().format(record))
    return int(not passed or not all(passed) or bool(errors.buffer))


if __name__ == "__main__":
    sys.exit(main())
