"""What a player agrees to at a table, and what that puts at risk: see `docs/tables.md`."""

import hashlib
import zlib
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import NamedTuple

from bot.tables.paces import UNTIMED, paces_for
from data.models.tables import Table
from games import CATALOG, Match
from games.core import AnyGame, OpenGame, Options, Refusal


@dataclass(frozen=True)
class Terms:
    game: AnyGame
    options: Options
    pace: str
    players: int | None  # None while any number that the game allows may come
    in_club: bool = True
    stake: int = 0
    counters: bool = False
    rated: bool = True
    robots: bool = False
    sides_known: bool = False  # seats are taken in the order shown, and not by lot
    teaching: bool = False

    @classmethod
    def of(cls, table: Table) -> "Terms":
        game, heading = CATALOG[table.game], table.heading
        options = heading["options"] if heading else table.setup.options
        return cls(
            game,
            _read_options(game, tuple(options.items())),
            table.setup.pace,
            heading["players"] if heading else table.setup.size,
            table.club_id is not None and not table.setup.private and not table.has_guests,
            table.setup.stake,
            table.setup.counters,
            table.setup.rated,
            any(player.level for player in table.players),
            table.setup.seats_drawn,
            teaching=table.setup.teaching,
        )

    @property
    def mark(self) -> str:
        """Names these terms on a button. An opener must not be able to find two with one name."""
        named = {**vars(self), "game": self.game.id, "options": sorted(self.options.items())}
        return hashlib.blake2b(ascii(named).encode(), digest_size=10).hexdigest()

    @property
    def sets_position(self) -> bool:
        return self.game.sets_position(self.options)


@lru_cache(maxsize=512)  # each board asks for its terms several times
def _read_options(game: AnyGame, given: tuple[tuple[str, str], ...]) -> Options:
    return Options.read(game.options, dict(given))


class Risk(NamedTuple):
    wallets: bool  # they pay for whatever jetons the table asks for
    jetons: int  # the most that taking a seat costs
    rated: bool
    against_house: bool  # the jetons are not put up against other members


class NewTerms(Refusal):
    """The member's yes was to other terms than that table's."""

    def __init__(self, table_id: str) -> None:
        super().__init__("tables.new_terms")
        self.table_id = table_id


def can_be_rated(game: AnyGame) -> bool:
    return max(game.players) > 1 and game.nature != "luck" and game.family != "casino"


@lru_cache(maxsize=512)
def at_risk(terms: Terms) -> Risk:
    """The one rule for when jetons and ratings may move."""
    game = terms.game
    # Whoever chose the position may have chosen the winner.
    in_earnest = terms.in_club and not (terms.robots or terms.sets_position or terms.teaching)
    wallets = in_earnest and not terms.counters
    # Some buy-ins grow with the table, and a lobby asks for the most that one can come to.
    counts = [count for count in game.players if count <= (terms.players or count)]
    buy_in = max(game.buy_in(n, game.settle_options(n, terms.options)) for n in counts)
    most = max(counts)
    return Risk(
        wallets,
        ((terms.stake if most > 1 else 0) or buy_in) if wallets else 0,
        in_earnest and terms.rated and most > 1 and can_be_rated(game),
        isinstance(game, OpenGame) and game.is_open(game.settle_options(most, terms.options)),
    )


def check_playable(terms: Terms, players: int) -> None:
    """Refuse now what the game would refuse at the start, and a stake on a set position."""
    if terms.pace not in (*paces_for(terms.game, players), UNTIMED):
        raise Refusal("tables.total_for_duels")
    match = Match(terms.game, players, terms.options)
    if terms.sets_position:
        match.play_forced()
        if match.outcome:
            raise Refusal("core.position_is_over", reason=match.outcome.reason)
        if terms.stake:
            raise Refusal("tables.no_stake_on_position")


def check_seen(table: Table, seen: str) -> None:
    """A yes holds only for the terms that the member was shown. A robot only takes risk away."""
    terms = Terms.of(table)
    if seen not in (terms.mark, replace(terms, robots=False).mark, _first_mark(table)):
        raise NewTerms(table.id)


def _first_mark(table: Table) -> str | None:
    """Release 1's buttons name only some of the terms, so they hold until any term changes."""
    if table.setup.amended:
        return None
    rules = zlib.crc32(repr((table.setup.pace, sorted(table.setup.options.items()))).encode())
    return f"{at_risk(Terms.of(table)).jetons}/{rules:x}"
