"""One job an event or a season, whenever it is due."""

from collections.abc import Awaitable, Callable
from typing import TypeAlias

from structlog.contextvars import bind_contextvars

from bot.chat.delivery.events import duplicates, seasons, tournaments
from bot.chat.gateway.connection import Connection
from bot.core.jobs import Jobs
from bot.core.schedule import Schedule
from bot.services import Services
from data.models.events import Duplicate, Tournament

Publish: TypeAlias = Callable[[Connection, Services, str], Awaitable[None]]


class EventPublisher:
    def __init__(self, client: Connection, services: Services) -> None:
        self.jobs = Jobs(self._publish, logged_as="job")
        self._client = client
        self._services = services
        self._kinds: dict[str, tuple[Schedule, Publish]] = {
            "tournament": (services.tournaments, tournaments.publish),
            "duplicate": (services.duplicates, duplicates.publish),
            "season": (services.seasons, seasons.publish),
        }

    def kick(self, event: Tournament | Duplicate) -> None:
        kind = "tournament" if isinstance(event, Tournament) else "duplicate"
        self.jobs.kick(f"{kind}/{event.id}")

    async def tick(self) -> None:
        """Nothing ends while an outage is still to be given back."""
        if not self._services.timekeeper.is_behind(self._services.storage.clock()):
            for kind, (schedule, _) in self._kinds.items():
                for key in await schedule.due():
                    self.jobs.kick(f"{kind}/{key}")

    async def _publish(self, job: str) -> None:
        kind, key = job.split("/", 1)
        bind_contextvars(**{kind: key})
        _, publish = self._kinds[kind]
        await publish(self._client, self._services, key)
