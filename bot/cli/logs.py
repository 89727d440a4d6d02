"""Structured logs on standard error: for the eye, or as one JSON object a line."""

import logging
import re

from structlog import contextvars, dev, processors, stdlib
from structlog.typing import EventDict, Processor

from bot.core import metrics
from bot.settings import Settings

# An interaction's token is part of its address, which network errors quote.
_INTERACTION_TOKEN = re.compile(r"(/(?:interactions|webhooks)/\d+/)[\w.-]+")
# A database's error may quote a row, and a table's row has its seed.
_SEED = re.compile(r"\b[0-9a-f]{64}\b")


def configure(settings: Settings) -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(formatter(settings))
    logging.basicConfig(level=settings.log_level.upper(), handlers=[handler], force=True)
    for chatty in ("alembic", "discord.client"):
        logging.getLogger(chatty).setLevel(max(logging.WARNING, logging.root.level))


def formatter(settings: Settings) -> logging.Formatter:
    token = settings.discord_token.get_secret_value() if settings.discord_token else None

    def without_secrets(_logger: object, _level: str, line: EventDict) -> EventDict:
        for key in line.keys() & {"event", "exception"}:
            text = line[key].replace(token, "***") if token else line[key]
            line[key] = _SEED.sub("***", _INTERACTION_TOKEN.sub(r"\1***", text))
        return line

    as_json = processors.JSONRenderer(ensure_ascii=False)
    as_text = dev.ConsoleRenderer(colors=False, exception_formatter=dev.plain_traceback)
    render: Processor = as_json if settings.log_format == "json" else as_text
    return stdlib.ProcessorFormatter(
        foreign_pre_chain=[
            processors.TimeStamper(fmt="iso"),
            stdlib.add_log_level,
            stdlib.add_logger_name,
            contextvars.merge_contextvars,
            processors.format_exc_info,
            without_secrets,
            _count,
        ],
        processors=[stdlib.ProcessorFormatter.remove_processors_meta, render],
    )


def _count(_logger: object, _level: str, line: EventDict) -> EventDict:
    metrics.LOGGED.labels(line["level"]).inc()
    return line
