"""The lines under the news: whose turn it is, what is on offer, and where to play."""

from collections.abc import Sequence
from statistics import mode

from bot.chat.messages.message import lines
from bot.chat.messages.wording import Wording, moment
from bot.chat.pages.table import takeovers, terms
from bot.tables.actions import teaching
from bot.tables.clocks import deadlines, stops, totals, windows
from bot.tables.snapshot import TableSnapshot
from data.models.tables import Vote
from games.core import Order, Seat, Who, whos
from games.core.record import Kind

NAMED_HOLDERS = 4


def turn(snapshot: TableSnapshot, reader: Seat | None, say: Wording) -> str:
    return lines(_time_left(snapshot, say), _whose_turn(snapshot, reader, say))


def _time_left(snapshot: TableSnapshot, say: Wording) -> str | None:
    """The running clock counts down in the deadline, which Discord keeps up to date."""
    if not snapshot.pace.total:
        return None
    clocks = []
    for seat in snapshot.humans:
        minutes, seconds = divmod(int(totals.time_left(snapshot.table, seat)), 60)
        clocks.append(f"{say(Who(seat))} **{minutes}:{seconds:02}**")
    return say.line("chat.time_left", clocks=" · ".join(clocks), increment=snapshot.pace.increment)


def _whose_turn(snapshot: TableSnapshot, reader: Seat | None, say: Wording) -> str:
    match, table = snapshot.match, snapshot.table
    awaited = windows.awaited(snapshot)
    if reader in awaited:
        said, timed = say.line("chat.your_turn"), [table.players[reader or 0]]
    else:
        key = "chat.waiting_for" if len(awaited) > 1 or match.window else "chat.turn_of"
        if match.window and awaited == snapshot.present and len(awaited) == 1:
            key = "chat.only_you"  # nobody else is there to be kept waiting
        said = say.line(key, who=whos(awaited)) if awaited else say.line("chat.last_call")
        timed = [table.players[seat] for seat in match.waiting]
    if table.clock.paused_at is not None:
        key = "chat.paused_match" if snapshot.policy.fixture else "chat.paused"
        return lines(say.line(key, when=moment(stops.pause_ends(table))), said)
    if table.clock.held_for:
        return lines(say.line("chat.held"), said)
    deadline = windows.last_call(snapshot) or deadlines.deadline_of(table, timed)
    return f"{said} · ⏱ {moment(deadline)}" if deadline else said


def offers(snapshot: TableSnapshot, say: Wording) -> list[str]:
    match, table, said = snapshot.match, snapshot.table, []
    if match.draw_offer is not None:
        said.append(say.line("chat.draw_offered", who=Who(match.draw_offer)))
    if table.takeback is not None:
        said.append(say.line("chat.takeback_asked", who=Who(table.takeback)))
    pausing = [seat for seat, player in enumerate(table.players) if player.wants_pause]
    if pausing and table.clock.paused_at is None:
        said.append(say.line("chat.pause_asked", who=whos(pausing), count=len(pausing)))
    if table.ending:
        agreed = [seat for seat, player in enumerate(table.players) if player.vote == Vote.YES]
        said.append(say.line(f"chat.proposed.{table.ending}", who=whos(agreed), count=len(agreed)))
    if match.shortened:
        said.append(say.line("chat.last_deal"))
    said += (
        say.line(f"chat.declined.{player.declined}", who=Who(seat))
        for seat, player in enumerate(table.players)
        if player.declined
    )
    if shown := sorted(teaching.open_hands(snapshot)):
        said.append(say.line("teaching.shown", who=whos(shown), count=len(shown)))
    if match.absent:
        said.append(say.line("chat.stand_in", who=whos(sorted(match.absent))))
    return [*said, *takeovers.news(snapshot, say)]


def holdings(snapshot: TableSnapshot, say: Wording) -> str | None:
    """What each player's next tap on the shared buttons will do."""
    match = snapshot.match
    if not match.window or match.in_private:
        return None
    held = {
        seat: prompt.holding
        for seat in windows.awaited(snapshot)
        if seat in snapshot.humans
        and (prompt := match.prompt(seat, snapshot.draft(snapshot.humans[seat])))
        and prompt.holding
    }
    rest = []
    if len(held) > NAMED_HOLDERS:  # a crowd's names would push the results out of the message
        usual = mode(held.values())
        held = {seat: what for seat, what in held.items() if what != usual}
        rest = [say.line("chat.holding_rest", what=usual, others=len(held))]
    told = [*(say.line("chat.holding", who=Who(s), what=what) for s, what in held.items()), *rest]
    return "-# " + " · ".join(told) if told else None


def played_for(snapshot: TableSnapshot, say: Wording) -> str | None:
    """Those who asked for it, so that all know why the table runs on, and they how to stop it."""
    players = snapshot.table.players
    told = []
    for order in (order for order in Order if order.is_only_move):
        if seats := [seat for seat in snapshot.present if (players[seat].orders or {}).get(order)]:
            told.append(say.line(f"orders.{order}.told", who=whos(seats)))
    return lines(*told) or None


def open_seats(snapshot: TableSnapshot, say: Wording) -> str | None:
    match = snapshot.match
    if any(player.exit_reason == "closed" for player in snapshot.table.players):
        return None
    if match.is_open and snapshot.table.shared and len(match.seated) < max(snapshot.game.players):
        return say.line("chat.open_seats", amount=terms.jetons(match.buy_in))
    return None


def where_hands_are(
    snapshot: TableSnapshot, closed_dms: Sequence[Seat], say: Wording
) -> str | None:
    if closed_dms:
        return say.line("chat.dms_closed", who=whos(closed_dms))
    if snapshot.match.in_private and snapshot.game.hands and snapshot.table.token_board:
        return say.line("anywhere.hands")
    if snapshot.match.in_private:
        return say.line("chat.hands_by_dm" if snapshot.game.hands else "chat.play_in_private")
    return None


def shows_commitment(snapshot: TableSnapshot) -> bool:
    """Until play has begun; and always at an open table, where players keep arriving."""
    if snapshot.policy.practice:  # its seed is known
        return False
    if snapshot.playing and snapshot.match.is_open:
        return True
    return not any(
        line.entry.kind is Kind.MOVE
        and line.entry.seat in snapshot.humans
        and any(event.to is None for event in line.events)
        for line in snapshot.match.lines
    )
