"""Who is in the demo, where each of them may go, and what they have read."""

from collections.abc import Sequence
from dataclasses import dataclass

from bot.demo.avatars import drawn_face
from bot.demo.lookalike.model import Account, Channel, Message, Role, Server
from bot.demo.lookalike.state import State
from bot.demo.lookalike.users import User

CROWD = ("Farid", "Gaëlle", "Hugo", "Inès", "Jules", "Katia", "Léo", "Maya")  # for events


@dataclass(frozen=True)
class Unread:
    messages: int
    mentions: int


class Scene:
    def __init__(self, discord: State) -> None:
        self.discord = discord
        regulars = Role(discord.new_id(), "Habitués")
        alice = discord.user("Alice", locale="fr", manager=True, roles=(regulars,))
        bruno = discord.user("Bruno", locale="fr", roles=(regulars,))
        carol, dylan = (discord.user(name, locale="en-GB") for name in ("Carol", "Dylan"))
        emma = discord.user("Emma", locale="fr", manager=True)
        # Dylan has none, and is shown by his initial.
        alice.avatar = drawn_face((250, 214, 120), (246, 204, 170), (176, 72, 36), long_hair=True)
        bruno.avatar = drawn_face((150, 200, 240), (150, 98, 66), (36, 30, 30))
        carol.avatar = drawn_face((226, 170, 220), (222, 170, 126), (60, 42, 36), long_hair=True)
        emma.avatar = drawn_face((150, 214, 170), (250, 216, 190), (236, 196, 90), long_hair=True)
        cafe = discord.server(name="Le café", roles=[regulars])
        club = discord.server(name="Le cercle")
        for server, name in ((cafe, "jeux"), (cafe, "salon"), (club, "tables")):
            server.channel(name)
        crowd = [discord.user(name, locale="fr") for name in CROWD]
        self.members = {cafe: [alice, bruno, carol, dylan, *crowd], club: [emma]}
        discord.let_users_install()
        self.group = discord.dm_between(alice, bruno, emma, name="Entre amis")
        for friend in (alice, bruno, emma):
            friend.installed = True
        self._read: dict[tuple[User, Channel], int] = {}

    def servers_of(self, user: User) -> list[Server]:
        return [server for server, members in self.members.items() if user in members]

    def places_of(self, user: User) -> list[Channel]:
        """Each channel followed by its threads, the newest first; then the DMs."""
        places = []
        for server in self.servers_of(user):
            for channel in (each for each in server.channels if not each.parent):
                places += [channel, *(t for t in reversed(server.channels) if t.parent is channel)]
        return [*places, *[self.group] * (user in self.group.friends), user.dm]

    def present_in(self, place: Channel) -> Sequence[Account]:
        if place.recipient:
            return [place.recipient]
        return self.members[place.server] if place.server else place.friends

    def unread(self, user: User, place: Channel) -> Unread:
        new = [m for m in self._counted(user, place) if m.id > self._read.get((user, place), 0)]
        return Unread(len(new), sum(user.id in message.mentioned for message in new))

    def mentions(self, user: User) -> int:
        return sum(self.unread(user, place).mentions for place in self.places_of(user))

    def mark_read(self, user: User, place: Channel) -> None:
        if self.unread(user, place).messages:
            self._read[user, place] = max(place.messages)
            self.discord.changed()

    @staticmethod
    def _counted(user: User, place: Channel) -> list[Message]:
        return [message for message in place.seen_by() if message.author is not user]
