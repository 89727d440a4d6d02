"""`/play` and the rematch."""

import json
from dataclasses import replace
from functools import partial

import discord
from pydantic import TypeAdapter, ValidationError

from bot.chat.commands.table.lobby import offer_terms
from bot.chat.commands.table.rooms import (
    announce_table,
    is_private,
    open_somewhere,
    point_to_busy,
    signpost,
)
from bot.chat.delivery.round import Want
from bot.chat.interactions.context import Context, person_of
from bot.chat.interactions.router import VERBS, verb
from bot.chat.interactions.slash import command
from bot.chat.interactions.suggestions import (
    suggest_games,
    suggest_levels,
    suggest_options,
    suggest_presets,
)
from bot.chat.interactions.visibility import seeker_of
from bot.chat.messages.custom_id import MOST, CustomId
from bot.chat.messages.message import length
from bot.chat.pages.finding.find import already_open
from bot.chat.pages.games import catalogue
from bot.chat.pages.games.lesson import FIRST, FIRST_SHORT
from bot.tables import opening, rematches
from bot.tables.opening import NeedsRoom, Request
from bot.tables.paces import PACES
from bot.tables.snapshot import Outdated
from bot.tables.terms import NewTerms
from games import search
from games.core import Refusal

# What a button keeps of a request, after its game.
_CARRIED = ("players", "preset", "options", "pace", "stake", "level")
_PACKED = TypeAdapter(tuple[str, int | None, str | None, str, str | None, int | None, int])


@command(
    "play",
    game=suggest_games,
    preset=suggest_presets,
    options=suggest_options,
    opponents=("open", "friend", "robots"),
    pace=tuple(PACES),
    level=suggest_levels,
)
async def play(
    ctx: Context,
    game: str | None = None,
    opponents: str = "open",
    with_: discord.User | None = None,
    players: int | None = None,
    preset: str | None = None,
    options: str = "",
    pace: str | None = None,
    stake: int | None = None,
    level: int | None = None,
) -> None:
    if game is None:
        # The launcher's buttons cannot carry these, and would open another table than was asked.
        asked = (with_, players, preset, pace, stake, level)
        if options or any(each is not None for each in asked):
            raise Refusal("chat.which_game")
        await ctx.show(catalogue.front(ctx.say))
        return
    robots = opponents == "robots"
    if with_ and with_ == ctx.interaction.client.user:
        with_, robots = None, True
    if with_ and with_.bot:
        raise Refusal("chat.not_a_bot")
    guests = (person_of(with_, ctx.person.language),) if with_ else ()
    (found, variant), level = search.look_up(game), level or Request.level
    request = Request(found, robots, guests, players, preset, options, pace, stake, level)
    await open_here(ctx, replace(request, variant=variant, waits=opponents == "friend"))


@verb("open")
async def open_from_card(ctx: Context, to: CustomId) -> None:
    game, variant = search.look_up(to.argument)
    learner = to.decision in (FIRST, FIRST_SHORT)
    # A casino game's one button is *Play*, and that is against the house.
    robots = (learner or to.decision == "robots") and game.family != "casino"
    level = 1 if learner else Request.level
    preset = "court" if to.decision == FIRST_SHORT else None
    waits = to.decision == "open" and ctx.in_own_dm
    request = Request(game, robots, preset=preset, level=level, variant=variant, waits=waits)
    await open_here(ctx, request)


@verb("own_table")
async def open_anyway(ctx: Context, to: CustomId) -> None:
    await open_here(ctx, _unpacked(to.argument), anyway=True)


@verb("rematch")
async def rematch(ctx: Context, to: CustomId) -> None:
    """A button that agrees to the next table's terms has the last table as its argument."""
    store = ctx.services.tables
    last, seen = await ctx.read(to.argument or to.table), to.decision if to.argument else None
    if board := last.table.token_board:  # only a click made there can post the next one
        if board.place.channel_id != ctx.place.channel_id:
            raise Refusal("anywhere.rematch_there")
        ctx.check_rights()
    try:
        manager = ctx.manages and ctx.place.guild_id == last.table.club_id
        private = is_private(ctx, last.table)
        snapshot = await rematches.take_up(
            store, last, ctx.person, seen, manager=manager, private=private
        )
    except NewTerms as changed:
        # One who declined from elsewhere, or walked out, has no board left to join at.
        shown = (await store.stored(changed.table_id)).display_in(ctx.place.channel_id)
        again = CustomId("join") if shown else CustomId("rematch", argument=last.table.id)
        await offer_terms(ctx, changed.table_id, again)
    except NeedsRoom as crowded:
        await point_to_busy(ctx, crowded)
    else:
        if not snapshot.table.display_in(ctx.place.channel_id):
            await ctx.aside(signpost(ctx, "chat.opened_in", snapshot))
        elif snapshot.table.version == 1:
            await ctx.deliver(snapshot.table.id, Want.NEW_BOARD)
        else:
            ctx.publisher.tokens.keep(snapshot.table, ctx.reply, ctx.person.id)


async def open_here(ctx: Context, request: Request, *, anyway: bool = False) -> None:
    """Unless another member's table would do."""
    if (
        not anyway
        and ctx.place.guild_id
        and not (request.robots or request.guests or request.waits)
    ):
        own = CustomId("own_table", argument=_packed(request))
        fitting = await ctx.services.matchmaker.like(seeker_of(ctx), request)
        if fitting and length(str(own)) <= MOST:
            await ctx.show(already_open(fitting, ctx.person.id, own, ctx.say))
            return
    opens = partial(opening.open_table, ctx.services.tables, opener=ctx.person)
    if snapshot := await open_somewhere(ctx, request, opens):
        await announce_table(ctx, snapshot)
        if request.waits and snapshot.table.code:
            await VERBS["invite"](ctx, CustomId("invite", snapshot.table.id))


def _packed(request: Request) -> str:
    game = request.variant or request.game.id
    fields = [game, *(getattr(request, name) for name in _CARRIED)]
    return json.dumps(fields, ensure_ascii=False, separators=(",", ":"))


def _unpacked(text: str) -> Request:
    try:
        name, players, preset, options, pace, stake, level = _PACKED.validate_json(text)
    except ValidationError:
        raise Outdated from None
    if pace not in (None, *PACES):
        raise Outdated
    game, variant = search.look_up(name)
    return Request(game, False, (), players, preset, options, pace, stake, level, variant=variant)
