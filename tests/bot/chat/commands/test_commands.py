"""The commands around the game: finding one, the lobby's settings, rules, jetons and `/admin`."""

import json

import pytest

from bot import Settings, create_bot
from bot.chat.interactions.admission import Admission
from bot.chat.messages.message import MOST_TEXT, length
from bot.chat.messages.wording import Wording
from bot.chat.pages.games import catalogue
from bot.club.study import fairness
from games import CATALOG
from games.core import LANGUAGES
from tests.support.hall import refused
from tests.support.playing import plain
from tests.support.world import control, labels, said

FRENCH = {
    "play": "jouer",
    "move": "coup",
    "table": "table",
    "hand": "main",
    "games": "jeux",
    "rules": "règles",
    "mygames": "parties",
    "leave": "quitter",
    "draw": "nulle",
    "settings": "réglages",
}


async def test_commands_go_to_discord_under_both_names_and_only_when_they_change(world):
    def syncs():
        return [
            body for method, path, body in world.sent() if method == "PUT" and "commands" in path
        ]

    (payload,) = syncs()
    assert {c["name"]: c["name_localizations"]["fr"] for c in payload}.items() >= FRENCH.items()
    await world.restart()
    assert len(syncs()) == 1


async def test_a_client_that_never_started_closes_twice(database_url):
    bot = create_bot(Settings(database_url=database_url))
    assert bot.tree.get_command("play")
    await bot.close()
    await bot.close()


async def test_the_launcher_leads_to_a_game_by_taps(world):
    await world.bob.slash(world.channel, "play")
    await world.press(world.bob, world.latest(world.bob), "shelf")
    shelf = world.latest(world.bob)
    assert f"{len(CATALOG)} games" in shelf.content
    await world.press(world.bob, shelf, "shelf", "next")
    assert "page 2/" in world.latest(world.bob).content
    await world.choose(world.bob, world.latest(world.bob), "shelf", "family", "dice")
    await world.choose(world.bob, world.latest(world.bob), "shelf", "players", "1")
    await world.press(world.bob, world.latest(world.bob), "surprise")
    await world.press(world.bob, world.latest(world.bob), "open")
    snapshot = await world.snapshot()
    assert (snapshot.game.family, 1 in snapshot.game.players, snapshot.started) == (
        "dice",
        True,
        True,
    )


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_pages_of_the_catalogue_hold_every_game_once(language):
    numbers = range(-(-len(CATALOG) // catalogue.A_PAGE))
    pages = [catalogue.browse(catalogue.Shelf(page=str(n)), Wording(language)) for n in numbers]
    assert sorted(button.to.argument for page in pages for button in page.rows[0]) == sorted(
        CATALOG
    )
    assert all(length(page.text) <= MOST_TEXT and len(page.rows) <= 5 for page in pages)


async def test_play_completes_games_presets_and_options(world):
    async def offered(option, typed, **filled):
        choices = await world.bob.autocomplete(world.channel, "play", option, typed, **filled)
        return [choice["value"] for choice in choices]

    assert (await offered("game", "check"))[0] == "dames"
    assert len(await offered("game", "")) == 25
    assert "court" in await offered("preset", "", game="yams")
    assert await offered("options", "cave=500 coups=2", game="roulette") == ["cave=500 coups=2"]
    assert await offered("options", "", game="no such game") == []
    assert "No game in the box" in said(await world.bob.slash(world.channel, "play", game="zzzz"))


async def test_the_opener_sets_the_table_from_a_private_panel(world):
    bob = world.bob
    await bob.slash(world.channel, "play", game="sept-familles")
    assert "DM" in world.board().content
    await world.press(world.dan, world.board(), "join", "")
    assert "Bob hosts" in said(await world.press(world.dan, world.board(), "setup"))
    await world.press(bob, world.board(), "robot")
    await world.press(bob, world.board(), "setup")
    await world.choose(bob, world.latest(bob), "set", "preset", "court")
    await world.choose(bob, world.latest(bob), "set", "pace", "relaxed")
    await world.choose(bob, world.latest(bob), "set", "option", "familles")
    await world.choose(bob, world.latest(bob), "value", "familles", "5")
    await world.choose(bob, world.latest(bob), "set", "remove", "🤖 Lahire")
    await bob.submit_modal(await world.press(bob, world.latest(bob), "set", "stake"), {"0": "0,1k"})
    assert "stake of 100 jetons" in world.board().content
    await world.press(world.dan, world.board(), "join", "")
    await world.press(bob, world.board(), "start")
    snapshot = await world.snapshot()
    assert (snapshot.options["familles"], snapshot.table.setup.pace) == ("5", "relaxed")
    assert await world.balance(world.dan) == 900


async def test_a_newcomer_picks_a_chip_then_sits_down_by_betting(world):
    await world.bob.slash(world.channel, "play", game="roulette")
    assert "25" in said(await world.press(world.dan, world.board(), "tap", "=25"))
    await world.press(world.dan, world.board(), "tap", "@noir")
    assert (await world.snapshot()).match.record()["moves"] == ["1 !join 100", "1 noir 25"]
    assert await world.balance(world.dan) == 900


async def test_a_table_commits_to_its_seed_and_reveals_it_with_a_record_that_verifies(world):
    await world.bob.slash(world.channel, "play", game="roulette", options="coups=1")
    seed = (await world.snapshot()).table.seed
    assert fairness.commitment(seed) in world.board().content
    assert seed not in str(world.sent())
    await world.play_on()
    assert seed in world.board().content
    file = (await world.press_more(world.chloe, world.board(), "export")).response.message
    assert fairness.verify(json.loads(world.picture(file)), fairness.commitment(seed))


async def test_chess_starts_from_a_fen_and_exports_pgn(world):
    result = await world.bob.slash(
        world.channel, "play", game="chess", options="position=8/8/8/8/8/8/8/K7 w - - 0 1"
    )
    assert "king" in said(result)
    fen = "position=7k/8/6K1/8/8/8/8/R7 w - - 0 1"
    await world.open("echecs", world.bob, world.dan, options=fen)
    await (await world.seated())[0].slash(world.channel, "move", move="Ra8")
    file = (await world.press_more(world.chloe, world.board(), "export")).response.message
    assert file.attachments[0].filename.endswith(".pgn")
    assert b"1. Ra8# { Checkmate! } 1-0" in world.picture(file)
    assert b'[Date "2026.01.01"]' in world.picture(file)


async def test_a_hint_is_private_and_only_where_nothing_counts(world):
    await world.bob.slash(world.channel, "play", game="zanzi", opponents="robots", level=1)
    snapshot = await world.snapshot()
    reason = snapshot.match.advice(snapshot.seat_of(world.bob.id), "en").reason
    assert said(await world.press(world.bob, world.board(), "hint")).endswith(plain(reason))
    rated = world.guild.create_text_channel("classé")
    await world.open("zanzi", world.bob, world.dan, channel=rated)
    assert not control(world.board(rated), "hint")


async def test_a_bets_odds_can_be_asked_with_jetons_at_stake(world):
    await world.bob.slash(world.channel, "play", game="craps")
    assert (await world.snapshot()).risk.jetons
    assert "244 in 495" in said(await world.press(world.bob, world.board(), "hint"))


async def test_no_hint_plays_a_staked_hand_of_blackjack(world):
    await world.bob.slash(world.channel, "play", game="blackjack")
    assert (await world.snapshot()).risk.jetons
    assert not control(world.board(), "hint")


async def test_the_text_form_is_behind_more(world):
    await world.open("dames", world.bob, world.dan)
    menu = (await world.press(world.chloe, world.board(), "more")).response.message
    assert "Quitter la table" not in labels(menu)
    assert "31" in said(await world.press(world.chloe, menu, "text"))


async def test_jetons_balance_daily_give_and_history(world):
    def ask(command, **options):
        return world.bob.slash(world.channel, f"jetons {command}", **options)

    assert "1,000 jetons" in said(await ask("balance"))
    assert "1,100 jetons" in said(await ask("daily"))
    assert "<t:" in said(await ask("daily"))
    for amount in ("-5", "0", "1e9", "NaN", "9" * 400, "2k"):
        assert said(await ask("give", member=world.dan, amount=amount))
    assert (
        "gives **1,000 jetons** to Dan"
        in (await ask("give", member=world.dan, amount="1 000")).response.content
    )
    await ask("give", member=world.dan, amount="all")
    assert [await world.balance(member) for member in (world.bob, world.dan)] == [0, 2100]
    assert f"**−100** gift to {world.dan.mention}" in said(await ask("history"))
    await world.press(world.bob, (await ask("exclude", days=7)).response.message, "exclude")
    assert "stay away" in said(await world.bob.slash(world.channel, "play", game="roulette"))


async def test_admin_sets_the_server_and_checks_the_right_at_each_use(world):
    def admin(command, **options):
        return world.alice.slash(world.channel, f"admin {command}", **options)

    await admin("language", language="en")
    await admin("rules", game="yahtzee", options="grille=moderne")
    await admin("jetons", starting="2k", losses="500")
    await admin("casino", access="closed")
    await admin("channels", channel=world.channel)
    await admin("grant", member=world.bob, amount="50")
    summary = said(await admin("show"))
    assert all(part in summary for part in ("English", "grille=moderne", "2 000", "500", "fermé"))
    assert await world.balance(world.bob) == 2050
    assert "casino is closed" in said(await world.bob.slash(world.channel, "play", game="roulette"))
    await world.chloe.slash(world.channel, "play", game="yams")
    assert "who wants to play" in world.board().content
    asked = (await admin("end")).response.message
    world.env.backend.get_guild(world.guild.id).members[world.alice.id].role_ids.clear()
    assert "Gérer le serveur" in said(await world.press(world.alice, asked, "end"))
    assert await world.running()


async def test_a_flood_of_clicks_is_refused_until_it_eases():
    now = [0]
    admission = Admission(2, lambda: now[0])

    def knock(user_id):
        with admission.admitting(user_id):
            pass

    for _ in range(20):
        knock(1)
    async with refused("chat.too_fast"):
        knock(1)
    knock(2)
    now[0] += 0.5
    knock(1)


async def test_play_with_terms_but_no_game_asks_for_the_game(world):
    for terms in ({"with": world.dan}, {"stake": 0}, {"pace": "slow"}, {"level": 3}):
        assert "game is missing" in said(await world.bob.slash(world.channel, "play", **terms))
