"""Logs, `/health` and `/metrics`."""

import json
import logging
import re
import sys
from contextvars import copy_context

import aiohttp
import pytest
from prometheus_client.parser import text_string_to_metric_families
from structlog.contextvars import bind_contextvars

from bot import Settings
from bot.cli import logs
from bot.cli.common import Failure
from bot.cli.monitor import monitoring
from tests.support.standin import BotProcess, bot_in_process


async def get(port, path):
    async with aiohttp.request("GET", f"http://127.0.0.1:{port}{path}") as response:
        return response.status, await response.text()


@pytest.mark.long
async def test_the_process_logs_json_and_reports_on_loopback(standin, database_url, tmp_path):
    channel = standin.server().channel()
    chosen = {"LOG_FORMAT": "json", "METRICS_PORT": 0}
    async with BotProcess(standin, database_url, tmp_path, warm=True, **chosen) as bot:
        await standin.until(lambda: "Ready as" in bot.log)
        (port,) = re.findall(r"on 127\.0\.0\.1, port (\d+)", bot.log)
        assert await get(port, "/health") == (200, '{"discord": true, "database": true}')
        await standin.user("Alice").slash(channel, "games").words()
        for _ in range(1000):  # it is counted just after its answer
            families = text_string_to_metric_families((await get(port, "/metrics"))[1])
            found = {each.name: each.value for family in families for each in family.samples}
            if found["mallette_interaction_seconds_count"]:
                break
        names = "interaction_seconds_count", "servers", "healthy", "late_tables"
        assert [found[f"mallette_{name}"] for name in names] == [1, 1, 1, 0]
        standin.gateway.open.clear()
        await standin.gateway.drop()
        await standin.until(lambda: standin.gateway.calls > 1)
        assert await get(port, "/health") == (503, '{"discord": false, "database": true}')
        lines = [json.loads(line) for line in bot.log.splitlines()]
    assert all({"timestamp", "level", "logger", "event"} <= line.keys() for line in lines)


@pytest.mark.plants_errors
async def test_health_tells_a_failing_database_and_a_busy_port_is_named(
    standin, database_url, caplog
):
    caplog.set_level(logging.INFO, "bot.cli.monitor")
    async with bot_in_process(standin, database_url) as bot:
        async with monitoring(bot, Settings()):
            assert "/health" not in caplog.text, "off by default"
        async with monitoring(bot, Settings(metrics_port=0)):
            (port,) = re.findall(r"port (\d+)", caplog.text)
            with pytest.raises(Failure, match="METRICS_PORT"):
                await monitoring(bot, Settings(metrics_port=port)).__aenter__()
            async with bot.storage.writing() as db:
                await db.exec_driver_sql("ALTER TABLE tables RENAME TO gone")
            assert await get(port, "/health") == (503, '{"discord": true, "database": false}')


@pytest.mark.parametrize("form", ["text", "json"])
def test_a_line_names_its_table_and_hides_tokens(form):
    formatter = logs.formatter(Settings(discord_token="hunter2", log_format=form))

    def line():
        bind_contextvars(table="k3x9")
        try:
            raise OSError("Bot hunter2 at /webhooks/1/hunter3/messages")
        except OSError:
            about = "bot", logging.ERROR, "", 0, "Lost %s", ("hunter2",), sys.exc_info()
            return formatter.format(logging.LogRecord(*about))

    written = copy_context().run(line)
    assert "k3x9" in written
    assert "OSError: Bot *** at /webhooks/1/***/messages" in written
    assert "hunter" not in written
