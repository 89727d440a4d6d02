"""Between turns: dealing, counting the hands, buying back, and who takes the cagnotte."""

from collections.abc import Sequence
from dataclasses import replace

from games.cards.rami.form import UNOPENED, Form
from games.cards.rami.state import LIMIT, Deal, Player, Private, Showdown, State
from games.core import Chance, Event, Seat, Step, Who, for_all, ranks_by, whos
from games.kit.cards.pack import Cards, deal, shorts
from games.kit.jetons.pots import cash_out, share
from games.kit.seats import round_from


def dealt(form: Form, pack: Cards, players: int, active: Sequence[Seat], eldest: Seat) -> Deal:
    """Eldest is served first, and takes the odd card once everyone has a hand."""
    order = [seat for seat in round_from(eldest, players) if seat in active]
    served, stock = deal(pack, len(order), form.hand_size, ranks=None)
    by_seat = dict(zip(order, (served[0] + stock[:1], *served[1:]), strict=True))
    hands = tuple(form.sorted(by_seat.get(seat, ())) for seat in range(players))
    return Deal(eldest, eldest, hands, stock[1:], ((),) * players, (not form.modern,) * players)


def announcement(state: State) -> Event:
    event = Event("rami.deal", number=state.number, deals=state.deals, who=Who(state.deal.eldest))
    return event.about(*state.active)


def end_deal(
    state: State, chance: Chance, winner: Seat | None = None, *, sec: bool = False
) -> Step[State]:
    """Count the hands. A rami is `sec` if its player opened in that same turn."""
    hands, active = state.deal.hands, state.active
    losers = [seat for seat in active if seat != winner]
    if winner is None:
        events = [Event("rami.stock_ran_out")]
    else:
        key = "rami.rami_sec" if sec else "rami.rami"
        events = [Event(key, who=Who(winner), mise=state.mise, losers=len(losers))]
        stack = state.players[winner].stack + state.mise * len(losers)
        state = state.with_player(winner, stack=stack)
    points: dict[Seat, int] = dict.fromkeys(active, 0)
    for seat in losers:
        player, opened = state.players[seat], state.deal.opened[seat]
        points[seat] = (sum(map(state.form.penalty, hands[seat])) if opened else UNOPENED) * (
            1 + sec
        )
        total = player.total + points[seat]
        stack = player.stack - state.mise * (winner is not None)
        state = state.with_player(seat, total=total, stack=stack)
        key = "rami.counts" if opened else "rami.never_opened"
        shown = shorts(hands[seat])
        events.append(Event(key, who=Who(seat), cards=shown, points=points[seat], total=total))
    showdown = Showdown(state.number, hands, tuple(map(points.get, range(len(hands)))), winner)
    state = replace(state, deal=replace(state.deal, known=hands), showdown=showdown)
    last = state.number == state.deals
    state, more = _go_on(state, chance) if last or state.form.modern else _limit(state, chance)
    return state, for_all(events + more)


def answer(state: State, seat: Seat, chance: Chance, *, buys: bool) -> Step[State]:
    """A secret choice. The last one shows them all."""
    buying = tuple(sorted((*state.private.buying, *[seat] * buys)))
    undecided = tuple(other for other in state.undecided if other != seat)
    state = replace(state, private=Private(buying=buying), undecided=undecided)
    if undecided:
        return state, [Event("rami.choice_noted", to=[seat], buys=buys)]
    total, events = state.rachat_total, []
    for other in state.over_limit:
        player, price = state.players[other], state.rachat_price(other)
        if other in buying:
            changes = {"stack": player.stack - price, "rachats": player.rachats + 1}
            state = state.with_player(other, total=total, **changes)
            state = replace(state, cagnotte=state.cagnotte + price)
            events.append(Event("rami.buys_back", who=Who(other), price=price, total=total))
        else:
            state = state.with_player(other, eliminated=state.number)
            events.append(Event("rami.retires", who=Who(other)))
    state, more = _go_on(replace(state, private=Private()), chance)
    return state, for_all(events + more)


def ranks(state: State) -> tuple[int, ...]:
    def merit(player: Player) -> tuple[int, ...]:
        if player.eliminated:
            return player.eliminated, -player.total
        # A rachat lowers a total, so totals alone would crown a player who was nearly out.
        first = -player.rachats if state.rachats_rank_first else 0
        return state.deals + 1, first, -player.total, -player.rachats

    return ranks_by([merit(player) for player in state.players])


def finish(state: State, sharers: Sequence[Seat]) -> Step[State]:
    """Give these seats the cagnotte, and pay every stack out."""
    stacks = [player.stack for player in state.players]
    paid = share(stacks, state.cagnotte, sharers, state.deal.eldest)
    won = Event("rami.cagnotte", who=whos(sharers), count=len(sharers), amount=state.cagnotte)
    players = tuple(replace(player, stack=0) for player in state.players)
    state = replace(state, players=players, cagnotte=0, private=Private(), undecided=())
    return replace(state, phase="over"), [won, cash_out(paid)]


def _limit(state: State, chance: Chance) -> Step[State]:
    events = []
    if state.over_limit == state.active:
        lowest = min(state.players[seat].total for seat in state.active)
        spared = [seat for seat in state.active if state.players[seat].total == lowest]
        for seat in spared:
            state = state.with_player(seat, total=LIMIT - 1)
        events.append(Event("rami.spared", who=whos(spared), count=len(spared), total=LIMIT - 1))
    for seat in state.over_limit:
        if state.players[seat].rachats == state.most_rachats:
            state = state.with_player(seat, eliminated=state.number)
            events.append(Event("rami.eliminated", who=Who(seat), limit=LIMIT))
    if asked := tuple(state.over_limit):
        events.append(Event("rami.must_choose", who=whos(asked), count=len(asked), limit=LIMIT))
        return replace(state, phase="rachat", undecided=asked), events
    state, more = _go_on(state, chance)
    return state, events + more


def _go_on(state: State, chance: Chance) -> Step[State]:
    if state.number == state.deals or len(state.active) == 1:
        return finish(state, [seat for seat, rank in enumerate(ranks(state)) if rank == 1])
    # The deal passes to the last eldest, or to the next player who is still in.
    dealer = state.after(state.deal.eldest - 1)
    pack = chance.shuffled(f"deal/{state.number + 1}", state.form.pack)
    new = dealt(state.form, pack, len(state.players), state.active, state.after(dealer))
    state = replace(state, deal=new, number=state.number + 1, phase="first")
    return state, [announcement(state)]
