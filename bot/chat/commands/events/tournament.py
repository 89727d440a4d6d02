"""The buttons under the board of a tournament or a game night."""

from functools import partial

from bot.chat.interactions.context import Context
from bot.chat.interactions.router import verb
from bot.chat.messages.custom_id import CustomId
from bot.chat.pages.events import evening as evening_pages
from bot.chat.pages.events import messages as pages
from bot.chat.pages.events import tournament as tournament_pages
from bot.chat.pages.events.parts import View
from bot.chat.pages.question import are_you_sure
from bot.chat.pages.table import terms
from bot.events import entry
from bot.events import evening as evenings
from bot.events.store import Action
from data.models.events import Tournament
from data.models.posts import threads_in
from data.models.tables import Status
from games import CATALOG
from games.core import Fact, Refusal, whole_number


@verb("bracket")
async def show_board(ctx: Context, to: CustomId) -> None:
    found = await read_event(ctx, to)
    threads = threads_in(await ctx.services.tournaments.posts(found.id))
    await ctx.show(
        pages.board(found, View(threads, ctx.member, whole_number(to.decision)), ctx.say)
    )


@verb("enter")
async def enter(ctx: Context, to: CustomId) -> None:
    found = await _change(ctx, to, partial(entry.enter, person=ctx.person))
    if found.in_pairs:
        await _show_partners(ctx, found)
    else:
        entrant = found.entrant(ctx.person.id)
        late = found.status is not Status.LOBBY and not (
            entrant and entry.matches_of(found, entrant)
        )
        await _tell(ctx, found, "welcome_late" if late and entry.is_open(found) else "welcome")


@verb("partner")
@verb("pair_up")
async def choose_partner(ctx: Context, to: CustomId) -> None:
    ticket = whole_number(ctx.value or to.decision)
    action = partial(entry.choose_partner, person=ctx.person, ticket=ticket)
    await _show_partners(ctx, await _change(ctx, to, action))


@verb("begin")
async def begin(ctx: Context, to: CustomId) -> None:
    action = partial(
        entry.begin, person=ctx.person, manager=_manages(ctx, await read_event(ctx, to))
    )
    await _tell(ctx, await _change(ctx, to, action), "drawn")


@verb("withdraw")
async def withdraw(ctx: Context, to: CustomId) -> None:
    action = partial(entry.withdraw, user_id=ctx.person.id, sure=bool(to.decision))
    found = await _change(ctx, to, action)
    if (entrant := found.entrant(ctx.person.id)) is None:
        await _tell(ctx, found, "left")
    elif entrant.withdrawn:
        await _tell(ctx, found, "forfeited")
    else:
        await _ask(ctx, to, found, "forfeit")


@verb("call_off")
async def call_off(ctx: Context, to: CustomId) -> None:
    manager, sure = _manages(ctx, await read_event(ctx, to)), bool(to.decision)
    action = partial(entry.call_off, person=ctx.person, manager=manager, sure=sure)
    found = await _change(ctx, to, action)
    await (_tell(ctx, found, "cancelled") if sure else _ask(ctx, to, found, "cancel"))


@verb("vote")
async def vote(ctx: Context, to: CustomId) -> None:
    if not ctx.value:
        await ctx.show(evening_pages.ballot(await read_event(ctx, to), ctx.say))
        return
    await _change(ctx, to, partial(evenings.vote, person=ctx.person, game=ctx.value))
    await ctx.tell("evening.voted", game=terms.name(CATALOG[ctx.value]))


@verb("round")
async def next_round(ctx: Context, to: CustomId) -> None:
    manager, seen = ctx.person.oversees is not None, whole_number(to.decision) or 0
    action = partial(evenings.next_round, person=ctx.person, seen=seen, manager=manager)
    await _tell(ctx, await _change(ctx, to, action), "drawn")


@verb("good_night")
async def end_evening(ctx: Context, to: CustomId) -> None:
    manager, sure = ctx.person.oversees is not None, bool(to.decision)
    found = await _change(
        ctx, to, partial(evenings.end, person=ctx.person, manager=manager, sure=sure)
    )
    await (_ask(ctx, to, found, "end") if found.running else ctx.tell("evening.finished"))


async def read_event(ctx: Context, to: CustomId) -> Tournament:
    """A tournament is for its own server, and for its entrants' DMs."""
    found = await ctx.services.tournaments.read(to.argument)
    own_dm = ctx.place.guild_id is None and found.entrant(ctx.person.id) is not None
    if found.guild_id != ctx.place.guild_id and not own_dm:
        raise Refusal("tournament.unknown")
    return found


async def _change(ctx: Context, to: CustomId, action: Action) -> Tournament:
    found = await ctx.services.tournaments.change((await read_event(ctx, to)).id, action)
    ctx.interaction.client.event_publisher.kick(found)
    return found


def _manages(ctx: Context, found: Tournament) -> bool:
    """An organiser who plays in it, and may be losing, has no say once it has begun."""
    plays = found.status is not Status.LOBBY and found.entrant(ctx.person.id) is not None
    return ctx.person.oversees == found.guild_id and (ctx.manages or not plays)


async def _show_partners(ctx: Context, found: Tournament) -> None:
    entrant = found.entrant(ctx.person.id)
    assert entrant is not None
    await ctx.show(tournament_pages.partners(found, entrant, ctx.say))


def _words(found: Tournament, key: str) -> tuple[str, dict[str, Fact]]:
    paid: dict[str, Fact] = {"paid": found.fee > 0, "fee": terms.jetons(found.fee)}
    kind = "evening" if found.is_evening else "tournament"
    return f"{kind}.{key}", {**paid, "pool": found.pool > 0, "pairs": found.in_pairs}


async def _ask(ctx: Context, to: CustomId, found: Tournament, what: str) -> None:
    key, facts = _words(found, f"ask_{what}")
    yes, no = _words(found, f"yes.{what}")[0], "tournament.button.keep"
    sure = to._replace(decision="sure")
    await ctx.show(are_you_sure(ctx.say.line(key, **facts), yes, sure, ctx.say, no))


async def _tell(ctx: Context, found: Tournament, what: str) -> None:
    key, facts = _words(found, what)
    await ctx.tell(key, **facts)
