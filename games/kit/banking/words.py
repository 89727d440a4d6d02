"""What is said of a banked table: results, the status lines and the text form."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from typing import cast

from games.core import Cash, Event, Fact, Seat, Text, Who, joined, whos
from games.kit.banking.odds import pays
from games.kit.banking.standings import standings
from games.kit.banking.state import Paid, Result, State, View, total
from games.kit.banking.tapis import Slip, Tapis, Throw

_NAMED = 4  # bets in one line of narration; the rest are summed up
_SLIP_CHANGES = ("bank.bets", "bank.repeats", "bank.clears")


def slip_words(tapis: Tapis, slip: Slip, most: int = _NAMED) -> tuple[Text, ...]:
    named, rest = (slip, ()) if len(slip) <= most else (slip[: most - 1], slip[most - 1 :])
    bets = [Text("bank.bet", stake=stake, spot=tapis.bets[spot].name) for spot, stake in named]
    others = Text("bank.bet", stake=total(rest), spot=Text("bank.other_spots", count=len(rest)))
    return (*bets, others) if rest else tuple(bets)


def tell_slip(
    tapis: Tapis, key: str, seat: Seat, slip: Slip, to: Sequence[Seat] | None = None
) -> Event:
    event = Event(key, to=to, who=Who(seat), bets=slip_words(tapis, slip))
    return event.spelt_out(Text(key, who=Who(seat), bets=slip_words(tapis, slip, len(slip))))


def tell_throws(tapis: Tapis, who: Fact, point: int, throws: Sequence[Throw]) -> Event:
    event = Event.of(tapis.announce(who, point, throws))
    return event.spelt_out(tapis.announce(who, point, throws, in_full=True))


def result_events(tapis: Tapis, result: Result) -> list[Event]:
    """The throw, then who won what and why. Pontes with the same fate share a line."""
    events = [_announcement(tapis, result)]
    alike: defaultdict[tuple[Paid, ...], list[Seat]] = defaultdict(list)
    for seat in sorted(range(len(result.paid)), key=result.gain, reverse=True):
        if result.paid[seat]:
            alike[result.paid[seat]].append(seat)
    for paid, seats in alike.items():
        gain = result.gain(seats[0])
        neither = "bank.breaks_even" if len(paid) > 1 else "bank.refunded"
        key = "bank.wins" if gain > 0 else "bank.loses" if gain else neither
        cash = [Cash(None, gain * len(seats))] if gain and tapis.house else []
        who, amount = whos(seats), Text("bank.jetons", amount=abs(gain))
        since = "" if result.void else tapis.why_refunded
        short, whole = (
            Event(key, cash=cash, who=who, count=len(seats), amount=amount, why=why, since=since)
            for why in (_why(tapis, paid, _NAMED), _why(tapis, paid, len(paid)))
        )
        events.append(short.spelt_out(whole.text))
    if result.banker is not None and (gain := result.gain(result.banker)):
        key = "bank.bank_wins" if gain > 0 else "bank.bank_loses"
        events.append(
            Event(key, who=Who(result.banker), amount=Text("bank.jetons", amount=abs(gain)))
        )
    return events


def sum_up(events: Sequence[Event]) -> list[Event]:
    """A ponte's taps make one line, so that a busy table keeps the last result in sight.

    Confirming takes none: the board says who is still awaited, and for what. Nor does a
    secret slip, which its ponte's prompt gives whole.
    """
    lines: list[Event] = []
    betting: dict[Fact, int] = {}  # where each ponte's latest bets are told
    for event in events:
        if event.to and event.key in _SLIP_CHANGES:
            continue
        who = dict(event.text.facts).get("who", "")
        place = betting.pop(who, None)
        if event.key == "bank.bets":
            if place is not None and (both := _together(lines[place], event)):
                lines[place], betting[who] = both, place
                continue
            betting[who] = len(lines)
        if event.key not in ("bank.confirms", "bank.bets_are_in"):
            lines.append(event)
    return lines


def _together(first: Event, second: Event) -> Event | None:
    """Two lines of bets as one, unless it would be too long."""
    stakes = Counter[Fact]()
    for line in (first, second):
        for bet in cast(tuple[Text, ...], line.text["bets"]):
            stakes[bet["spot"]] += bet.number("stake")
    if len(stakes) > _NAMED or first.in_full or second.in_full:
        return None
    bets = tuple(Text("bank.bet", stake=stake, spot=spot) for spot, stake in stakes.items())
    return Event(first.key, to=first.to, who=first.text["who"], bets=bets)


def status(state: State) -> list[Text]:
    if state.over:
        return []
    tapis, at = state.tapis, progress(state)
    if state.banker is None:
        lines = [Text("bank.status_house", at=at, most=tapis.options.number("mise_max"))]
    else:
        facts = {"stake": min(tapis.fixed_stake, state.allowance), "most": state.allowance}
        lines = [Text("bank.status_rotating", at=at, who=Who(state.banker), **facts)]
        if tapis.bank_turn > 1 and not tapis.fixed_stake:
            lines.append(
                Text("bank.status_banked", number=state.coups_banked + 1, of=tapis.bank_turn)
            )
    if state.thrower is not None and state.tapis.ponte_throws:
        lines.append(Text("bank.status_thrower", who=Who(state.thrower), point=state.point))
    return [*standings(state), *lines]


def progress(state: State) -> Text:
    options = state.tapis.options
    if state.tapis.house:
        return Text("bank.coup_number", number=state.coup, of=options.number("coups"))
    players = len(state.accounts)
    turns = players * options.number("tours")
    return Text("bank.turn_number", number=state.bank_turn + 1, of=turns)


def describe(view: View) -> Iterator[Text]:
    state, tapis = view.state, view.state.tapis
    if state.last:
        yield from (event.text for event in result_events(tapis, state.last))
    if state.over:
        return
    yield from status(state)
    for seat in state.seated:
        standing, slip = state.accounts[seat].standing, state.slips[seat]
        bets = slip_words(tapis, standing + slip, most=12)
        left = Text("bank.jetons", amount=state.unstaked(seat) - total(slip))
        yield Text("bank.seat_line", who=Who(seat), left=left, bets=bets, count=len(bets))
    if state.to_throw:
        yield Text("bank.bets_are_in")
    elif not tapis.fixed_stake:
        kinds = {tapis.bets[spot].kind: spot for spot in tapis.on_offer(state.point)}
        offers = (Text("bank.offer", kind=kind, pays=pays(tapis, s)) for kind, s in kinds.items())
        yield Text("bank.offers_line", offers=joined(" · ", offers), help=tapis.how_to_type)


def _announcement(tapis: Tapis, result: Result) -> Event:
    if result.void:
        return Event("bank.void")
    who: Fact = Text("bank.croupier") if result.thrower is None else Who(result.thrower)
    return tell_throws(tapis, who, result.points[-1], result.throws)


def _why(tapis: Tapis, paid: Sequence[Paid], most: int) -> Text:
    if len(paid) == 1:
        return Text("bank.account_one", spot=tapis.bets[paid[0].spot].name)
    ranked = sorted(paid, key=lambda bet: (bet.gain > 0, abs(bet.gain)), reverse=True)
    cut = len(paid) if len(paid) <= most else most - 1
    parts = [Text("bank.gain", gain=b.gain, spot=tapis.bets[b.spot].name) for b in ranked[:cut]]
    if rest := ranked[cut:]:
        others = Text("bank.other_spots", count=len(rest))
        parts.append(Text("bank.gain", gain=sum(bet.gain for bet in rest), spot=others))
    return Text("bank.account_several", parts=tuple(parts))
