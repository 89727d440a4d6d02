"""open_spiel's actions in our notation, and random games played on both sides at once."""

from functools import lru_cache
from random import Random

from games import Match
from games.board.marelle.board import BIT
from games.kit.boards.tablier.board import BAR, OFF, after

# open_spiel numbers the points in reading order.
POINTS = sorted(BIT, key=lambda name: (-int(name[1]), name[0]))


def marelle_moves(state):
    """Each move's actions: open_spiel makes a removal an action of its own."""
    moves = {}
    for action in state.legal_actions():
        origin, target = divmod(action - 24, 24)
        travel = POINTS[action] if action < 24 else f"{POINTS[origin]}-{POINTS[target]}"
        child = state.child(action)
        if child.current_player() == state.current_player():
            moves |= {f"{travel}x{POINTS[a]}": (action, a) for a in child.legal_actions()}
        else:
            moves[travel] = (action,)
    return moves


def carres_sides(size):
    """The sides, by action: the level ones, then the upright ones."""
    return [
        f"{'abcdefgh'[x]}{y + 1}-{'abcdefgh'[x + across]}{y + 2 - across}"
        for across in (1, 0)
        for y in range(size + across)
        for x in range(size + 1 - across)
    ]


def check_quatre_en_ligne(pyspiel, seed):
    """Both offer the same columns at every turn, and end alike. Returns the turns played."""
    match, rng = Match("quatre-en-ligne", seed=seed), Random(seed)
    theirs = pyspiel.load_game("connect_four").new_initial_state()
    while match.waiting:
        seat, actions = theirs.current_player(), theirs.legal_actions()
        assert match.waiting == (seat,), (seed, len(match.lines))
        assert list(match.legal(seat)) == [str(n + 1) for n in actions], (seed, len(match.lines))
        theirs.apply_action(action := rng.choice(actions))
        match.play(seat, str(action + 1))
    assert theirs.is_terminal(), seed
    assert [max(0, points) for points in theirs.returns()] == list(match.outcome.scores), seed
    return len(match.lines)


def check_backgammon(pyspiel, seed):
    """Both offer the same positions at every turn, and the same score. Returns the turns played.

    open_spiel makes two actions of a doublet, so that is compared two dice at a time.
    """
    game = pyspiel.load_game("backgammon", {"scoring_type": "full_scoring"})
    match, theirs, rng = Match("backgammon", seed=seed), game.new_initial_state(), Random(seed)
    throws = {dice: action for action, dice in enumerate(_BACKGAMMON_THROWS)}
    while match.waiting:
        state, throw, made = match.state, match.state.throw, ()
        # At the opening throw, the order of the dice says who starts.
        theirs.apply_action(throws[state.dice if state.turn else state.dice[::-1]])
        while theirs.current_player() == state.turn:
            plays = [made]
            for _ in range(2):
                plays = [(*p, hop) for p in plays for hop in throw.following(p)] or plays
            results = {after(throw.own, play): play for play in plays}
            ours = {_planes(*state.sides_after(result)): play for result, play in results.items()}
            children = map(theirs.child, theirs.legal_actions())
            found = {_seen(child.observation_tensor(0)): child for child in children}
            assert ours.keys() == found.keys(), (seed, len(match.lines))
            assert len(throw.numbers) == 4 or results.keys() == throw.results.keys()
            chosen = rng.choice(list(ours))
            made, theirs = ours[chosen], found[chosen]
        match.play(state.turn, throw.name(after(throw.own, made)))
    assert [max(0, points) for points in theirs.returns()] == list(match.outcome.scores), seed
    return len(match.lines)


_BACKGAMMON_THROWS = [
    *(dice for a in range(1, 7) for b in range(a + 1, 7) for dice in ((a, b), (b, a))),
    *((die, die) for die in range(1, 7)),
]
_STACKS = [(n == 1, n == 2, n == 3, max(0, n - 3)) for n in range(16)]


def _seen(tensor):
    """Without whose turn it is, and the dice."""
    return tuple(tensor[:96]), tuple(tensor[96:192]), *tensor[192:194], *tensor[195:197]


def _planes(first, second):
    ends = first[BAR], first[OFF], second[BAR], second[OFF]
    return _plane(first[1:OFF]), _plane(second[OFF - 1 : 0 : -1]), *ends


@lru_cache(maxsize=64)
def _plane(counts):
    return tuple(value for count in counts for value in _STACKS[count])
