"""*Challenge* and *Profile*, at a right-click on a member."""

from dataclasses import replace

from games import CATALOG


async def right_click(wire, command, target):
    await wire.settle(made := wire.alice.right_click(wire.channel, command, target))
    return made.messages[-1]


async def test_a_challenge_offers_every_game_for_two_and_invites_the_member(wire):
    wire.bob.name = "😀:*" * 10
    page = await right_click(wire, "Challenge", wire.bob)
    offered = {item["value"]: menu for menu in page.controls for item in menu.get("options", ())}
    assert set(offered) == {game.id for game in CATALOG.values() if max(game.players) > 1}
    assert page.reader is wire.alice
    await wire.settle(wire.alice.click(page, offered["echecs"]["custom_id"], ["echecs"]))
    lobby = wire.channel.board
    assert wire.channel.pings(wire.bob) == [lobby]
    await wire.settle(wire.bob.click(lobby, lobby.control("join")))
    snapshot = await wire.snapshot()
    assert (snapshot.game.id, set(snapshot.names)) == ("echecs", {"Alice", wire.bob.name})


async def test_whoever_takes_no_challenges_gets_none_even_from_a_page_opened_before(wire):
    page = await right_click(wire, "Challenge", wire.bob)
    await wire.services.members.change(wire.bob.id, lambda old: replace(old, challenges=False))
    await wire.settle(made := wire.alice.click(page, page.controls[-1]["custom_id"]))
    refusal = await right_click(wire, "Challenge", wire.bob)
    assert (refusal.controls, refusal.content) == ([], made.messages[-1].content)
    assert (await right_click(wire, "Challenge", wire.alice)).controls == []
    assert wire.channel.seen_by() == []


async def test_a_profile_is_the_one_that_the_command_shows_and_both_have_french_names(wire):
    await wire.settle(typed := wire.alice.slash(wire.channel, "profile", member=wire.bob))
    shown = await right_click(wire, "Profile", wire.bob)
    assert "Bob" in shown.content
    assert (shown.reader, shown.content) == (wire.alice, typed.messages[-1].content)
    french = {
        each["name_localizations"]["fr"] for each in wire.discord.commands if each["type"] == 2
    }
    assert french == {"Défier", "Profil"}
