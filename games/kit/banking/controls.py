"""The buttons of a banked table: spots, chips, and what can be done with a slip."""

from functools import lru_cache, partial
from itertools import starmap, takewhile

from games.core import (
    Choice,
    Draft,
    Field,
    Form,
    IllegalMove,
    Menu,
    Prompt,
    Text,
    Tone,
    Who,
    Words,
    joined,
)
from games.core.controls.prompt import Row
from games.kit.banking import house
from games.kit.banking.odds import pays
from games.kit.banking.slips import owed_spot, slip_after
from games.kit.banking.state import (
    AGAIN,
    CASH_OUT,
    CLEAR,
    CONFIRM,
    DOUBLE,
    REBUY,
    REPEAT,
    State,
    View,
    as_slip,
)
from games.kit.banking.tapis import Tapis
from games.kit.banking.words import slip_words
from games.kit.dice.throwing import THROW

# The chips of a table, by the most that a slip may hold at the start.
_CHIPS = (
    (2500, (1, 25, 100, 500)),
    (500, (1, 10, 50, 100)),
    (25, (1, 5, 10, 25)),
    (0, (1, 2, 5, 10)),
)
_ACTIONS = (CONFIRM, AGAIN, REPEAT, DOUBLE, CLEAR, REBUY, CASH_OUT)


def chips(tapis: Tapis) -> list[int]:
    """The second is the one in hand until another is picked."""
    most = min(tapis.options.number("mise_max"), tapis.options.number("cave"))
    values = next(values for least, values in _CHIPS if most >= least)
    spared = values[2] if _crowded(tapis) else None
    return [value for value in values if value <= most and value != spared]


def sample_moves(view: View) -> list[str]:
    """The table's moves that are allowed, and a few bets: on a slip begun, more of the same."""
    state, seat, tapis = view.state, view.player, view.state.tapis
    owed = owed_spot(state, seat)
    if owed and owed not in dict(view.slip):
        moves, spots = [], [owed]
    else:
        # Of each menu, its two ends.
        ends = (spot for menu in tapis.menus() for spot in (menu[0], menu[-1]))
        offered = [*tapis.buttons(state.point), *ends]
        moves, spots = [CONFIRM], [spot for spot, _ in view.slip[-1:]] or offered
    # Trying every chip on every spot would make a long list, and a slow one.
    stakes = chips(tapis)[: 2 if len(spots) > 3 or view.slip else None]
    for spot in spots:
        bets = list(takewhile(partial(_allowed, view), (f"{spot} {stake}" for stake in stakes)))
        moves += bets[1:] or bets
    moves += (m for m in ((DOUBLE, CLEAR) if view.slip else (AGAIN,)) if _allowed(view, m))
    if seat == state.shooter and CONFIRM in moves:
        moves.append(THROW)
    if tapis.house:
        moves += [REBUY, CASH_OUT] if house.may_rebuy(state, seat) else [CASH_OUT]
    return moves


def label(view: View, move: str) -> Words:
    if move == THROW:
        return Text("bank.spin" if view.state.tapis.wheel else "bank.lance")
    if move in _ACTIONS:
        return Text(f"bank.{move}")
    return joined(", ", slip_words(view.state.tapis, as_slip(move), most=2))


def prompt(view: View, draft: Draft) -> Prompt:
    """The same controls for all, none greyed: they are shared, and a refusal says what is wrong."""
    state, tapis = view.state, view.state.tapis
    values = chips(tapis)
    chip = next((value for value in values if draft == (str(value),)), values[1])
    kept = (str(chip),)

    def action(move: str, tone: Tone = Tone.PLAIN) -> Choice:
        return Choice(move, Text(f"bank.{move}"), move, kept, tone)

    def bet(spot: str, label: Words) -> Choice:
        return Choice(f"@{spot}", label, f"{spot} {chip}", kept, _tone(spot))

    def pick(value: int) -> Choice:
        tone = Tone.CHOSEN if value == chip and not tapis.house else Tone.PLAIN
        return Choice(f"={value}", Text("bank.chip", value=value), draft=(str(value),), tone=tone)

    buttons = (bet(spot, tapis.bets[spot].label) for spot in tapis.buttons(state.point))
    rows: list[Row] = [(*buttons, _form(view, chip))]
    for number, lines in enumerate(_menu_lines(tapis), 1):
        title = Text(f"{tapis.game}.menu_{number}")
        rows.append((Menu(f"#{number}", title, tuple(starmap(bet, lines))),))
    upper = [REBUY] if any(house.may_rebuy(state, seat) for seat in state.seated) else []
    lower = [DOUBLE, CLEAR, *([CASH_OUT] if tapis.house else [])]
    if _crowded(tapis):
        upper.insert(0, lower.pop(0))
    rows.append((*map(pick, values), *map(action, upper)))
    # On a point, the usual round is the shooter's tap alone.
    rolling = bool(state.point) and state.shooter is not None
    confirm = action(CONFIRM, Tone.PLAIN if rolling else Tone.GO)
    again = action(AGAIN, Tone.PLAIN if rolling else Tone.CHOSEN)
    if state.shooter is not None and (tapis.house or state.shooter == view.seat):
        throw = action(THROW, Tone.GO if rolling else Tone.PLAIN)
        rows += [(confirm, again, throw), tuple(map(action, lower))]
    else:
        rows.append((confirm, again, *map(action, lower)))
    holding = Text("bank.holding", value=chip) if tapis.house else None
    return Prompt(_ask(view, chip), tuple(rows), holding)


def throw_prompt(view: View, draft: Draft) -> Prompt:
    """The draft is kept, since it is the chip in hand."""
    state, tapis = view.state, view.state.tapis
    row = [Choice(THROW, label(view, THROW), THROW, draft, Tone.GO)]
    if tapis.house:
        row.append(Choice(CASH_OUT, label(view, CASH_OUT), CASH_OUT, draft))
    if tapis.fixed_stake:
        return Prompt(Text("bank.ask_throw", auto=tapis.plays_itself), (tuple(row),))
    assert state.thrower is not None
    ask = Text("bank.ask_closed", who=Who(state.thrower), wheel=bool(tapis.wheel))
    return Prompt(ask, (tuple(row),))


def _crowded(tapis: Tapis) -> bool:
    """Whether all five rows are taken: a chip then gives way, so that the table's button fits."""
    return tapis.house and len(tapis.menus()) > 1


@lru_cache(maxsize=64)
def _menu_lines(tapis: Tapis) -> list[list[tuple[str, Text]]]:
    return [
        [(s, Text("bank.offer", kind=tapis.bets[s].label, pays=pays(tapis, s))) for s in menu]
        for menu in tapis.menus()
    ]


def _tone(spot: str) -> Tone:
    return Tone.RED if spot == "rouge" else Tone.PLAIN


def _form(view: View, chip: int) -> Form:
    """Any stake on any spot."""
    tapis, kept = view.state.tapis, (str(chip),)
    offered = list(tapis.on_offer(view.state.point))
    stake = Field(Text("bank.stake_field"), Text("bank.stake_field.example"), str(chip))
    if len(offered) == 1:
        return Form("autre", Text("bank.other_stake"), (stake,), f"{offered[0]} {{}}", kept)
    spot = Field(Text("bank.spot_field"), Text(f"{tapis.game}.spots"))
    return Form("autre", Text("bank.other_stake"), (spot, stake), "{} {}", kept)


def _ask(view: View, chip: int) -> Text:
    state, tapis = view.state, view.state.tapis
    if tapis.house:
        if state.point:
            return _ask_on_point(state)
        # How to bet is said once; the holdings keep each player's chip on show.
        step = "placed" if any(state.slips) else "first" if state.coup == 1 else "again"
        return Text("bank.ask_house", step=step, chip=chips(tapis)[1])
    owed = None if view.seat is None else owed_spot(state, view.seat)
    facts = {"chip": chip, "count": len(view.slip)}
    bets = slip_words(tapis, view.slip)
    if owed and owed not in dict(view.slip):
        return Text("bank.ask_thrower", spot=tapis.bets[owed].name, bets=bets, **facts)
    return Text("bank.ask_secret", bets=bets, **facts)


def _ask_on_point(state: State) -> Text:
    if state.shooter is None:
        return Text("bank.ask_on_point", step="confirm", who="")
    step = "ready" if state.shooter in (state.ready, state.late) else "throw"
    return Text("bank.ask_on_point", step=step, who=Who(state.shooter))


def _allowed(view: View, move: str) -> bool:
    try:
        slip_after(view.state, view.player, move)
    except IllegalMove:
        return False
    return True
