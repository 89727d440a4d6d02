"""A member's right to a copy of their data: see `docs/privacy.md`."""

import asyncio
import json
import zipfile
from io import BytesIO
from typing import Any

from bot.tables.house import House
from data.dossier import dossier
from games.core import Refusal


async def my_data(house: House, user_id: int, room: int) -> tuple[str, bytes]:
    """A file's name and content, zipped if it would take more than `room` bytes."""
    async with house.reading() as db:
        kept = await dossier(db, user_id, house.clock())
    return await asyncio.to_thread(_file, kept, room)


def _file(kept: dict[str, Any], room: int) -> tuple[str, bytes]:
    text = json.dumps(kept, ensure_ascii=False, indent=1).encode()
    if len(text) <= room:
        return "mallette.json", text
    file = BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("mallette.json", text)
    if file.tell() > room:
        raise Refusal("privacy.too_big")
    return "mallette.zip", file.getvalue()
