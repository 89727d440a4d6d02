"""From a lobby to a match: seats, and the funds to take them."""

from bot.tables import terms
from bot.tables.paces import pace_of
from bot.tables.snapshot import TableSnapshot, TableTransaction
from bot.tables.stakes import casino, escrow
from data.models.tables import Player, Status
from games import Match
from games.core import Chance, Options, Refusal
from games.match import player_counts


def check_setup(snapshot: TableSnapshot) -> None:
    terms.check_playable(snapshot.terms, snapshot.expected)


async def start(tx: TableTransaction) -> None:
    table = tx.table
    if len(table.players) not in tx.game.players:
        raise Refusal("tables.not_enough", allowed=player_counts(tx.game))
    await casino.check_all_admitted(tx)
    if not table.setup.seats_drawn:
        table.players = _drawn_by_lot(tx)
    table.setup.size = len(table.players)
    if not tx.for_jetons or table.setup.size == 1:
        table.setup.stake = 0
    funds = [
        await escrow.check_seat(tx, player.user_id, player.name) if player.user_id else None
        for player in table.players
    ]
    brought = [each for each in funds if each] or None
    _begin(tx, Match(tx.game, table.setup.size, table.setup.options, table.seed, funds=brought))


def _begin(tx: TableTransaction, match: Match) -> None:
    table = tx.table
    tx.match_or_none = match
    table.heading = {k: v for k, v in match.record().items() if k not in ("seed", "moves")}
    table.status, table.setup.seats_drawn, table.clock.active_at = Status.PLAYING, True, tx.now
    for player in table.players:
        player.clock.bank = pace_of(table).bank


def _drawn_by_lot(snapshot: TableSnapshot) -> list[Player]:
    """Those who chose a team get its seats; everyone else takes what is left."""
    game, table = snapshot.game, snapshot.table
    count = len(table.players)
    lot = Chance(table.seed.encode()).derive("seating")
    options = game.settle_options(count, Options.read(game.options, table.setup.options))
    standing = list(lot.shuffled("players", table.players))
    seats: dict[int, Player] = {}
    for team, places in enumerate(lot.shuffled("teams", game.teams(count, options))):
        partners = [player for player in standing if player.team == team]
        seats.update(zip(lot.shuffled(f"team/{team}", places), partners, strict=False))
    others = (player for player in standing if all(player is not p for p in seats.values()))
    rest = list(others)
    return [seats.get(seat) or rest.pop() for seat in range(count)]
