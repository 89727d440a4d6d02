"""Moves chosen ahead, and standing orders other than the throw."""

import pytest

from games import Match, ahead
from games.core import Order


def until(match, reached):
    while not reached(match):
        match.play(match.waiting[0], match.robot_move(match.waiting[0], 1))
        match.play_forced()
    return match


def test_shots_lined_up_are_fired_turn_after_turn_and_stop_at_a_hit():
    match = until(Match("bataille-navale", seed="ahead"), lambda at: at.waiting == (0,))
    ids = {choice.move: choice.id for choice in ahead.on_offer(match, 1).values()}

    def hits(seat, shot):
        trial = until(match.copy(), lambda at: at.waiting == (seat,))
        return trial.play(seat, shot)[0].key != "bataille-navale.misses"

    water = [shot for shot in ids if not hits(1, shot)]
    shots = [*water[:2], next(shot for shot in ids if shot not in water), water[2]]
    plans = {1: [ids[shot] for shot in shots]}
    for _ in range(4):
        match.play(0, match.legal(0)[0])
        plans = ahead.play_ahead(match, {}, plans)
    assert [line.entry.text for line in match.lines if line.entry.ahead] == shots[:3]
    assert (match.waiting, plans) == ((1,), {1: []})


@pytest.mark.parametrize("game", ["ane", "menteur", "nain-jaune", "whist"])
def test_a_choice_is_played_or_else_leaves_no_trace(game):
    match, played = Match(game, seed="ahead"), 0
    while match.waiting and len(match.lines) < 40:
        mover = match.waiting[0]
        offers = {seat: ahead.on_offer(match, seat) for seat in range(match.players)}
        match.play(mover, match.robot_move(mover, 1))
        match.play_forced()
        for seat in set(match.waiting) - {mover}:
            for choice in offers[seat].values():
                twin = match.copy()
                assert ahead.play_ahead(twin, {}, {seat: [choice.id]}) == {seat: []}
                if new := twin.lines[len(match.lines) :]:
                    assert str(new[0].entry) == f"{seat} !ahead {choice.move}"
                    played += 1
    assert played


def test_a_card_chosen_for_one_pile_is_not_laid_on_the_next():
    match = until(Match("menteur", seed="ahead"), lambda at: at.state.table.layers)
    seat = (match.waiting[0] + 2) % 4
    plan = list(ahead.on_offer(match, seat))[:1]
    match.play(match.waiting[0], "menteur")
    until(match, lambda at: at.state.table.layers)
    assert plan
    assert ahead.on_offer(match, seat)
    assert not ahead.standing(match, seat, plan)
    anyone = Match("menteur", options={"accusation": "tous"})
    assert not ahead.on_offer(until(anyone, lambda at: at.state.table.layers), seat)


@pytest.mark.parametrize(
    ("game", "options", "order", "move"),
    [
        ("manille", {"forme": "coinchee"}, Order.NEVER_DOUBLE, "passe"),
        ("aluette", {}, Order.SIGNS, "signes"),
        ("rami", {}, Order.BUY_BACK, "rachat"),
        ("loto", {}, Order.DRAW, "tire"),
        ("vieux-garcon", {}, Order.DRAW, "tire"),
    ],
)
def test_an_order_answers_for_its_giver_alone(game, options, order, move):
    match = Match(game, options=options, seed="orders")
    seat = until(match, lambda at: at.orders(at.waiting[0])[order]).waiting[0]
    match.play_forced({other: [order] for other in range(match.players) if other != seat})
    assert seat in match.waiting
    done = len(match.lines)
    match.play_forced({seat: [order]})
    assert str(match.lines[done].entry).startswith(f"{seat} !auto {move}")
