"""Users, and the interactions that they make."""

import time
from dataclasses import dataclass, field

from tests.support.standin.model import BOT_ID, EPOCH, EVERYDAY_RIGHTS, LOADING, Channel

COMMAND, COMPONENT, AUTOCOMPLETE, MODAL = 2, 3, 4, 5
MANAGE_SERVER = 1 << 5


@dataclass(eq=False)
class Interaction:
    id: int
    user: "User"
    channel: Channel = field(repr=False)
    data: dict
    clicked: object = field(repr=False)
    made_at: float = field(default_factory=time.monotonic)
    answered_at: float | None = None
    response: int | None = None  # the type of the first answer
    original: object = None  # the message that `@original` names
    messages: list = field(default_factory=list)  # those that it made or edited
    modal: dict | None = None

    @property
    def token(self):
        return f"interaction-token-{self.id}"

    @property
    def late(self):
        return time.monotonic() - self.made_at > self.channel.standin.answer_within

    @property
    def shown(self):
        return [message for message in self.messages if not message.flags & LOADING]

    async def acknowledged(self):
        """Wait for the first answer. False if its time runs out, or if no bot was connected."""
        standin = self.channel.standin
        await standin.until(
            lambda: self.response or self.late or not standin.gateway.serves(self.channel.server)
        )
        return self.response is not None

    async def words(self):
        """Wait for a message in answer, and return its text."""
        return (await self.channel.standin.until(lambda: self.shown))[-1].content


@dataclass(eq=False)
class User:
    """Each action is sent at once and returns its `Interaction`, so that several can overlap."""

    standin: object = field(repr=False)
    id: int
    name: str
    locale: str = "en-US"
    manager: bool = False
    dms_open: bool = True

    def __post_init__(self):
        self.dm = Channel(self.standin, self.standin.new_id(), None, recipient=self)
        self.standin.channels[self.dm.id] = self.dm

    def slash(self, channel, command, /, **options):
        """`command` may be `jetons daily`; an option may be a user."""
        name, *sub = command.split()
        users = {str(each.id): each.json() for each in options.values() if isinstance(each, User)}
        given = [_option(key.rstrip("_"), value) for key, value in options.items()]
        given = [{"type": 1, "name": sub[0], "options": given}] if sub else given
        data = {"id": "1", "type": 1, "name": name, "options": given, "resolved": {"users": users}}
        return self._interact(COMMAND, channel, data)

    def type_option(self, channel, command, name, text):
        """Ask for suggestions, as the client does while an option is being typed."""
        given = [{**_option(name, text), "focused": True}]
        data = {"id": "1", "type": 1, "name": command, "options": given}
        return self._interact(AUTOCOMPLETE, channel, data)

    def click(self, message, custom_id, values=None):
        """A button, or a menu given `values`. Nothing checks that the message offers them."""
        data = {"custom_id": custom_id, "component_type": 2}
        if values is not None:
            data.update(component_type=3, values=values)
        return self._interact(COMPONENT, message.channel, data, message)

    def submit(self, message, custom_id, *answers):
        boxes = [
            {"type": 18, "component": {"type": 4, "custom_id": str(number), "value": answer}}
            for number, answer in enumerate(answers)
        ]
        data = {"custom_id": custom_id, "components": boxes}
        return self._interact(MODAL, message.channel, data, message)

    def json(self):
        names = {"username": f"user{self.id}", "global_name": self.name}
        return {"id": str(self.id), **names, "discriminator": "0", "avatar": None}

    def _interact(self, kind, channel, data, message=None):
        made = Interaction(self.standin.new_id(), self, channel, data, message)
        self.standin.interactions[made.token] = made
        event = {
            "id": str(made.id),
            "application_id": str(BOT_ID),
            "type": kind,
            "token": made.token,
            "version": 1,
            "data": data,
            "locale": self.locale,
            "channel": channel.json(),
            "channel_id": str(channel.id),
            "app_permissions": channel.rights,
            "attachment_size_limit": 10 * 2**20,
            **({"message": message.json()} if message else {}),
        }
        if channel.server:
            rights = str(int(EVERYDAY_RIGHTS) | MANAGE_SERVER * self.manager)
            member = {"roles": [], "joined_at": EPOCH, "flags": 0, "permissions": rights}
            event.update(guild_id=str(channel.server.id), member={**member, "user": self.json()})
        else:
            event["user"] = self.json()
        self.standin.gateway.dispatch(channel.server, "INTERACTION_CREATE", event)
        return made


def _option(name, value):
    if isinstance(value, User):
        return {"name": name, "type": 6, "value": str(value.id)}
    return {"name": name, "type": {str: 3, int: 4, bool: 5}[type(value)], "value": value}
