"""All that the look-alike holds."""

from collections.abc import Callable
from typing import Any

from bot.demo.lookalike.gateway import Gateway
from bot.demo.lookalike.limits import Json
from bot.demo.lookalike.model import BY_USER, Channel, Message, Registry, Server
from bot.demo.lookalike.users import Interaction, User


class State(Registry):
    """The lives are in seconds, and can be changed at any time. `shards` is what it advises."""

    gateway_type = Gateway

    def __init__(self, shards: int = 1) -> None:
        super().__init__()
        self.shards, self.gateway = shards, self.gateway_type(self)
        self.token_life, self.nonce_life = 15 * 60, 2 * 60
        self.users: dict[int, User] = {}
        self.interactions: dict[str, Interaction] = {}  # by token
        self.commands: list[Json] = []
        self.application: Json = {}  # what was changed in the developer portal
        self.nonces: dict[str | None, Message] = {}
        self.repeats = 0  # messages that their nonce kept from being posted twice
        self.on_show: Callable[[Message], None] = lambda message: None  # each post and edit

    def dispatch(self, server: Server | None, name: str, data: Json) -> None:
        if server is None or server.has_bot or name == "INTERACTION_CREATE":
            self.gateway.dispatch(server, name, data)

    @property
    def users_may_install(self) -> bool:
        return str(BY_USER) in self.application.get("integration_types_config", {})

    def let_users_install(self) -> None:
        """Tick User Install in the portal."""
        self.application.setdefault("integration_types_config", {"0": {}})[str(BY_USER)] = {}

    def is_served(self, server: Server | None) -> bool:
        return self.gateway.serves(server)

    def server(self, shard: int | None = None, **traits: Any) -> Server:  # noqa: ANN401
        """A new server; on that one of the `shards`, if given."""
        ids = (each for each in iter(self.new_id, 0) if shard in (None, (each >> 22) % self.shards))
        made = Server(self, next(ids), **traits)
        self.servers += [made] if made.has_bot else []
        self.dispatch(made, "GUILD_CREATE", made.json())
        return made

    def dm_between(self, *friends: User, name: str = "") -> Channel:
        """With a `name`, a group's."""
        made = self.channel_type(self, self.new_id(), None, name, friends=friends)
        self.channels[made.id] = made
        return made

    def user(self, name: str, key: int | None = None, **traits: Any) -> User:  # noqa: ANN401
        made = User(self, key or self.new_id(), name, interactions=self.interactions, **traits)
        self.users[made.id] = made
        return made
