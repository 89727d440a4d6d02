"""From a lobby to a match: seats, and the funds to take them."""

from bot.tables import casino, stakes, terms
from bot.tables.clocks import PACES
from bot.tables.session import Session, Work
from data.tables import Player, Status
from games import Match
from games.core import Chance, Options, Refusal
from games.match import player_counts


def check_setup(session: Session) -> None:
    terms.check_playable(session.terms, session.expected)


async def start(work: Work) -> None:
    table = work.table
    if len(table.players) not in work.game.players:
        raise Refusal("tables.not_enough", allowed=player_counts(work.game))
    await casino.check_all_admitted(work)
    if not table.seats_drawn:
        table.players = _drawn_by_lot(work)
    table.size = len(table.players)
    if not work.for_jetons or table.size == 1:
        table.stake = 0
    funds = [
        await stakes.check_seat(work, player.user_id, player.name) if player.user_id else None
        for player in table.players
    ]
    brought = [each for each in funds if each] or None
    _begin(work, Match(work.game, table.size, table.options, table.seed, funds=brought))


def _begin(work: Work, match: Match) -> None:
    table = work.table
    work.started = match
    table.heading = {k: v for k, v in match.record().items() if k not in ("seed", "moves")}
    table.status, table.seats_drawn, table.active_at = Status.PLAYING, True, work.now
    for player in table.players:
        player.bank = PACES[table.pace].bank


def _drawn_by_lot(session: Session) -> list[Player]:
    """Those who chose a team get its seats; everyone else takes what is left."""
    game, table = session.game, session.table
    count = len(table.players)
    lot = Chance(table.seed.encode()).derive("seating")
    options = game.settle_options(count, Options.read(game.options, table.options))
    standing = list(lot.shuffled("players", table.players))
    seats: dict[int, Player] = {}
    for team, places in enumerate(lot.shuffled("teams", game.teams(count, options))):
        partners = [player for player in standing if player.team == team]
        seats.update(zip(lot.shuffled(f"team/{team}", places), partners, strict=False))
    others = (player for player in standing if all(player is not p for p in seats.values()))
    rest = list(others)
    return [seats.get(seat) or rest.pop() for seat in range(count)]
