"""Which table a command is about."""

from bot.chat.interactions.context import Context, Interaction, place_of
from bot.chat.interactions.router import VERBS
from bot.chat.messages.custom_id import MOST, CustomId
from bot.chat.messages.message import length
from bot.chat.pages import inbox
from bot.members.agenda import within_reach
from games.core import Refusal

_SHARED_ONLY = ("table", "draw", "toggle")  # what a member means for the channel's table, if any


async def table_here(interaction: Interaction) -> str | None:
    """The member's table, if only one fits; or else the channel's."""
    here, mine = await within_reach(
        interaction.client.services.tables, interaction.user.id, place_of(interaction)
    )
    return mine[0].table.id if len(mine) == 1 else here


async def at_table(ctx: Context, verb: str, argument: str = "", *, to_move: bool = False) -> None:
    """Do at the table in question what a button with that verb would, asking which if need be."""
    to = CustomId(verb, argument=argument)
    here, mine = await within_reach(ctx.services.tables, ctx.person.id, ctx.place, may_sit=to_move)
    mine = [each for each in mine if to_move and each.state in ("my_turn", "open")] or mine
    if here and (verb in _SHARED_ONLY or not mine):
        await VERBS[verb](ctx, to._replace(table=here))
    elif not mine:
        raise Refusal("chat.no_table" if ctx.place.guild_id else "chat.no_games")
    elif len(mine) == 1:
        await VERBS[verb](ctx, to._replace(table=mine[0].table.id))
    elif length(str(to)) >= MOST:
        raise Refusal("chat.move_in_channel")
    else:
        await ctx.show(inbox.which(mine, ctx.say, to))
