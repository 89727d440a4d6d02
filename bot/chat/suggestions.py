"""What is offered while a command's option is being typed."""

from discord import app_commands

from bot.chat.finding import table_here
from bot.chat.message import cut
from bot.chat.pages.lobby import preset_name
from bot.chat.visit import Interaction
from bot.chat.voice import Voice, language_of
from bot.tables.tournaments import entry
from games import BadSetup, search
from games.core import AnyGame, Refusal, fold

SUGGESTIONS = 25


async def suggest_games(interaction: Interaction, typed: str) -> list[app_commands.Choice[str]]:
    language = language_of(interaction.locale)
    games = search.suggest(typed)[:SUGGESTIONS]
    return [suggestion(search.name_of(game.id, language), game.id) for game in games]


def suggestion(name: str, value: str) -> app_commands.Choice[str]:
    return app_commands.Choice(name=cut(name, 100), value=value)


async def suggest_duels(interaction: Interaction, typed: str) -> list[app_commands.Choice[str]]:
    language = language_of(interaction.locale)
    games = [game for game in search.suggest(typed) if entry.suits(game)][:SUGGESTIONS]
    return [suggestion(search.name_of(game.id, language), game.id) for game in games]


def _game_being_typed(interaction: Interaction) -> AnyGame | None:
    try:
        return search.find(str(interaction.namespace.game or ""))
    except BadSetup:
        return None


async def suggest_presets(interaction: Interaction, typed: str) -> list[app_commands.Choice[str]]:
    game, say = _game_being_typed(interaction), Voice(language_of(interaction.locale))
    return [suggestion(preset_name(name, say), name) for name in (game.presets if game else ())]


async def suggest_options(interaction: Interaction, typed: str) -> list[app_commands.Choice[str]]:
    """Completes the last `name=value`, and keeps those before it."""
    game, say = _game_being_typed(interaction), Voice(language_of(interaction.locale))
    before, _, last = typed.rpartition(" ")
    name, _, value = fold(last).partition("=")
    found = []
    for option in game.options if game else ():
        if game and option.id.startswith(name) and f"{option.id}=" not in before:
            for each in _values_to_offer(option.words, option.numbers, option.default, value):
                line = f"{before} {option.id}={each}".strip()
                meaning = say.word(
                    "chat.option", label=option.label(game.id), value=option.describe(game.id, each)
                )
                found += [suggestion(f"{line} — {meaning}", line)] if len(line) <= 100 else []
    return found[:SUGGESTIONS]


def _values_to_offer(words: tuple[str, ...], numbers: range, default: str, typed: str) -> list[str]:
    if typed.isascii() and typed.isdigit() and len(typed) < 10 and int(typed) in numbers:
        return [str(int(typed))]
    usual = numbers if len(numbers) <= 4 else [numbers[0], numbers[-1]]
    values = dict.fromkeys(filter(None, (*words, default, *map(str, usual))))
    return [value for value in values if value.startswith(typed)]


async def suggest_moves(interaction: Interaction, typed: str) -> list[app_commands.Choice[str]]:
    try:
        table_id = await table_here(interaction)
        session = await interaction.client.house.read(table_id or "")
    except Refusal:
        return []
    seat = session.seat_of(interaction.user.id)
    if seat is None or not session.playing:
        return []
    match, say = session.match, Voice(language_of(interaction.locale), session.names)
    found, wanted = [], fold(typed)
    for each in match.legal(seat):
        label = say.label(match.label(seat, each))
        if len(each) <= 100 and (wanted in fold(each) or wanted in fold(label)):
            found.append(suggestion(label, each))
            if len(found) == SUGGESTIONS:
                break
    return found
