"""A tour of the demo in the browser. It waits on what the page shows, never on time."""

import re
from itertools import cycle, islice

import pytest
from playwright.sync_api import expect

from tests.support.browser import browsing

MOVES = "button[data-control*=':tap:']:enabled"
LOOKS = 20_000  # at a hand, so that a deal that is stuck cannot hang the test


def visit(url):
    """Enough to show that the page, its script and a board's picture are all there."""
    with browsing(url) as tab:
        alice = tab("Alice")
        alice.send("/jouer jeu:dames adversaires:robots")
        alice.sees("Au tour d")
        expect(alice.board.locator("img")).not_to_have_js_property("naturalWidth", 0)


def tour(url, shots):
    with browsing(url) as tab:
        alice, bruno = tab("Alice"), tab("Bruno")
        alice.shoot(shots / "1-welcome.png")
        piquet_by_dm(alice, bruno)
        alice.shoot(shots / "2-piquet.png")
        tournament(alice.go("#salon"))
        alice.shoot(shots / "3-podium.png")
        daily_whist(alice.become("Alice").go("#salon"), bruno)
        alice.shoot(shots / "4-whist.png")
        piquet_between_servers(alice.become("Bruno").go("#salon"), bruno.become("Emma"))
        bruno.shoot(shots / "5-guest.png")
        meet_through_find(alice.become("Alice").go("#salon"), bruno.become("Bruno").go("#jeux"))
        bruno.shoot(shots / "6-find.png")
        dames_in_a_group_dm(alice.go("Entre amis"), bruno.go("Entre amis"))
        bruno.shoot(shots / "7-group.png")
        help_on_one_screen(alice.go("#jeux"), "🎓 Apprendre")
        alice.shoot(shots / "8-help.png")
        help_on_one_screen(alice.become("Carol"), "🎓 Learn a game")


def help_on_one_screen(tab, learn):
    tab.send("/help ")  # without the space, Enter would complete its name
    expect(tab.messages.last).to_contain_text(learn)
    expect(tab.messages.last).to_be_in_viewport(ratio=0.99)


def piquet_by_dm(alice, bruno):
    """The command is typed in French and finished by keyboard alone."""
    for typed, wanted in (
        ("/jou", "/jouer"),
        ("jeu:piq", "Piquet"),
        ("ryt", "rythme"),
        ("1 h", "1 heure"),
    ):
        alice.box.press_sequentially(typed)
        expect(alice.page.locator("#suggestions:not([aria-busy]) li").first).to_contain_text(wanted)
        for key in ["Tab"] if typed == "/jou" else ["ArrowDown", "Enter"]:
            alice.box.press(key)
    expect(alice.box).to_have_value(re.compile("^/jouer jeu:Piquet rythme:"))
    alice.box.press("Enter")
    bruno.press("Rejoindre")
    alice.sees("distribue")
    assert alice.log.locator(MOVES).count() == 0
    players, taps = [each.go("@Mallette") for each in (alice, bruno)], 0
    for player in islice(cycle(players), LOOKS):
        if re.search("Donne 2|🏆", shown := player.board.inner_text()):
            break
        if "À vous de jouer" in shown:
            _tap_a_move(player)
            taps += 1
        assert taps < 60
    else:
        pytest.fail("the deal is stuck")
    assert taps >= 12
    hands = [each.board.locator("img").get_attribute("alt") for each in players]
    assert hands[0] != hands[1]


def piquet_between_servers(host, guest):
    host.send("/jouer jeu:piquet rythme:relaxed adversaires:friend")
    host.sees("votre invitation")
    guest.go("#tables").send(re.search(r"/rejoindre code:\S+", host.log.inner_text())[0])
    for tab in (host, guest):
        expect(tab.board).to_contain_text("distribue")
    assert "Le café" not in guest.log.inner_text()
    assert "#salon" not in guest.log.inner_text()


def _tap_a_move(player):
    before = player.board.get_attribute("data-edits")
    confirm = player.board.locator(f"{MOVES}.style3")
    player.tap(
        (confirm if confirm.count() else player.board.locator(f"{MOVES}:not(.style1)")).first
    )
    expect(player.board).not_to_have_attribute("data-edits", before)


def meet_through_find(alice, bruno):
    alice.send("/chercher jeu:échecs")
    alice.sees("je vous cherche")
    bruno.send("/chercher jeu:échecs")
    bruno.sees("a commencé dans")
    bruno.follow(bruno.log.get_by_role("link", name="Voir la table").last)
    expect(bruno.board).to_contain_text(re.compile("Échecs.*Au tour d(e Bruno|’Alice)", re.S))


def dames_in_a_group_dm(alice, bruno):
    """After an hour's silence no token is left, and the next tap brings one."""
    alice.send("/jouer jeu:dames")
    bruno.press("Rejoindre")
    alice.sees("Au tour d")
    first = re.search("Au tour d(?:e |’)(Bruno|Alice)", alice.board.inner_text())[1]
    white, black = (alice, bruno) if first == "Alice" else (bruno, alice)
    white.press("32-28")
    expect(black.board).to_contain_text("32-28")
    black.skip("hour")
    black.press("19-23")
    expect(white.board).to_contain_text("19-23")


def tournament(tab):
    tab.send("/tournoi jeu:échecs joueurs:4 rythme:relaxed")
    for entered, member in enumerate(("Alice", "Bruno", "Carol", "Dylan")):
        tab.become(member).sees(f"{entered} sur 4")
        tab.press("M’inscrire")
    for stage, number in (("Demi-finale", 0), ("Demi-finale", 1), ("Finale", 0)):
        threads = tab.log.locator(".begun a", has_text=re.compile(f"^{stage}"))
        pair = re.search(r"(\w+) contre (\w+)", threads.nth(number).inner_text()).groups()
        tab.follow(threads.nth(number))
        for member in pair:
            tab.become(member).press("Je suis là")
        tab.sees("Au tour d")
        white = re.search(r"Au tour d(?:e |’)(\w+)", tab.log.inner_text())[1]
        (black,) = set(pair) - {white}
        for member, move in ((white, "f3"), (black, "e5"), (white, "g4"), (black, "d8h4")):
            tab.sees(re.compile(f"Au tour d(e |’){member}"))
            tab.become(member).send(f"/move {move}")
        tab.sees("🏆")
        tab.go("#salon")
    expect(tab.board).to_contain_text(re.compile(f"(🏆|🥇).{{0,2}}{black}"))


def daily_whist(alice, bruno):
    alice.send("/jouer jeu:whist rythme:daily")
    alice.follow(alice.log.get_by_role("link", name="Voir la table").last)
    bruno.go("Whist").press("Rejoindre")
    for seated in (2, 3):
        alice.sees(f"{seated} sur 4")
        alice.press("🤖 Ajouter un robot")
    alice.sees(re.compile("Au tour d(e Bruno|’Alice)"))
    late = re.search("Au tour d(?:e |’)(Bruno|Alice)", alice.log.inner_text())[1]
    alice.become(late).skip("day")
    alice.sees("votre temps est presque écoulé")
    alice.sees("réserve de temps, qui s’épuise dans 6 heures")
    assert "à temps" not in alice.log.inner_text()
    alice.skip("day")
    alice.sees(re.compile(f"{late}.*à temps"))
