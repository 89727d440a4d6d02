"""Events played with no database and no table: each match is only given its result."""

from bot.events import draw, results
from bot.events.formats import FORMATS
from data.models.club import Result
from data.models.events import Attendance, Entrant, Tournament
from games import CATALOG


def add_entrant(event):
    number = len(event.entrants)
    event.entrants.append(Entrant(number + 1, f"Member {number}", "fr", ticket=number))


def started(kind, members, game="dames", pace="live", donation=0, fee=0, seed="seed", **more):
    event = Tournament(
        "t", 1, 2, None, game, kind, {}, pace, "fr", 128, fee, donation, seed, 0, **more
    )
    for _ in range(members):
        add_entrant(event)
    draw.make(event)
    return go_on(event)


def go_on(event):
    """As the store does after any change."""
    draw.advance(event)
    while draw.owes_round(event):
        draw.admit(event)
        draw.add_round(event, FORMATS[event.format].next_matches(event))
        draw.advance(event)
    return event


def in_play(event):
    return [pairing for pairing in event.pairings if pairing.open]


def play(event, pairing, merit):
    """Everyone comes. `merit` is asked for each side, and a team has its best member's."""
    seated, team = draw.seating(event, pairing), pairing.team
    own = [merit(side) for side in pairing.sides]
    merits = [max(own[n - n % team : n - n % team + team]) for n in range(len(own))]
    for entrant in filter(None, (entrant for _, entrant in seated)):
        entrant.checked_in, entrant.misses = True, 0
    ranks = [1 + sum(other > merits[index] for other in merits) for index, _ in seated]
    assert len(ranks) in CATALOG[event.game].players
    results.record(event, pairing, [Result(rank, 0, rank == 1, 0, False) for rank in ranks])


def miss(event, pairing, side):
    seated = {each.user_id: True for each in event.entrants if each.side != side}
    number = next(n for n, each in enumerate(event.pairings) if each is pairing)
    results.record_absences(event, number, Attendance("cancelled", seated))


def withdraw(event, side):
    for entrant in event.competitors()[side]:
        entrant.withdrawn = True


def play_out(event, merit=lambda side: -side):
    while playing := in_play(event):
        for pairing in playing:
            play(event, pairing, merit)
        go_on(event)
    return event
