"""All that a release can hold in progress. Each scene returns what its test needs to know."""

from bot.chat.messages.custom_id import CustomId
from bot.club.jetons.shop import Shop
from bot.core.calendar import DAY
from bot.tables.snapshot import Person
from games import CATALOG, Match

MOVES = 6
NAMES = ("Alice", "Bob", "Chloé", "Dan", "Émile", "Fanny")
SHORT = "quatre-en-ligne"


async def every_game(fingers):
    """A table of each, a few moves in."""
    wire, tables = fingers.wire, []
    for game in CATALOG.values():
        alone = game.family == "casino" or max(game.players) == 1
        count = 1 if alone else min(n for n in game.players if n > 1)
        users = [wire.discord.user(name, locale="fr") for name in NAMES[:count]]
        channel, bought_in = wire.new_channel(), Match(game.id, count).buy_in
        terms = {"players": 1} if alone else {} if bought_in else {"stake": 10}
        at = await wire.open(game.id, *users, channel=channel, pace="daily", **terms)
        for _ in range(MOVES):
            after, seat = at.match.copy(), at.match.waiting[0]
            after.play(seat, move := at.match.robot_move(seat, 1))
            after.play_forced()
            if after.outcome:
                break
            at = await fingers.move(at.table.id, move)
        tables.append({"game": game.id, "id": at.table.id})
    return [each | {"tap": await fingers.last_tap(each["id"])} for each in tables]


async def club(fingers):
    """A finished game, a lobby, a gift, and the pages that have buttons."""
    wire = fingers.wire
    alice, bob = wire.alice, wire.bob
    finished = await wire.open("dames", stake=25)
    for _ in range(2):
        finished = await fingers.move(finished.table.id)
    await fingers.leave(finished, finished.seat_of(bob.id))
    lobby = wire.new_channel()
    await fingers.command(alice, lobby, "play", game="whist", pace="slow")
    await fingers.command(alice, wire.channel, "jetons give", member=bob, amount="7")
    for name in ("help", "settings", "games", "ranking", "profile", "mygames", "replay", "find"):
        await fingers.command(alice, wire.channel, name)
    return {
        "finished": {"table": finished.table.id, "winner": alice.id},
        "lobby": {"channel": lobby.id, "message": lobby.board.id},
        "wallets": [(user.id, await wire.balance(user)) for user in (alice, bob)],
    }


class Features:
    """On a server of their own, each with its own members, so that none disturbs another."""

    def __init__(self, fingers):
        self.fingers, self.wire, self.discord = fingers, fingers.wire, fingers.discord
        self.command, self.services = fingers.command, fingers.wire.services
        self.server = self.discord.server()
        self.hall = self.server.channel()
        self.manager = self.discord.user("Gaby", manager=True)

    async def stage(self):
        """Before any other scene, since it lets a month go by."""
        return {
            "server": self.server.id,
            "hall": self.hall.id,
            **await self._last_month(),
            "tables": await self._other_tables(),
            "conditional": await self._conditional_move(),
            "invitation": await self._invitation(),
            "events": await self._events(),
            "duplicates": await self._duplicates(),
            **await self._finding(),
            **await self._members(),
        }

    def _people(self, count=2, **traits):
        return [self.discord.user(name, **traits) for name in NAMES[:count]]

    async def _open(self, game, *users, **options):
        channel = self.server.channel(threads=False)
        return await self.wire.open(game, *users, channel=channel, **options)

    async def _table_of(self, user):
        (table_id,) = await self.services.tables.of_member(user.id)
        return table_id

    async def _send(self, user, channel, verb, *values, **parts):
        """A control that lies some pages deep, without the way to it."""
        custom_id, message = str(CustomId(verb, **parts)), channel.seen_by(user)[-1]
        await self.wire.settle(user.click(message, custom_id, list(values) or None))

    async def _last_month(self):
        champion, rival = self._people()
        at = await self._open(SHORT, champion, rival, stake=20)
        for _ in range(4):
            at = await self.fingers.move(at.table.id)
        await self.fingers.leave(at, at.seat_of(rival.id))
        await self.fingers.tick(32 * DAY)
        played = self.discord.channels[at.table.displays[0].place.channel_id]
        retry = {"table": at.table.id, "decision": "0/2"}
        await self._send(champion, played, "retry", **retry)
        return {"champion": champion.id, "practice": await self._table_of(champion)}

    async def _other_tables(self):
        """Other than between members of one server, in a channel."""
        fingers, tables = self.fingers, {}
        tables["blitz"] = (await self._open(SHORT, *self._people(), pace="blitz")).table.id
        (alone,) = self._people(1)
        await self.command(alone, alone.dm, "play", game=SHORT, opponents="robots", level=1)
        tables["robot"] = await self._table_of(alone)
        host, guest = self._people()
        code = await self._code_of(host)
        await self.command(guest, self.discord.server().channel(threads=False), "join", code=code)
        tables["guest"] = await self._table_of(guest)
        one, other = self._people(installed=True)
        await self.command(
            one, self.discord.dm_between(one, other, name="Amis"), "play", game=SHORT
        )
        tables["group"] = await self._table_of(one)
        await fingers.use(other, "join", table=tables["group"])
        teacher, pupil = self._people()
        room = self.server.channel(threads=False)
        await self.command(teacher, room, "play", game="ecarte", preset="court", players=2)
        tables["teaching"] = await self._table_of(teacher)
        await self._send(teacher, room, "set", table=tables["teaching"], argument="teaching")
        await fingers.use(pupil, "join", table=tables["teaching"])
        await self._send(teacher, room, "bare", table=tables["teaching"], decision="on")
        for table_id in tables.values():
            await fingers.move(table_id)
        return tables

    async def _code_of(self, host):
        room = self.server.channel(threads=False)
        await self.command(host, room, "play", game=SHORT, opponents="friend", pace="slow")
        return (await self.wire.store.stored(await self._table_of(host))).code

    async def _invitation(self):
        (host,) = self._people(1)
        return {"code": await self._code_of(host), "table": await self._table_of(host)}

    async def _conditional_move(self):
        at = await self._open("dames", *self._people(), pace="daily")
        black, table = self.discord.users[at.humans[1]], at.table.id
        await self._send(
            black,
            self.discord.channels[at.table.displays[0].place.channel_id],
            "analyse",
            table=table,
        )
        for move in ("32-28", "17-21"):
            await self.fingers.use(black, "try", table=table, argument=move)
        await self.fingers.use(black, "try_save", table=table)
        return {"table": table, "if": "32-28", "then": "17-21"}

    async def _events(self):
        """Each has begun, and has a game under way."""
        tournaments = {
            "knockout": (3, {"game": SHORT, "fee": 10}),
            "round_robin": (3, {"game": SHORT}),
            "swiss": (4, {"game": SHORT, "rounds": 2}),
            "league": (3, {"game": SHORT}),
        }
        events = {}
        for name, (count, options) in tournaments.items():
            events[name] = await self._event(count, "tournament", format=name, **options)
        for partners in ("fixed", "drawn"):
            pairs = {"game": "manille", "options": "donnes=1", "partners": partners}
            events[partners] = await self._event(6, "tournament", **pairs)
        events["evening"] = await self._event(4, "evening", games=SHORT)
        return events

    async def _event(self, count, command, **options):
        fingers, people, room = self.fingers, self._people(count), self.server.channel()
        paced = {"pace": "daily"} if command == "tournament" else {}
        opening = await self.command(people[0], room, command, **options, **paced)
        await fingers.tick()
        running = await self.services.tournaments.running(self.server.id, room.id)
        assert running, await opening.words()
        key = running[0].id
        for user in people:
            await fingers.use(user, "enter", argument=key)
            await fingers.tick()
        await fingers.use(people[0], "begin", argument=key)
        await fingers.tick()
        pairings = (await self.services.tournaments.read(key)).pairings
        table_id = next(each.table for each in pairings if each.table)
        await fingers.check_in(table_id)
        await fingers.move(table_id)
        return key

    async def _duplicates(self):
        """Of two entrants, one has finished and one is under way; and so is a day's challenge."""
        done, busy, puzzler = self._people(3)
        room = self.server.channel()
        await self.command(done, room, "duplicate", game="osselets", days=1)
        await self.fingers.tick()
        await self.fingers.use(done, "deal", within=room)
        finished = await self.fingers.play_out(await self._table_of(done))
        await self.fingers.use(busy, "deal", within=room)
        await self.command(puzzler, room, "puzzle")
        await self.fingers.use(puzzler, "attempt", within=room, argument="solitaire")
        tables = [await self._table_of(user) for user in (busy, puzzler)]
        for table_id in tables:
            await self.fingers.move(table_id, level=3)
        return {"id": finished.table.event_id, "channel": room.id, "tables": tables}

    async def _finding(self):
        seeker, sleeper = self._people()
        await self.command(seeker, self.server.channel(), "find", game="marelle", pace="daily")
        await self.command(sleeper, self.hall, "find")
        await self._send(sleeper, self.hall, "ping", argument="halma")
        return {"vacancy": await self._table_of(seeker), "pinged": sleeper.id}

    async def _members(self):
        fingers, hall, command = self.fingers, self.hall, self.command
        learner, banned, titled, blocker, blocked, erased = self._people(6)
        await command(learner, hall, "learn", game=SHORT)
        await fingers.turn_page(learner, SHORT)
        await command(self.manager, hall, "admin ban", member=banned, duration="7 days")
        await command(self.manager, hall, "admin language", language="fr")
        shop = Shop(self.services.rosters, self.server.id)
        title = await shop.add(Person(self.manager.id, self.manager.name), "Doyenne", 30)
        await shop.buy(titled.id, title.id, title.price)
        await command(titled, hall, "settings")
        await self._send(titled, hall, "prefer", decision="on", argument="text_mode")
        await command(blocker, hall, "block", member=blocked)
        await command(erased, hall, "jetons exclude", days=30)
        await fingers.use(erased, "exclude", within=hall)
        await self._send(erased, hall, "erase_now")
        await self._send(titled, hall, "shop")
        await self.services.retention.left(self.discord.new_id())
        people = {"learner": learner, "banned": banned, "titled": titled, "excluded": erased}
        people |= {"blocker": blocker, "blocked": blocked}
        return {name: user.id for name, user in people.items()}
