"""Which table a command is about."""

from bot.chat.address import MOST, Address
from bot.chat.message import length
from bot.chat.pages import mygames
from bot.chat.router import VERBS
from bot.chat.visit import Interaction, Visit
from bot.tables.agenda import Engagement, agenda
from data import tables
from data.puzzles import attempts_running
from data.tables import Player
from games.core import Refusal

_SHARED_ONLY = ("table", "draw", "toggle")  # what a member means for the channel's table, if any


async def table_here(interaction: Interaction) -> str | None:
    """The member's table, if only one fits; or else the channel's."""
    here, mine = await _within_reach(interaction)
    return mine[0].table.id if len(mine) == 1 else here


async def at_table(visit: Visit, verb: str, argument: str = "", *, to_move: bool = False) -> None:
    """Do at the table in question what a button with that verb would, asking which if need be."""
    to = Address(verb, argument=argument)
    here, mine = await _within_reach(visit.interaction, may_sit=to_move)
    mine = [each for each in mine if to_move and each.state in ("my_turn", "open")] or mine
    if here and (verb in _SHARED_ONLY or not mine):
        await VERBS[verb](visit, to._replace(table=here))
    elif not mine:
        raise Refusal("chat.no_table" if visit.place.guild_id else "chat.no_games")
    elif len(mine) == 1:
        await VERBS[verb](visit, to._replace(table=mine[0].table.id))
    elif length(str(to)) >= MOST:
        raise Refusal("chat.move_in_channel")
    else:
        await visit.show(mygames.which(mine, visit.say, to))


async def _within_reach(
    interaction: Interaction, *, may_sit: bool = False
) -> tuple[str | None, list[Engagement]]:
    """The channel's table, and those that compete for a command typed here.

    In a DM these are all the member's tables. On a server they are their daily puzzles, which hold
    no channel, and with them the channel's table if they sit at it or, by a bet, `may_sit`.
    """
    house, user_id, guild_id = interaction.client.house, interaction.user.id, interaction.guild_id
    if guild_id is None:
        return None, await agenda(house, user_id, None)
    async with house.reading() as db:
        here = await tables.in_channel(db, interaction.channel_id or 0)
        puzzles = await attempts_running(db, guild_id, user_id)
    if not puzzles:
        return here, []
    mine = [e for e in await agenda(house, user_id, guild_id) if e.table.id in (here, *puzzles)]
    if here and may_sit and len(mine) == len(puzzles):
        session = await house.read(here)
        if session.started and session.match.is_open:
            mine.append(Engagement(session.table, Player(user_id, "", ""), None))
    return here, mine
