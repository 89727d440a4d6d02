"""The rules as a member reads them."""

from random import Random

import pytest

from bot.chat.messages.message import MOST_TEXT, length
from bot.chat.messages.wording import Wording
from bot.chat.pages.games import rules
from games import CATALOG, rulebook
from games.catalog.search import Named
from games.core import LANGUAGES
from tests.support.playing import plain
from tests.support.world import labels


async def read_through(world, member):
    told = [(page := world.latest(member)).content]
    while following := [label for label in labels(page) if label.endswith("▶")]:
        await member.click(page, label=following[0])
        page = world.latest(member)
        assert page.content not in told
        told.append(page.content)
    return plain("\n".join(told))


@pytest.mark.parametrize("game", CATALOG.values(), ids=CATALOG)
async def test_the_pages_fit_discord_and_lose_no_word(game):
    lot = Random(game.id)
    given = {option.id: lot.choice(option.samples) for option in game.options}
    setup = game.setup(game.usual_players, given)
    for language in LANGUAGES:
        pages = [await rules.of_game(Named(game), given, language, 0)]
        while any(getattr(b.to, "decision", "") == str(len(pages)) for b in pages[-1].rows[0]):
            pages.append(await rules.of_game(Named(game), given, language, len(pages)))
        assert all(length(page.text) <= MOST_TEXT for page in pages)
        told = "\n".join(page.text for page in pages)
        for paragraph in rulebook.prose(game, setup, Wording(language)):
            assert paragraph in told


async def test_the_usual_page_names_the_preset_that_restores_tradition(world):
    await world.chloe.slash(world.channel, "rules", game="yams")
    told = await read_through(world, world.chloe)
    assert "elle prend 0" in told
    assert "*Règles traditionnelles* (`formule:livret`) la rétablit" in told
    assert "**seulement si aucune case ne marque** (ici : quand on veut)" in told


async def test_the_rules_button_shows_its_tables_rules(world):
    await world.chloe.slash(world.channel, "play", game="yams", preset="livret", opponents="robots")
    await world.press(world.chloe, world.board(), "rules")
    told = await read_through(world, world.chloe)
    assert "Il faut marquer si on le peut" in told
    assert not [words for words in ("elle prend 0", "s'écartent", "leur nombre") if words in told]


async def test_a_lobbys_page_says_for_how_many_players_it_is(world):
    await world.chloe.slash(world.channel, "play", game="nain-jaune", options="paiement=cartes")
    result = await world.chloe.slash(world.channel, "rules")
    assert result.response.attachments
    told = await read_through(world, world.chloe)
    assert "Pour 3 joueurs" in told
    assert "On en apporte 225" in told
    assert "1 par carte restée en main" in told
    assert "Options de cette table" in told


async def test_an_option_that_does_nothing_at_this_table_is_not_listed(world):
    await world.chloe.slash(world.channel, "play", game="sept", opponents="robots")
    await world.chloe.slash(world.channel, "rules")
    told = await read_through(world, world.chloe)
    assert "La banque tourne" in told
    assert "Jetons de départ" in told
    assert "Durée contre la maison" not in told
