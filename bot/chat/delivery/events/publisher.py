"""One job an event, whenever it is due."""

from collections.abc import Awaitable, Callable
from typing import TypeAlias

import discord
from structlog.contextvars import bind_contextvars

from bot.chat.delivery.events import duplicates, tournaments
from bot.chat.delivery.poster import Poster
from bot.core.jobs import Jobs
from bot.events.schedule import EventStore
from bot.services import Services
from bot.tables.timekeeper import BATCH
from data.models.events import Duplicate, Tournament

Publish: TypeAlias = Callable[[Services, Poster], Awaitable[None]]  # the poster's `owner`


class EventPublisher:
    def __init__(self, client: discord.Client, services: Services) -> None:
        self.jobs = Jobs(self._publish, logged_as="job")
        self._client = client
        self._services = services
        self._kinds: dict[str, tuple[EventStore, Publish]] = {
            "tournament": (services.tournaments, tournaments.publish),
            "duplicate": (services.duplicates, duplicates.publish),
        }

    def kick(self, event: Tournament | Duplicate) -> None:
        kind = "tournament" if isinstance(event, Tournament) else "duplicate"
        self.jobs.kick(f"{kind}/{event.id}")

    async def tick(self) -> None:
        for kind, (store, _) in self._kinds.items():
            for key in await store.due(BATCH):
                self.jobs.kick(f"{kind}/{key}")

    async def _publish(self, job: str) -> None:
        kind, key = job.split("/")
        bind_contextvars(**{kind: key})
        (store, publish), services = self._kinds[kind], self._services
        shown = await store.posts(key)
        await publish(
            services, Poster(self._client, services.members, key, shown, {}, store.save_post)
        )
