"""A title is paid once, at the price that was shown, and paid back if it is withdrawn."""

from collections import Counter

from hypothesis.stateful import rule

from bot.chat.messages.custom_id import CustomId
from tests.machine.drawing import in_loop, one_of, pick, picks, troubles
from tests.machine.referee import Referee, require


class ShopRules:
    @rule(
        n=picks,
        meanwhile=one_of("dearer", None, None, "withdrawn"),
        withdrawn=one_of(True, False),
        trouble=troubles("purchases", "entries"),
    )
    @in_loop
    async def buy(self, n, meanwhile, withdrawn, trouble):
        """They tap twice, and come back if the price has moved."""
        club, user = self.club, self.member(n)
        await self.sell(pick([60, 150], n))
        own = [each.id for each in club.books.rows["titles"]]
        for change in (meanwhile, None)[: 1 + (meanwhile == "dearer")]:
            window = await club.slash(user, club.lounge, "jetons shop")
            offer = await club.click(user, window, "title", values=[pick([*own, "greenhorn"], n)])
            if not (offer and offer.seen.control("title_buy")):
                break
            if change:
                await (self.sell(200) if change == "dearer" else self.stop_selling())
            club.referees[ShopReferee].prices[user.id] = offer.amount("costs \\*\\*")
            with club.troubled(trouble):
                await club.click(user, offer, "title_buy")
            await club.click(user, offer, "title_buy")
        if withdrawn:
            with club.troubled(trouble):
                await self.stop_selling()

    async def sell(self, price):
        admin = self.club.admin
        if page := await self.club.slash(admin, self.club.lounge, "admin show"):
            form = str(CustomId("title_add"))
            await self.club.answer(admin.submit(page.message, form, "Champion", str(price)))

    async def stop_selling(self):
        club = self.club
        for title in club.books.rows["titles"]:
            if page := await club.slash(club.admin, club.lounge, "admin show"):
                sure = str(CustomId("untitle", argument=title.id))
                await club.answer(club.admin.click(page.message, sure))


class ShopReferee(Referee):
    def __init__(self, club):
        super().__init__(club)
        self.prices = {}  # the last that each member saw
        self._owned = {}  # what was paid, by member and title

    def judge(self, news, actor):
        rows, due = self.club.books.rows, Counter()
        owned = {(each.user_id, each.title): each.paid for each in rows["purchases"]}
        for member, title in owned.keys() - self._owned.keys():
            self.reached["shop: titles bought"] += 1
            due[member] += (price := owned[member, title])
            seen = member == actor and price == self.prices.get(member)
            require(seen, "titles", f"{price} paid, for a title shown at {self.prices.get(member)}")
        for member, title in self._owned.keys() - owned.keys():
            if member != actor:  # or else they have erased their data
                self.reached["shop: titles paid back"] += 1
                due[member] -= self._owned[member, title]
        self._owned = owned
        require(news.titles == due, "titles", f"{news.titles} paid, where {due} was due")
