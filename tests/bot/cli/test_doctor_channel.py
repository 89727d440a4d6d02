"""`mallette doctor --channel`."""

import asyncio
import os
import re

import pytest
from discord import ChannelType

from bot.chat.gateway.invite import RIGHTS
from bot.cli import account
from bot.cli.common import Failure, load_settings
from bot.cli.doctor import installation, trial
from bot.cli.doctor.channel import Address
from bot.demo.lookalike.service import TOKEN

POSTS, A_POST = "/channels/*/messages", "/channels/*/messages/*"
SERVER, CHANNEL = 2**58, 2**58 + 1


@pytest.fixture
def room(standin):
    """With what the invite link asks for, which does not let it delete a thread."""
    return standin.server().channel(denied=("manage_threads",))


@pytest.fixture
def doctor(mallette, monkeypatch):
    async def examine(channel):
        """What it says of the channel: all its lines, and those to mend."""
        result = await mallette("doctor", "--channel", channel, DISCORD_TOKEN=TOKEN)
        told = re.findall(r"(?m)^(ok|MEND) +(\w+) +(.*)", result.output)
        faults = [f"{subject}: {words}" for mark, subject, words in told if mark == "MEND"]
        assert result.exit_code == bool(faults), result.output
        subjects = [subject for _, subject, _ in told]
        return subjects[subjects.index("Channel") :], faults

    monkeypatch.setattr(installation, "find_engine", lambda _: None)
    return examine


def left_on_show(standin):
    messages = [each for channel in standin.channels.values() for each in channel.seen_by()]
    return messages + [c for c in standin.channels.values() if c.parent and not c.archived]


async def test_it_posts_edits_and_deletes_a_real_board_and_closes_its_thread(doctor, standin, room):
    standin.keeps_files, shown = True, []
    standin.on_show = lambda message: shown.append(
        (message.channel, message.attachments[0].content, message.offered("tap"), message.pinged)
    )
    assert await doctor(room.id) == (["Channel", "Post", "Edit", "Thread", *["Delete"] * 2], [])
    channels, pictures, moves, pinged = zip(*shown, strict=True)
    assert [each.parent or each for each in channels] == [room] * 3
    assert [each.parent for each in channels] == [None, None, room]
    assert pictures[0] != pictures[1] == pictures[2]
    assert (len(moves[0]), any(pinged)) == (9, False)
    assert left_on_show(standin) == standin.unknown_routes == []
    assert (standin.gateway.identified, os.listdir()) == (0, [])  # noqa: PTH208


async def test_it_deletes_its_thread_where_it_may(doctor, standin):
    room = standin.server().channel()
    assert (await doctor(room.id))[1] == []
    assert len(standin.asked("POST", f"{A_POST}/threads")) == 1
    assert list(standin.channels.values()) == [room]


@pytest.mark.parametrize(
    ("typed", "server"),
    [
        (f" {CHANNEL}\r\n", None),
        (f"<#{CHANNEL}>", None),
        (f"'{CHANNEL}'", None),
        (f"https://discord.com/channels/{SERVER}/{CHANNEL}", SERVER),
        (f"<https://ptb.discord.com/channels/{SERVER}/{CHANNEL}/>", SERVER),
        (f"discord.com/channels/{SERVER}/{CHANNEL}/{CHANNEL + 1}", SERVER),
    ],
)
def test_an_id_is_read_as_it_is_pasted(typed, server):
    assert Address.read(typed) == (CHANNEL, server)


@pytest.mark.parametrize(
    "typed",
    [
        *("", "#jeux", "42", "9" * 5000, f"<@{CHANNEL}>", f"{SERVER}/{CHANNEL}"),
        *(f"https://discord.com/channels/{each}" for each in (SERVER, f"@me/{CHANNEL}")),
    ],
    ids=lambda typed: typed[:50],
)
def test_anything_else_is_refused_with_the_way_to_get_one(typed):
    with pytest.raises(Failure, match="Copy Link"):
        Address.read(typed)


@pytest.mark.parametrize(
    ("denied", "tried"),
    [
        (["send_messages"], []),
        (["attach_files", "create_public_threads"], []),
        (["read_message_history"], ["Post", "Edit", "Delete"]),
        (["send_messages_in_threads"], ["Post", "Edit", "Delete", "Delete"]),
    ],
)
async def test_it_names_the_missing_permissions_and_tries_the_rest(
    doctor, standin, room, denied, tried
):
    room.denied += tuple(denied)
    names = ", ".join(RIGHTS[each] for each in denied)
    fault = f"Channel: Allow the bot {names} in #jeux, under Edit Channel, Permissions."
    assert await doctor(room.id) == (["Channel", *tried], [fault])
    assert left_on_show(standin) == []


async def test_it_says_why_a_place_can_have_no_board(doctor, standin, room):
    server, elsewhere = room.server, standin.server(has_bot=False).channel()
    hidden = server.channel(denied=("view_channel",))
    forum, category = server.channel(), server.channel()
    forum.kind, category.kind = ChannelType.forum, ChannelType.category
    link = "https://discord.com/channels/{0.server.id}/{0.id}".format
    causes = {
        CHANNEL: "knows no channel",
        server.id: "id of a server",
        link(elsewhere): f"not on that server. Invite it: .*guild_id={elsewhere.server.id}$",
        elsewhere.id: "View Channels.* invite it: https",
        link(hidden): r"View Channels.* mention it\.$",
        forum.id: "is a forum",
        category.id: "is a category",
        standin.user("Alice").dm.id: "is a DM",
    }
    for typed, cause in causes.items():
        subjects, (fault,) = await doctor(typed)
        assert subjects == ["Channel"]
        assert re.search(cause, fault), fault
    assert standin.asked("POST") == []


async def test_a_thread_and_a_voice_channel_get_a_board_and_no_thread(doctor, standin, room):
    room.denied += ("send_messages",)  # which counts for nothing in its threads
    thread, voice = room.server.channel("partie", room), room.server.channel(threads=False)
    voice.kind = ChannelType.voice
    for place in (thread, voice):
        assert await doctor(place.id) == (["Channel", "Post", "Edit", "Thread", "Delete"], [])
        assert [each.deleted for each in place.messages.values()] == [True]
    thread.locked = True
    assert (await doctor(thread.id))[1] == [
        "Post: The thread is locked. Unlock it, or give another."
    ]
    room.denied += ("send_messages_in_threads",)
    (fault,) = (await doctor(thread.id))[1]
    assert "Send Messages in Threads in its parent channel" in fault


@pytest.mark.parametrize(
    ("request_", "trouble", "told"),
    [
        ("GET /guilds/*", {"status": 403, "code": 50001}, "Channel: Discord refuses it: .*50001"),
        (f"POST {POSTS}", {"status": 403, "code": 50013}, "Post: .*Send Messages, Attach Files"),
        (f"POST {POSTS}", {"status": 400, "code": 200000}, "Post: AutoMod"),
        (f"POST {POSTS}", {"status": 400, "code": 50035}, "Post: .*a fault in Mallette"),
        (f"POST {POSTS}", {"status": 429, "retry_after": 100}, "Post: .*Try again in 2 min"),
        (f"POST {POSTS}", {"status": 403, "edge": True}, "Post: .*error 403.*DISCORD_API_URL"),
        (f"POST {POSTS}", {"garble": True}, "Post: .*cannot be reached.*delete it"),
        (f"PATCH {A_POST}", {"status": 404, "code": 10008}, "Edit: .*another bot"),
        ("POST */threads", {"status": 429, "retry_after": 290}, "Thread: .*in 5 min"),
        ("POST */threads", {"status": 400, "code": 160006}, "Thread: .*Close some"),
        ("POST */threads", {"status": 403, "code": 50013}, "Thread: .*Create Public Threads"),
    ],
)
async def test_it_names_what_failed_and_leaves_nothing(
    doctor, standin, room, request_, trouble, told
):
    standin.faults.plant(*request_.split(), **trouble)
    (fault,) = (await doctor(room.id))[1]
    assert re.match(told, fault), fault
    assert left_on_show(standin) == []


async def test_it_waits_out_a_short_rate_limit(doctor, standin, room):
    limit = standin.faults.plant("PATCH", A_POST, 429, retry_after=0.01)
    assert ((await doctor(room.id))[1], limit.hits) == ([], 1)


async def test_it_links_to_what_it_could_not_delete(doctor, standin, room):
    standin.faults.plant("DELETE", f"/channels/{room.id}/messages/*", 429, retry_after=60)
    (fault,) = (await doctor(room.id))[1]
    (stray,) = left_on_show(standin)
    assert fault.endswith(
        f"hand: https://discord.com/channels/{room.server.id}/{room.id}/{stray.id}"
    )


async def test_a_board_without_its_picture_does_not_pass(doctor, standin, room):
    standin.on_show = lambda message: message.attachments.clear()
    assert "dropped its picture" in (await doctor(room.id))[1][0]


async def test_ctrl_c_leaves_nothing_either(standin, room):
    held = standin.faults.plant("POST", "*/threads", 500, hold=True)
    async with account.logged_in(load_settings(discord_token=TOKEN)) as client:
        trying = asyncio.create_task(trial.try_out(client, Address(room.id), [room.server.id]))
        await standin.until(lambda: held.hits)
        assert left_on_show(standin)
        trying.cancel()
        await asyncio.wait([trying])
    assert left_on_show(standin) == []
