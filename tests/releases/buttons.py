"""Members who do everything by the buttons on show, whichever release posted them."""

from bot.chat.messages.custom_id import CustomId
from bot.core.queues import Party
from tests.support.taps import taps_for

MOST_MOVES = 5000


def press(discord, tap):
    user = discord.users[tap["user"]]
    message = discord.channels[tap["channel"]].messages[tap["message"]]
    if tap.get("answers"):
        return user.submit(message, tap["custom_id"], *tap["answers"])
    return user.click(message, tap["custom_id"], tap.get("values"))


def on_show(user, channels, verb, **parts):
    """The latest such control that they see there, as `press` takes it; or None."""
    messages = (message for channel in channels for message in channel.seen_by(user))
    for message in sorted(messages, key=lambda each: -each.id):
        for control in message.offered(verb):
            to = CustomId.parse(control["custom_id"])
            if all(getattr(to, name) == part for name, part in parts.items()):
                where = {"user": user.id, "channel": message.channel.id, "message": message.id}
                return where | {"custom_id": control["custom_id"]}
    return None


class Fingers:
    """`old` has those of the controls pressed that the `kept` release had posted."""

    def __init__(self, wire, kept=None):
        self.wire, self.discord, self.old = wire, wire.discord, []
        messages = kept["messages"] if kept else ()
        self._posted = {(key, each): at for at, key, _, ids in messages for each in ids}

    def posted(self, user_id, verb, table_id):
        """As the release left it, whatever the message shows by now."""
        for (message, custom_id), channel in self._posted.items():
            if CustomId.parse(custom_id)[:2] == (verb, table_id):
                where = {"user": user_id, "channel": channel, "message": message}
                return where | {"custom_id": custom_id}
        raise LookupError(f"no {verb} was posted")

    async def press(self, tap):
        if (tap["message"], tap["custom_id"]) in self._posted:
            self.old.append(CustomId.parse(tap["custom_id"]))
        await self.wire.settle(made := press(self.discord, tap))
        return made

    async def use(self, user, verb, *values, within=None, **parts):
        """A button, or a menu's `values`, in that channel or any."""
        tap = on_show(user, [within] if within else self._channels(user), verb, **parts)
        assert tap, f"{user.name} sees no {verb} {parts}"
        return await self.press(tap | ({"values": list(values)} if values else {}))

    async def command(self, user, channel, name, **options):
        known = (each.qualified_name for each in self.wire.bot.tree.walk_commands())
        assert name in known, f"there is no /{name}"
        await self.wire.settle(made := user.slash(channel, name, **options))
        return made

    async def tick(self, seconds=5):
        await self.wire.wait(seconds)
        for jobs in self.wire.bot.background:
            await jobs.idle()
        await self.wire.settle()

    async def last_tap(self, table_id, move=None, level=1):
        """Goes through the taps of the next move but the last, which is returned."""
        at = await self.wire.store.read(table_id)
        seat = next(seat for seat in at.match.waiting if seat in at.present)
        user, move = self.discord.users[at.humans[seat]], move or at.match.robot_move(seat, level)
        controls, answers = taps_for(at.match, seat, move, at.draft(user.id))
        for control in controls[:-1]:
            await self.press(await self._find(at, user, control))
        return await self._find(at, user, controls[-1]) | {"answers": answers}

    async def move(self, table_id, move=None, level=1):
        before = len((await self.wire.store.read(table_id)).match.lines)
        await self.press(await self.last_tap(table_id, move, level))
        after = await self.wire.store.read(table_id)
        assert len(after.match.lines) > before
        return after

    async def play_out(self, table_id, level=1):
        """To the game's own end. At the casino that is a few coups, and then cashing out."""
        for count in range(MOST_MOVES):
            at = await self.wire.store.read(table_id)
            if not at.playing:
                assert not at.closed_early
                return at
            if at.match.is_open and count > 5:
                await self.leave(at, at.present[0])
            elif set(at.match.waiting) & set(at.present):
                await self.move(table_id, level=level)
            else:
                await self.tick()
        raise AssertionError(f"{at.game.id} does not end")

    async def check_in(self, table_id):
        for user_id in (await self.wire.store.stored(table_id)).awaited:
            await self.use(self.discord.users[user_id], "join", table=table_id)

    async def leave(self, at, seat):
        user = self.discord.users[at.humans[seat]]
        channel = self.discord.channels[at.table.place_of(user.id).channel_id]
        await self.command(user, channel, "leave")
        await self.use(user, "quit", within=channel, table=at.table.id)

    async def finish_events(self, guild_id):
        """Games that are under way are played out. In the others, the last seat gives up."""
        events, store = self.wire.services.tournaments, self.wire.store
        for _ in range(20):
            await self.tick()
            for event in await events.running(guild_id):
                for table_id in filter(None, (pairing.table for pairing in event.pairings)):
                    if (await store.read(table_id)).playing:
                        await self.play_out(table_id)
                    elif (await store.stored(table_id)).running:
                        await self.check_in(table_id)
                    while (at := await store.read(table_id)).playing:
                        await self.leave(at, at.present[-1])
                if event.is_evening and event.all_decided:
                    host = self.discord.users[event.organiser_id]
                    await self.use(host, "good_night", argument=event.id)

    async def turn_page(self, user, game):
        """Of their lesson, by playing its move if it asks for one. False at the last."""
        party = Party(None, frozenset([user.id]))
        mark = await self.wire.services.lessons.find(party, user.id, game, None)
        page = mark.page
        if not page.step.play:
            await self.use(user, "learn_page", decision=f"{game}/{mark.number + 1}")
        for control in taps_for(page.match, page.seat, page.step.play)[0] if page.step.play else ():
            await self.use(user, "learn_tap", decision=f"{game}/{mark.number}", argument=control)
        return not mark.at(mark.number + 1).is_last

    async def _find(self, at, user, control):
        """On the board or a panel. One who has no current panel asks for their hand."""
        ids = (display.place.channel_id for display in at.table.displays)
        channels = [user.dm, *(self.discord.channels[each] for each in ids)]
        channels = [each for each in channels if each.recipient in (None, user)]
        decisions = at.match.decision(at.seat_of(user.id)), at.match.decision(None)

        def current(verb, **more):
            found = (
                on_show(user, channels, verb, table=at.table.id, decision=each, **more)
                for each in decisions
            )
            return max(filter(None, found), key=lambda tap: tap["message"], default=None)

        for _ in range(2):
            if tap := current("tap", argument=control):
                return tap
            if menu := current("pick"):
                return menu | {"values": [control]}
            await self.use(user, "hand", table=at.table.id)
        raise LookupError(f"{control} is not on show at {at.game.id}")

    def _channels(self, user):
        return [each for each in self.discord.channels.values() if each.recipient in (None, user)]
