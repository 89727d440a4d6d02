"""A server whose members use the bot through Discord alone, with the referee watching."""

from tests.machine import referee
from tests.machine.books import Books
from tests.machine.screens import Screens, Terms, plain

NAMES = "Chloé", "Dan"  # besides Alice and Bob
UNDER_MORE = "leave", "analyse", "invite"  # the controls that may be there
SIGNS = {  # what an answer says, when a run has got somewhere
    "terms have changed": "stale yeses turned back",
    "caps losses": "refusals by the cap on losses",
    "caps gifts": "refusals by the cap on gifts",
    "casino is closed": "refusals by a closed casino",
    "stay away from the casino": "self-exclusions met",
    "cannot save anything": "refusals by the database",
    "is erased": "erasures",
    "table is closed.": "tables closed by the admin",
    "the rematch": "rematches",
    "banned you": "bans: refusals",
    "now costs": "shop: stale prices turned back",
}


class Club:
    def __init__(self, wire, reached, errors, note, referees):
        self.wire, self.reached = wire, reached
        self._errors, self._note = errors, note
        errors.clear()
        self._failed_writes = 0
        discord = wire.discord
        self.members = [wire.alice, wire.bob, *map(discord.user, NAMES)]
        self.admin = discord.user("Admin", manager=True)
        self.channels = [wire.channel, wire.new_channel(), wire.new_channel()]
        self.hall, self.lounge = wire.server.channel(), wire.new_channel()  # for events; the rest
        self.guest, self.away = discord.user("Gaby"), discord.server().channel(threads=False)
        self.guest.left = (wire.server.id,)
        for user in self.members:
            user.left = (self.away.server.id,)
        self.screens, self.books = Screens(discord), Books(wire)
        self.consent, self.limits = referee.Consent(reached), referee.Limits(reached)
        self.stopwatch = referee.Stopwatch(self.screens, discord.users, reached)
        self.referees = {kind: kind(self) for kind in referees}

    def tables(self, *statuses):
        """Those that have a board for all."""
        found = (table for table in self.books.tables.values() if table.status in statuses)
        return [table for table in found if table.kind != "duplicate"]

    def attempts(self, *statuses):
        found = (table for table in self.books.tables.values() if table.status in statuses)
        return [table for table in found if table.kind == "duplicate"]

    def seated(self, table):
        return [self.wire.discord.users[member] for member in table.seats.values()]

    def channel_of(self, table, user=None):
        sat = next((each.display for each in table.players if user and each.user_id == user.id), 0)
        shown = next((each for each in table.displays if each.number == sat), table.displays[0])
        return self.wire.discord.channels[shown.channel_id]

    # Every act goes through these

    async def slash(self, user, channel, command, asked=None, **options):
        self._note(f"  {user.name}: /{command} {options}")
        return await self.answer(user.slash(channel, command, **options), asked=asked)

    async def click(self, user, screen, verb, argument=None, *, values=None, leaving=None):
        """Returns the screen that answers, if any. With no such control, nothing is done."""
        if screen and verb in UNDER_MORE and not screen.seen.control(verb):
            screen = await self.click(user, screen, "more")
        custom_id = screen and screen.seen.control(verb, argument)
        if not custom_id:
            return None
        self._note(f"  {user.name} clicks {custom_id} {values or ''}")
        return await self.answer(user.click(screen.message, custom_id, values), leaving=leaving)

    async def answer(self, made, **more):
        await self.wire.settle(made)
        answer = self.screens.of(made.shown[-1]) if made.shown else None
        if made.response is None:
            self.stopwatch.let_down.add(made.user.id)
        for message in made.shown:
            self._note(f"    {plain(message)[:160]!r}")
            assert "command has changed" not in message.content, made.command
            self.reached.update(name for sign, name in SIGNS.items() if sign in plain(message))
        self.reached["interactions"] += 1
        await self.judge(made.user.id, **more)
        return answer

    async def judge(self, actor=None, *, asked=None, leaving=None):
        news, now = await self.books.read(), self.wire.now
        for table, entry, *_ in news.lines:
            self._note(f"    {table.game} {table.id}: {entry}")
        for table in news.opened if asked else ():
            self.consent.give(actor, table, asked)
        for table in self.books.tables.values() if leaving else ():
            table.quitters.add(actor)
        for each in self.referees.values():
            each.judge(news, actor)
        self.consent.judge(news, actor, self.books.rows["entrants"], leaving=leaving)
        self.stopwatch.judge(news, now)
        self.limits.judge(news, actor, now)
        referee.check_ledger(self.books)
        planted = self.wire.failed_writes > self._failed_writes
        referee.require(planted or not self._errors, "shown", f"errors: {self._errors}")
        self._errors.clear()
        self._failed_writes = self.wire.failed_writes
        self.screens.step += 1

    # Lobbies

    async def free_channel(self):
        """If there is none, the admin frees one."""
        here = {each.id for each in self.channels}
        running = [table for table in self.tables("lobby", "playing") if table.channel_id in here]
        if len(running) == len(self.channels):
            await self.close(running[0])
        busy = {table.channel_id for table in running if table.running}
        return next((each for each in self.channels if each.id not in busy), self.channels[0])

    async def open(self, user, game, stake, pace, *, players=None, guest=None, options=None):
        """Returns the table, unless it was refused."""
        channel = await self.free_channel()
        known, options = len(self.books.tables), options or {}
        typed = " ".join(f"{name}={value}" for name, value in options.items())
        given = {"stake": stake, "players": players, "with_": guest, "options": typed or None}
        given = {name: value for name, value in given.items() if value is not None}
        asked = Terms.asked(game, stake, pace, options)
        await self.slash(user, channel, "play", asked, game=game, pace=pace, **given)
        return next(iter(list(self.books.tables.values())[known:]), None)

    async def agree(self, user, table, screen, verb="join"):
        if screen and screen.seen.control(verb):
            self.consent.give(user.id, table, Terms.read(screen.text))
        return await self.click(user, screen, verb)

    async def join(self, user, table, age=0):
        """From the latest lobby that they were shown, or from one that is so much older."""
        offers = self.screens.offering(table, user, "join")
        return offers and await self.agree(user, table, offers[min(age, len(offers) - 1)])

    async def host_clicks(self, table, verb):
        host = self.wire.discord.users.get(table.opener_id)
        offers = host and self.screens.offering(table, host, "join" if verb in UNDER_MORE else verb)
        if offers and verb == "start":
            return await self.agree(host, table, offers[0], verb)
        return await self.click(host, offers[0], verb) if offers else None

    async def change(self, table, setting, value):
        host, before = self.wire.discord.users.get(table.opener_id), Terms.of(table)
        if not (page := await self.host_clicks(table, "setup")):
            return
        if setting == "option":
            page = await self._change_option(host, page, *value)
        elif setting == "stake" and (form := page.seen.control("set", "stake")):
            await self.click(host, page, "set", "stake")
            page = await self.answer(host.submit(page.message, form, str(value)))
        else:
            setting = "counters" if setting == "stake" else setting
            page = await self.click(host, page, "set", setting, values=value and [str(value)])
        if Terms.of(table) != before:
            self.consent.give(host.id, table, Terms.read(page.text) if page else Terms.of(table))
            guests = [each for each in table.seats.values() if each != host.id]
            joined = any(self.consent.has_given(each, table) for each in guests)
            self.reached["changes of terms after a join"] += joined

    async def _change_option(self, host, page, name, value):
        menu = await self.click(host, page, "set", "option", values=[name])
        if menu:
            return await self.click(host, menu, "value", values=[value])
        form = list(self.wire.discord.interactions.values())[-1].modal
        return form and await self.answer(host.submit(page.message, form["custom_id"], value))

    # Play

    async def move(self, table, choice):
        """Whoever is awaited taps what they were last shown, until that makes a move."""
        if not table.awaited:
            return
        user, lines = self.wire.discord.users[table.awaited[0]], len(table.match.lines)
        if table.casino:
            await self.bet(user, table, 25, confirm=True)
            return
        for tries in range(4):
            offers = self.screens.offering(table, user, "tap", "pick")
            if table.match.in_private and not (offers and offers[0].step >= self._moved(table)):
                boards = self.screens.offering(table, user, "hand")
                offers = [await self.click(user, boards and boards[0], "hand")]
            controls = offers and offers[0] and offers[0].seen.offered("tap", "pick")
            if not controls:
                return
            control = controls[-1 if table.match.in_private else (choice + tries) % len(controls)]
            *_, verb, argument = control["custom_id"].split(":", 4)
            values = [control["options"][0]["value"]] if "options" in control else None
            await self.click(user, offers[0], verb, argument, values=values)
            if len(table.match.lines) > lines or self.wire.read_only:
                return

    def _moved(self, table):
        return max((s.step for s in self.screens.on_show(table) if s.is_board), default=0)

    async def bet(self, user, table, amount, *, confirm):
        boards = [each for each in self.screens.on_show(table) if each.is_board]
        if not boards:
            return
        if table.match.is_open:
            self.consent.give(user.id, table, Terms.read(boards[-1].text))
        await self.slash(user, self.channel_of(table), "move", move=f"rouge {amount}")
        for each in table.awaited if confirm else ():
            each = self.wire.discord.users[each]
            offers = self.screens.offering(table, each, "tap")
            await self.click(each, offers and offers[0], "tap", "confirme")

    async def leave(self, user, table, meanwhile):
        page = await self.slash(user, self.channel_of(table, user), "leave")
        for _ in range(meanwhile):
            await self.move(table, 0)
        await self.click(user, page, "quit", leaving=page and page.text)

    async def rematch(self, user, table):
        if offers := user and self.screens.offering(table, user, "rematch"):
            self.consent.give_to_rematch(user.id, table)
            await self.click(user, offers[0], "rematch")

    # Members' and the admin's decisions

    async def erase(self, user):
        for each in self.referees.values():
            each.erasing(user.id)
        page = await self.click(user, await self.slash(user, self.channels[0], "settings"), "erase")
        await self.click(user, page, "erase_now", leaving=page and page.text)

    async def exclude(self, user):
        page = await self.slash(user, self.channels[0], "jetons exclude", days=1)
        answer = await self.click(user, page, "exclude")
        if answer and "stay away" in answer.text:
            self.limits.excluded[user.id] = self.wire.now + referee.DAY

    async def set_limit(self, name, value):
        if name == "casino":
            access = "open" if value else "closed"
            await self.slash(self.admin, self.channels[0], "admin casino", access=access)
        else:
            typed = {name: "none" if value is None else str(value)}
            await self.slash(self.admin, self.channels[0], "admin jetons", **typed)
        if not self.wire.read_only:
            setattr(self.limits, name, value)

    async def close(self, table):
        page = await self.slash(self.admin, self.channel_of(table), "admin end")
        await self.click(self.admin, page, "end")
