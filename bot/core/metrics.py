"""What the process counts, for Prometheus. Nothing here names a member, a server or a table."""

from prometheus_client import Counter, Gauge, Histogram, disable_created_metrics

disable_created_metrics()  # type: ignore[no-untyped-call]

INTERACTIONS = Histogram(
    "mallette_interaction_seconds",
    "Time taken to serve a command or a click",
    buckets=(0.025, 0.05, 0.1, 0.25, 0.5, 1, 2, 3, 10),
)
LOGGED = Counter("mallette_log_lines", "Lines logged", ["level"])
HEALTHY = Gauge("mallette_healthy", "1 if Discord and the database both answer")
SERVERS = Gauge("mallette_servers", "Servers on this process's shards")
GATEWAY = Gauge("mallette_gateway_latency_seconds", "Mean heartbeat round trip to Discord")
LATE = Gauge("mallette_late_tables", "Tables over a minute late, in the whole database", ["work"])
