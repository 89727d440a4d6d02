"""An outside engine that speaks UCI, such as Stockfish, for a game's level 4."""

import os
import shutil
from collections.abc import Iterator
from concurrent.futures import CancelledError
from contextlib import contextmanager
from subprocess import DEVNULL
from threading import Event, Timer

import chess.engine

PATIENCE = 10.0  # seconds, for a session that needs under one
_USUAL = "stockfish"
_DEBIAN = "/usr/games"  # often left out of PATH


class EngineFailed(Exception):
    """The program did not start, crashed, or talked nonsense."""


class EngineHung(EngineFailed):
    """The program was killed for want of an answer."""


def find_engine(named: str | None = None) -> str | None:
    """The path of this program, or else of Stockfish, if it is installed."""
    folders = os.pathsep.join((*os.get_exec_path(), _DEBIAN))
    return shutil.which(os.path.expanduser(named or _USUAL), path=folders)  # noqa: PTH111


@contextmanager
def session(program: str) -> Iterator[chess.engine.SimpleEngine]:
    """A new process each time: no answer depends on an earlier one, and none is left running."""
    try:
        engine = chess.engine.SimpleEngine.popen_uci(program, timeout=PATIENCE, stderr=DEVNULL)
    except TimeoutError as error:
        raise EngineHung(f"{program} does not answer `uci`") from error
    except (OSError, chess.engine.EngineError) as error:
        raise EngineFailed(f"{program} does not start: {error}") from error
    overdue = Event()

    def kill() -> None:
        overdue.set()
        engine.close()

    # python-chess waits for ever on a search that is bounded by nodes.
    watchdog = Timer(PATIENCE, kill)
    watchdog.start()
    try:
        yield engine
    except (TimeoutError, CancelledError, chess.engine.EngineError) as error:
        if isinstance(error, TimeoutError) or overdue.is_set():
            raise EngineHung(f"{program} gave no answer in {PATIENCE:g} s") from error
        raise EngineFailed(f"{program} failed: {error}") from error
    finally:
        watchdog.cancel()
        engine.close()
        engine.returncode.result()


def engine_name(program: str) -> str:
    with session(program) as engine:
        return engine.id.get("name", program)
