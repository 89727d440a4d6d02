"""The REST routes that the bot uses. Each returns its JSON answer, or raises `Refused`."""

import re
import time
from collections.abc import Callable
from typing import TypeAlias

from bot.demo.lookalike.limits import Json, Refused, check_form, fits, well_formed
from bot.demo.lookalike.model import BOT, BOT_ID, BY_USER, EPHEMERAL, LOADING, Channel, Message
from bot.demo.lookalike.state import State
from bot.demo.lookalike.users import Interaction

Handler: TypeAlias = Callable[..., object]

REPLY, THINK, DEFER, UPDATE, CHOICES, MODAL = 4, 5, 6, 7, 8, 9
FOLLOW_UPS = 5  # of an interaction, where only a user has installed the application
NO_ROUTE = "404: Not Found"
ROUTES: list[tuple[str, re.Pattern[str], Handler]] = []


def route(method: str, pattern: str) -> Callable[[Handler], Handler]:
    def register(handler: Handler) -> Handler:
        ROUTES.append((method, re.compile(pattern.replace("*", "([^/]+)")), handler))
        return handler

    return register


def answer(discord: State, method: str, path: str, body: object) -> object:
    for its_method, pattern, handler in ROUTES:
        if method == its_method and (found := pattern.fullmatch(path)):
            return handler(discord, body, *found.groups())
    raise Refused(404, 0, NO_ROUTE)


@route("GET", "/users/@me")
def me(discord: State, body: Json) -> Json:
    return BOT


@route("GET", "(?:/oauth2)?/applications/@me")
def application(discord: State, body: Json) -> Json:
    return _application(discord)


def _application(discord: State) -> Json:
    blanks = {"description": "", "icon": None, "verify_key": "", "bot_require_code_grant": False}
    usual = {"id": str(BOT_ID), "name": "Mallette", "bot_public": True, "owner": BOT, **blanks}
    return usual | discord.application


@route("PATCH", "/applications/@me")
def edit_application(discord: State, body: Json) -> Json:
    discord.application |= body
    return _application(discord)


@route("GET", "/users/@me/guilds")
def my_servers(discord: State, query: Json) -> list[Json]:
    later = [server for server in discord.servers if server.id > int(query.get("after", 0))]
    return [
        {"id": str(server.id), "name": server.name, "permissions": server.rights}
        for server in later[: int(query.get("limit", 200))]
    ]


@route("GET", "/guilds/*/members/*")
def member(discord: State, body: Json, guild_id: str, user_id: str) -> Json:
    user = discord.users.get(int(user_id))
    if user is None or int(guild_id) in user.left:
        raise Refused(404, 10007, "Unknown Member")
    roles = [str(role.id) for role in user.roles]
    return {"user": user.json(), "roles": roles, "joined_at": None, "flags": 0}


@route("GET", "/gateway/bot")
def gateway(discord: State, body: Json) -> Json:
    limit = discord.gateway.logins
    return {"url": discord.gateway.url, "shards": discord.shards, "session_start_limit": limit}


@route("GET", "/applications/*/commands")
def commands(discord: State, body: Json, application_id: str) -> list[Json]:
    return discord.commands


@route("PUT", "/applications/*/commands")
def set_commands(discord: State, body: list[Json], application_id: str) -> list[Json]:
    for_users = any(BY_USER in (each.get("integration_types") or ()) for each in body)
    well_formed(discord.users_may_install or not for_users)
    discord.commands = [
        {"description": "", **each, "id": str(discord.new_id()), "application_id": application_id}
        for each in body
    ]
    return discord.commands


@route("POST", "/users/@me/channels")
def open_dm(discord: State, body: Json) -> Json:
    return discord.users[int(body["recipient_id"])].dm.json()


@route("POST", "/channels/*/threads")
def open_thread(discord: State, body: Json, channel_id: str) -> Json:
    return _thread(_channel(discord, channel_id), body).json()


@route("POST", "/channels/*/messages/*/threads")
def open_thread_from(discord: State, body: Json, channel_id: str, message_id: str) -> Json:
    message = _public(discord, channel_id, message_id)
    message.channel.require("read_message_history")
    if message.id in discord.channels:
        raise Refused(400, 160004, "A thread has already been created for this message")
    return _thread(message.channel, body, message.id).json()


@route("PUT", "/channels/*/thread-members/*")
def add_to_thread(discord: State, body: Json, channel_id: str, user_id: str) -> None:
    _check_awake(_channel(discord, channel_id))


@route("POST", "/channels/*/messages")
def send(discord: State, body: Json, channel_id: str) -> Json:
    channel = _channel(discord, channel_id)
    if channel.recipient and not channel.recipient.dms_open:
        raise Refused(403, 50007, "Cannot send messages to this user")
    channel.require("send_messages_in_threads" if channel.parent else "send_messages")
    if body.get("attachments"):
        channel.require("attach_files")
    if channel.locked:
        raise Refused(403, 160005, "Thread is locked")
    channel.archived = False
    well_formed(fits(str(body.get("nonce", "")), 25, least=0))
    key = body.get("nonce")  # a nonce is the author's, whatever the channel
    earlier = discord.nonces.get(key) if body.get("enforce_nonce") else None
    if earlier and time.monotonic() - earlier.sent_at < discord.nonce_life:
        discord.repeats += 1
        return earlier.json()
    message = discord.nonces[key] = _post(discord, channel, body)
    return message.json()


@route("PATCH", "/channels/*/messages/*")
def edit(discord: State, body: Json, channel_id: str, message_id: str) -> Json:
    message = _public(discord, channel_id, message_id)
    _check_awake(message.channel)
    if body.get("attachments"):
        message.channel.require("attach_files")
    return _edit(discord, message, body).json()


@route("DELETE", "/channels/*/messages/*")
def delete(discord: State, body: Json, channel_id: str, message_id: str) -> None:
    discord.delete(_public(discord, channel_id, message_id))


@route("POST", "/interactions/*/*/callback")
def callback(discord: State, body: Json, interaction_id: str, token: str) -> Json:
    made, kind, data = discord.interactions[token], body["type"], body.get("data") or {}
    if made.response:
        raise Refused(400, 40060, "Interaction has already been acknowledged.")
    if made.late:
        raise Refused(404, 10062, "Unknown interaction")
    well_formed(made.clicked or kind not in (UPDATE, DEFER))
    if kind in (REPLY, THINK):
        made.original = _post(discord, made.channel, data, made, loading=kind == THINK)
    elif kind == CHOICES:
        well_formed(len(data["choices"]) <= 25, *(fits(c["name"], 100) for c in data["choices"]))
        made.choices = data["choices"]
    elif kind == UPDATE and made.clicked:
        made.original = _edit(discord, made.clicked, data)
    elif kind == DEFER:
        made.original = made.clicked
    elif kind == MODAL:
        well_formed("components" not in made.data)  # no form in answer to a form
        check_form(data)
        made.modal = data
    made.response, made.answered_at = kind, time.monotonic()
    about: Json = {"id": interaction_id}
    resource: Json = {"type": kind}
    if made.original and kind != DEFER:
        made.messages.append(made.original)
        about["response_message_id"] = str(made.original.id)
        about["response_message_ephemeral"] = made.original.reader is not None
        resource["message"] = made.original.json()
    return {"interaction": about, "resource": resource}


@route("POST", "/webhooks/*/*")
def follow_up(discord: State, body: Json, application_id: str, token: str) -> Json:
    made = _interaction(discord, token)
    if made.original and made.original.flags & LOADING:  # it takes the spinner's place and readers
        return _edit(discord, made.original, body).json()
    if made.follow_ups >= FOLLOW_UPS and not made.channel.has_bot:
        raise Refused(400, 40094, "This interaction has hit the maximum number of follow ups")
    made.follow_ups += 1
    made.messages.append(_post(discord, made.channel, body, made))
    return made.messages[-1].json()


@route("GET", "/webhooks/*/*/messages/*")
def read_answer(
    discord: State, body: Json, application_id: str, token: str, message_id: str
) -> Json:
    return _answer_of(_interaction(discord, token), message_id).json()


@route("PATCH", "/webhooks/*/*/messages/*")
def edit_answer(
    discord: State, body: Json, application_id: str, token: str, message_id: str
) -> Json:
    made = _interaction(discord, token)
    message = _edit(discord, _answer_of(made, message_id), body)
    if message not in made.messages:
        made.messages.append(message)
    return message.json()


@route("DELETE", "/webhooks/*/*/messages/*")
def delete_answer(
    discord: State, body: Json, application_id: str, token: str, message_id: str
) -> None:
    discord.delete(_answer_of(_interaction(discord, token), message_id))


def _post(
    discord: State,
    channel: Channel,
    body: Json,
    made: Interaction | None = None,
    *,
    loading: bool = False,
) -> Message:
    flags = (body.get("flags") or 0) | (EPHEMERAL if made and made.only_private else 0)
    named = set(map(int, re.findall(r"<@!?(\d+)>", body.get("content") or "")))
    allowed = body.get("allowed_mentions")
    if allowed is not None and "users" not in allowed.get("parse", ()):
        named &= set(map(int, allowed.get("users", ())))
    named = {channel.recipient.id} if channel.recipient else named
    message = channel.post(
        body,
        loading=loading,
        flags=flags,
        reader=made.user if made and flags & EPHEMERAL else None,
        mentioned=frozenset(() if flags & EPHEMERAL else named),
        installer=made.installer if made else None,
        answers=(made.user, made.command) if made and made.command else None,
    )
    discord.on_show(message)
    return message


def _edit(discord: State, message: Message, body: Json) -> Message:
    if message.deleted:
        raise Refused(404, 10008, "Unknown Message")
    message.write(body)
    message.edits += 1
    discord.on_show(message)
    return message


def _channel(discord: State, channel_id: str) -> Channel:
    if int(channel_id) not in discord.channels:
        raise Refused(404, 10003, "Unknown Channel")
    channel = discord.channels[int(channel_id)]
    channel.require()
    return channel


def _thread(parent: Channel, body: Json, key: int | None = None) -> Channel:
    parent.require("create_public_threads")
    well_formed(fits(body["name"], 100))
    if parent.parent or parent.server is None:
        raise Refused(400, 50024, "Cannot execute action on this channel type")
    return parent.server.channel(body["name"], parent, key)


def _check_awake(channel: Channel) -> None:
    if channel.archived:
        raise Refused(400, 50083, "Thread is archived")


def _public(discord: State, channel_id: str, message_id: str) -> Message:
    message = _channel(discord, channel_id).messages.get(int(message_id))
    if message is None or message.deleted or message.reader:
        raise Refused(404, 10008, "Unknown Message")
    return message


def _interaction(discord: State, token: str) -> Interaction:
    made = discord.interactions[token]
    if made.response is None:
        raise Refused(404, 10015, "Unknown Webhook")
    if discord.now() - made.dated >= discord.token_life:
        raise Refused(401, 50027, "Invalid Webhook Token")
    return made


def _answer_of(made: Interaction, message_id: str) -> Message:
    own = {"@original": made.original} | {str(each.id): each for each in made.messages}
    if (message := own.get(message_id)) is None:
        raise Refused(404, 10008, "Unknown Message")
    return message
