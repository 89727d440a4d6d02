"""Work that hundreds of tests would do again, or do for nobody. A real process takes none of it."""

import asyncio
import json
import pickle
import zlib
from concurrent.futures import Executor, Future
from contextlib import ExitStack, contextmanager
from types import SimpleNamespace
from unittest.mock import patch

from discord import app_commands
from simcord import components, gateway, results
from simcord.backend import serializers
from simcord.http import router
from sqlalchemy import Engine, event

from bot.chat.messages import painting
from bot.chat.pages.table import board
from data.engine import checkpoints, sqlite
from render.core.painters import painted


class _Statements(dict):
    """One cache for all engines. SQLAlchemy's keys begin with the engine's own dialect object."""

    def get(self, key):
        return super().get((key[0].name, *key[1:]))

    def __setitem__(self, key, compiled):
        super().__setitem__((key[0].name, *key[1:]), compiled)


_statements = _Statements()
_payloads = {}


def _share_statements(connection):
    connection.execution_options(compiled_cache=_statements)


def _translated_once(translate):
    async def payload(command, tree, translator):
        key = command, command.allowed_installs and command.allowed_installs.user
        if key not in _payloads:
            _payloads[key] = json.dumps(await translate(command, tree, translator))
        return json.loads(_payloads[key])

    return payload


def _checksum_of_picture(*arguments):
    """The painter runs, and equal pictures are equal. Making a PNG would take most of the time."""
    return b"pixels %08x" % zlib.crc32(painted(*arguments).image.tobytes())


def _copy(payload):
    """What `deepcopy` gives, several times sooner. simcord copies a message at every step."""
    return pickle.loads(pickle.dumps(payload))


@contextmanager
def shortcuts():
    """SQL is compiled and commands are translated once; no fsync, checkpoint or table's PNG."""
    with ExitStack() as held:
        listener = Engine, "engine_connect", _share_statements
        event.listen(*listener)
        held.callback(event.remove, *listener)
        for kind in (app_commands.Command, app_commands.Group):
            once = _translated_once(kind.get_translated_payload)
            held.enter_context(patch.object(kind, "get_translated_payload", once))
        for module in (components, results, serializers):
            held.enter_context(patch.object(module, "deepcopy", _copy))
        for module in (gateway, router):
            held.enter_context(patch.object(module, "copy", SimpleNamespace(deepcopy=_copy)))
        held.enter_context(patch.object(sqlite, "_PRAGMAS", (*sqlite._PRAGMAS, "synchronous=OFF")))
        held.enter_context(patch.object(checkpoints, "EVERY", 10**6))
        held.enter_context(patch.object(board, "painted", _checksum_of_picture))
        yield


async def _in_this_thread(connection, work):
    result = work(connection)
    await asyncio.sleep(0)  # other tasks still get their turn at each statement
    return result


class _ThisThread(Executor):
    def submit(self, call, *arguments):
        future = Future()
        try:
            future.set_result(call(*arguments))
        except Exception as error:
            future.set_exception(error)
        return future


@contextmanager
def unthreaded():
    """SQLite and the painters run in the loop: the trip to a thread costs more than most calls.

    Not for tests that wait on SQLite's own locks.
    """
    with (
        patch.object(sqlite, "_aside", _in_this_thread),
        patch.object(painting, "_PAINTER", _ThisThread()),
        patch.object(painting, "_ENCODER", _ThisThread()),
    ):
        yield
