"""Two servers that have one of everything, and a third whose players must be left in peace."""

from dataclasses import replace
from functools import partial

from bot.chat.messages.custom_id import CustomId
from bot.tables.snapshot import Person
from tests.support.mangling import BYSTANDER
from tests.support.scenarios.analysis import save_line, try_line
from tests.support.scenarios.duplicates import play_out
from tests.support.scenarios.guests import code_in, press


class Scene:
    def __init__(self, wire):
        self.wire, discord = wire, wire.discord
        self.home, self.away, self.quiet = wire.server, discord.server(), discord.server()
        self.alice, self.bob = wire.alice, wire.bob
        self.alice.manager, self.alice.locale, self.bob.installed = True, "fr", True
        self.chloe = discord.user("**zq** [zq](a.bc) `zq` @everyone", locale="fr")
        self.dan = discord.user(f"<@{BYSTANDER}> ||zq||")
        self.eve = discord.user("\N{RIGHT-TO-LEFT OVERRIDE}zq https://zq.example", locale="fr")
        self.outcast = discord.user("\N{HANGUL FILLER}", dms_open=False)
        self.actors = [self.alice, self.bob, self.chloe, self.dan, self.eve, self.outcast]
        self.victims = discord.user("Vic"), discord.user("Wen")
        discord.user("Bystander", BYSTANDER)
        self.codes, self.guarded = [], []  # the lobbies' codes; the victims' tables

    async def furnish(self):
        await self._tables()
        await self._events()
        await self._club()
        await self._victims()
        await self.wire.services.members.change(self.eve.id, partial(replace, confirm_moves=True))

    async def settle(self, *made):
        await self.wire.settle(*made)
        while len(events := self.wire.bot.event_publisher.jobs):
            await events.idle()
            await self.wire.settle()

    async def _tables(self):
        alice, bob, chloe, dan, eve, wire = *self.actors[:5], self.wire
        await self._open("ecarte", chloe, dan, stake=20)
        await self._open("roulette", eve)
        await self._open("manille", bob, opponents="robots", pace="daily")
        slow = await self._open("echecs", bob, chloe, pace="daily")
        mover = await wire.mover(slow)
        await wire.move("e2e4", slow)
        studying = wire, slow.board.table, Person(mover.id, mover.name)
        await save_line(*studying, "e7e5", "g1f3")
        await save_line(*studying, "c7c5", "g1f3")
        await try_line(*studying, "e7e6", "d2d4")
        for verb in ("analyse", "lines", "more", "undo"):
            await self._click(mover, slow.board, verb)
        over = await self._open("quatre-en-ligne", dan, eve)
        for column in "1212121":
            await self._slash(await wire.mover(over), over, "move", move=column)
        for verb in ("review", "replay"):
            await self._click(dan, over.board, verb)
        left = await self._open("yams", alice, dan, eve, pace="daily")
        while not (match := (await wire.snapshot(left)).match).begun:
            move = match.robot_move(match.waiting[0], 1)
            await self._slash(await wire.mover(left), left, "move", move=move)
        await self._slash(eve, left, "leave")
        await self._press(eve, left, "quit")
        await self._click(eve, left.board, "offer_seat")
        await self._click(chloe, left.board, "seats")
        await self._press(chloe, left, "claim")
        await self._slash(alice, lobby := self._channel(), "play", game="belote", pace="daily")
        self.codes.append(code_in(await self._click(alice, lobby.board, "invite")))
        await self._click(alice, lobby.board, "setup")
        await self._slash(dan, self.away.channel(), "join", code=self.codes[0])
        await self._slash(chloe, self._channel(), "find", game="dames")
        await self._slash(dan, self._channel(), "play", game="dames")
        await self._slash(eve, eve.dm, "play", game="pendu")
        await self._slash(bob, wire.discord.dm_between(bob, dan), "play", game="carres")

    async def _events(self):
        alice, bob, chloe, dan, eve, wire = *self.actors[:5], self.wire
        for host, command, options, entrants, begins in (
            (alice, "tournament", {"game": "marelle", "format": "swiss"}, (bob, chloe, dan), True),
            (bob, "tournament", {"game": "whist", "fee": 5}, (chloe, eve), False),
            (dan, "evening", {}, (bob, eve), True),
        ):
            await self._slash(host, there := self.home.channel(), command, **options)
            for entrant in entrants:
                await self._press(entrant, there, "enter")
            if begins:
                await self._press(host, there, "begin")
        await self._slash(eve, there := self._channel(), "duplicate", game="yams")
        deal = await self._press(eve, there, "deal")
        await play_out(wire.services, deal.shown[-1].table)
        await self._press(chloe, there, "deal")
        await self._slash(dan, there, "learn", game="marelle")

    async def _club(self):
        here = self.wire.channel
        await self._slash(self.alice, here, "admin show")
        await self._press(self.alice, here, "configure")
        titles = (await self._press(self.alice, here, "titles")).shown[-1]
        form = titles.control("title_add")
        await self.settle(self.alice.submit(titles, form, "__zq__ :zq:", "10"))
        await self._slash(self.alice, here, "admin ban", member=self.outcast, reason="~~zq~~")
        await self._slash(self.bob, here, "block", member=self.outcast)
        await self._slash(self.bob, here, "jetons shop")
        (menu,) = titles.offered("untitle_ask")
        await self.settle(
            self.alice.click(titles, menu["custom_id"], [menu["options"][0]["value"]])
        )
        await self._slash(self.alice, here, "admin show")
        await self._slash(self.alice, here, "admin reset", member=self.dan, what="wallet")
        await self.settle(self.bob.right_click(here, "Challenge", self.dan))
        await self._slash(self.bob, self.away.channel(), "help")

    async def _victims(self):
        vic, wen = self.victims
        for game in ("ecarte", "bataille-navale"):
            await self.wire.open(game, vic, wen, channel=(there := self.quiet.channel()), stake=50)
            self.guarded.append(there.board.table)
        await self._slash(vic, there, "duplicate", game="whist", with_=wen)
        self.guarded.append((await self._press(vic, there, "deal")).shown[-1].table)

    def _channel(self):
        return self.wire.new_channel()

    async def _open(self, game, *players, **options):
        await self.wire.open(game, *players, channel=(channel := self._channel()), **options)
        return channel

    async def _slash(self, user, channel, command, **options):
        await self.settle(user.slash(channel, command, **options))

    async def _click(self, user, board, verb):
        """Wherever its button may be today."""
        await self.settle(made := user.click(board, str(CustomId(verb, board.table))))
        return made

    async def _press(self, user, channel, verb):
        await self.settle(made := await press(self.wire, user, channel, verb))
        return made
