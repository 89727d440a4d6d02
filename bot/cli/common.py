"""What the subcommands share: settings, the database, stopping, and failing in one clear line."""

import asyncio
import shutil
import signal
import sys
from collections.abc import AsyncIterator, Callable, Coroutine, Iterator
from contextlib import asynccontextmanager, contextmanager, suppress
from pathlib import Path
from typing import TYPE_CHECKING, Any

import typer
from pydantic import ValidationError

from bot.core import envfile
from bot.core.textfile import Unreadable
from bot.settings import Settings

if TYPE_CHECKING:
    from data.engine.database import Database

_SQLITE_ADVICE = {
    "SQLITE_BUSY": "Close the other program that is writing to it, and try again.",
    "SQLITE_NOTADB": "Check that DATABASE_URL names the right file. If so, restore a backup.",
}


class Failure(Exception):
    """What is wrong and how to mend it, in one line."""


@contextmanager
def failing_in_one_line() -> Iterator[None]:
    """Around every subcommand. Each of these errors says what is wrong in a host's words."""
    from bot.chat.messages.wording import Wording
    from data.engine.url import Unusable
    from games.core import Refusal

    try:
        yield
    except (Failure, Refusal, Unusable, Unreadable) as error:
        reason = Wording("en").label(error.text) if isinstance(error, Refusal) else error
        typer.secho(reason, fg="red", err=True)
        raise typer.Exit(1) from error


def load_settings(**chosen: Any) -> Settings:  # noqa: ANN401
    try:
        return Settings(**chosen)
    except ValidationError as error:
        problem = error.errors()[0]
        name = "".join(f"{str(part).upper()}: " for part in problem["loc"][:1])
        why = problem["msg"].removeprefix("Value error, ")
        raise Failure(f"A setting is wrong. {name}{why}") from None


def program() -> str:
    """What to type for this command: after `make run`, it is not on the PATH."""
    by_path = Path(sys.argv[0]).name == "mallette" and not shutil.which("mallette")
    return sys.argv[0] if by_path else "mallette"


def no_token() -> str:
    if envfile.FILE.with_name(".env.txt").exists():
        return "No DISCORD_TOKEN is set. Your editor saved .env as .env.txt: rename it."
    return f"No DISCORD_TOKEN is set, in the environment or in .env: run `{program()} setup`."


@asynccontextmanager
async def database_at(url: str, *, existing: bool = False) -> AsyncIterator["Database"]:
    """Whatever goes wrong with it comes out as a `Failure`, or as `Unusable`."""
    import sqlite3

    from sqlalchemy.exc import SQLAlchemyError

    from data.engine.database import Database

    database = Database(url)
    try:
        if existing and database.file and not database.file.exists():
            raise Failure(f"There is no database at {database}. Check DATABASE_URL.")
        yield database
    except (OSError, SQLAlchemyError, sqlite3.Error) as error:
        cause = getattr(error, "orig", None) or error
        check = "the file can be written" if database.is_sqlite else "PostgreSQL is running"
        advice = _SQLITE_ADVICE.get(
            getattr(cause, "sqlite_errorname", ""), f"Check DATABASE_URL, and that {check}."
        )
        raise Failure(
            f"The database {database} cannot be used: {one_line(cause)}. {advice}"
        ) from error
    finally:
        await database.close()


def one_line(error: BaseException) -> str:
    return (str(error).strip() or type(error).__name__).splitlines()[0].rstrip(".")


def on_stop_signal(stop: Callable[[], Coroutine[Any, Any, None]]) -> None:
    loop, stopping = asyncio.get_running_loop(), []  # the loop alone would not keep the task
    for number in (signal.SIGINT, signal.SIGTERM):
        with suppress(NotImplementedError):  # on Windows, Ctrl-C cancels the main task instead
            loop.add_signal_handler(number, lambda: stopping.append(loop.create_task(stop())))
