"""The next table of a series: the same players, on the same terms."""

from dataclasses import replace

from bot.tables import displays, opening
from bot.tables.lobby import access, fitting, guests, seating
from bot.tables.opening import NeedsRoom, Taken
from bot.tables.snapshot import Person, TableSnapshot, TableTransaction
from bot.tables.store import TableStore
from bot.tables.terms import Terms
from data.models.tables import (
    NOWHERE,
    Player,
    Table,
)
from data.tables import tables
from games.core import Refusal


async def take_up(
    store: TableStore,
    last: TableSnapshot,
    person: Person,
    seen: str | None = None,
    *,
    manager: bool = False,
    private: bool = False,
) -> TableSnapshot:
    """Open the next table of a series; or join it, on the last one's terms or those `seen`."""
    if last.table.running:
        raise Refusal("tables.still_playing")
    if last.policy.no_rematch:
        raise Refusal(last.policy.no_rematch)
    table = _next_table(last, person, store.storage.clock())
    table.setup.private = private or bool(last.table.setup.private)
    if table.setup.private:
        table.setup.stake = 0
    try:
        async with store.opening(table) as tx:
            if following := await tables.rematch_of(tx.db, last.table.id):
                raise Taken(following)
            if not last.match.is_open and last.seat_of(person.id) is None:
                raise Refusal("tables.rematch_for_players")
            await opening.admit(tx, person, manager=manager)
            await access.drop_unwilling(tx, person.id)
            displays.drop_deserted(table)
            await guests.check_still_welcome(tx)
            await _check_places_free(tx, person)
            await opening.seat_opener(tx, person)
    except Taken as taken:
        async with store.changing(taken.table_id) as tx:
            if tx.started or not tx.table.running:
                raise
            await _join(tx, last, person, seen or Terms.of(table).mark)
    return tx


async def _join(tx: TableTransaction, last: TableSnapshot, person: Person, seen: str) -> None:
    """A newcomer sits at the board that they tapped, or where they played last time."""
    if tx.seat_of(person.id) is not None:
        return await seating.join(tx, person, seen)
    here = last.table.display_in(person.channel_id)
    if (place := here.place if here else last.table.place_of(person.id)) == NOWHERE:
        raise Taken(tx.table.id)
    played = last.seat_of(person.id) is not None
    await guests.check_uninvited(tx, guests.origin(last.table, person), played=played)
    return await seating.join_from(tx, person, place, seen)


async def _check_places_free(tx: TableTransaction, person: Person) -> None:
    """A rematch needs each of its boards' channels. Only the member's own may be named to them."""
    own = tx.table.place_of(person.id)
    for place in (display.place for display in tx.table.displays if display.holds_channel):
        if busy := await tables.in_channel(tx.db, place.channel_id):
            raise NeedsRoom(busy) if place == own else Refusal("guests.busy_elsewhere")


def _next_table(last: TableSnapshot, person: Person, now: float) -> Table:
    """A rematch, on the terms that the last table shows, or in the short form if that fits."""
    old = last.table
    # Turning the seats by one moves the start on, and keeps partners together.
    order = [*old.players[1:], old.players[0]]
    gone = {each for seat, each in last.humans.items() if last.match.walked_out(seat)} - {person.id}
    if last.match.is_open:
        me = next((p for p in order if p.user_id == person.id), person.as_player())
        order = [me, *(player for player in order if player.level)]
    players = [
        Player(
            p.user_id,
            p.name,
            p.language,
            p.level,
            display=p.display,
            origin=p.origin,
            orders=p.orders,
        )
        for p in order
        if p.level or (p.user_id and p.user_id not in gone)  # a leaver's seat is anyone's
    ]
    for player in players:
        player.invited = player.user_id not in (None, person.id)
        if player.user_id == person.id and last.match.is_open:
            guests.note_place(old, player, person)
    stake, drawn = old.setup.stake if last.risk.wallets else 0, len(players) == len(order)
    setup = replace(old.setup, size=len(order), stake=stake, seats_drawn=drawn, amended=False)
    setup.across &= old.has_guests  # strangers meet again only while their servers allow it
    table = opening.new_table(old.game, old.displays[0].place, old.language, setup, now)
    table.club_id, table.displays, table.players = old.club_id, old.displays, players
    table.shard_key = old.shard_key
    displays.drop_deserted(table)
    if not setup.fitted:  # a short game stays so, since nobody has agreed to a longer one
        fitting.fit_to_pace(table)
    return replace(table, opener_id=person.id, series=old.series, rematch_of=old.id)
