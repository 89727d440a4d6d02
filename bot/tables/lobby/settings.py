"""What the opener may change in a lobby."""

import re
from collections.abc import Mapping
from unicodedata import normalize

from bot.tables.lobby import fitting, seating
from bot.tables.paces import PACES
from bot.tables.snapshot import Outdated, Person, TableSnapshot, TableTransaction
from games import BadSetup
from games.core import AnyGame, Option, Options, Quoted, Refusal, fold, joined, unwrapped
from games.kit.jetons.amounts import read_amount
from games.match import levels


def read_options(game: AnyGame, typed: str) -> dict[str, str]:
    """`cave=500 coups=20`, checked. A value runs to the next `name=`, so it may hold spaces."""
    # A FEN has colons too, and a value has spaces: only a name that the game has may use either.
    known = "|".join(option.id.replace("_", "[ _-]") for option in game.options)
    names = rf"(?i)(?:^|[\s,;]+)((?:{known})\s*[:=]|\w+\s*=)"
    before, *pairs = re.split(names, normalize("NFC", unwrapped(typed)))
    if before:
        raise BadSetup("tables.options_form", typed=Quoted(before[:40]))
    given: dict[str, str] = {}
    for written, text in zip(pairs[::2], pairs[1::2], strict=True):
        name, value = re.sub("[ -]", "_", fold(written[:-1])), text.strip().rstrip(",;")
        if given.setdefault(name, value) != value:
            raise BadSetup("tables.option_twice", option=Quoted(name[:40]))
    checked = Options.read(game.options, given)
    return {name: checked[name] for name in given}


def preset_options(game: AnyGame, name: str) -> dict[str, str]:
    if (preset := fold(unwrapped(name))) not in game.presets:
        known = joined(", ", game.presets)
        raise BadSetup("tables.unknown_preset", typed=Quoted(name[:40]), known=known)
    return dict(game.presets[preset])


def _variant(game: AnyGame, options: Mapping[str, str]) -> Mapping[str, str]:
    """What a preset leaves, so that a short manille coinchée is still coinchée.

    It does replace another preset, even one that has a name of its own.
    """
    held = (each for each in game.variants.values() if each.items() <= options.items())
    return {} if options in game.presets.values() else next(held, {})


def find_option(snapshot: TableSnapshot, option_id: str) -> Option:
    for option in snapshot.game.options:
        if option.id == option_id:
            return option
    raise Outdated


async def change(tx: TableTransaction, person: Person, setting: str, value: str) -> None:
    setup = tx.table.setup
    async with seating.amending(tx, person):
        match setting:
            case "preset":
                usual = tx.game.with_opponents if (setup.size or 1) > 1 else {}
                setup.options = {
                    **usual,
                    **({} if value == "-" else _variant(tx.game, setup.options)),
                    **({} if value == "-" else preset_options(tx.game, value)),
                }
                setup.fitted = None
                fitting.fit_to_pace(tx.table)
                if value == "-":
                    fitting.keep_whole(tx.table)
            case "pace" if value in PACES and not tx.table.token_board:
                setup.pace = value
                fitting.fit_to_pace(tx.table)
                setup.size = tx.expected if PACES[value].total else setup.size
            case "remove":
                await seating.remove(tx, value, person.id)
            case "stake":
                seating.set_stake(tx, 0 if value.strip() == "0" else read_amount(value))
            case "counters" | "rated" if tx.table.has_guests:
                raise Refusal("guests.no_stake")
            case "counters":
                setup.counters = not setup.counters
            case "rated":
                setup.rated = not setup.rated
            case "teaching":
                setup.teaching, setup.stake = not setup.teaching, 0
            case "level":
                setup.level = setup.level + 1 if setup.level + 1 in levels(tx.game) else 1
                for player in tx.table.players:
                    player.level = player.level and setup.level
            case _:
                raise Outdated


async def set_option(tx: TableTransaction, person: Person, name: str, value: str) -> None:
    async with seating.amending(tx, person):
        fitting.choose(tx.table, name, find_option(tx, name).read(value))
        fitting.fit_to_pace(tx.table)
