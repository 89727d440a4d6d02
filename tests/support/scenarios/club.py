"""Finished games, made quickly."""

from sqlalchemy import select

from data import schema
from data.club import standings


async def resign(world, member, channel=None):
    """Once each side has moved, since an earlier leave would call the game off."""
    while not (await world.snapshot(channel)).match.begun:
        await world.play_on(channel, moves=1, typed=True)
    await member.slash(channel or world.channel, "leave")
    await world.press(member, world.latest(member, channel), "quit")


async def duel(world, game, *, winner, loser, **options):
    await world.open(game, winner, loser, **options)
    await resign(world, loser, options.get("channel"))
    return await world.snapshot(options.get("channel"))


async def rating(world, member, game):
    async with world.storage.reading() as db:
        totals = await standings.of_member(db, world.guild.id, member.id)
    return next((each for each in totals if each.game == game), None)


async def traces(world, *needles):
    """The columns, in the whole schema, that hold any of these."""
    async with world.storage.reading() as db:
        return {
            f"{table.name}.{name}"
            for table in schema.metadata.sorted_tables
            for row in (await db.execute(select(table))).mappings()
            for name, value in row.items()
            if any(str(needle) in str(value) for needle in needles)
        }
