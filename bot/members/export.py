"""A member's right to a copy of their data: see `docs/privacy.md`."""

import asyncio
from io import BytesIO
from zipfile import ZIP_DEFLATED, ZipFile

from bot.core.storage import Storage
from data.privacy.export import write_export
from games.core import Refusal

NAME = "mallette.json"


async def my_data(storage: Storage, user_id: int, room: int) -> tuple[str, bytes]:
    """A file's name and content, zipped if it would take more than `room` bytes.

    It is zipped as it comes, so that no more is held than could be sent.
    """
    packed = BytesIO()

    def check_room() -> None:
        if packed.tell() > room:
            raise Refusal("privacy.too_big")

    with ZipFile(packed, "w", ZIP_DEFLATED) as archive:
        with archive.open(NAME, "w") as file:

            async def write(text: str) -> None:
                await asyncio.to_thread(file.write, text.encode())
                check_room()

            async with storage.reading() as db:
                await write_export(db, user_id, storage.clock(), write)
        if archive.getinfo(NAME).file_size <= room:
            return NAME, await asyncio.to_thread(archive.read, NAME)
    check_room()
    return "mallette.zip", packed.getvalue()
