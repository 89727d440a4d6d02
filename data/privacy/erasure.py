"""Taking a member's id and name out of every table, while others' games and jetons stand."""

from sqlalchemy import Text, cast, delete, exists, select, update

from data import schema
from data.club import takings
from data.club.ledger import Ledger, wallet
from data.engine import scrubber
from data.engine.transaction import Db
from data.events import duplicates
from data.members import aliases, settings
from data.models.club import Periods
from data.models.tables import RUNNING
from data.schema import accounts, displays, entrants, players, tables, tournaments
from data.tables.tables import forget_displays

# Rows that are about the member alone.
_DELETED = (
    schema.members.c.id,
    schema.regulars.c.user_id,
    schema.standings.c.user_id,
    schema.takings.c.user_id,
    schema.trophies.c.user_id,
    schema.purchases.c.user_id,
    schema.rivals.c.user_id,
    schema.rivals.c.rival_id,
    schema.posts.c.reader,
    schema.tournament_posts.c.reader,
    schema.duplicate_posts.c.reader,
    schema.attempts.c.user_id,
    schema.analyses.c.user_id,
    schema.wishes.c.user_id,
    schema.lessons.c.user_id,
    schema.blocks.c.user_id,
)
# Rows that others need, which only lose the id.
_BLANKED = (
    schema.results.c.user_id,
    tables.c.opener_id,
    tables.c.claimant_id,
    tournaments.c.organiser_id,
    schema.duplicates.c.opener_id,
    schema.duplicates.c.guest_id,
    schema.acts.c.moderator_id,
    schema.acts.c.member_id,
)


async def erase(db: Db, user_id: int, now: float, current: Periods) -> None:
    """The member must have left their tables.

    It touches rows of every kind in no fixed order, so it must run within `Database.alone`.
    """
    await duplicates.bar_from_those_seen(db, user_id, now)
    await _drop_drafts(db, user_id)
    await _unseat(db, user_id, now)
    unasked = {"claim": None, "version": tables.c.version + 1, "show_at": now}
    await db.execute(update(tables).filter_by(claimant_id=user_id).values(unasked))
    await _unlist(db, user_id, now)
    await _unname(db, user_id)
    alias = await aliases.make(db, user_id)
    held = select(accounts.c.guild_id).filter_by(**wallet(user_id)._asdict())
    for guild_id in list(await db.scalars(held.order_by(accounts.c.guild_id))):
        today = (await settings.load_server(db, guild_id)).calendar.day_at(now)
        await Ledger(db, guild_id, now).close_wallet(user_id, alias, today.start)
    if (until := (await settings.load_member(db, user_id)).excluded_until) > now:
        await aliases.keep_excluded(db, user_id, until)
    for column in _DELETED:
        await db.execute(delete(column.table).where(column == user_id))
    for column in _BLANKED:
        await db.execute(update(column.table).where(column == user_id).values({column: None}))
    await aliases.hide(db, user_id, alias)
    await takings.hide(db, user_id, alias, current)
    await scrubber.owe(db)


async def _unseat(db: Db, user_id: int, now: float) -> None:
    seats = select(players.c.table_id).filter_by(user_id=user_id)
    theirs, running = tables.c.id.in_(seats), tables.c.id.in_(seats.filter_by(running=True))
    # The id of a DM's channel would name the member, and a table shown nowhere else goes with it.
    own = displays.c.reader == user_id
    await forget_displays(db, own & displays.c.guild_id.is_(None))
    await db.execute(update(displays).where(own).values(reader=0))
    # No club keeps a game played among friends, so it goes with the last of them.
    others = exists().where(players.c.table_id == tables.c.id, players.c.user_id != user_id)
    await db.execute(delete(tables).where(theirs, tables.c.club_id.is_(None), ~others))
    await db.execute(update(tables).where(running).values(show_at=now))
    # A new version makes every process drop its cached copy.
    await db.execute(update(tables).where(theirs).values(version=tables.c.version + 1))
    language = select(tables.c.language).where(tables.c.id == players.c.table_id).scalar_subquery()
    blank = dict.fromkeys(("user_id", "rating", "rating_change", "orders"))
    blank |= dict.fromkeys(("name", "notice", "proposed", "premove"), "")
    await db.execute(update(players).filter_by(user_id=user_id).values(language=language, **blank))


async def _unname(db: Db, user_id: int) -> None:
    record = update(schema.acts)
    await db.execute(record.filter_by(moderator_id=user_id).values(moderator=""))
    await db.execute(record.filter_by(member_id=user_id).values(member="", reason=""))


async def _drop_drafts(db: Db, user_id: int) -> None:
    """One can pick up chips at an open table without ever sitting down."""
    running = tables.c.due_at > 0  # a finished one has none
    drafting = cast(tables.c.drafts, Text).contains(f'"{user_id}"')
    query = select(tables.c.id, tables.c.drafts).where(running, drafting)
    for table_id, drafts in (await db.execute(query)).all():
        drafts.pop(str(user_id), None)
        change = update(tables).filter_by(id=table_id)
        await db.execute(change.values(drafts=drafts, version=tables.c.version + 1))


async def _unlist(db: Db, user_id: int, now: float) -> None:
    entered = select(entrants.c.tournament_id).filter_by(user_id=user_id)
    theirs = tournaments.c.id.in_(entered) | (tournaments.c.organiser_id == user_id)
    await db.execute(update(tournaments).where(theirs).values(version=tournaments.c.version + 1))
    running = tournaments.c.status.in_(RUNNING)
    await db.execute(update(tournaments).where(theirs, running).values(due_at=now))
    await db.execute(update(entrants).filter_by(user_id=user_id).values(user_id=None, name=""))
