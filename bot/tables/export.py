"""A member's right to a copy of their data: see `docs/privacy.md`."""

import asyncio
from functools import partial
from io import BytesIO
from zipfile import ZIP_DEFLATED, ZipFile

from bot.tables.house import House
from bot.tables.queues import Party
from data.dossier import write_dossier
from games.core import Refusal

NAME = "mallette.json"


async def my_data(
    house: House, user_id: int, room: int, guild_id: int | None = None
) -> tuple[str, bytes]:
    """A file's name and content, zipped if it would take more than `room` bytes.

    `guild_id` is the server on which it is asked for, whose turn it takes.
    """
    party, writing = Party.of_member(guild_id, user_id), partial(_file, house, user_id, room)
    return await house.queues.exports.ask(party, (user_id, room), writing)


async def _file(house: House, user_id: int, room: int) -> tuple[str, bytes]:
    """Zipped as it comes, so that no more is held than could be sent, and nothing goes to disk."""
    packed = BytesIO()

    def check_room() -> None:
        if packed.tell() > room:
            raise Refusal("privacy.too_big")

    with ZipFile(packed, "w", ZIP_DEFLATED) as archive:
        with archive.open(NAME, "w") as file:

            async def write(text: str) -> None:
                await asyncio.to_thread(file.write, text.encode())
                check_room()

            async with house.reading() as db:
                await write_dossier(db, user_id, house.clock(), write)
        if archive.getinfo(NAME).file_size <= room:
            return NAME, await asyncio.to_thread(archive.read, NAME)
    check_room()
    return "mallette.zip", packed.getvalue()
