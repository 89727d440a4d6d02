"""Which table a command is about."""

from bot.chat.address import MOST, Address
from bot.chat.message import length
from bot.chat.pages import mygames
from bot.chat.router import VERBS
from bot.chat.visit import Interaction, Visit
from bot.tables.agenda import Engagement, agenda
from data import tables
from games.core import Refusal


async def table_here(interaction: Interaction) -> str | None:
    """The channel's table; or else the member's, if only one fits."""
    if interaction.guild_id:
        async with interaction.client.house.reading() as db:
            if table_id := await tables.in_channel(db, interaction.channel_id or 0):
                return table_id
    mine = await _within_reach(interaction)
    return mine[0].table.id if len(mine) == 1 else None


async def _within_reach(interaction: Interaction) -> list[Engagement]:
    """In a DM, all the member's tables. On a server, their daily puzzles, which hold no channel."""
    mine = await agenda(interaction.client.house, interaction.user.id, interaction.guild_id)
    return [each for each in mine if each.table.private or not interaction.guild_id]


async def at_table(visit: Visit, verb: str, argument: str = "", *, to_move: bool = False) -> None:
    """Do at the table in question what a button with that verb would, asking which if need be."""
    to = Address(verb, argument=argument)
    if table_id := await table_here(visit.interaction):
        await VERBS[verb](visit, to._replace(table=table_id))
        return
    mine = await _within_reach(visit.interaction)
    mine = [each for each in mine if each.my_turn and to_move] or mine
    if not mine:
        raise Refusal("chat.no_table" if visit.place.guild_id else "chat.no_games")
    if len(mine) == 1:
        await VERBS[verb](visit, to._replace(table=mine[0].table.id))
    elif length(str(to)) >= MOST:
        raise Refusal("chat.move_in_channel")
    else:
        await visit.show(mygames.which(mine, visit.say, to))
