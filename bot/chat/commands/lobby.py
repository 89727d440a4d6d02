"""The lobby's buttons, and its settings."""

from bot.chat.address import Address
from bot.chat.message import Blank
from bot.chat.pages import lobby as pages
from bot.chat.router import verb
from bot.chat.visit import Visit
from bot.tables import lobby, opening
from bot.tables.clocks import PACES
from bot.tables.moves import Outdated
from bot.tables.session import Session, Work
from bot.tables.terms import NewTerms
from games.core import Option, whole_number
from games.core.options import MAX_FREE_TEXT
from games.kit.jetons.amounts import read_amount
from games.match import LEVELS


@verb("join")
async def join(visit: Visit, to: Address) -> None:
    try:
        async with visit.changing(to.table) as work:
            await lobby.join(work, visit.person, to.decision, whole_number(to.argument))
    except NewTerms:
        await offer_terms(visit, to.table, to)
    else:
        await _show_agreed(visit, to.table)


async def offer_terms(visit: Visit, table_id: str, to: Address) -> None:
    """For a click that agreed to other terms: today's, with the same button."""
    await visit.aside(pages.changed_terms(await visit.house.read(table_id), visit.say, to))


async def _show_agreed(visit: Visit, table_id: str) -> None:
    if visit.reply.on_ephemeral:
        await visit.tell("lobby.agreed")
    else:
        await visit.deliver(table_id)


@verb("stand")
async def stand_up(visit: Visit, to: Address) -> None:
    async with visit.changing(to.table) as work:
        lobby.leave(work, visit.person.id)
    await visit.deliver(to.table)
    await tell_host_if_declined(visit, work)


async def tell_host_if_declined(visit: Visit, work: Work) -> None:
    """After the visitor has left a table."""
    table, before = work.table, work.before.table.players if work.before else ()
    guest = any(player.invited and player.user_id == visit.person.id for player in before)
    if guest and table.running and table.opener_id and table.channel_id == visit.place.channel_id:
        await visit.announce(pages.declined(work, visit.person.name))


@verb("robot")
async def add_robot(visit: Visit, to: Address) -> None:
    async with visit.changing(to.table) as work:
        await lobby.add_robot(work, visit.person)
    await visit.deliver(to.table)


@verb("start")
async def start(visit: Visit, to: Address) -> None:
    try:
        async with visit.changing(to.table) as work:
            await lobby.begin(work, visit.person, to.decision)
    except NewTerms:
        await offer_terms(visit, to.table, to)
    else:
        await _show_agreed(visit, to.table)


@verb("setup")
async def open_settings(visit: Visit, to: Address) -> None:
    session = await visit.read(to.table)
    lobby.check_opener(session, visit.person)
    await visit.show(pages.settings(session, visit.say))


@verb("set")
async def change_setting(visit: Visit, to: Address) -> None:
    session = await visit.read(to.table)
    lobby.check_opener(session, visit.person)
    if to.argument == "option":
        await _ask_value(visit, session, _option(session, visit.value))
    elif to.argument == "stake" and not visit.submitted:
        blank = Blank(visit.say.word("lobby.stake_blank"), "50", most=30)
        await visit.ask(visit.say.word("lobby.stake_title"), to, blank)
    else:
        async with visit.changing(to.table) as work, lobby.amending(work, visit.person):
            await _apply(work, to.argument, visit.value)
        await visit.show(pages.settings(work, visit.say))


@verb("value")
async def set_option(visit: Visit, to: Address) -> None:
    async with visit.changing(to.table) as work, lobby.amending(work, visit.person):
        option = _option(work, to.argument)
        work.table.options = {**work.table.options, option.id: option.read(visit.value)}
    await visit.show(pages.settings(work, visit.say))


async def _apply(work: Work, setting: str, value: str) -> None:
    table = work.table
    match setting:
        case "preset":
            table.options = {} if value == "-" else opening.preset_options(work.game, value)
        case "pace" if value in PACES:
            table.pace = value
        case "remove":
            await lobby.remove(work, value)
        case "stake":
            lobby.set_stake(work, 0 if value.strip() == "0" else read_amount(value))
        case "counters":
            table.counters = not table.counters
        case "rated":
            table.rated = not table.rated
        case "level":
            table.level = table.level % len(LEVELS) + 1
            for player in table.players:
                player.level = player.level and table.level
        case _:
            raise Outdated


async def _ask_value(visit: Visit, session: Session, option: Option) -> None:
    if menu := pages.option_values(session, option, visit.say):
        await visit.show(menu)
        return
    label, now = visit.say.label(option.label(session.game.id)), session.options[option.id]
    blank = Blank(label, visit.say.label(option.allowed), now, not option.free, MAX_FREE_TEXT)
    await visit.ask(label, Address("value", session.table.id, "", option.id), blank)


def _option(session: Session, option_id: str) -> Option:
    for option in session.game.options:
        if option.id == option_id:
            return option
    raise Outdated
