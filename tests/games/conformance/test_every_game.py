"""What holds for every game in the catalogue."""

import json
import pickle
import re
from contextlib import suppress
from io import BytesIO
from math import isfinite
from random import Random

import pytest
from PIL import Image

from games import CATALOG, IllegalMove, Match
from games.core import LANGUAGES, Form, Options, Speaker, Text
from games.match import LEVELS
from games.robots import Unit
from render.core import canvas
from render.core.lettering import lettering
from render.core.painters import painted
from render.core.style import HEIGHT, WIDTH
from tests.games.conformance.coaching import check_advice, check_review
from tests.games.conformance.leaks import (
    check_no_leak,
    check_orders_tell_nothing,
    check_robots_are_blind,
)
from tests.games.conformance.limits import check_fits
from tests.games.conformance.playouts import (
    MOST_MOVES,
    NAMES,
    playouts,
    positions,
    readers,
    replayed,
    replayed_after,
)
from tests.support import records
from tests.support.playing import refusal
from tests.support.taps import answers_for, walk

JUNK = (
    *("", " ", "?", "0x", "-1 -1 -1", "9" * 40, "@everyone <@&1>", "!abort", "\0", "{ $x }"),
    *("٣²", "%s %d", "a\nb ?", "🎲", "x" * 5000, "' OR 1=1 --"),
)
SPEAKERS = [Speaker(language, NAMES) for language in LANGUAGES]


@pytest.fixture(scope="module", params=CATALOG)
def game(request):
    return CATALOG[request.param]


def test_random_play_ends_with_every_seat_ranked(game, soak):
    for playout in playouts(game, soak):
        end, outcome = playout.end, playout.end.outcome
        assert end.waiting == ()
        assert len(outcome.ranks) == len(outcome.scores) == len(outcome.jetons) == end.players
        assert min(outcome.ranks) == 1
        assert refusal(end, 0, "1") == "core.over"


def test_no_draw_of_chance_is_used_twice(game, soak):
    for playout in playouts(game, soak):
        labels = [label for step in playout.labels for label in step]
        assert len(labels) == len(set(labels)), playout.title
        if game.nature == "skill":
            assert labels == playout.labels[0], "a game of skill draws only at its start"


def test_every_listed_move_is_accepted_as_it_is_listed(game, soak):
    for match in positions(game, soak, 3):
        for seat in range(match.players):
            moves, view = match.legal(seat), game.view(match.state, seat)
            assert len(set(moves)) == len(moves)
            assert moves or seat not in match.waiting
            for move in Random(0).sample(moves, min(len(moves), 25 * soak)):
                assert len(move) <= 100, "a suggestion's value holds 100 characters"
                assert all(say(match.label(seat, move)) for say in SPEAKERS)
                for language in (None, *LANGUAGES):
                    assert game.read(view, move, language) == move
                match.copy().play(seat, move)


def test_junk_and_moves_out_of_turn_are_refused_and_change_nothing(game, soak):
    for match in positions(game, soak, 1):
        mover = match.waiting[0]
        for junk in JUNK:
            refusal(match, mover, junk)
        for seat in (-1, *range(match.players), match.players):
            if not match.legal(seat):
                refusal(match, seat, match.legal(mover)[0])


def test_a_move_from_another_position_is_played_or_refused_with_a_reason(game, soak):
    sample = positions(game, soak, 3)
    moves = sorted({move for match in sample for move in match.legal(match.waiting[0])})
    rng = Random(game.id)
    for match in sample:
        for move in rng.sample(moves, min(10, len(moves))):
            _played_or_explained(match, rng.choice(match.waiting), move)


def test_the_prompt_builds_every_listed_move_and_fits_discord(game, soak):
    for match in positions(game, soak, 2):
        seat = match.waiting[-1]
        built, forms = set(), []
        for number, (prompt, _) in enumerate(walk(match, seat, (), " ".join(match.legal(seat)))):
            if number < 20 or number % 50 == 0:
                for say in SPEAKERS:
                    check_fits(prompt, say)
            forms += (offer for offer in prompt.offers() if isinstance(offer, Form))
            built |= {offer.move for offer in prompt.offers() if not isinstance(offer, Form)}
        for move in set(match.legal(seat)) - built:
            assert any(answers_for(form, move) for form in forms), f"no taps make {move!r}"
        unlisted = sorted(built - {None, *match.legal(seat)})
        for move in Random(len(match.lines)).sample(unlisted, min(len(unlisted), 25 * soak)):
            _played_or_explained(match, seat, move)


def test_the_board_carries_the_controls_unless_they_are_private(game, soak):
    for match in positions(game, soak, 4):
        board = match.prompt(None)
        assert (board is None) == match.in_private
        if board:
            check_fits(board, SPEAKERS[0])
            on_board = {offer.id for offer in board.offers()}
            for seat in match.waiting:
                assert {offer.id for offer in match.prompt(seat).offers()} <= on_board


def test_an_outdated_draft_still_gives_a_prompt(game, soak):
    sample = positions(game, soak, 2)
    drafts = [("junk",), ("0", "0", "99")]
    drafts += (offer.draft for at in sample for offer in at.prompt(at.waiting[0]).offers())
    for match in sample:
        for draft in [*drafts[:2], *Random(0).sample(drafts, 3)]:
            check_fits(match.prompt(match.waiting[0], draft), SPEAKERS[0])


def test_the_record_replays_to_the_same_views(game, soak):
    def check(again, match):
        assert again.lines == match.lines
        assert all(again.view(seat) == match.view(seat) for seat in readers(match))

    for playout in playouts(game, soak):
        middle, *_ = *playout.sample(1), playout.end
        check(replayed(middle), middle)
        check(replayed_after(middle, playout.end), playout.end)
    first = playouts(game, soak)[0]
    again = replayed(first.steps[0]).copy()
    for step in first.steps[1:]:
        again._runner.enter(step.lines[-1].entry)
        assert all(again.view(seat) == step.view(seat) for seat in readers(step))


@pytest.mark.parametrize("how", ["leave", "timeout", "abort"])
def test_the_game_ends_when_players_stop_playing(game, soak, how):
    rng = Random(how)
    for start in positions(game, soak, 1):
        match = start.copy()
        for _ in range(MOST_MOVES):
            if match.outcome:
                break
            present = [seat for seat in match.seated if seat not in match.absent]
            if how == "abort":
                match.abort()
            elif how == "leave" and rng.random() < 0.3:
                with suppress(IllegalMove):  # already on the way out
                    match.leave(rng.choice(present))
            else:
                match.timeout(rng.choice(match.waiting))
        assert match.outcome
        _check_jetons(match)
        _check_words(match, len(start.lines))
        assert replayed_after(start, match).outcome == match.outcome


def test_jetons_are_conserved(game, soak):
    for playout in playouts(game, soak):
        for match in (playout.steps[0], *playout.sample(20), playout.end):
            _check_jetons(match)


def test_robots_play_the_best_of_their_values_at_every_level(game, soak):
    sample = positions(game, soak, 2)
    for level, how_many in zip(LEVELS, (len(sample), 6 * soak, soak), strict=True):
        for match in Random(level).sample(sample, min(how_many, len(sample))):
            seat = match.waiting[0]
            values = _pickled(_pickled(match.values_task(seat, level))())
            _check_values(match, seat, values)
            assert level == 3 or values.move == match.robot_move(seat, level)
            match.copy().play(seat, values.move)


def test_the_best_robot_tells_moves_apart_by_more_than_a_mark_on_its_choice(game, soak):
    def is_telling(match):
        match = match.copy()
        match.effort = 0.003
        values = match.values_task(match.waiting[0], 3)()
        found = set(values.by_move.values())
        return len(found) + bool(values.at_most) > 1 and not found <= {0, 1}

    if game.nature != "luck":
        assert any(map(is_telling, positions(game, soak, 3)))


def test_forced_moves_are_legal_and_come_to_a_stop(game, soak):
    for match in positions(game, soak, 10):
        match = match.copy()
        match.play_forced()
        assert match.play_forced() == []


def test_no_secret_leaks(game, soak):
    if game.secrets:
        check_no_leak(game, soak, _pixels)
        check_robots_are_blind(game, soak)
    else:
        assert not game.hands, "hands are secrets"


def test_what_is_left_to_the_table_is_playable_and_betrays_no_hand(game, soak):
    check_orders_tell_nothing(game, soak)
    for match in positions(game, soak, 2):
        for seat in range(match.players):
            ids = [choice.id for choice in game.premoves(match.view(seat).view)]
            assert len(set(ids)) == len(ids) <= 100
            assert all(re.fullmatch(r"[^\s-]\S*", each) for each in ids)
            assert not ids or game.hands, "they are chosen on a private panel"


@pytest.mark.long
def test_every_view_draws(game, soak):
    sample = [*positions(game, soak, 1), *(playout.end for playout in playouts(game, soak)[:3])]
    forfeited = sample[0].copy()
    forfeited.leave(0)
    for number, match in enumerate([*sample, forfeited]):
        seat = match.waiting[0] if match.waiting else 0
        prompt = match.prompt(seat)
        draft = next(prompt.offers()).draft if prompt else ()
        board = painted(match.view(None), LANGUAGES[number % 2], NAMES)
        panel = painted(match.view(seat), LANGUAGES[number % 2], NAMES, draft)
        for drawn in (board,) if panel.image == board.image else (board, panel):
            png = drawn.png()
            width, height = Image.open(BytesIO(png)).size
            assert width <= WIDTH
            assert height <= HEIGHT
            assert len(png) <= 100_000


def test_the_last_picture_spells_out_an_ordinary_name(game, soak, monkeypatch):
    written = []

    def noted(text, size, face, anchor, room):
        written.append(text)
        return lettering(text, size, face, anchor, room)

    monkeypatch.setattr(canvas, "lettering", noted)
    ends = {playout.end.players: playout.end for playout in playouts(game, soak)}
    for players, end in ends.items():
        painted(end.view(None), "fr", ["Alexandre"] * players)
        assert [text for text in written if "Al" in text and "…" in text] == [], players


def test_all_that_is_said_reads_in_both_languages(game, soak):
    for playout in playouts(game, soak):
        _check_words(playout.end)
    for match in positions(game, soak, 2):
        _check_words(match, len(match.lines))


def test_the_game_presents_itself(game):
    assert game.usual_players in game.players
    for say in SPEAKERS:
        assert 0 < len(say(Text(f"{game.id}.name"))) <= 30
        assert 0 < len(say(Text(f"{game.id}.pitch"))) <= 140
        assert say(Text(f"{game.id}.aliases"))
        for option in game.options:
            if "1" in option.words or 1 in option.numbers:
                assert not re.match(r"(à |to )?1 \w+s\b", say(option.describe(game.id, "1")))
        assert any(map(str.isalpha, say(Text(f"{game.id}.score", score=3)))), "a score has a unit"
        for option in game.options:
            assert 0 < len(say(option.label(game.id))) <= 45
            values = {*option.words, *map(str, option.numbers[:2]), option.default}
            described = {say(option.describe(game.id, value)) for value in values}
            assert len(described) == len(values), f"{option.id} has values that read alike"
    for preset in game.presets.values():
        assert Options.read(game.options, preset).items() >= preset.items()


def test_the_recorded_game_still_ends_the_same(game):
    file = records.FOLDER / f"{game.id}.json"
    assert file.exists(), f"record a game first: python -m tests.support.records {game.id}"
    kept = json.loads(file.read_text("utf-8"))
    assert records.result(Match.replay(kept["record"])) == kept["result"]


def _pixels(match, seat):
    return painted(match.view(seat), "fr", ()).image


def _pickled(anything):
    return pickle.loads(pickle.dumps(anything))


def _check_values(match, seat, values):
    found, listed = values.by_move, set(match.legal(seat))
    for move in found.keys() - listed:  # amounts and words are only sampled
        assert match.game.read(match.view(seat).view, move, None) == move
        match.copy().play(seat, move)
    assert all(map(isfinite, found.values()))
    assert found.keys() >= {*values.at_most, *values.leanings}
    assert values.move not in values.at_most
    played = {move: value + values.leanings.get(move, 0) for move, value in found.items()}
    assert played[values.move] == max(played.values())
    if values.unit is Unit.NONE:
        assert set(found.values()) == {0}
    if values.unit is Unit.ODDS:
        assert all(0 <= odds <= 1 + 1e-9 for odds in found.values())


def _played_or_explained(match, seat, move):
    try:
        match.copy().play(seat, move)
    except IllegalMove:
        refusal(match, seat, move)


def _events(match, since=0):
    return [*match.log.opening, *(event for line in match.lines[since:] for event in line.events)]


def _check_jetons(match):
    cash = [cash for event in _events(match) for cash in event.cash]
    heaps = match.game.jetons(match.state)
    assert all(heap >= 0 for heap in heaps)
    assert sum(heaps) == sum(amount for _, amount in cash)
    assert match.is_open or all(seat is not None for seat, _ in cash), "only a house bank pays"
    if match.outcome:
        assert sum(heaps) == 0
        assert sum(match.outcome.jetons) == sum(amount for seat, amount in cash if seat is None)


def _check_words(match, since=0):
    # One sentence of each shape is enough, and much quicker than all.
    by_key = {event.key: event.text for event in _events(match, since)}
    for say in SPEAKERS:
        assert all(say(text) for text in by_key.values())
        for reader in (None, 0):
            assert all(map(say, match.game.status(match.view(reader).view)))
            assert match.text(reader, say.language, NAMES)


def test_advice_is_legal_and_blind_to_hidden_cards(game, soak):
    check_advice(game, soak)


def test_a_review_names_moves_that_were_played_and_could_have_been(game, soak):
    check_review(game, soak)
