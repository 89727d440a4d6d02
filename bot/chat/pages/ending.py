"""The last message of a table: who won and why, the evening's tally, and the rematch."""

from collections.abc import Iterator, Sequence

from bot.chat.address import Address
from bot.chat.message import Button, Row, lines, rows_of
from bot.chat.voice import Voice
from bot.tables import duels, stakes
from bot.tables.session import Session
from data.results import Tally
from data.tables import Table
from games.core import Quoted, Seat, Text, Tone, joined, whos

MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}
MOST_LISTED = 12


def verdict(session: Session, say: Voice, tally: Sequence[Tally] = ()) -> str:
    return lines(
        headline(session, say),
        *kept_from_betting(session, say),
        *_standings(session, say),
        _no_points(session, say),
        _tally(session, tally, say),
        _seed(session.table, say),
    )


def headline(session: Session, say: Voice) -> str:
    outcome = session.match.outcome
    assert outcome is not None
    # Nobody beats anybody by playing alone, or against the house.
    if outcome.winners and session.match.players > 1 and not session.match.is_open:
        winners = whos(outcome.winners)
        return lines(say(outcome.reason), say.line("chat.wins", who=winners, count=len(winners)))
    if outcome.winners and session.game.family == "solo":
        return lines(say(outcome.reason), say.line("chat.solved"))
    key = "chat.drawn" if outcome.drawn and not session.match.is_open else "chat.over"
    return lines(say(outcome.reason), say.line(key))


def kept_from_betting(session: Session, say: Voice) -> list[str]:
    """Why seats that could not bet were cashed out, or why their table closed."""
    by_reason: dict[str, list[Seat]] = {}
    for seat, player in enumerate(session.table.players):
        if player.barred:
            by_reason.setdefault(player.barred, []).append(seat)
    return [
        say.line(f"leaving.barred.{reason}", who=whos(seats), count=len(seats))
        for reason, seats in by_reason.items()
    ]


def medal(rank: int) -> str:
    return MEDALS.get(rank, f"{rank}\\.")


def buttons(session: Session, say: Voice) -> list[Row]:
    table_id = session.table.id
    slow = session.table.pace != "live" and len(session.humans) > 1
    following = Button(say.word("chat.button.next"), Address("next", table_id))
    return rows_of(
        [
            _onward(session, say),
            Button(say.word("chat.button.replay"), Address("replay", table_id)),
            Button(say.word("chat.button.text"), Address("text", table_id)),
            Button(say.word("chat.button.record"), Address("export", table_id)),
            *([following] if slow else []),
        ]
    )


def _onward(session: Session, say: Voice) -> Button:
    table = session.table
    if table.tournament:
        label, to = "tournament.button.bracket", Address("bracket", argument=table.tournament)
    elif table.private:
        label, to = "daily.button.ranking", Address("puzzles")
    else:
        label = "chat.button.again" if session.match.players == 1 else "chat.button.rematch"
        to = Address("rematch", table.id)
    return Button(say.word(label), to, Tone.GO)


def _seed(table: Table, say: Voice) -> str:
    """A daily puzzle's is never in a message: it comes with the record, once that is open."""
    if table.sealed_until:
        return "-# " + say.line("daily.sealed", until=str(int(table.sealed_until)))
    return say.line("chat.seed", seed=table.seed)


def _standings(session: Session, say: Voice) -> list[str]:
    outcome, gains = session.match.outcome, stakes.gains(session)
    assert outcome is not None
    if outcome.closed_early and not session.match.begun:
        return []
    ranked = bool(outcome.winners) and len(gains) > 1
    ranks, teams = outcome.ranks, session.game.teams(len(gains), session.options)
    if teams:
        # Partners hold one place between them, so the beaten team is second and not third.
        ranks = tuple(sorted(set(ranks)).index(rank) + 1 for rank in ranks)
    side = {seat: team[0] for team in teams for seat in team}
    alike: dict[tuple[Seat, int, int, tuple[str, ...]], list[Seat]] = {}
    for seat in sorted(range(len(gains)), key=ranks.__getitem__)[:MOST_LISTED]:
        spoils = tuple(_spoils(session, seat, gains[seat], say))
        key = side.get(seat, seat), ranks[seat], outcome.scores[seat], spoils
        alike.setdefault(key, []).append(seat)  # partners who fared alike share a line
    said = []
    for (_, rank, points, spoils), seats in alike.items():
        place, score = (
            medal(rank) if ranked else "•",
            Text(f"{session.game.id}.score", score=points),
        )
        line = say.line("chat.standing", place=place, who=whos(seats), score=score)
        said.append(" · ".join([line, *spoils]))
    return said


def _spoils(session: Session, seat: Seat, gain: int, say: Voice) -> Iterator[str]:
    if (session.table.stake or session.match.buy_in) and not session.match.is_open:
        yield say.line("chat.gain", net=gain)
    player = session.table.players[seat]
    if player.rating is not None and player.rating_change is not None:
        rating = str(player.rating)  # like a year, it takes no thousands separator
        yield say.line("chat.rating", rating=rating, change=player.rating_change)


def _no_points(session: Session, say: Voice) -> str | None:
    assert session.match.outcome is not None
    winners = (session.table.players[seat] for seat in session.match.outcome.winners)
    if any(player.rating_change == 0 for player in winners):
        return say.line("chat.one_rival", most=duels.MOST_FROM_ONE)
    return None


def _tally(session: Session, tally: Sequence[Tally], say: Voice) -> str | None:
    if session.table.rematch_of is None or not tally:
        return None
    if session.match.is_open:
        tally = sorted(tally, key=lambda each: -each.jetons)
        parts = [Text("chat.tally_net", who=Quoted(t.name), net=t.jetons) for t in tally]
    elif len(tally) > 1:
        parts = [Text("chat.tally_wins", who=Quoted(t.name), wins=t.wins) for t in tally]
    else:
        return None
    games = max(each.games for each in tally)
    return say.line("chat.tally", games=games, totals=joined(" · ", parts[:MOST_LISTED]))
