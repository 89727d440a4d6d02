"""Each new member buys two titles, tapping until they are answered. The admin withdraws one."""

from tests.support.kills.stage import Scene

USUAL, USUAL_PRICE = "greenhorn", 200
OWN, OWN_PRICE = "Champion", 70


class Shop(Scene):
    def __init__(self, stage):
        super().__init__(stage, "shop")
        self.admin, self.buyers = self.standin.user("Admin", manager=True), []
        self.served = []  # those who were told that they have the bot's own title

    async def act(self):
        user = self.standin.user("Alice")
        self.buyers.append(user)
        await self.insist(lambda: self._buy(user, USUAL))
        self.served.append(user)
        await self.insist(self._add)
        (key,) = self.column("SELECT id FROM titles")
        await self.insist(lambda: self._buy(user, key))
        self.require(key in self._owned(user), "a purchase is lost")
        await self.insist(self._withdraw)
        self.require(key not in self._owned(user), "a withdrawn title is still owned")
        self.counts["shop: titles withdrawn"] += 1

    async def _buy(self, user, key):
        window = await self.slash(user, "jetons shop")
        offer = await self.click(user, window, "title", values=[key])
        if buy := offer.control("title_buy"):
            answer = await self.insist(lambda: self.ask(lambda: user.click(offer, buy)))
            self.require("Here you are" in answer.content, f"it is refused: {answer.content}")

    async def _titles(self):
        page = await self.slash(self.admin, "admin show")
        return await self.click(
            self.admin, await self.click(self.admin, page, "configure"), "titles"
        )

    async def _add(self):
        page = await self._titles()
        form = page.control("title_add")
        await self.ask(lambda: self.admin.submit(page, form, OWN, str(OWN_PRICE)))

    async def _withdraw(self):
        page = await self._titles()
        if page.control("untitle_ask"):
            own = self.column("SELECT id FROM titles")
            question = await self.click(self.admin, page, "untitle_ask", values=own)
            await self.click(self.admin, question, "untitle")

    def _owned(self, user):
        return dict(self.rows("SELECT title, paid FROM purchases WHERE user_id = ?", user.id))

    def progress(self):
        return len(self.served)

    async def check(self):
        query = """SELECT amount FROM entries JOIN accounts ON account_id = accounts.id
            JOIN transfers ON transfer_id = transfers.id
            WHERE owner = ? AND reason = 'title' ORDER BY transfer_id"""
        for user in self.buyers:
            owned, paid = self._owned(user), self.column(query, str(user.id))
            self.require(USUAL in owned or user not in self.served, "a purchase is lost")
            once = paid == [-USUAL_PRICE, -OWN_PRICE, OWN_PRICE][: len(paid)]
            self.require(once and sum(paid) == -sum(owned.values()), f"{paid} paid for {owned}")
            self.counts["shop: purchases"] += sum(each < 0 for each in paid)
        sent = (each.data.get("custom_id", "") for each in self.standin.interactions.values())
        self.counts["shop: taps on Buy"] += sum(":title_buy:" in each for each in sent)
