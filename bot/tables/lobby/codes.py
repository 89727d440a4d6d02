"""A lobby's code, with which a friend takes a seat from anywhere."""

import re
import secrets
from unicodedata import normalize

from bot.core import limits
from bot.core.calendar import MINUTE
from bot.core.storage import Storage
from bot.tables import oversight
from bot.tables.lobby import seating
from bot.tables.snapshot import Person, TableSnapshot, TableTransaction
from data.members import rations
from data.models.moderation import Deed
from data.models.tables import Place, Status
from data.tables import tables
from games.core import Refusal

# Crockford's base 32, which has no letter that could pass for another: 60 bits in all.
ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
GROUPS, A_GROUP = 3, 4
MOST_PASTED = 2000  # characters: a whole message

_LOOKALIKES = str.maketrans("OIL", "011")
_GROUP = rf"([A-Z0-9]{{{A_GROUP}}})"
# Dashed, it stands out even from a sentence. Otherwise it must be all that follows the command.
_DASHED = re.compile(r"(?<![A-Z0-9])" + "-".join([_GROUP] * GROUPS) + r"(?![A-Z0-9])")
_DASHES = re.compile("[\u2010-\u2015\u2212]")
_COMMAND = re.compile(r"/(JOIN|REJOINDRE)\b|\bCODE\s*:")
_ANY_CODE = 0  # what a member's tries are counted at


def spelt(code: str) -> str:
    return "-".join(code[start : start + A_GROUP] for start in range(0, len(code), A_GROUP))


def read(pasted: str) -> str:
    """In any case, with or without its dashes, alone or within the message that brought it."""
    if len(pasted) > MOST_PASTED:
        raise Refusal("guests.not_a_code")
    text = "".join(filter(_is_seen, _DASHES.sub("-", normalize("NFKC", pasted).upper())))
    found = {"".join(groups).translate(_LOOKALIKES) for groups in _DASHED.findall(text)}
    if len(found) > 1:
        raise Refusal("guests.several_codes")
    code = found.pop() if found else re.sub(r"[\W_]", "", _COMMAND.sub("", text))
    code = code.translate(_LOOKALIKES)
    if len(code) != GROUPS * A_GROUP or not set(code) <= set(ALPHABET):
        raise Refusal("guests.not_a_code")
    return code


def may_invite(snapshot: TableSnapshot) -> bool:
    """A board that moves only at a click could not follow a guest's moves."""
    table = snapshot.table
    room = table.status is Status.LOBBY and len(table.players) < seating.capacity(snapshot)
    return room and snapshot.policy.newcomers and not table.token_board


async def give(tx: TableTransaction, person: Person) -> None:
    """The code that stands, or else a new one. It lasts until the lobby is now due to close."""
    seating.check_opener(tx, person)
    table = tx.table
    seating.check_room(tx)
    if not may_invite(tx):
        raise Refusal("guests.no_code_here")
    seating.keep_open(tx, person)
    if not table.invites(tx.now):
        table.code = "".join(secrets.choice(ALPHABET) for _ in range(GROUPS * A_GROUP))
    table.code_until = table.clock.active_at + tx.pace.lobby
    await oversight.record_in_lobby(tx, person, Deed.AMEND)


async def withdraw(tx: TableTransaction, person: Person) -> None:
    """Those who came by it keep their seats."""
    seating.check_opener(tx, person)
    tx.table.code = tx.table.code_until = None
    await oversight.record_in_lobby(tx, person, Deed.AMEND)


async def look_up(storage: Storage, person: Person, code: str) -> str:
    """Its table. Every try counts, so that a right code buys no more wrong ones."""
    now, most = storage.clock(), limits.CODES_TRIED
    async with storage.writing() as db:
        if when := await rations.spend(db, person.id, _ANY_CODE, now, most, every=MINUTE):
            raise Refusal("guests.too_many_tries", when=str(int(when)))
        table_id = await tables.with_code(db, code)
    if table_id is None:
        raise Refusal("guests.dead_code")
    return table_id


async def take_up(
    tx: TableTransaction,
    person: Person,
    code: str,
    place: Place,
    seen: str | None,
    *,
    private: bool = False,
) -> None:
    if tx.table.code != code or not tx.table.invites(tx.now):
        raise Refusal("guests.dead_code")
    await seating.join_from(tx, person, place, seen, private=private)
    if tx.table.players[tx.require_seat(person.id)].origin is not None:
        tx.table.setup.across = False  # a friend's server need not allow strangers


def _is_seen(character: str) -> bool:
    """Copying brings invisible characters along."""
    return character.isprintable() or character.isspace()
