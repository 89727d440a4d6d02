"""What a member who looks for a game asks for, and which tables suit them. Pure."""

from collections.abc import Collection
from dataclasses import dataclass, replace

from bot.tables import opening
from bot.tables.lobby import fitting
from bot.tables.opening import Request
from bot.tables.snapshot import Person, TableSnapshot
from bot.tables.terms import Terms, at_risk
from data.models.settings import Server
from data.models.tables import Place, Table
from games.catalog.search import Named
from games.core import Options, Quoted, Refusal


@dataclass(frozen=True)
class Seeker:
    person: Person
    place: Place
    channels: Collection[int]  # those of the server that they can see

    @property
    def guild_id(self) -> int:
        assert self.place.guild_id is not None
        return self.place.guild_id


def request_for(named: Named, pace: str | None) -> Request:
    """The table that `/find` opens. It has no jetons, so others can be seated at it unasked."""
    game = named.game
    if max(game.players) == 1:
        raise Refusal("find.alone", game=named.words, typed=Quoted(named.name))
    terms = Terms(game, Options.read(game.options, named.options), pace or "", None)
    size = min(count for count in game.players if count >= max(2, game.usual_players))
    players = None if at_risk(terms).against_house else size
    return Request(game, players=players, pace=pace, stake=0, variant=named.variant, sought=True)


def can_see(seeker: Seeker, table: Table) -> bool:
    """Whether its home is in a channel that they can see, or in a public thread of one."""
    home = table.displays[0]
    seen = (home.place.parent_id or home.place.channel_id) in seeker.channels
    return seen and home.reader is None and table.setup.private is False


def members_at(table: Table) -> list[int]:
    return [player.user_id for player in table.players if player.user_id]


def sits_at(table: Table, seeker: Seeker) -> bool:
    return seeker.person.id in members_at(table)


def as_asked(table: Table, seeker: Seeker, request: Request, server: Server) -> bool:
    terms = Terms.of(table)
    size = None if request.sought else request.players  # `/find` takes a table of any size
    if request.pace not in (None, terms.pace) or size not in (None, terms.players):
        return False
    free = request.stake == 0 and not at_risk(terms).jetons
    if not (request.stake is None or free or 0 < request.stake == terms.stake):
        return False
    return any(own.options == terms.options for own in _own_terms(table, seeker, request, server))


def needs_no_yes(table: Table, seeker: Seeker, request: Request, server: Server) -> bool:
    """Whether it puts no more at risk than the member's own table would, and has the same rules."""
    snapshot, terms = TableSnapshot(table), Terms.of(table)
    if table.heading or sits_at(table, seeker) or not as_asked(table, seeker, request, server):
        return False
    if terms.sets_position or (snapshot.pace.total and not request.pace):
        return False
    plain = replace(terms, stake=0, counters=False, rated=True, robots=False, in_club=True)
    return plain in _own_terms(table, seeker, request, server)


def _own_terms(table: Table, seeker: Seeker, request: Request, server: Server) -> list[Terms]:
    """Those on which the request would open a table of that one's pace and size."""
    made = []
    for size in (None, 2):  # some games have other defaults between named opponents
        asked = replace(request, pace=table.setup.pace, players=size)
        own = opening.requested(seeker.place, seeker.person, asked, server, 0)
        own.setup.size = table.setup.size
        fitting.fit_to_pace(own)
        made.append(Terms.of(own))
    return made
