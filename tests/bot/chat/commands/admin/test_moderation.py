"""Keeping order, as members and moderators see it."""

from bot.chat.interactions import bans
from bot.chat.interactions.router import VERBS
from bot.chat.messages.message import MOST_TEXT, length
from bot.chat.messages.wording import Wording
from bot.chat.pages.admin.record import ACTS_A_PAGE, record_page
from data.models.moderation import Act, Deed
from games.core import LANGUAGES
from tests.support.scenarios.moderation import record_of
from tests.support.world import control, labels, said


async def test_a_banned_member_finishes_their_game_keeps_their_rights_and_has_nothing_else(world):
    world.skip_drawing()
    alice, bob, chloe, here = world.alice, world.bob, world.chloe, world.channel
    other = world.guild.create_text_channel("salon")
    await world.open("dames", bob, chloe, stake=50)
    await chloe.slash(other, "play", game="whist")
    assert "minutes ou des mois" in said(
        await alice.slash(here, "admin ban", member=bob, duration="1m")
    )
    told = await alice.slash(
        here, "admin ban", member=bob, duration="2 jours", reason="@everyone *x*"
    )
    assert "peut finir une partie, pour" in said(told)
    notice = world.latest(alice)

    for command in ("play", "ranking", "jetons daily", "puzzle"):
        assert "banned you" in said(await bob.slash(here, command))
    assert "banned you" in said(await world.press(bob, world.board(other), "join", ""))
    await world.play_on(moves=2)
    await world.play_on(moves=2, typed=True)
    await bob.slash(here, "settings")
    await world.press(bob, world.latest(bob), "my_data")
    assert b"@everyone *x*" in world.picture(world.latest(bob))

    await world.press(alice, notice, "expel")
    assert not await world.running()
    assert [await world.balance(each) for each in (bob, chloe)] == [1000, 1000]
    page = said(await alice.slash(here, "admin show", member=bob))
    assert "A fermé une table" in page
    assert "@everyone" not in page
    assert "\\*x\\*" in page
    assert "Bob" in (await world.press(alice, world.latest(alice), "bans")).response.content
    await alice.slash(here, "admin unban", member=bob)
    assert "banned" not in said(await bob.slash(here, "jetons daily"))


async def test_a_ban_is_lifted_from_the_list_of_bans(world):
    alice, bob = world.alice, world.bob
    await alice.slash(world.channel, "admin ban", member=bob)
    await record_of(world)
    await world.press(alice, world.latest(alice), "bans")
    await world.choose(alice, world.latest(alice), "unban", None, f"{bob.id}/Bob")
    listed = world.latest(alice).content
    assert "peut de nouveau jouer" in listed
    assert "Personne n’est exclu" in listed
    assert "banned" not in said(await bob.slash(world.channel, "jetons daily"))
    assert "A réadmis **Bob**" in await record_of(world)


def test_what_a_ban_spares_exists():
    assert set(VERBS) >= bans._VERBS | bans._ADMIN_VERBS


async def test_an_organiser_manages_lobbies_and_no_more_and_every_act_is_on_record(world):
    world.skip_drawing()
    alice, bob, here = world.alice, world.bob, world.channel
    role = world.guild.create_role("orga")
    erin = world.member("Erin", roles=[role])
    await bob.slash(here, "play", game="whist")
    assert "hosts this table" in said(await world.press(erin, world.board(), "setup"))
    await alice.slash(here, "admin organisers", role=role)
    await world.press(erin, world.board(), "robot")
    await world.press(erin, world.board(), "setup")
    assert labels(world.latest(erin)) == ["Free a seat…", "Rules and pace…", "Close the table"]
    await world.press(erin, world.latest(erin), "setup", "terms")
    await world.choose(erin, world.latest(erin), "set", "pace", "daily")
    assert len(world.latest(erin).components) == 4
    await world.press(erin, world.board(), "setup")
    await world.press(erin, world.latest(erin), "end_ask")
    await world.press(erin, world.latest(erin), "end")
    assert not await world.running()
    await world.open("dames", bob, world.dan)
    (admin,) = (each for each in await world.bot.tree.fetch_commands() if each.name == "admin")
    world.guild.set_command_permissions(admin, {role: True})
    for command in ("show", "end", "organisers"):
        assert "Manage Server" in said(await erin.slash(here, f"admin {command}"))
    assert "Manage Server" in said(await erin.slash(here, "admin ban", member=bob))

    await alice.slash(here, "admin show")
    await alice.slash(here, "admin casino", access="closed", channel=here)
    await alice.slash(here, "admin grant", member=bob, amount="25")
    await alice.slash(here, "admin reset", member=bob, what="wallet")
    assert await world.balance(bob) == 1025
    await world.press(alice, world.latest(alice), "reset")
    page = await record_of(world)
    for told in ("de 1 025 à 1 000", "+25", f"salon = <#{here.id}>", "A fermé", "A réglé", "Erin"):
        assert told in page
    await world.press(alice, world.latest(alice), "record", "1")
    assert f"<@&{role.id}>" in world.latest(alice).content
    assert not control(world.latest(alice), "record", "2")


def test_every_deed_reads_in_both_languages_and_a_page_of_the_longest_fits():
    facts = {"game": "dames", "until": 5, "had": 1, "amount": 2, "change": 3, "role": "7"}
    facts |= {"title": "*" * 24, "price": 10**12, "buyers": 2}
    typed = {"command": "withdrawn", "options": {"gone": "*" * 150}}
    for language in LANGUAGES:
        for deed in Deed:
            about = typed if deed is Deed.SETTINGS else facts
            act = Act(1, 0, deed, 2**62, "*" * 32, 2**62, "_" * 32, "*" * 120, about)
            text = record_page([act] * ACTS_A_PAGE, 2**62, 0, Wording(language)).text
            assert text.count("<t:0:f>") == ACTS_A_PAGE
            assert length(text) <= MOST_TEXT


async def test_a_member_blocks_sees_their_list_and_unblocks(world):
    bob, dan, here = world.bob, world.dan, world.channel
    assert "- Bob" in said(await dan.slash(here, "block", member=bob))
    listed = world.latest(dan)
    refusal = said(await bob.slash(here, "play", game="dames", **{"with": dan}))
    await world.choose(dan, listed, "unblock", "0", "1")
    assert "Nobody" in world.latest(dan).content
    await world.press(dan, world.latest(dan), "challenges")
    assert said(await bob.slash(here, "play", game="dames", **{"with": dan})) == refusal
    assert world.public() == []


async def test_the_check_for_a_ban_costs_a_click_no_query(world):
    await world.alice.slash(world.channel, "admin ban", member=world.dan)
    await world.bob.slash(world.channel, "help")
    loads, read = [], world.storage.read
    world.storage.read = lambda query, *more: loads.append(query) or read(query, *more)
    await world.bob.slash(world.channel, "help")
    assert loads == []
    await world.chloe.slash(world.channel, "help")
    assert len(loads) == 1  # her settings
