"""Suggestions, and their labels sent in place of their values."""

from random import Random
from types import SimpleNamespace

import pytest

from bot.chat.interactions import suggestions
from bot.chat.interactions.suggestions import Suggestion, choices, labelled, moves_of
from bot.chat.messages.message import length
from bot.chat.messages.wording import Wording
from games import CATALOG, IllegalMove, Match
from games.core import LANGUAGES
from tests.games.conformance.playouts import NAMES, random_step
from tests.support.world import said

every_game = pytest.mark.parametrize("game", CATALOG.values(), ids=CATALOG)


async def offered(suggester, game, typed, language):
    typing = SimpleNamespace(namespace=SimpleNamespace(game=game.id))
    return choices(await suggester.source(typing, typed, language))


async def sent(suggester, game, typed, language="en"):
    typing = SimpleNamespace(namespace=SimpleNamespace(game=game.id))
    ctx = SimpleNamespace(interaction=typing, person=SimpleNamespace(language=language))
    return await suggester.value_of(ctx, typed)


@every_game
async def test_the_label_of_every_game_preset_and_option_stands_for_its_value(game):
    asked = [(suggestions.suggest_games, game.id), (suggestions.suggest_contests, game.id)]
    asked += [(suggestions.suggest_presets, name) for name in game.presets]
    for option in game.options:
        asked.append((suggestions.suggest_options, f"{option.id}="))
        # What comes before leaves less and less room, so that labels are cut.
        asked += [(suggestions.suggest_options, f"x={'y' * n} {option.id}=") for n in (55, 70, 80)]
    checked = 0
    for language in LANGUAGES:
        for suggester, typed in asked:
            for choice in await offered(suggester, game, typed, language):
                assert length(choice.name) <= 100
                for reader in LANGUAGES:
                    assert await sent(suggester, game, choice.name, reader) == choice.value
                checked += 1
    assert checked >= 2 * (1 + len(game.presets))


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        *((word, "court") for word in ("courte", "partie courte", "SHORT")),
        *((word, "moderne") for word in ("modern", "regles modernes")),
        ("règles", "règles"),  # two presets have that word
        ("éclair", "éclair"),
    ],
)
async def test_a_word_of_one_preset_s_name_stands_for_it(typed, meant):
    assert await sent(suggestions.suggest_presets, CATALOG["rami"], typed) == meant


async def test_an_option_s_label_stands_for_its_value_wherever_it_is_cut():
    game, options = CATALOG["roulette"], suggestions.suggest_options
    for before in (f"x={'y' * n}" for n in range(70, 90)):
        (choice,) = await offered(options, game, f"{before} cave=500", "fr")
        assert await sent(options, game, choice.name) == f"{before} cave=500"
        assert await sent(options, game, f"{choice.name} coups=2") == f"{before} cave=500 coups=2"


async def test_typing_goes_on_after_an_option_s_label_and_an_edited_one_is_not_guessed():
    game, options = CATALOG["roulette"], suggestions.suggest_options
    (label,) = (each.name for each in await offered(options, game, "cave=5000", "en"))
    (second,) = await offered(options, game, f"{label} coups=2", "en")
    assert second.value == "cave=5000 coups=2"
    for more in (" ", " cou"):
        following = await offered(options, game, label + more, "en")
        assert "cave=5000 coups=1" in [each.value for each in following]
    for edited in (label.replace("=5000", "=500"), label.replace("5,000", "5,00"), f"{label}0"):
        assert edited != label
        assert await sent(options, game, edited) == edited


@every_game
def test_the_label_of_every_move_stands_for_that_move(game):
    match, rng = Match(game, game.usual_players, seed=game.id), Random(game.id)
    for step in range(40):
        if match.outcome:
            break
        for language in LANGUAGES if step % 8 in (0, 3) else ():
            found = list(moves_of(match, match.waiting[0], Wording(language, NAMES)))[:100]
            shown = choices(found)
            assert shown
            assert [labelled(found, each.name) for each in shown] == [each.value for each in shown]
        random_step(match, rng)


@pytest.mark.parametrize("labels", [("Take", "Take"), ("é" * 100 + "a", "é" * 100 + "b")])
def test_a_label_that_fits_two_moves_is_never_offered_and_plays_neither(labels):
    found = [Suggestion(labels[0], "a1"), Suggestion(labels[1], "a2")]
    assert [labelled(found, each.name) for each in choices(found)] == ["a1", "a2"]
    with pytest.raises(IllegalMove) as refused:
        labelled(found, choices(found[:1])[0].name)
    assert Wording("en")(refused.value.text) == "Several moves fit: a1, a2. Say which one."


def test_a_label_s_case_counts_but_not_the_marks_that_a_paste_loses():
    found = [Suggestion("bxc3", "1"), Suggestion("Bxc3", "2"), Suggestion("7♥\ufe0f\xa0!", "3")]
    assert [labelled(found, each) for each in ("bxc3", "Bxc3", " 7♥ ! ")] == ["1", "2", "3"]


async def test_presets_follow_what_has_been_typed(world):
    async def presets(member, typed):
        found = await member.autocomplete(world.channel, "play", "preset", typed, game="yams")
        return [each["value"] for each in found]

    assert await presets(world.bob, "") == list(CATALOG["yams"].presets)
    assert await presets(world.bob, "short") == await presets(world.alice, "COUR") == ["court"]
    assert await presets(world.bob, "zzz") == []


@pytest.mark.parametrize("language", ["fr", "en-US"])
async def test_a_table_is_opened_and_played_with_labels_alone(world, language):
    member = world.member("Eve", language)

    async def first(command, option, typed="", **filled):
        return (await member.autocomplete(world.channel, command, option, typed, **filled))[0]

    game = (await first("play", "game", "roulette"))["name"]
    preset = (await first("play", "preset", "court", game=game))["name"]
    options = (await first("play", "options", "cave=500", game=game))["name"]
    await member.slash(world.channel, "play", game=game, preset=preset, options=options)
    table = (await world.snapshot()).table
    assert table.setup.options == {**CATALOG["roulette"].presets["court"], "cave": "500"}

    world.channel = world.guild.create_text_channel("dés")
    await world.open("yams", member, world.bob)
    await world.play_on(moves=1)
    snapshot = await world.snapshot()
    member = world.members[snapshot.humans[snapshot.match.waiting[0]]]
    move = await first("move", "move")
    assert move["name"] != move["value"]
    expected = snapshot.match.copy()
    expected.play(expected.waiting[0], move["value"])
    await member.slash(world.channel, "move", move=move["name"])
    assert (await world.snapshot()).match.lines[: len(expected.lines)] == expected.lines


async def test_a_move_is_not_taken_for_its_label_in_another_notation(world):
    eve, position = world.member("Eve"), "position=7k/8/8/8/8/8/R7/1K6 w - - 0 1"
    await world.open("echecs", eve, world.bob, options=position)
    white, _ = await world.seated()
    assert said(await white.slash(world.channel, "move", move="Rc1"))  # in French, the king's move
    assert (await world.snapshot()).match.record()["moves"] == []
