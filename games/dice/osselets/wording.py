"""Osselets as it is typed and told."""

from games.core import Event, Text, Who, fold, whole_number
from games.dice.osselets import odds
from games.dice.osselets.state import ALL, Held, State, Toss
from games.kit.seats import tally

_GESTURES = {
    **dict.fromkeys(("large", "l", "wide"), odds.LARGE),
    **dict.fromkeys(("serre", "s", "tight"), odds.SERRE),
    **dict.fromkeys(("pere", "le pere", "p", "rouge", "father", "jack", "red"), odds.PERE),
}


def read(typed: str) -> str | None:
    text = fold(typed)
    number = whole_number(text)
    return _GESTURES.get(text) if number is None else str(number)


def gesture(move: str) -> Text:
    return Text(f"osselets.gesture_{move}")


def verdict(state: State, toss: Toss) -> tuple[Text, int]:
    """The last toss in a word or two, and its points. One that ended a turn stands for it all."""
    if not state.simple:
        return Text("osselets.osselets", count=toss.tossed.others), toss.points
    if not state.tosses:
        return Text("osselets.whole_turn"), toss.gain
    return gesture(toss.move), toss.points


def named(held: Held) -> Text:
    return Text("osselets.held", pere=held.pere, others=held.others)


def label(state: State, move: str) -> Text:
    figures = odds.figures(state, move)
    if not state.simple:
        return Text("osselets.count_button", count=int(move), chance=figures[0])
    return Text(f"osselets.button_{move}", chance=figures[0], rest=figures[-1], n=len(figures))


def mean(state: State, move: str) -> Text:
    whole, tenths = divmod(round(10 * odds.mean_points(state, move)), 10)
    return Text("osselets.mean", whole=whole, tenths=tenths)


def tell(state: State, toss: Toss) -> Event:
    who = Who(toss.seat)
    if not state.simple:
        return Event(
            f"osselets.{state.variant}_{'made' if toss.points else 'missed'}",
            who=who,
            count=toss.tossed.others,
            chance=toss.figures[0],
        )
    return Event(
        "osselets.catches" if toss.points else "osselets.drops",
        who=who,
        gesture=toss.move if toss.tossed.size > 1 else "lone",
        caught=Text("osselets.all_five") if toss.caught == ALL else named(toss.caught),
        points=toss.points,
    )


def describe(state: State) -> list[Text]:
    lines = [
        Text(
            "osselets.scores_line",
            round=state.round,
            rounds=state.rounds,
            scores=tally(state.scores),
        )
    ]
    if state.over:
        return lines
    if state.simple:
        lines.append(Text("osselets.held_line", toss=toss_number(state), held=named(state.held)))
    else:
        costs = tuple(lying.cost for lying in state.lying)
        lines.append(Text("osselets.lying_line", costs=costs))
    for move in odds.moves(state):
        risk = odds.drop_all(state, move)
        lines.append(
            Text("osselets.odds_line", move=label(state, move), mean=mean(state, move), risk=risk)
        )
    return lines


def toss_number(state: State) -> Text:
    return Text("osselets.toss_number", number=state.tosses + 1, most=state.most_tosses)


def rules(state: State) -> list[Text]:
    aim = Text("osselets.rules", rounds=state.rounds)
    if not state.simple:
        shown = odds.lay(state.variant, state.goal, 6 if state.goal == "dos" else 1)
        return [aim, Text(f"osselets.rules_{state.variant}", goal=state.goal, cost=shown.cost)]
    large, serre, pere = (odds.gesture_figures(g, ALL, palm=state.palm) for g in odds.GESTURES)
    facts = {"large": large[0], "serre": serre[0], "pere": pere[0], "rest": pere[-1]}
    return [aim, Text("osselets.rules_simple", palm=state.palm, most=state.most_tosses, **facts)]
