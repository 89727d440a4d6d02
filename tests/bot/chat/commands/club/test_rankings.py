"""`/ranking` and `/profile`."""

from dataclasses import replace

import pytest

from data import schema
from data.club import standings
from tests.support.scenarios.club import duel, rating, resign
from tests.support.world import control, plain, said

WEEK = 7 * 86400


async def ranking(world, member, channel=None, **options):
    return said(await member.slash(channel or world.channel, "ranking", **options)).split("\n")


async def test_rankings_by_game_overall_and_for_jetons_this_week_and_of_all_time(world):
    alice, bob, chloe, dan = world.alice, world.bob, world.chloe, world.dan
    await duel(world, "dames", winner=alice, loser=bob, stake=300)
    await duel(world, "marelle", winner=alice, loser=chloe)
    await world.wait(WEEK)
    await duel(world, "dames", winner=bob, loser=chloe, stake=20)

    assert await ranking(world, bob, game="draughts") == [
        "🏆 **Draughts** · The highest ratings",
        "🥇 Alice: **1550** · 1 game",
        "🥈 Bob: **1502** · 2 games",
        "🥉 Chloé: **1447** · 1 game",
        "-# Your place: 2 of 3.",
    ]
    assert world.picture(world.latest(bob)).startswith(b"\x89PNG")
    await world.press(bob, world.latest(bob), "ranking", "dames")
    assert world.latest(bob).content.split("\n")[1:3] == [
        "🥇 Bob: **+52** in 1 game",
        "2\\. Chloé: **−53** in 1 game",
    ]
    assert (await ranking(world, dan))[1:] == [
        "🥇 Alice: **2** wins in 2 games",
        "🥈 Bob: **1** win in 2 games",
        "3\\. Chloé: **0** wins in 2 games",
        "-# You are not in this ranking yet.",
    ]
    assert (await ranking(world, dan, by="jetons"))[1:4] == [
        "🥇 Alice: **+300** 🪙",
        "2\\. Chloé: **−20** 🪙",
        "3\\. Bob: **−280** 🪙",
    ]
    assert (await ranking(world, dan, by="jetons", period="week"))[1] == "🥇 Bob: **+20** 🪙"
    await world.wait(WEEK)
    assert "Nobody yet" in (await ranking(world, dan, period="week"))[1]


async def test_equals_share_a_place_and_a_reader_beyond_the_first_ten_sees_their_own(world):
    rivals = [(world.member(f"N{n}").id, f"N{n}", 30 - max(n, 2)) for n in range(1, 13)]
    async with world.storage.writing() as db:
        for user_id, name, wins in [*rivals, (world.bob.id, "Bob", 0)]:
            await standings.enrol(db, world.guild.id, {user_id: name})
            row = standings.Standing(
                world.guild.id, "", 0, user_id, rated_games=40, rated_wins=wins
            )
            await db.execute(schema.standings.insert(), vars(row))
    listed = await ranking(world, world.bob)
    places = [line.split()[0] for line in listed[1:-1]]
    assert places == ["🥇", "🥇", "🥉", *(f"{n}\\." for n in (4, 5, 6, 7, 8, 9, 10, 13))]
    assert listed[-1] == "-# Your place: 13 of 13."


async def test_names_stay_text_in_the_result_the_ranking_and_the_profile(world):
    shown = {
        "@everyone": "@\u200beveryone",
        "<@&123>": "\\<@\u200b&123\\>",
        "_a_b_": "\\_a\\_b\\_",
        "`x` @here": "\\`x\\` @\u200bhere",
    }
    first, *others = (world.member(name) for name in shown)
    results = ""
    for other in others:
        await duel(world, "dames", winner=first, loser=other)
        results += world.board().content
    await world.services.members.change(first.id, lambda old: replace(old, text_mode=True))
    profile = said(await first.slash(world.channel, "profile"))
    await first.slash(world.channel, "ranking", game="dames")
    await world.press(first, world.latest(first), "ranking_share")
    shared = world.public()[-1]
    for text in (results, profile, shared.content):
        assert all(escaped in text for escaped in shown.values())
    assert len(shared.content.split("\n")) == 6
    assert shared.attachments
    assert not any((shared.mention_everyone, shared.mentions, shared.role_mentions))


async def test_a_ranking_needs_no_member_cache_to_leave_out_one_who_left_until_they_return(world):
    eight = [world.member(f"Membre{number}") for number in range(8)]
    for winner, loser in zip(eight[::2], eight[1::2], strict=True):
        await duel(world, "dames", winner=winner, loser=loser)
    world.guild.remove_member(eight[2])
    await world.restart()
    assert world.bot.get_guild(world.guild.id).get_member(eight[0].id) is None
    listed = "\n".join(await ranking(world, world.bob, game="dames"))
    assert [number for number in range(8) if f"Membre{number}:" not in listed] == [2]
    await world.guild.add_member(eight[2].user).slash(world.channel, "help")
    assert "Membre2:" in "\n".join(await ranking(world, world.bob, game="dames"))


async def test_nothing_of_one_server_shows_in_another(world):
    await duel(world, "dames", winner=world.alice, loser=world.bob)
    other = world.env.create_guild()
    channel, bob = other.create_text_channel("ailleurs"), other.add_member(world.bob.user)
    assert "Nobody yet" in (await ranking(world, bob, channel, game="dames"))[1]
    assert "has not finished a game" in said(await bob.slash(channel, "profile"))
    assert "None yet" in said(await bob.slash(channel, "replay"))


@pytest.mark.parametrize(
    ("game", "answer"),
    [
        ("oie", "luck alone decides"),
        ("taquin", "played alone"),
        ("roulette", "Jetons won at play"),
        ("zzzzzz", "zzzzzz"),
    ],
)
async def test_a_game_without_ratings_says_why(world, game, answer):
    assert answer in (await ranking(world, world.bob, game=game))[0]


async def test_a_profile_has_totals_best_scores_and_head_to_head(world):
    alice, bob = world.alice, world.bob
    await duel(world, "dames", winner=bob, loser=alice, stake=40)
    await duel(world, "dames", winner=bob, loser=alice)
    await duel(world, "dames", winner=world.dan, loser=bob)
    await bob.slash(world.channel, "play", game="solitaire", opponents="robots")
    await resign(world, bob)
    assert (await rating(world, bob, "solitaire")).best is None
    left = []
    for _ in range(2):
        await bob.slash(world.channel, "play", game="solitaire", opponents="robots")
        async with world.store.changing(await world.running()) as tx:
            while tx.match.waiting:
                jumps = [move for move in tx.match.legal(0) if move != "indice"]
                tx.match.play(0, jumps[len(left) * len(jumps) // 2])
        left += tx.match.outcome.scores
    assert len(set(left)) == 2
    assert (await rating(world, bob, "solitaire")).best == min(left)

    assert said(await world.dan.slash(world.channel, "profile", member=bob)).split("\n")[:2] == [
        "👤 **Bob** · 6 games, 2 wins",
        "• Draughts: rating 1500 · 3 games, 2 wins",
    ]
    alt = plain(world.latest(world.dan).attachments[0].description).split("\n")
    assert alt[-4] == "Net jetons: +40"
    assert f": {min(left)} " in alt[-3]
    assert alt[-2:] == [
        "Against Dan: won 0, drawn 0, lost 1",
        "Against Alice: won 2, drawn 0, lost 0",
    ]
    before = world.picture(world.latest(world.dan))
    await world.choose(world.dan, world.latest(world.dan), "profile", "", "solitaire")
    assert world.picture(world.latest(world.dan)) != before
    await world.press(world.dan, world.latest(world.dan), "profile_share")
    assert world.public()[-1].content.endswith("Shared by Dan")
    assert not control(world.public()[-1], "profile")


async def test_a_member_who_may_not_write_in_a_channel_shares_nothing_there(world):
    await duel(world, "dames", winner=world.alice, loser=world.bob)
    channel = world.channel_without("send_messages")
    await world.bob.slash(channel, "ranking")
    answer = await world.press(world.bob, world.latest(world.bob, channel), "ranking_share")
    assert "may not write here" in said(answer)
    assert world.public(channel) == []


async def test_a_ranking_says_what_it_leaves_out(world):
    for _ in range(4):
        await duel(world, "dames", winner=world.alice, loser=world.bob, stake=10)
    assert "cote 1550 (0)" in plain(world.board().content)
    assert (await ranking(world, world.bob))[1:4] == [
        "🥇 Alice: **1** win in 4 games (not counting 3 from one rival)",
        "2\\. Bob: **0** wins in 4 games",
        "-# Beating the same member again and again takes nobody higher."
        " Beat others, and the rest will count.",
    ]
    jetons = await ranking(world, world.bob, by="jetons")
    assert jetons[1] == "🥇 Alice: **+10** 🪙 (not counting 30 from one rival)"
    await world.bob.slash(world.channel, "profile", member=world.alice)
    assert "Net jetons: +40" in plain(world.latest(world.bob).attachments[0].description)
