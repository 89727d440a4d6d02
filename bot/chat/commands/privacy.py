"""The two buttons of `/settings` that export and erase a member's data."""

from bot.chat.address import Address
from bot.chat.message import Button, Message
from bot.chat.router import verb
from bot.chat.visit import Visit
from bot.tables import privacy
from bot.tables.export import my_data
from data import tables
from games.core import Tone


@verb("my_data")
async def export(visit: Visit, to: Address) -> None:
    await visit.reply.think()
    room = visit.interaction.filesize_limit
    file = await my_data(visit.house, visit.person.id, room, visit.place.guild_id)
    await visit.aside(Message(visit.say.line("privacy.export"), files=[file]))


@verb("erase")
async def ask_before_erasing(visit: Visit, to: Address) -> None:
    async with visit.house.reading() as db:
        seats = await tables.of_member(db, visit.person.id)
    say = visit.say
    buttons = (
        Button(say.word("privacy.button.erase"), Address("erase_now"), Tone.RED),
        Button(say.word("chat.button.cancel"), Address("stay")),
    )
    await visit.show(Message(say.line("privacy.ask", tables=len(seats)), [buttons]))


@verb("erase_now")
async def erase(visit: Visit, to: Address) -> None:
    await privacy.erase(visit.house, visit.person.id, visit.courier.drains.settled)
    await visit.tell("privacy.erased")
