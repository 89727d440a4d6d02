"""The demo's server, asked what the page asks. `tests/installed/tour.py` drives the page itself."""

import re
from contextlib import asynccontextmanager
from html import unescape
from unittest.mock import patch

import aiohttp

from bot.chat.delivery import reply
from bot.chat.pages.table import board
from bot.demo.page.screen import Screen
from bot.demo.running import running_demo
from render.core.painters import painted
from tests.support.standin.bots import addresses_restored
from tests.support.wire import NEVER
from tests.support.world import seeded_tables


class Visitor:
    def __init__(self, http, scene, name, place=0):
        self.http, self.discord = http, scene.discord
        self.user = next(each for each in scene.discord.users.values() if each.name == name)
        self.place = scene.places_of(self.user)[place]
        self.address = Screen(scene, self.user, self.place).address()

    async def ask(self, action, **fields):
        return await (await self.http.post(self.address + action, data=fields)).json()

    async def suggested(self, text):
        html = (await self.ask("suggest", text=text))["suggestions"]
        return [unescape(each) for each in re.findall('data-text="(.*?)"', html)]

    async def sent(self, text):
        """The options that reached the bot, or else the page's complaint."""
        if error := (await self.ask("send", text=text)).get("error"):
            return error.replace("\xa0", " ")
        *_, made = self.discord.interactions.values()
        options = made.data["options"]
        options = options[0]["options"] if " " in made.command else options
        return made.command, {each["name"]: each["value"] for each in options}

    async def press(self, message, verb, **more):
        controls = (each for row in message.components for each in row["components"])
        control = next(c for c in controls if f":{verb}" in c.get("custom_id", ""))
        return await self.ask("click", message=message.id, control=control["custom_id"], **more)

    async def shown(self):
        async with self.http.ws_connect(self.address + "live") as socket:
            news = await socket.receive_json()
        return "".join(news["entries"].values()), news["frame"]


@asynccontextmanager
async def demo():
    with addresses_restored(), seeded_tables(), patch.object(reply, "PATIENCE", NEVER):
        async with running_demo() as (scene, url), aiohttp.ClientSession(url) as http:
            scene.discord.answer_within = NEVER
            yield http, lambda *who: Visitor(http, scene, *who)


async def test_commands_are_typed_and_completed_in_the_members_own_language():
    async with demo() as (_, visit):
        alice, bruno, carol = map(visit, ("Alice", "Bruno", "Carol"))
        assert (await alice.suggested("/jou"))[0] == "/jouer "
        assert await carol.suggested("/jou") == []
        assert "/jouer jeu:Échecs " in await alice.suggested("/jouer jeu:ech")
        assert "/jouer jeu:Échecs " in await alice.suggested("/jouer ech")
        assert (await alice.suggested("/jouer jeu:Dames ryt"))[0] == "/jouer jeu:Dames rythme:"
        assert await carol.suggested("/play game:dames with:br") == [
            "/play game:dames with:@Bruno "
        ]
        assert await alice.suggested("/admin") != [] == await bruno.suggested("/admin")
        assert await visit("Alice", -1).suggested("/admin") == []

        for typed in ("/règles jeu:Échecs", "/REGLES  Jeu : Échecs ", "/rules Échecs"):
            assert await alice.sent(typed) == ("rules", {"game": "echecs"})
        assert await alice.sent("/jouer jeu:dames avec:bruno rythme:3jours mise:1 000") == (
            "play",
            {"game": "dames", "with": str(bruno.user.id), "pace": "slow", "stake": 1000},
        )
        first, *_ = await carol.suggested("/play game:piquet options:")
        assert (await carol.sent(first))[1]["options"].startswith("cible=")
        for typed, cause in {
            "/joeur": "« /joeur » n’est pas une commande",
            "/jetons": "Essayez : /jetons ",
            "/admin verser Bruno 100": "Écrivez : /admin verser membre:… ",
            "/jouer jeu:dames adverse:robots": "pas d’option « adverse »",
            "/jouer jeu:dames jeu:yams": "deux fois",
            "/jouer jeu:dames mise:dix": "nombre entier",
            "/jouer jeu:dames avec:Emma": "parmi : @Alice · @Bruno · @Carol · @Dylan",
            "/coup": "manque l’option « coup »",
            "/aide moi": "ne prend pas d’option",
            "a" * 2001: "dépasse 2",
        }.items():
            assert cause in await alice.sent(typed)


async def test_a_right_click_in_the_group_dm_leads_to_a_game_that_outlives_its_tokens():
    async with demo() as (_, visit):
        alice, emma = visit("Alice", -2), visit("Emma", -2)
        assert await alice.suggested("/jetons") == []
        assert "Profil" in (await visit("Alice").ask("member", member="Bruno"))["form"]
        assert "Carol" in (await alice.ask("member", member="Carol"))["error"]
        assert "Défier" in (await alice.ask("member", member="Emma"))["form"]
        await alice.ask("apply", command="Challenge", member="Emma")
        await alice.press(alice.place.seen_by(alice.user)[-1], "challenge", value="dames")
        (board,) = alice.place.seen_by()
        await alice.ask("skip", by="hour")
        await emma.press(board, "join")
        await alice.discord.until(lambda: "▶" in board.content)
        assert alice.place.seen_by() == [board]


async def test_each_member_sees_only_what_is_theirs_and_other_origins_nothing():
    async with demo() as (http, visit):
        alice, bruno, emma = map(visit, ("Alice", "Bruno", "Emma"))
        with patch.object(board, "painted", painted):
            await alice.sent("/jouer jeu:piquet rythme:relaxed")
            (lobby,) = await alice.discord.until(alice.place.seen_by)
            await bruno.press(lobby, "join")
            (hand, *_) = await alice.discord.until(alice.user.dm.seen_by)
            table = await alice.discord.until(
                lambda: next(
                    (m for m in alice.place.seen_by() if ":hand:" in str(m.components)), None
                )
            )
            await alice.press(table, "hand")
        panel = next(each for each in alice.place.seen_by(alice.user) if each.reader)
        await bruno.ask("send", text="<img src=x> **et** <@1>")

        hers, his = (await alice.shown())[0], (await bruno.shown())[0]
        assert f"m{panel.id}" in hers
        assert f"m{panel.id}" not in his
        assert "&lt;img src=x&gt; **et** &lt;@1&gt;" in hers
        assert "#jeux" not in (await emma.shown())[1]["places"]
        assert "plus là" in (await bruno.ask("dismiss", message=panel.id))["error"]
        assert "plus là" in (await bruno.press(panel, ""))["error"]

        file, dm = f"files/{panel.id}/0/table.png", visit("Alice", -1)
        drawn = await http.get(alice.address + file)
        assert drawn.content_type == "image/png"
        assert await drawn.read() == panel.attachments[0].content
        for path in (
            bruno.address + file,
            dm.address.replace("Alice", "Bruno") + f"files/{hand.id}/0/table.png",
            alice.address.replace("Alice", "Emma") + f"files/{table.id}/0/table.png",
        ):
            assert (await http.get(path)).status == 404

        for foreign in (
            {"Origin": "https://elsewhere.example"},
            {"Origin": "http://127.0.0.1:1"},
            {"Sec-Fetch-Site": "same-site"},
            {"Host": "elsewhere.example"},
        ):
            for path in (alice.address + file, alice.address + "live", "/gateway"):
                assert (await http.get(path, headers=foreign)).status == 403
            assert (await http.post(alice.address + "skip", headers=foreign)).status == 403
        assert "default-src 'self'" in drawn.headers["Content-Security-Policy"]


async def test_a_menu_a_form_a_download_and_a_days_digest():
    async with demo() as (http, visit):
        alice, bruno = visit("Alice"), visit("Bruno")
        for each in (alice, bruno):
            await each.sent("/réglages")
            (settings,) = each.place.seen_by(each.user)
            await each.press(settings, "prefer:notify", value="digest")

        form = (await bruno.press(settings, "hours"))["form"]
        fields = dict(re.findall(r'name="(\w+)" value="(.*?)"', form))
        assert "Europe/Paris" in fields.values()
        filled = {k: v.replace("Europe/Paris", "Asia/Tokyo") for k, v in fields.items()}
        await bruno.ask("submit", **filled)
        assert "Asia/Tokyo" in settings.content

        await bruno.press(settings, "my_data")
        await bruno.discord.until(lambda: bruno.place.seen_by(bruno.user)[-1].attachments)
        link = re.search(r'class="file" href="(.*?)"', (await bruno.shown())[0])[1]
        file = await http.get(bruno.address + link)
        assert file.headers["Content-Disposition"].startswith("attachment")
        assert "Asia/Tokyo" in await file.text()

        await alice.sent("/jouer jeu:dames rythme:slow")
        thread = visit("Bruno", 1)
        (lobby,) = await alice.discord.until(thread.place.seen_by)
        await thread.press(lobby, "join")
        assert alice.user.dm.seen_by() + bruno.user.dm.seen_by() == []
        await alice.ask("skip", by="day")
        (digest,) = alice.user.dm.seen_by() + bruno.user.dm.seen_by()
        assert f"/{thread.place.id}/" in digest.content
        reader = alice if digest.channel is alice.user.dm else bruno
        assert "Message privé de Mallette" in (await reader.shown())[1]["alerts"]
