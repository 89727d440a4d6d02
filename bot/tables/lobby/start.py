"""From a lobby to a match: seats, and the funds to take them."""

from bot.tables.lobby import roll_call
from bot.tables.snapshot import TableSnapshot, TableTransaction
from bot.tables.stakes import casino, escrow
from data.club import wishes
from data.models.tables import Player, Status
from games import Match
from games.core import Chance, Refusal


async def start(tx: TableTransaction, revision: int | None = None) -> None:
    table = tx.table
    if len(table.players) not in tx.game.players:
        raise Refusal("tables.not_enough", allowed=tx.game.player_counts)
    await casino.check_all_admitted(tx)
    if roll_call.call(tx):
        return
    if len(tx.humans) > 1:
        await wishes.stop_looking(tx.db, list(tx.humans.values()), table.game)
    if not table.setup.seats_drawn:
        table.players = _drawn_by_lot(tx)
    table.setup.size = len(table.players)
    if not tx.for_jetons or table.setup.size == 1:
        table.setup.stake = 0
    funds = [await escrow.check_seat(tx, user_id, tx.names[s]) for s, user_id in tx.humans.items()]
    brought = [each for each in funds if each] or None
    match = Match(
        tx.game,
        table.setup.size,
        table.setup.options,
        table.seed,
        funds=brought,
        by_hand=True,
        takebacks=table.setup.teaching,
        revision=revision,
    )
    begin(tx, match)


def begin(tx: TableTransaction, match: Match) -> None:
    table, tx.match_or_none = tx.table, match
    table.heading = {k: v for k, v in match.record().items() if k not in ("seed", "moves")}
    table.status, table.setup.seats_drawn, table.clock.active_at = Status.PLAYING, True, tx.now
    for player in table.players:
        player.clock.bank = tx.pace.total or tx.pace.bank


def _drawn_by_lot(snapshot: TableSnapshot) -> list[Player]:
    """Those who chose a team get its seats; everyone else takes what is left."""
    game, table = snapshot.game, snapshot.table
    count = len(table.players)
    lot = Chance(table.seed.encode()).derive("seating")
    options = game.settle_options(count, snapshot.terms.options)
    standing = list(lot.shuffled("players", table.players))
    seats: dict[int, Player] = {}
    for team, places in enumerate(lot.shuffled("teams", game.teams(count, options))):
        partners = [player for player in standing if player.team == team]
        seats.update(zip(lot.shuffled(f"team/{team}", places), partners, strict=False))
    rest = [player for player in standing if all(player is not p for p in seats.values())]
    return [seats.get(seat) or rest.pop() for seat in range(count)]
