"""Plays a copied table by taps, from a script made before anything is timed."""

from itertools import islice
from typing import NamedTuple

from cachetools import cached

from benchmarks.speed.crowd import Seats
from benchmarks.speed.rig import Rig, answered
from bot.chat.messages.custom_id import CustomId
from bot.tables.snapshot import TableSnapshot
from tests.support.taps import taps_for


class Tap(NamedTuple):
    seat: int
    decision: str
    control: str
    answers: tuple[str, ...] | None
    moves: bool  # whether it is the last tap of a move

    def custom_id(self, table: Seats) -> str:
        return str(CustomId("tap", table.id, self.decision, self.control))


@cached({}, key=lambda model, moves: (model.match, moves))
def script(model: TableSnapshot, moves: int) -> list[Tap]:
    """A beginner's moves, up to so many or to the end. The table makes those left to it."""
    match, taps, drafts = model.match.copy(), [], {}
    for _ in islice(iter(lambda: match.waiting, ()), moves):
        seat = match.waiting[0]
        move = match.robot_move(seat, level=1)
        controls, answers = taps_for(match, seat, move, drafts.get(seat, ()))
        for number, control in enumerate(controls, 1):
            last = number == len(controls)
            drafts[seat] = match.prompt(seat, drafts.get(seat, ())).find(control).draft
            taps.append(Tap(seat, match.decision(seat), control, answers if last else None, last))
        match.play(seat, move)
        match.play_forced(model.orders, model.present)
    return taps


async def tap(standin: Rig, table: Seats, step: Tap) -> float:
    """Seconds to the answer. A player taps on their own panel if they have one."""
    user, channel = table.users[step.seat], table.board.channel
    panels = [each for each in (*user.dm.seen_by(), *channel.seen_by(user)) if each.attachments]
    own = [each for each in panels if each.reader or each.channel is user.dm]
    message = (own or panels)[-1]
    custom_id = step.custom_id(table)
    if step.answers:
        made = user.submit(message, custom_id, *step.answers)
    else:
        made = user.click(message, custom_id)
    seconds = await answered(standin, made)
    assert all(each.attachments for each in made.shown), made.shown[0].content  # not a refusal
    return seconds
