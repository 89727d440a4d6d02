"""The REST routes that the bot uses. Each returns its JSON answer, or raises `Refused`."""

import re
import time

from tests.support.standin.limits import Refused, check_form, fits, well_formed
from tests.support.standin.model import BOT, BOT_ID, EPHEMERAL, LOADING, SILENT, Message

REPLY, THINK, DEFER, UPDATE, MODAL = 4, 5, 6, 7, 9
ROUTES = []


def route(method, pattern):
    def register(handler):
        ROUTES.append((method, re.compile(pattern.replace("*", "([^/]+)")), handler))
        return handler

    return register


def answer(standin, method, path, body):
    for its_method, pattern, handler in ROUTES:
        if method == its_method and (found := pattern.fullmatch(path)):
            return handler(standin, body, *found.groups())
    standin.unknown_routes.append(f"{method} {path}")
    raise Refused(404, 0, "404: Not Found")


@route("GET", "/users/@me")
def me(standin, body):
    return BOT


@route("GET", "(?:/oauth2)?/applications/@me")
def application(standin, body):
    blanks = {"description": "", "icon": None, "verify_key": "", "bot_require_code_grant": False}
    usual = {"id": str(BOT_ID), "name": "Mallette", "bot_public": True, "owner": BOT, **blanks}
    return usual | standin.application


@route("PATCH", "/applications/@me")
def edit_application(standin, body):
    standin.application |= body
    return application(standin, None)


@route("GET", "/users/@me/guilds")
def my_servers(standin, query):
    later = [server for server in standin.servers if server.id > int(query.get("after", 0))]
    return [
        {"id": str(server.id), "name": server.json()["name"], "permissions": server.rights}
        for server in later[: int(query.get("limit", 200))]
    ]


@route("GET", "/gateway/bot")
def gateway(standin, body):
    limit = standin.logins
    return {"url": standin.gateway_url, "shards": standin.shards, "session_start_limit": limit}


@route("GET", "/applications/*/commands")
def commands(standin, body, application_id):
    return standin.commands


@route("PUT", "/applications/*/commands")
def set_commands(standin, body, application_id):
    standin.commands = [
        {**each, "id": str(standin.new_id()), "application_id": application_id} for each in body
    ]
    return standin.commands


@route("POST", "/users/@me/channels")
def open_dm(standin, body):
    return standin.users[int(body["recipient_id"])].dm.json()


@route("POST", "/channels/*/threads")
def open_thread(standin, body, channel_id):
    return _thread(_channel(standin, channel_id), body).json()


@route("POST", "/channels/*/messages/*/threads")
def open_thread_from(standin, body, channel_id, message_id):
    message = _public(standin, channel_id, message_id)
    message.channel.require("read_message_history")
    if message.id in standin.channels:
        raise Refused(400, 160004, "A thread has already been created for this message")
    return _thread(message.channel, body, message.id).json()


@route("PUT", "/channels/*/thread-members/*")
def add_to_thread(standin, body, channel_id, user_id):
    _check_awake(_channel(standin, channel_id))


@route("POST", "/channels/*/messages")
def send(standin, body, channel_id):
    channel = _channel(standin, channel_id)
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
    earlier = standin.nonces.get(key) if body.get("enforce_nonce") else None
    if earlier and time.monotonic() - earlier.sent_at < standin.nonce_life:
        standin.repeats += 1
        return earlier.json()
    message = standin.nonces[key] = _post(standin, channel, body)
    return message.json()


@route("PATCH", "/channels/*/messages/*")
def edit(standin, body, channel_id, message_id):
    message = _public(standin, channel_id, message_id)
    _check_awake(message.channel)
    if body.get("attachments"):
        message.channel.require("attach_files")
    return _edit(standin, message, body).json()


@route("DELETE", "/channels/*/messages/*")
def delete(standin, body, channel_id, message_id):
    standin.delete(_public(standin, channel_id, message_id))


@route("POST", "/interactions/*/*/callback")
def callback(standin, body, interaction_id, token):
    made, kind, data = standin.interactions[token], body["type"], body.get("data") or {}
    if made.response:
        raise Refused(400, 40060, "Interaction has already been acknowledged.")
    if made.late:
        raise Refused(404, 10062, "Unknown interaction")
    well_formed(made.clicked or kind not in (UPDATE, DEFER))
    if kind in (REPLY, THINK):
        made.original = _post(standin, made.channel, data, made.user, loading=kind == THINK)
    elif kind == UPDATE:
        made.original = _edit(standin, made.clicked, data)
    elif kind == DEFER:
        made.original = made.clicked
    elif kind == MODAL:
        well_formed("components" not in made.data)  # no form in answer to a form
        check_form(data)
        made.modal = data
    made.response, made.answered_at = kind, time.monotonic()
    about, resource = {"id": interaction_id}, {"type": kind}
    if kind in (REPLY, THINK, UPDATE):
        made.messages.append(made.original)
        about["response_message_id"] = str(made.original.id)
        resource["message"] = made.original.json()
    return {"interaction": about, "resource": resource}


@route("POST", "/webhooks/*/*")
def follow_up(standin, body, application_id, token):
    made = _interaction(standin, token)
    if made.original and made.original.flags & LOADING:  # it takes the spinner's place and readers
        return _edit(standin, made.original, body).json()
    made.messages.append(_post(standin, made.channel, body, made.user))
    return made.messages[-1].json()


@route("GET", "/webhooks/*/*/messages/*")
def read_answer(standin, body, application_id, token, message_id):
    return _answer_of(_interaction(standin, token), message_id).json()


@route("PATCH", "/webhooks/*/*/messages/*")
def edit_answer(standin, body, application_id, token, message_id):
    made = _interaction(standin, token)
    message = _edit(standin, _answer_of(made, message_id), body)
    if message not in made.messages:
        made.messages.append(message)
    return message.json()


def _post(standin, channel, body, user=None, *, loading=False):
    flags = body.get("flags") or 0
    message = Message(standin.new_id(), channel, user if flags & EPHEMERAL else None, flags)
    message.write(body, loading=loading)
    if not flags & (EPHEMERAL | SILENT):
        named = set(map(int, re.findall(r"<@!?(\d+)>", message.content)))
        allowed = body.get("allowed_mentions")
        if allowed is not None and "users" not in allowed.get("parse", ()):
            named &= set(map(int, allowed.get("users", ())))
        message.pinged = frozenset([channel.recipient.id] if channel.recipient else named)
    channel.messages[message.id] = message
    if channel.server and not message.reader:
        standin.gateway.dispatch(channel.server, "MESSAGE_CREATE", message.json())
    standin.on_show(message)
    return message


def _edit(standin, message, body):
    if message.deleted:
        raise Refused(404, 10008, "Unknown Message")
    message.write(body)
    message.edits += 1
    standin.on_show(message)
    return message


def _channel(standin, channel_id):
    if int(channel_id) not in standin.channels:
        raise Refused(404, 10003, "Unknown Channel")
    channel = standin.channels[int(channel_id)]
    channel.require()
    return channel


def _thread(parent, body, key=None):
    parent.require("create_public_threads")
    well_formed(fits(body["name"], 100))
    if parent.parent or parent.server is None:
        raise Refused(400, 50024, "Cannot execute action on this channel type")
    return parent.server.channel(body["name"], parent, key)


def _check_awake(channel):
    if channel.archived:
        raise Refused(400, 50083, "Thread is archived")


def _public(standin, channel_id, message_id):
    message = _channel(standin, channel_id).messages.get(int(message_id))
    if message is None or message.deleted or message.reader:
        raise Refused(404, 10008, "Unknown Message")
    return message


def _interaction(standin, token):
    made = standin.interactions[token]
    if made.response is None:
        raise Refused(404, 10015, "Unknown Webhook")
    if time.monotonic() - made.made_at > standin.token_life:
        raise Refused(401, 50027, "Invalid Webhook Token")
    return made


def _answer_of(made, message_id):
    own = {"@original": made.original} | {str(each.id): each for each in made.messages}
    if own.get(message_id) is None:
        raise Refused(404, 10008, "Unknown Message")
    return own[message_id]
