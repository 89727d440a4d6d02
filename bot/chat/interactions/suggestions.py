"""What is offered while a command's option is being typed, and what a chosen label stands for.

After a paste, an edit or a change of channel, Discord's clients send a suggestion's label in
place of its value.
"""

import re
import unicodedata
from collections import Counter
from collections.abc import Awaitable, Callable, Iterable, Iterator
from dataclasses import dataclass
from functools import partial
from itertools import islice
from typing import Any, NamedTuple, TypeAlias

from discord.app_commands import Choice

from bot.chat.interactions.context import Context, Interaction
from bot.chat.interactions.finding import table_here
from bot.chat.messages.message import cut, length
from bot.chat.messages.wording import Wording, language_of
from bot.chat.pages.games.picker import for_several
from bot.chat.pages.table.lobby.settings import preset_name
from bot.events.duplicates import opening as duplicates
from bot.events.formats import rules as event_rules
from games import CATALOG, BadSetup, Match, search
from games.core import LANGUAGES, AnyGame, Option, Refusal, Seat, fold, the_one
from games.match import LEVELS, levels

SUGGESTIONS = 25
LONGEST = 100  # a label or a value

_DASH = " — "
_EXPLAINED_OPTION = re.compile(r"(\w+)=([^=—]*?)\s+—(.*?)(?=[\s,;]\w+\s*=|$)")
_INVISIBLE = re.compile("[\u200b-\u200d\u2066-\u2069\ufe0e\ufe0f]")


class Suggestion(NamedTuple):
    label: str
    value: str


# Given what has been typed and a language. With nothing typed, it gives all that it has.
Source: TypeAlias = Callable[[Interaction, str, str], Awaitable[Iterable[Suggestion]]]


@dataclass(frozen=True)
class Suggester:
    source: Source
    any_language: bool = True  # whether a label in the language that is not the member's counts

    async def offer(self, interaction: Interaction, typed: str) -> list[Choice[str]]:
        try:
            member = await interaction.client.services.members.one(interaction.user.id)
            language = member.language or language_of(interaction.locale)
            return choices(await self.in_order(interaction, typed, language))
        except Refusal:
            return []

    async def in_order(
        self, interaction: Interaction, typed: str, language: str
    ) -> Iterable[Suggestion]:
        return await self.source(interaction, typed, language)

    async def value_of(self, ctx: Context, typed: str) -> str:
        """The value of the suggestion that is labelled so; or else what was typed."""
        own = ctx.person.language
        for language in dict.fromkeys((own, *LANGUAGES)) if self.any_language else (own,):
            if value := labelled(await self.source(ctx.interaction, "", language), typed):
                return value
        return typed


def choices(found: Iterable[Suggestion]) -> list[Choice[str]]:
    """The first that Discord can take. Those that would look the same show their values too."""
    shown = list(islice((each for each in found if length(each.value) <= LONGEST), SUGGESTIONS))
    uses = Counter(_look(each.label) for each in shown)
    made = []
    for label, value in shown:
        name = cut(label, LONGEST) if uses[_look(label)] == 1 else _explained(value, label)
        made.append(Choice(name=name, value=value))
    return made


def labelled(found: Iterable[Suggestion], typed: str) -> str | None:
    """The value that has this label, if any. A label that fits several is refused."""
    wanted, values = _look(typed), []
    for label, value in found:
        if value == typed:
            return value
        if wanted in (_look(label), _look(_explained(value, label))):
            values.append(value)
    return the_one(list(dict.fromkeys(values))) if values else None


def _look(label: str) -> str:
    """Case and accents count: in chess, `bxc3` is not `Bxc3`."""
    visible = _INVISIBLE.sub("", cut(label.strip(), LONGEST))
    return " ".join(unicodedata.normalize("NFKC", visible).replace("’", "'").split())


def _explained(value: str, meaning: str) -> str:
    """The value is never cut."""
    return cut(value + _DASH + meaning, LONGEST) if length(value + _DASH) < LONGEST else value


def _containing(typed: str, found: Iterable[Suggestion]) -> Iterator[Suggestion]:
    wanted = fold(typed.removesuffix("…"))
    return (each for each in found if not wanted or wanted in fold(_DASH.join(reversed(each))))


# Games


async def _games(
    _: Interaction, typed: str, language: str, only: Callable[[AnyGame], bool] | None = None
) -> Iterable[Suggestion]:
    found = []
    for each in search.suggest(typed):
        title = each.title(language)
        if isinstance(each, search.Missing):
            note = Wording(language).word("chat.not_in_box")
        elif only is None or only(each.game):
            note = search.name_of(each.game.id, language)
        else:
            continue
        found.append(Suggestion(title if note in title else title + _DASH + note, each.name))
    return found


async def _duplicates(interaction: Interaction, typed: str, language: str) -> Iterable[Suggestion]:
    """With no variants: a duplicate has its own options."""
    found = await _games(interaction, typed, language, duplicates.suits)
    return [each for each in found if each.value in CATALOG]


async def _programmes(interaction: Interaction, typed: str, language: str) -> Iterable[Suggestion]:
    """Completes the last game of a list, and keeps those before it."""
    before, comma, last = typed.rpartition(",")
    found = (each for each in search.suggest(last) if isinstance(each, search.Named))
    lists = (
        f"{before}{comma} {each.title(language)}" for each in found if event_rules.suits(each.game)
    )
    return (Suggestion(each.strip(), each.strip()) for each in lists)


class _GamesSuggester(Suggester):
    async def in_order(
        self, interaction: Interaction, typed: str, language: str
    ) -> Iterable[Suggestion]:
        found = await self.source(interaction, typed, language)
        if typed.strip():
            return found
        history = interaction.client.services.history
        first = await history.favourites(interaction.guild_id, interaction.user.id)
        return sorted(found, key=lambda each: [*first, each.value].index(each.value))


def _game_being_typed(interaction: Interaction) -> AnyGame | None:
    try:
        return search.find(str(interaction.namespace.game or "").partition(_DASH)[0])
    except BadSetup:
        return None


# Presets and options


async def _presets(interaction: Interaction, typed: str, language: str) -> Iterable[Suggestion]:
    game, say = _game_being_typed(interaction), Wording(language)
    names = game.presets if game else ()
    return _containing(typed, (Suggestion(preset_name(name, say), name) for name in names))


class _PresetSuggester(Suggester):
    async def value_of(self, ctx: Context, typed: str) -> str:
        """`courte` or `short` will do: whatever is part of one preset's name, and no other's."""
        found = {
            each.value
            for language in LANGUAGES
            for each in await self.source(ctx.interaction, typed, language)
        }
        return (
            found.pop() if len(found) == 1 and fold(typed) else await super().value_of(ctx, typed)
        )


async def _options(interaction: Interaction, typed: str, language: str) -> Iterable[Suggestion]:
    """Completes the last `name=value`, and keeps those before it."""
    if (game := _game_being_typed(interaction)) is None:
        return ()
    before, _, last = _without_meanings(game, typed).rpartition(" ")
    name, _, start = fold(last).partition("=")
    found = []
    for option in game.options:
        if option.id.startswith(name) and f"{option.id}=" not in before:
            for value in _values_to_offer(option, start):
                line = f"{before} {option.id}={value}".strip()
                meaning = _meaning(game, option, value, language)
                found.append(Suggestion(_explained(line, meaning), line))
    return found


class _OptionsSuggester(Suggester):
    async def value_of(self, ctx: Context, typed: str) -> str:
        """Options come several to a line, so a label is often followed by more."""
        game = _game_being_typed(ctx.interaction)
        return _without_meanings(game, typed) if game else typed


def _without_meanings(game: AnyGame, typed: str) -> str:
    """Only a label's own words are dropped, whole or cut: whatever else was typed stays."""

    def bare(found: re.Match[str]) -> str:
        name, value, rest = found.groups()
        words = _look(rest)
        kept, ellipsis, after = words.partition("...")
        for meaning in _meanings(game, name, value):
            if words == meaning or words.startswith(tuple(meaning + gap for gap in " ,;")):
                more = words.removeprefix(meaning)
            elif not words or (ellipsis and meaning.startswith(kept)):
                more = after
            else:
                continue
            return f"{name}={value}{more}" + " " * rest.endswith(" ")
        return found[0]

    return _EXPLAINED_OPTION.sub(bare, typed) if len(typed) <= 10 * LONGEST else typed


def _meanings(game: AnyGame, name: str, value: str) -> Iterator[str]:
    for option in game.options:
        if option.id == name and value in _values_to_offer(option, value):
            yield from (_look(_meaning(game, option, value, each)) for each in LANGUAGES)


def _meaning(game: AnyGame, option: Option, value: str, language: str) -> str:
    label, meant = option.label(game.id), option.describe(game.id, value)
    return Wording(language).word("chat.option", label=label, value=meant)


def _values_to_offer(option: Option, typed: str) -> list[str]:
    numbers = option.numbers
    if typed.isascii() and typed.isdigit() and len(typed) < 10 and int(typed) in numbers:
        return [str(int(typed))]
    usual = numbers if len(numbers) <= 4 else [numbers[0], numbers[-1]]
    values = dict.fromkeys(filter(None, (*option.words, option.default, *map(str, usual))))
    return [value for value in values if value.startswith(typed)]


# Robots


async def _levels(interaction: Interaction, typed: str, language: str) -> Iterable[Suggestion]:
    game, say = _game_being_typed(interaction), Wording(language)
    names = {n: say.word(f"lobby.level.n{n}") for n in (levels(game) if game else LEVELS)}
    return _containing(typed, (Suggestion(f"{n} · {name}", str(n)) for n, name in names.items()))


class _NumberSuggester(Suggester):
    async def offer(self, interaction: Interaction, typed: str | int) -> list[Choice[Any]]:
        offered = await super().offer(interaction, str(typed))
        return [Choice(name=each.name, value=int(each.value)) for each in offered]


# Moves


async def _moves(interaction: Interaction, typed: str, language: str) -> Iterable[Suggestion]:
    if (table_id := await table_here(interaction)) is None:
        return ()
    snapshot = await interaction.client.services.tables.read(table_id)
    seat = snapshot.seat_of(interaction.user.id)
    if seat is None or not snapshot.playing:
        return ()
    return _containing(typed, moves_of(snapshot.match, seat, Wording(language, snapshot.names)))


def moves_of(match: Match, seat: Seat, say: Wording) -> Iterator[Suggestion]:
    view = match.view(seat).view
    return (Suggestion(say.label(match.game.label(view, move)), move) for move in match.legal(seat))


suggest_games = _GamesSuggester(_games)
suggest_contests = _GamesSuggester(
    partial(_games, only=lambda g: event_rules.suits(g) or event_rules.is_for_a_duplicate(g))
)
suggest_programmes = Suggester(_programmes)
suggest_games_for_several = _GamesSuggester(partial(_games, only=for_several))
suggest_duplicates = _GamesSuggester(_duplicates)
suggest_levels = _NumberSuggester(_levels)
suggest_presets = _PresetSuggester(_presets)
suggest_options = _OptionsSuggester(_options)
# Notations differ: `Rc1` moves a rook in English, and the king in French.
suggest_moves = Suggester(_moves, any_language=False)
