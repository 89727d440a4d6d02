"""Who may bet, and how much. A limit holds from the moment that it is set: see `docs/stakes.md`."""

from collections import Counter
from collections.abc import Collection
from contextlib import suppress

from bot.tables import stakes
from bot.tables.session import CATEGORY_OF, Person, Session, Work
from data import aliases, preferences
from data.preferences import Server
from games import Match
from games.core import Quoted, Refusal, Seat


async def check_admitted(work: Work, user_id: int, roles: Collection[int]) -> None:
    """Refuse a casino table to someone whom their server, or their own choice, keeps from it."""
    if work.game.family != "casino":
        return
    member = await preferences.load_member(work.db, user_id)
    until = max(member.excluded_until, await aliases.excluded_until(work.db, user_id))
    if until > work.now:
        raise Refusal("tables.excluded", until=str(int(until)))
    server = await work.server()
    check_open(work, server)
    if not _has_role(server, roles):
        raise Refusal("tables.casino_role", role=str(server.casino_role))


def check_open(session: Session, server: Server) -> None:
    if not server.casino:
        raise Refusal("tables.casino_closed")
    if not session.place.among(server.casino_channels):
        channels = tuple(f"<#{channel}>" for channel in server.casino_channels)
        raise Refusal("tables.casino_elsewhere", channels=channels)


async def check_all_admitted(work: Work) -> None:
    """As a lobby starts. Whoever reads the refusal does not learn of another's self-exclusion."""
    if work.game.family != "casino":
        return
    check_open(work, await work.server())
    for seat, user_id in work.humans.items():
        try:
            await check_admitted(work, user_id, work.table.players[seat].roles or ())
        except Refusal:
            raise Refusal("tables.not_admitted", who=Quoted(work.names[seat])) from None


def note_roles(session: Session, person: Person) -> None:
    """Discord gives a member's roles only with their clicks on the server."""
    seat = session.seat_of(person.id)
    if seat is not None and session.game.family == "casino":
        player = session.table.players[seat]
        player.roles = sorted(person.roles) or player.roles or []


def forget_roles(work: Work) -> None:
    for seat, player in enumerate(work.table.players):
        if player.roles is not None and (
            not work.table.running or (work.started and seat not in work.present)
        ):
            player.roles = None


async def check_bet(work: Work, person: Person, seat: Seat, before: Match) -> None:
    """After a move: refuse it if it is a bet that the member may no longer make."""
    if not _banked(before) or not _slip(work.match, seat) - _slip(before, seat):
        return
    await check_admitted(work, person.id, work.table.players[seat].roles or ())
    room = await _room(work, seat)
    if room is not None and _wagered(work.match, seat) > room:
        cap, room = (await work.server()).loss_cap or 0, max(0, room - _wagered(before, seat))
        raise Refusal("tables.loss_cap", who=Quoted(person.name), cap=cap, room=room)


async def hold_to_limits(work: Work) -> None:
    """Nobody is waited for who cannot bet. What they have already bet plays out."""
    match = work.match
    if match.outcome or work.table.guild_id is None or not _banked(match):
        return
    if match.is_open:
        while await _pass_over_one(work):
            match.play_forced()
        return
    # A bank that goes round has no cashing out, and puts each stack at risk unasked.
    for seat in work.humans:
        room, stack = await _room(work, seat), work.game.jetons(match.state)[seat]
        capped = room is not None and max(room, 0) < stack
        if reason := await _barred(work, seat) or ("cap" if capped else ""):
            work.table.players[seat].barred = reason
            match.abort()
            return


async def _pass_over_one(work: Work) -> bool:
    match = work.match
    for seat in (seat for seat in match.waiting if seat in work.humans):
        if _slip(match, seat):
            continue  # theirs to confirm or to clear
        barred = await _barred(work, seat)
        if reason := barred or await _spent(work, seat):
            if barred or not _wagered(match, seat):
                work.table.players[seat].barred = reason
                match.leave(seat)
            else:
                match.timeout(seat)  # a standing bet may yet give them room
            return True
    return False


async def _barred(work: Work, seat: Seat) -> str:
    """Those who exclude themselves are cashed out as they do."""
    server, roles = await work.server(), work.table.players[seat].roles
    # Outside a visit a channel's category is unknown, and may be what lets it in.
    elsewhere = CATEGORY_OF.get(None) is not None and not work.place.among(server.casino_channels)
    if not server.casino or elsewhere:
        return "closed"
    return "" if roles is None or _has_role(server, roles) else "role"


async def _spent(work: Work, seat: Seat) -> str:
    room = await _room(work, seat)
    if room is not None and room <= _wagered(work.match, seat):
        return "cap"
    if not work.for_jetons or not work.match.is_broke(seat):
        return ""
    with suppress(Refusal):
        funds = await stakes.funds(work, work.humans[seat], work.names[seat], least=1)
        if (funds or 0) > stakes.unsettled(work, seat):
            return ""
    return "broke"


async def _room(work: Work, seat: Seat) -> int | None:
    """What the seat may still lose today. The ledger counts its whole stack as lost already."""
    cap = (await work.server()).loss_cap
    if cap is None or not work.for_jetons:
        return None
    await stakes.carry_over(work)
    lost = await stakes.ledger_of(work).lost_today(work.humans[seat])
    stack = work.game.jetons(work.match.state)[seat]
    return cap - lost - stakes.unsettled(work, seat) + stack


def _banked(match: Match) -> bool:
    return match.game.bets(match.state, 0) is not None


def _slip(match: Match, seat: Seat) -> Counter[str]:
    bets = match.game.bets(match.state, seat)
    return Counter(bets.placed if bets else {})


def _wagered(match: Match, seat: Seat) -> int:
    bets = match.game.bets(match.state, seat)
    return sum(bets.placed.values()) + bets.standing if bets else 0


def _has_role(server: Server, roles: Collection[int]) -> bool:
    return not server.casino_role or server.casino_role in roles
