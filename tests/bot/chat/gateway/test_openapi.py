"""What the bot sends, against Discord's own description of its API."""

from copy import deepcopy
from dataclasses import replace

import pytest

from bot.chat.delivery import reply
from tests.support.openapi import fault_in, operation_of, spec

JSON, FILES = "application/json", "multipart/form-data"
CALLBACK = "/interactions/*"
KINDS = {  # the scenario must make at least these
    ("bulk_set_application_commands", JSON),
    ("create_dm", JSON),
    ("create_interaction_response", JSON),
    ("create_interaction_response", FILES),
    ("create_message", JSON),
    ("create_message", FILES),
    ("create_thread", JSON),
    ("create_thread_from_message", JSON),
    ("execute_webhook", JSON),
    ("update_message", FILES),
    ("update_original_webhook_message", JSON),
    ("update_original_webhook_message", FILES),
}


@pytest.fixture(autouse=True, scope="module")
def skip_without_the_spec():
    spec()


async def press(wire, user, message, verb):
    await wire.settle(made := user.click(message, message.control(verb)))
    return made


async def browse(wire):
    alice, channel = wire.alice, wire.channel
    await wire.settle(alice.type_option(channel, "play", "game", "bel"))
    for command in ("help", "games", "jetons daily", "profile"):
        await wire.settle(alice.slash(channel, command))
    await wire.settle(shown := alice.slash(channel, "settings"))
    page = shown.messages[-1]
    form = (await press(wire, alice, page, "hours")).modal
    await wire.settle(alice.submit(page, form["custom_id"], "Paris", "23-7"))


async def play_cards(wire, monkeypatch):
    await wire.open("ecarte", pace="daily")
    board = wire.channel.board
    await press(wire, wire.alice, board, "hand")
    tap, onlooker = await wire.last_tap(), wire.discord.user("Eve")
    card = (await wire.mover()).dm.board.control("tap")
    with monkeypatch.context() as slow:
        slow.setattr(reply, "PATIENCE", 0)
        async with wire.storage.writing():  # it holds the answers up, so that they are put off
            refused = onlooker.click(board, card)  # which a follow-up will say
            for made in (refused, tap(), wire.bob.slash(wire.channel, "jetons daily")):
                assert await made.acknowledged()
    await wire.settle()
    for _ in range(2):
        await wire.move()


async def open_threads(wire):
    channel = wire.server.channel()
    await wire.settle(wire.bob.slash(channel, "play", game="dames", pace="daily"))
    await wire.settle(wire.alice.slash(channel, "tournament", game="dames", players=4))
    for user in (wire.alice, wire.bob, wire.discord.user("Chloé"), wire.discord.user("Denis")):
        await wire.bot.event_publisher.jobs.idle()
        await press(wire, user, channel.board, "enter")
    await wire.bot.event_publisher.jobs.idle()
    await wire.settle()


async def test_every_kind_of_request_is_as_the_spec_says(wire, monkeypatch):
    wire.bob.locale = "fr"
    await browse(wire)
    await play_cards(wire, monkeypatch)
    await open_threads(wire)
    requests = wire.discord.requests
    assert list(filter(None, map(fault_in, requests))) == []
    kinds = {(operation_of(each)["operationId"], each.content_type) for each in requests}
    assert kinds >= KINDS
    assert {each.body["type"] for each in wire.discord.asked("POST", CALLBACK)} == set(range(4, 10))


def button(body):
    return body["data"]["components"][0]["components"][0]


SPOILERS = {
    ".components[0].components[0].label: ": lambda body: button(body).update(label="x" * 81),
    "'style' is a required property": lambda body: button(body).pop("style"),
    ".attachments[0].id: ": lambda body: body["data"]["attachments"][0].update(id="board"),
    ".parse[0]: ": lambda body: body["data"].update(allowed_mentions={"parse": ["members"]}),
    "$: ": lambda body: body.update(type=3),
}


async def test_a_spoilt_body_is_caught_and_its_fault_named(wire):
    await wire.settle(wire.alice.slash(wire.channel, "play", game="taquin"))
    (request,) = wire.discord.asked("POST", CALLBACK)
    assert fault_in(request) is None
    assert "no such route" in fault_in(replace(request, method="PUT"))
    for words, spoil in SPOILERS.items():
        spoil(body := deepcopy(request.body))
        assert words in fault_in(replace(request, body=body))
