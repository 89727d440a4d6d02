"""What a review judges, what it leaves out, and what it says of luck."""

import pickle
from dataclasses import replace

import pytest

from games import IllegalMove, Match
from games.coaching import Coach, Decision, Scale, review
from games.coaching.luck import Luck, kindness
from games.robots import Unit, Values
from tests.support.chance import Scripted
from tests.support.games.coaching import check_reason
from tests.support.games.dice import rigged
from tests.support.playing import play

SHORT = {"grille": "courte"}


def finished(match, level=3):
    while match.waiting:
        match.play(match.waiting[0], match.robot_move(match.waiting[0], level))
    return match


def test_a_game_is_reviewed_only_once_it_is_over():
    with pytest.raises(IllegalMove) as refused:
        Match("yams").review(0)
    assert refused.value.key == "coaching.not_over"


def test_a_blunder_is_found_with_its_cost_in_the_solved_game():
    match = rigged("yams", "66666", players=1, **SHORT)
    values = match.values_task(0, 3)().by_move
    match.play(0, "sequence")
    (moment,) = finished(match).review(0, "en")
    assert (moment.line, moment.played, moment.better) == (0, "sequence", "yams")
    assert f"about {round(values['yams'] - values['sequence'])} points more" in moment.reason


def test_bad_luck_is_no_mistake():
    dice = [1, 2, 3, 4, 6] + [1, 2, 4, 6] * 30
    match = finished(Match("yams", 1, SHORT, chance=Scripted(dice=dice)))
    found = match.reviewer(0).run()
    assert (found.mistakes, found.luck) == ((), Luck.VERY_BAD)
    assert found.judged == found.decisions > 10


def test_good_luck_is_no_merit():
    match = rigged("yams", "66666 23456 22333 66665 66655", players=1, **SHORT)
    for box in ("sequence", "full", "yams", "plus", "moins"):
        match.play(0, box)
    found = match.reviewer(0).run()
    assert len(found.mistakes) == 3
    assert found.luck is Luck.VERY_GOOD
    assert [m.loss for m in found.mistakes] == sorted(
        (m.loss for m in found.mistakes), reverse=True
    )


@pytest.mark.parametrize("level", [1, 3])
def test_luck_is_even_over_many_games_however_well_they_are_played(level):
    shares = []
    for seed in range(30):
        reviewer = finished(Match("zanzi", 2, {"manches": "2"}, str(seed)), level).reviewer(0)
        shares.append(kindness(reviewer.coach, reviewer.referee, reviewer.entries, 0))
    assert 0.38 < sum(shares) / len(shares) < 0.62
    assert min(shares) < 0.15
    assert max(shares) > 0.85


def test_nothing_is_said_of_luck_without_a_measure():
    match = finished(Match("mille", 2, {"cible": "300"}, "a"))
    assert match.reviewer(0).run().luck
    assert replace(match.reviewer(0), coach=Coach(match.game)).run().luck is None


def lines_judged(match, seat=0):
    match.abort()
    return [chosen.line for chosen in match.reviewer(seat).decisions()[1]]


def test_moves_that_the_player_did_not_choose_are_left_out():
    match = Match("yams", 3, {"simultane": "oui"}, "a", by_hand=True)
    match.play(0, "lance")  # an only move
    match.play(0, "1")
    match.timeout(0)
    match.play(0, "lance")
    match.play(0, match.legal(0)[0], ahead=True)
    match.leave(0)
    for _ in range(2):
        match.play(0, match.legal(0)[0])  # a stand-in's
    match.come_back(0)
    match.play(0, "lance")
    match.play(0, match.legal(0)[0])
    assert lines_judged(match) == [1, len(match.lines) - 2]


def test_moves_taken_back_are_left_out():
    match = Match("dames")
    for seat, move in [(0, "32-28"), (1, "17-21"), (0, "37-32"), (1, "21-26")]:
        match.play(seat, move)
    match.take_back(0)
    match.play(0, "38-32")
    assert (lines_judged(match.copy(), 0), lines_judged(match, 1)) == ([0, 5], [1])


class Noisy(Coach):
    """Every move is worth `-cost` but the first, give or take a sample's luck."""

    def __init__(self, game, samples, cost=0):
        super().__init__(game)
        self.confirms, self.cost, self.spent = samples, cost, 0

    samples = property(lambda self: self.confirms)

    def scale(self, decision):
        return Scale(1)

    def weigh(self, view, effort, chance):
        self.spent += effort.share
        moves = self.game.legal(view)
        noise = chance.numbers("noise", [150] * len(moves))
        values = {move: noise[n] / 100 - self.cost * (n > 0) for n, move in enumerate(moves)}
        return Values(values, Unit.POINTS)


def noisy_review(match, **how):
    reviewer = replace(match.reviewer(0), coach=Noisy(match.game, **how), share=1)
    return reviewer.run(), reviewer.coach


def test_the_luck_of_a_sample_is_not_called_a_mistake():
    games = [finished(Match("yams", 1, seed=str(seed)), 1) for seed in range(6)]
    naive, careful, real = (
        sum(len(noisy_review(match, **how)[0].mistakes) for match in games)
        for how in ({"samples": False}, {"samples": True}, {"samples": True, "cost": 3})
    )
    assert (careful, real) == (0, 18)
    assert naive > 6


class Fixed(Coach):
    """One move is best, by what `lead` makes of the search's effort."""

    def __init__(self, game, best, lead):
        super().__init__(game)
        self.best, self.lead = best, lead

    def weigh(self, view, effort, chance):
        moves = self.game.legal(view)
        values = dict.fromkeys(moves, 0) | {self.best(moves): self.lead(effort.share)}
        return Values(values, Unit.POINTS)


def shuffling(best, lead):
    """The lines of White's mistakes in a game of knight moves."""
    match = Match("echecs")
    match.engine = None
    play(match, "g1f3", "g8f6", "f3g1", "f6g8", "b1c3", "b8c6")
    match.abort()
    reviewer = replace(match.reviewer(0), coach=Fixed(match.game, best, lead), share=1)
    return [mistake.line for mistake in reviewer.run().mistakes]


def test_a_good_move_passed_over_turn_after_turn_is_one_mistake():
    assert shuffling(lambda moves: "e2e4", lambda share: 2) == [0]
    assert shuffling(lambda moves: "e2e4" if "g1f3" in moves else "d2d4", lambda share: 2) == [0, 2]


@pytest.mark.parametrize(
    ("first", "second", "listed"), [(0.6, 2, [0]), (0.6, 0.9, []), (0.4, 2, [])]
)
def test_a_close_call_is_settled_by_a_longer_search(first, second, listed):
    assert shuffling(lambda moves: "e2e4", lambda share: second if share > 1 else first) == listed


def test_a_lead_within_a_samples_luck_is_told_as_a_close_call():
    coach = Noisy(Match("yams").game, samples=True)
    match = rigged("yams", "66666", players=1)
    close, clear = (
        [coach.why(Decision(match.view(0).view, 0, Values(by_move, Unit.POINTS), "yams"))]
        for by_move in ({"yams": 0.1, "plus": 0}, {"yams": 0.5, "plus": 0})
    )
    check_reason("coaching.why_close", given=close, withheld=clear)


def test_the_work_is_bounded_however_long_the_game(monkeypatch):
    monkeypatch.setattr(review, "MOST_DECISIONS", 40)
    match = finished(Match("mille", 2, seed="b"), 1)
    found, coach = noisy_review(match, samples=True, cost=3)
    assert found.judged == 40 < found.decisions
    assert coach.spent == pytest.approx(review.GLANCED + 2 * review.STUDIED)


def test_every_task_can_be_run_in_another_process():
    reviewer = finished(Match("yams", 1, SHORT, "a"), 1).reviewer(0)
    progress, tasks = [], reviewer.tasks()

    def elsewhere(result):
        task = tasks.send(result)
        progress.append(task.done)
        elsewhere(pickle.loads(pickle.dumps(pickle.loads(pickle.dumps(task.run))())))

    with pytest.raises(StopIteration) as end:
        elsewhere(None)
    assert end.value.value == reviewer.run()
    assert end.value.value.mistakes
    assert progress == sorted(progress)


@pytest.mark.parametrize(
    ("game", "engine", "level"), [("echecs", "uci", 4), ("dames", "uci", 3), ("echecs", None, 3)]
)
def test_the_hosts_engine_judges_where_there_is_one(game, engine, level, monkeypatch):
    match, asked = Match(game), []
    match.engine = engine
    match.play(0, match.legal(0)[0])
    match.abort()

    def robot(view, effort, chance):
        asked.append((effort.level, effort.engine))
        return Values(dict.fromkeys(effort.priced, 0), Unit.ESTIMATE)

    monkeypatch.setattr(match.game, "robot", robot)
    assert match.review(0) == []
    assert asked == [(level, engine)]
