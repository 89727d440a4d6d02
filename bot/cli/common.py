"""What the subcommands share: settings, and failing in one clear line."""

from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager
from typing import TYPE_CHECKING, Any, NoReturn

import typer
from pydantic import ValidationError

from bot.core import envfile
from bot.settings import Settings

if TYPE_CHECKING:
    from data.engine.database import Database


class Failure(Exception):
    """What is wrong and how to mend it, in one line."""


def fail(reason: str) -> NoReturn:
    typer.secho(reason, fg="red", err=True)
    raise typer.Exit(1)


@contextmanager
def failing_in_one_line() -> Iterator[None]:
    try:
        yield
    except Failure as failure:
        fail(str(failure))


def load_settings(**chosen: Any) -> Settings:  # noqa: ANN401
    try:
        return Settings(**chosen)
    except envfile.Unreadable as error:
        fail(str(error))
    except ValidationError as error:
        problem = error.errors()[0]
        name = "".join(f"{str(part).upper()}: " for part in problem["loc"][:1])
        fail(f"A setting is wrong. {name}{problem['msg'].removeprefix('Value error, ')}")


def no_token() -> str:
    if envfile.FILE.with_name(".env.txt").exists():
        return "No DISCORD_TOKEN is set. Your editor saved .env as .env.txt: rename it."
    return "No DISCORD_TOKEN is set, in the environment or in .env: run `mallette setup`."


@asynccontextmanager
async def database_at(url: str, *, existing: bool = False) -> AsyncIterator["Database"]:
    """Whatever goes wrong with it comes out as a `Failure`."""
    import sqlite3

    from sqlalchemy.exc import SQLAlchemyError

    from data.engine.database import Database
    from data.engine.url import Unusable

    try:
        database = Database(url)
        try:
            if existing and database.file and not database.file.exists():
                raise Failure(f"There is no database at {database}. Check DATABASE_URL.")
            yield database
        except (OSError, SQLAlchemyError, sqlite3.Error) as error:
            cause = one_line(getattr(error, "orig", None) or error)
            check = "the file can be written" if database.is_sqlite else "PostgreSQL is running"
            raise Failure(
                f"The database {database} cannot be used: {cause}. "
                f"Check DATABASE_URL, and that {check}."
            ) from error
        finally:
            await database.close()
    except Unusable as error:
        raise Failure(str(error)) from error


def one_line(error: BaseException) -> str:
    return (str(error).strip() or type(error).__name__).splitlines()[0].rstrip(".")


@contextmanager
def refusals_as_failures() -> Iterator[None]:
    from bot.chat.messages.wording import Wording
    from games.core import Refusal

    try:
        yield
    except Refusal as refusal:
        fail(Wording("en").label(refusal.text))
