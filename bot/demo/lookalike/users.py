"""Users, and the interactions that they make."""

import time
from dataclasses import dataclass, field
from typing import TypeAlias

from bot.demo.lookalike.limits import Json
from bot.demo.lookalike.model import (
    BOT_ID,
    BY_SERVER,
    BY_USER,
    EPOCH,
    EVERYDAY_RIGHTS,
    LOADING,
    Account,
    Channel,
    Message,
    Role,
)

COMMAND, COMPONENT, AUTOCOMPLETE, MODAL = 2, 3, 4, 5
SUBCOMMAND, STRING, INTEGER, BOOLEAN, USER, CHANNEL, ROLE = 1, 3, 4, 5, 6, 7, 8
CHAT_INPUT, ON_A_USER = 1, 2  # the types of command
MANAGE_SERVER, USE_EXTERNAL_APPS = 1 << 5, 1 << 50

Value: TypeAlias = str | int | bool | Account | Channel | Role


@dataclass(eq=False)
class Interaction:
    id: int
    user: Account
    channel: Channel = field(repr=False)
    data: Json
    clicked: Message | None = field(repr=False)
    command: str = ""  # as in `jetons daily`
    installer: Account | None = None
    only_private: bool = False  # whatever the bot asks for, its user alone sees the answers
    dated: float = 0  # by Discord's clock, which the token's life follows
    follow_ups: int = 0
    made_at: float = field(default_factory=time.monotonic)
    answered_at: float | None = None
    response: int | None = None  # the type of the first answer
    original: Message | None = None  # the one that `@original` names
    messages: list[Message] = field(default_factory=list)  # those that it made or edited
    modal: Json | None = None
    choices: list[Json] = field(default_factory=list)

    @property
    def token(self) -> str:
        return f"interaction-token-{self.id}"

    @property
    def late(self) -> bool:
        return time.monotonic() - self.made_at > self.channel.discord.answer_within

    @property
    def shown(self) -> list[Message]:
        return [message for message in self.messages if not message.flags & LOADING]

    async def acknowledged(self) -> bool:
        """Wait for the first answer. False if its time runs out, or if no bot was connected."""
        discord, server = self.channel.discord, self.channel.server
        await discord.until(lambda: self.response or self.late or not discord.is_served(server))
        return self.response is not None

    async def words(self) -> str:
        """Wait for a message in answer, and return its text."""
        return (await self.channel.discord.until(lambda: self.shown))[-1].content


@dataclass(eq=False)
class User(Account):
    """Each action is sent at once and returns its `Interaction`, so that several can overlap."""

    locale: str = "en-US"
    manager: bool = False
    installed: bool = False  # has added the application to their own account
    external_apps: bool = True  # may use it in public on a server that has not
    roles: tuple[Role, ...] = ()
    left: tuple[int, ...] = ()  # the servers that they are no longer in
    interactions: dict[str, Interaction] = field(default_factory=dict, repr=False)  # by token

    def __post_init__(self) -> None:
        discord = self.discord
        self.dm = discord.channel_type(discord, discord.new_id(), None, recipient=self)
        discord.channels[self.dm.id] = self.dm

    @property
    def rights(self) -> int:
        usual = int(EVERYDAY_RIGHTS) & ~USE_EXTERNAL_APPS
        return usual | MANAGE_SERVER * self.manager | USE_EXTERNAL_APPS * self.external_apps

    def is_offered(self, command: Json, channel: Channel) -> bool:
        """Whether the client lists one of the bot's commands there."""
        installs = {BY_SERVER} if channel.has_bot else set()
        installs |= {BY_USER} if self.installed else set()
        needed = int(command.get("default_member_permissions") or 0)
        here = channel.context in command["contexts"] and self.rights & needed == needed
        return here and not installs.isdisjoint(command["integration_types"])

    def slash(self, channel: Channel, command: str, /, **options: Value) -> Interaction:
        """`command` may be `jetons daily`."""
        return self._interact(COMMAND, channel, _command(command, options), command=command)

    def right_click(self, channel: Channel, command: str, target: Account) -> Interaction:
        data: Json = {"id": "1", "type": ON_A_USER, "name": command, "target_id": str(target.id)}
        data["resolved"] = {"users": {str(target.id): target.json()}}
        return self._interact(COMMAND, channel, data, command=command)

    def type_option(
        self, channel: Channel, command: str, name: str, text: str, /, **others: Value
    ) -> Interaction:
        """Ask for suggestions, as the client does while an option is being typed."""
        return self._interact(AUTOCOMPLETE, channel, _command(command, others | {name: text}, name))

    def click(
        self, message: Message, custom_id: str, values: list[str] | None = None
    ) -> Interaction:
        """A button, or a menu given `values`. Nothing checks that the message offers them."""
        data: Json = {"custom_id": custom_id, "component_type": 2}
        if values is not None:
            data.update(component_type=3, values=values)
        return self._interact(COMPONENT, message.channel, data, message)

    def submit(self, origin: Message | Channel, custom_id: str, *answers: str) -> Interaction:
        """A form, opened from that message or by a command in that channel."""
        boxes = [
            {"type": 18, "component": {"type": 4, "custom_id": str(number), "value": answer}}
            for number, answer in enumerate(answers)
        ]
        data = {"custom_id": custom_id, "components": boxes}
        if isinstance(origin, Channel):
            return self._interact(MODAL, origin, data)
        return self._interact(MODAL, origin.channel, data, origin)

    def _interact(
        self,
        kind: int,
        channel: Channel,
        data: Json,
        message: Message | None = None,
        command: str = "",
    ) -> Interaction:
        made = Interaction(self.discord.new_id(), self, channel, data, message, command)
        made.dated = self.discord.now()
        made.installer = message.installer if message else self if self.installed else None
        made.only_private = bool(channel.server) and not (channel.has_bot or self.external_apps)
        owners = {BY_SERVER: channel.server.id if channel.server else 0} if channel.has_bot else {}
        owners |= {BY_USER: made.installer.id} if made.installer else {}
        self.interactions[made.token] = made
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
            "context": channel.context,
            "authorizing_integration_owners": {str(k): str(v) for k, v in owners.items()},
            "app_permissions": channel.rights,
            "attachment_size_limit": 10 * 2**20,
            **({"message": message.json()} if message else {}),
        }
        if server := channel.server:
            roles = [str(role.id) for role in self.roles if role in server.roles]
            member = {"joined_at": EPOCH, "flags": 0, "permissions": str(self.rights)}
            member.update(roles=roles, user=self.json())
            event.update(guild_id=str(server.id), member=member)
        else:
            event["user"] = self.json()
        self.discord.dispatch(server, "INTERACTION_CREATE", event)
        return made


def _command(command: str, options: dict[str, Value], focused: str | None = None) -> Json:
    name, *sub = command.split()
    given: list[Json] = []
    resolved: Json = {"users": {}, "channels": {}, "roles": {}}
    for key, value in options.items():
        option: Json = {"name": key.rstrip("_"), **({"focused": True} if key == focused else {})}
        if isinstance(value, str | int):
            kind = {str: STRING, int: INTEGER, bool: BOOLEAN}[type(value)]
            given.append(option | {"type": kind, "value": value})
        else:
            kind, among = _resolved_as(value)
            resolved[among][str(value.id)] = value.json() | {"permissions": EVERYDAY_RIGHTS}
            given.append(option | {"type": kind, "value": str(value.id)})
    given = [{"type": SUBCOMMAND, "name": sub[0], "options": given}] if sub else given
    return {"id": "1", "type": CHAT_INPUT, "name": name, "options": given, "resolved": resolved}


def _resolved_as(value: Account | Channel | Role) -> tuple[int, str]:
    if isinstance(value, Account):
        return USER, "users"
    return (ROLE, "roles") if isinstance(value, Role) else (CHANNEL, "channels")
