"""Nobody is made to risk jetons on terms that they did not accept."""

from unittest.mock import patch

import pytest

from bot.chat.messages.custom_id import CustomId
from bot.tables.lobby.settings import read_options
from bot.tables.terms import Terms
from games import CATALOG, Match
from render.core.painters import paint
from tests.support.scenarios.club import rating
from tests.support.scenarios.tournaments import announce, check_in, open_matches, stored
from tests.support.world import control, said


async def change(world, opener, setting, value):
    await world.press(opener, world.board(), "setup")
    await world.choose(opener, world.latest(opener), "set", setting, value)


async def invited(world):
    snapshot = await world.snapshot()
    return [player.name for player in snapshot.table.players if player.invited]


@pytest.mark.parametrize(("setting", "value"), [("pace", "live"), ("preset", "court")])
@pytest.mark.parametrize("stake", [50, 0])
async def test_new_terms_need_a_new_yes(world, setting, value, stake):
    await world.alice.slash(world.channel, "play", game="zanzi", pace="relaxed", stake=stake)
    await world.press(world.bob, world.board(), "join", "")
    await change(world, world.alice, setting, value)
    assert await invited(world) == ["Bob"]


async def test_a_rematch_on_other_terms_is_not_accepted_from_the_old_board(world):
    await world.open("zanzi", world.alice, world.bob, preset="court", stake=50)
    await world.play_on()
    last = world.board()
    await world.press(world.alice, last, "rematch")
    await change(world, world.alice, "pace", "relaxed")
    assert "terms" in said(await world.press(world.bob, last, "rematch"))
    assert await invited(world) == ["Bob"]
    await world.press(world.bob, world.board(), "join", "")
    assert (await world.snapshot()).started


async def test_a_flat_stake_never_hides_a_buy_in(world):
    await world.alice.slash(
        world.channel, "play", game="passe-anglaise", options="banque=aucune cave=900", stake=10
    )
    await world.press(world.bob, world.board(), "join", "")
    await change(world, world.alice, "option", "banque")
    await world.choose(world.alice, world.latest(world.alice), "value", "banque", "tournante")
    snapshot = await world.snapshot()
    assert (snapshot.table.setup.stake, snapshot.risk.jetons, await invited(world)) == (
        0,
        900,
        ["Bob"],
    )


async def test_sitting_down_and_rebuying_at_once_cannot_pass_the_loss_cap(world):
    await world.alice.slash(world.channel, "admin jetons", losses="300")
    await world.alice.slash(world.channel, "play", game="roulette", options="cave=1000")
    await world.press(world.bob, world.board(), "tap", "@rouge")
    refused = await world.press(world.dan, world.board(), "tap", "recave")
    assert (await world.balance(world.bob), await world.balance(world.dan)) == (700, 1000)
    assert "Place a bet first" in said(refused)


async def test_excluding_oneself_also_leaves_casino_lobbies(world):
    await world.alice.slash(world.channel, "play", game="sept", preset="livret")
    await world.press(world.bob, world.board(), "join", "")
    await world.bob.slash(world.channel, "jetons exclude", days=7)
    await world.press(world.bob, world.latest(world.bob), "exclude")
    assert (await world.snapshot()).names == ("Alice",)


POSITION = "position=6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1"


def drawn(options):
    return paint(Match("echecs", 2, read_options(CATALOG["echecs"], options)).view(None), "fr")


async def test_a_lobby_and_a_sign_up_draw_their_set_position(world):
    await world.alice.slash(world.channel, "play", game="echecs", options=POSITION)
    await world.alice.slash(world.channel, "tournament", game="echecs", options=POSITION)
    for message in world.public():
        assert "ni classement ni mise" in message.content
        assert world.picture(message) == drawn(POSITION)
    assert len(world.public()) == 2


async def test_a_stale_button_brings_the_terms_to_accept(world):
    await world.alice.slash(world.channel, "play", game="carres", pace="relaxed", players=3)
    stale = control(world.board(), "join")
    await change(world, world.alice, "pace", "live")
    snapshot = await world.snapshot()
    with patch.object(Terms, "mark", CustomId.parse(stale).decision):
        await world.alice.slash(world.channel, "table")  # as a phone that lags would show it
    offer = said(await world.press(world.bob, world.board(), "join", ""))
    assert "terms have changed" in offer
    assert "rated game" in offer
    assert (await world.snapshot()).names == ("Alice",)
    assert "Agreed" in said(await world.press(world.bob, world.latest(world.bob), "join"))
    assert (await world.store.read(snapshot.table.id)).names == ("Alice", "Bob")
    assert "Bob" in world.board().content


async def test_the_casino_is_for_fun_with_robots_and_for_jetons_from_its_card(world):
    await world.bob.slash(world.channel, "play", game="roulette", opponents="robots")
    assert await world.balance(world.bob) == 1000
    assert "just for fun" in world.board().content
    other = world.guild.create_text_channel("casino")
    await world.dan.slash(other, "games")
    await world.press(world.dan, world.latest(world.dan, other), "shelf")
    await world.choose(world.dan, world.latest(world.dan, other), "shelf", "family", "casino")
    await world.press(world.dan, world.latest(world.dan, other), "game", "boule")
    await world.press(world.dan, world.latest(world.dan, other), "open")
    assert await world.balance(world.dan) == 900


async def leaving(world, member):
    return said(await member.slash(world.channel, "leave"))


async def test_leaving_is_asked_again_if_its_cost_has_changed(world):
    await world.open("dames", world.bob, world.dan, stake=100)
    told = await leaving(world, world.bob)
    assert "called off" in told
    assert "get back your stake of 100" in told
    asked = world.latest(world.bob)
    await world.play_on(moves=2)
    told = said(await world.press(world.bob, asked, "quit"))
    assert "lose your stake of 100" in told
    assert "rating" in told
    assert (await world.snapshot()).playing
    (again,) = (m for m in world.channel.history(viewer=world.bob) if m.id == asked.id)
    await world.press(world.bob, again, "quit")
    assert await world.balance(world.bob) == 900


async def test_each_leaver_is_told_truly_what_becomes_of_the_stakes(world):
    eve = world.member("Eve")
    await world.open("yams", world.bob, world.dan, eve, stake=300)
    for member in (world.bob, world.dan):
        assert "Unless you come back, you lose your stake" in await leaving(world, member)
        await world.press(member, world.latest(member), "quit")
    assert "You take all the stakes" in await leaving(world, eve)
    await world.press(eve, world.latest(eve), "quit")
    assert await world.balance(eve) == 1600


@pytest.mark.parametrize("how", ["leave", "time"])
async def test_an_unplayed_tournament_match_is_an_unrated_forfeit(world, how):
    world.skip_drawing()
    key = await announce(world, [world.bob, world.dan, world.member("Eve")], players=3)
    ((thread, (white, black)),) = await open_matches(world)
    assert "partie classée" in world.board(thread).content
    await check_in(world, thread, white, black)
    if how == "leave":
        assert "No rating moves" in said(await white.slash(thread, "leave"))
        await world.press(white, world.latest(white, thread), "quit")
    await world.wait(185 if how == "time" else 5)
    await world.wait(5)
    found = await stored(world, key)
    assert [p.winner for p in found.pairings if p.verdict == "won"] == [
        found.entrant(black.id).side
    ]
    assert (await rating(world, black, "dames")).rated_games == 0


async def test_fifty_challenges_make_three_threads_and_lock_nobody_out(world):
    for _ in range(50):
        await world.dan.slash(
            world.channel, "play", game="dames", pace="free", **{"with": world.bob}
        )
    assert len(world.channel.threads) == 3
    assert "has not taken up your last challenges" in world.latest(world.dan).content
    await world.bob.slash(world.channel, "play", game="dames")
    assert (await world.snapshot()).names == ("Bob",)


async def test_changing_the_terms_pings_nobody(world):
    await world.alice.slash(world.channel, "play", game="carres", pace="relaxed")
    for pace in ("live", "relaxed", "live"):
        await world.press(world.bob, world.board(), "join", "")
        await change(world, world.alice, "pace", pace)
        await world.alice.slash(world.channel, "table")
    assert await invited(world) == ["Bob"]
    assert not [body for body in world.written() if body.get("allowed_mentions", {}).get("users")]


async def test_the_last_board_says_why_the_casino_table_closed(world):
    await world.bob.slash(world.channel, "play", game="roulette")
    await world.alice.slash(world.channel, "admin casino", access="closed")
    await world.wait(125)
    assert "The casino has been closed here." in world.board().content
    assert await world.balance(world.bob) == 1000


async def test_a_team_behind_more_is_joined_on_the_terms_of_the_board_that_was_tapped(world):
    world.skip_drawing()
    await world.alice.slash(world.channel, "play", game="belote")
    await world.press_more(world.bob, world.board(), "join", "1")
    await world.press(world.dan, world.board(), "more")
    assert not control(world.latest(world.dan), "invite")
    await world.press(world.alice, world.board(), "setup")
    await world.choose(world.alice, world.latest(world.alice), "set", "pace", "relaxed")
    await world.press(world.dan, world.latest(world.dan), "join", "0")
    assert "terms have changed" in world.latest(world.dan).content
    teams = {each.user_id: each.team for each in (await world.snapshot()).table.players}
    assert teams == {world.alice.id: None, world.bob.id: 1}
