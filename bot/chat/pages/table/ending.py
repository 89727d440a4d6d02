"""The last message of a table: who won and why, the evening's tally, and the rematch."""

from collections.abc import Iterator, Sequence

from bot.chat.messages.custom_id import CustomId
from bot.chat.messages.message import Button, Row, lines
from bot.chat.messages.wording import Wording
from bot.chat.pages.table.controls import table_button
from bot.club.rankings import duels
from bot.events.duplicates import attempts
from bot.events.duplicates.standings import form_of
from bot.tables.snapshot import TableSnapshot
from bot.tables.stakes import escrow
from data.models.club import Tally
from data.models.tables import Table, TableKind
from games.core import Quoted, Seat, Text, Tone, joined, whos

MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}
MOST_LISTED = 12


def verdict(snapshot: TableSnapshot, say: Wording, tally: Sequence[Tally] = ()) -> str:
    return lines(
        _worth(snapshot, say) or headline(snapshot, say),
        *exits(snapshot, say),
        *_standings(snapshot, say),
        _no_points(snapshot, say),
        _tally(snapshot, tally, say),
        _seed(snapshot.table, say),
    )


def headline(snapshot: TableSnapshot, say: Wording) -> str:
    outcome = snapshot.outcome
    # Nobody beats anybody by playing alone, or against the house.
    if outcome.winners and snapshot.match.players > 1 and not snapshot.match.is_open:
        winners = whos(outcome.winners)
        return lines(say(outcome.reason), say.line("chat.wins", who=winners, count=len(winners)))
    if outcome.winners and snapshot.game.family == "solo":
        return lines(say(outcome.reason), say.line("chat.solved"))
    key = "chat.drawn" if outcome.drawn and not snapshot.match.is_open else "chat.over"
    return lines(say(outcome.reason), say.line(key))


def _worth(snapshot: TableSnapshot, say: Wording) -> str | None:
    """In a duplicate, the robots are not who there is to beat."""
    if not (snapshot.policy.sealed and snapshot.has_robots):
        return None
    if (score := attempts.worth(snapshot)) is None:
        return say.line("duplicate.given_up")
    return say.line("duplicate.worth", score=score, counts=form_of(snapshot.game).counts)


def exits(snapshot: TableSnapshot, say: Wording) -> list[str]:
    """Why seats that could not bet were cashed out, or why their table closed early."""
    by_reason: dict[str, list[Seat]] = {}
    for seat, player in enumerate(snapshot.table.players):
        if player.exit_reason:
            by_reason.setdefault(player.exit_reason, []).append(seat)
    return [
        say.line(f"leaving.exit.{reason}", who=whos(seats), count=len(seats))
        for reason, seats in by_reason.items()
    ]


def buttons(snapshot: TableSnapshot, say: Wording) -> list[Row]:
    row = [_onward(snapshot, say)]
    if not snapshot.pace.realtime and len(snapshot.humans) > 1:
        row.append(table_button(snapshot, say, "next"))
    if not (snapshot.policy.sealed or snapshot.match.void):
        row.append(Button(say.word("review.button.review"), CustomId("review", snapshot.table.id)))
    return [(*row, table_button(snapshot, say, "more"))]


def event_button(table: Table, say: Wording, tone: Tone = Tone.PLAIN) -> Button:
    label = say.word("tournament.button.bracket", evening=table.kind == TableKind.EVENING)
    return Button(label, CustomId("bracket", argument=table.event_id or ""), tone)


def _onward(snapshot: TableSnapshot, say: Wording) -> Button:
    table = snapshot.table
    if snapshot.policy.fixture:
        return event_button(table, say, Tone.GO)
    if snapshot.policy.practice:
        seat = min(snapshot.humans, default=0)
        start = f"{seat}/{table.players[seat].took_over}"
        label, to = "review.button.once_more", CustomId("retry", table.id, start)
    elif snapshot.policy.sealed:
        label = "duplicate.button." + ("onward" if table.deal < table.deals else "standings")
        to = CustomId("deal", argument=table.event_id or "")
    else:
        label = "chat.button.again" if snapshot.match.players == 1 else "chat.button.rematch"
        to = CustomId("rematch", table.id)
    return Button(say.word(label, deal=table.deal + 1, deals=table.deals), to, Tone.GO)


def _seed(table: Table, say: Wording) -> str:
    """A duplicate's is never in a message: it comes with the record, once that is open."""
    if table.sealed_until:
        return "-# " + say.line("duplicate.sealed", until=str(int(table.sealed_until)))
    return say.line("chat.seed", seed=table.seed)


def _standings(snapshot: TableSnapshot, say: Wording) -> list[str]:
    outcome, gains = snapshot.outcome, escrow.gains(snapshot)
    if snapshot.match.void:
        return [say.line("chat.stakes_back")] if snapshot.table.setup.stake else []
    ranked = bool(outcome.winners) and len(gains) > 1
    ranks, teams = outcome.ranks, snapshot.game.teams(len(gains), snapshot.options)
    if teams:
        # Partners hold one place between them, so the beaten team is second and not third.
        ranks = tuple(sorted(set(ranks)).index(rank) + 1 for rank in ranks)
    side = {seat: team[0] for team in teams for seat in team}
    alike: dict[tuple[Seat, int, int, bool, tuple[str, ...]], list[Seat]] = {}
    for seat in sorted(range(len(gains)), key=ranks.__getitem__)[:MOST_LISTED]:
        spoils = tuple(_spoils(snapshot, seat, gains[seat], say))
        key = (
            side.get(seat, seat),
            ranks[seat],
            outcome.scores[seat],
            snapshot.match.walked_out(seat),
            spoils,
        )
        alike.setdefault(key, []).append(seat)  # partners who fared alike share a line
    said = []
    # Between two, the silver only marks the loser. Among more, nothing scored earns no medal.
    blank_is_last = len(alike) > 2 and not outcome.scores[ranks.index(max(ranks))]
    for (_, rank, score, gone, spoils), seats in alike.items():
        medals = {} if rank > 1 and blank_is_last and not score else MEDALS
        place = "🚪" if gone else medals.get(rank, f"{rank}\\.") if ranked else "•"
        said.append(" · ".join([f"{place} {say(snapshot.match.result(seats))}", *spoils]))
    return said


def _spoils(snapshot: TableSnapshot, seat: Seat, gain: int, say: Wording) -> Iterator[str]:
    match = snapshot.match
    is_the_score = snapshot.game.family == "casino" and snapshot.outcome.scores[seat] == gain
    if (snapshot.table.setup.stake or match.buy_in) and not (match.is_open or is_the_score):
        yield say.line("chat.gain", net=gain)
    player = snapshot.table.players[seat]
    if player.rating is not None and player.rating_change is not None:
        rating = str(player.rating)  # like a year, it takes no thousands separator
        yield say.line("chat.rating", rating=rating, change=player.rating_change)


def _no_points(snapshot: TableSnapshot, say: Wording) -> str | None:
    winners = (snapshot.table.players[seat] for seat in snapshot.outcome.winners)
    if any(player.rating_change == 0 for player in winners):
        return say.line("chat.one_rival", most=duels.MOST_FROM_ONE)
    return None


def _tally(snapshot: TableSnapshot, tally: Sequence[Tally], say: Wording) -> str | None:
    if snapshot.table.rematch_of is None or not tally:
        return None
    if snapshot.match.is_open:
        tally = sorted(tally, key=lambda each: -each.jetons)
        parts = [Text("chat.tally_net", who=Quoted(t.name), net=t.jetons) for t in tally]
    elif len(tally) > 1:
        parts = [Text("chat.tally_wins", who=Quoted(t.name), wins=t.wins) for t in tally]
    else:
        return None
    games = max(each.games for each in tally)
    return say.line("chat.tally", games=games, totals=joined(" · ", parts[:MOST_LISTED]))
