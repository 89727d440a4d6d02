"""What is cut from a narration is a tap away, in full, and nothing is told twice."""

import re

from bot.chat.messages.custom_id import CustomId
from bot.chat.messages.message import MOST_TEXT, length
from bot.chat.pages.table.board import board, panel
from data.models.settings import Member
from data.models.tables import Player
from games import Match
from tests.support.games.dice import rigged
from tests.support.hall import at_a_table
from tests.support.playing import plain, play
from tests.support.world import control

NAMES = ("Ada", "Bob", "Cyd", "Dan", "Eve", "Fay", "Gus", "Hal", "Ivy", "Jo", "Kim", "Lou")


def table(match, members=NAMES, names=NAMES):
    players = [
        Player(100 + seat, names[seat], "en")
        if NAMES[seat] in members
        else Player(None, names[seat], "en", level=1)
        for seat in range(match.players)
    ]
    return at_a_table(match, players, "en")


def quoted(text):
    return [plain(line[2:]) for line in text.split("\n") if line.startswith("> ")]


def hand(match, seat):
    return panel(table(match), Member(100 + seat), "en").text


async def read_on(world, member, message):
    """The narration of a message, and of those that its button leads to."""
    told = quoted(message.content)
    while control(message, "story"):
        await world.press(member, message, "story")
        message = world.latest(member)
        told += quoted(message.content)
    return told


def levees(told):
    return [int(found[1]) for line in told if (found := re.search(r"\w+ (\d+) ?:", line))]


async def test_a_game_played_in_one_tap_is_whole_in_the_text_and_in_the_replay(world):
    world.skip_drawing()
    await world.open("bataille", world.alice, world.bob, options="paquet=52 levees=120")
    await world.press(world.bob, world.board(), "tap", "fin")
    shown, played = world.board(), len((await world.snapshot()).match.state.table.course)
    assert played > 80
    assert levees(quoted(shown.content)) == [1, *range(played - 6, played + 1)]
    assert f"{played - 8} lignes de plus" in shown.content

    await world.press(world.dan, shown, "text")
    assert levees(await read_on(world, world.dan, world.latest(world.dan))) == [
        *range(1, played + 1)
    ]
    await world.press_more(world.bob, shown, "replay")
    await world.press(world.bob, world.latest(world.bob), "replay", "forward")
    assert levees(await read_on(world, world.bob, world.latest(world.bob))) == [
        *range(1, played + 1)
    ]


async def test_a_page_from_a_players_viewpoint_waits_for_the_end_of_the_game(wire):
    snapshot, eve = await wire.open("ecarte"), wire.discord.user("Eve")
    await wire.settle(asked := eve.slash(wire.channel, "jetons balance"))
    for viewpoint, is_told in (("", True), ("0", False)):
        since = len(wire.discord.requests)
        to = CustomId("story", snapshot.table.id, viewpoint, "0/99")
        await wire.settle(eve.click(asked.original, str(to)))
        assert ("> " in wire.sent(since)) == is_told


def test_a_cut_says_where_the_rest_is_and_brings_its_button():
    match = rigged("421", "652 653 655  " + "653 652 655  " * 9 + "653 655 652  642")
    play(match, "lance")
    message = board(table(match, ["Ada"]))
    told = quoted(message.text)
    assert told[:2] == [
        "Ada throws 6-5-2.",
        "[…] With 6-5-2 against 6-5-3, Ada takes 1 jeton from the pot.",
    ]
    assert f"-# […] {35 - len(told)} more lines under 📝 As text." in message.text
    assert message.rows[-1][-1].to.verb == "text"


def test_a_lone_member_is_not_told_again_what_they_had_read_before_moving():
    match = Match("carres", 3, seed="again")
    for _ in range(4):
        play(match, match.legal(match.waiting[0])[0])
    assert [line[:3] for line in quoted(board(table(match, ["Ada"])).text)] == ["Ada"]
    assert [line[:3] for line in quoted(board(table(match)).text)] == ["Bob", "Cyd", "Ada"]


def test_a_secret_move_too_leaves_behind_what_was_read():
    match = Match("bataille-navale", seed="again")
    assert len(quoted(hand(match, 0))) == 1
    again = next(move for move in match.legal(0) if match.copy().play(0, move)[0].to)
    match.play(0, again)
    assert not set(quoted(hand(match, 0))) & set(quoted(hand(match, 1)))


def test_the_card_before_a_preselected_one_is_told_after_a_restart_too():
    match = Match("whist", seed="ahead")
    for _ in range(2):
        play(match, match.legal(match.waiting[0])[0])
    seat, before = match.waiting[0], quoted(hand(match, match.waiting[0]))
    by_hand = match.copy()
    by_hand.play(seat, match.legal(seat)[0])
    match.play(seat, match.legal(seat)[0], ahead=True)
    after = quoted(hand(Match.replay(match.record()), seat))
    assert after[0] == before[0]
    assert after[1].startswith(before[1].removesuffix("."))
    assert len(quoted(hand(by_hand, seat))) == 1


def test_long_names_are_shortened_before_a_result_is_cut():
    match = Match("roulette", 12, seed="names")
    for seat in range(12):
        match.play(seat, f"rouge {seat + 1}, 17 1")
    play(match, *["confirme"] * 12)
    names = [name.ljust(32, "w") for name in NAMES]
    for key in ("(wins|loses|breaks)", "bets"):
        text = board(table(match, names=names)).text
        assert length(text) <= MOST_TEXT
        assert all(re.search(f"> (… )?{name}w+… {key}", text) for name in NAMES)
        for seat in range(12):
            match.play(seat, "noir 2, pair 3")


def test_turns_spent_waiting_crowd_nothing_out():
    match = Match("oie", 4, {"lancer": "auto"}, "1")
    match.play_forced()
    waits = [event for event in match.log.heard(0) if event.key == "oie.waits"]
    assert sum(event.text["who"].seat == 0 for event in waits) > 40
    text = board(table(match, ["Ada"])).text
    assert "about you" not in text
    assert "well (31)" in text


def test_a_rotating_bank_gives_its_fingerprint_and_each_result_once():
    match = Match("passe-monegasque", 2, {"banque": "tournante", "tours": "1"}, "once")
    assert "🔒" in board(table(match, ["Ada", "Bob"])).text
    play(match, "lance")
    assert "🔒" not in board(table(match, ["Ada", "Bob"])).text
    play(match, "lance")
    end = board(table(match, ["Ada", "Bob"])).text
    assert (end.count(": net "), end.count("🪙")) == (2, 0)
