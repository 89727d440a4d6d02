"""Which table a command is about."""

from bot.chat.interactions.context import Context, Interaction, place_of
from bot.chat.interactions.installs import lacks_bot
from bot.chat.interactions.router import VERBS
from bot.chat.messages.custom_id import MOST, CustomId
from bot.chat.messages.message import length
from bot.chat.pages.member import inbox
from bot.members.agenda import Engagement, shown_in, within_reach
from games.core import Refusal

_SHARED_ONLY = ("table", "draw", "toggle")  # what a member means for the channel's table, if any


async def table_here(interaction: Interaction) -> str | None:
    """The member's table, if only one fits; or else the channel's."""
    here, mine = await _within_reach(interaction)
    return mine[0].table.id if len(mine) == 1 else here


async def at_table(ctx: Context, verb: str, argument: str = "", *, to_move: bool = False) -> None:
    """Do at the table in question what a button with that verb would, asking which if need be."""
    to = CustomId(verb, argument=argument)
    here, mine = await _within_reach(ctx.interaction, may_sit=to_move)
    mine = [each for each in mine if to_move and each.state in ("my_turn", "open")] or mine
    if here and (verb in _SHARED_ONLY or not mine):
        await VERBS[verb](ctx, to._replace(table=here))
    elif not mine:
        if ctx.outside:
            raise Refusal("anywhere.no_table")
        raise Refusal("chat.no_table" if ctx.place.guild_id else "chat.no_games")
    elif len(mine) == 1:
        await VERBS[verb](ctx, to._replace(table=mine[0].table.id))
    elif length(str(to)) >= MOST:
        raise Refusal("chat.move_in_channel")
    else:
        await ctx.show(inbox.which(mine, ctx.say, to))


async def _within_reach(
    interaction: Interaction, *, may_sit: bool = False
) -> tuple[str | None, list[Engagement]]:
    store, user_id = interaction.client.services.tables, interaction.user.id
    place = place_of(interaction)
    if lacks_bot(interaction):
        return None, await shown_in(store.storage, user_id, place.channel_id)
    return await within_reach(store, user_id, place, may_sit=may_sit)
