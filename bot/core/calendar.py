"""Lengths of time, and weeks, which are the same for every server. Its days are its own."""

MINUTE, HOUR, DAY = 60, 3600, 86_400


def week_of(now: float) -> int:
    """Weeks start on Monday at midnight UTC. 1970 began on a Thursday."""
    return (int(now // DAY) + 3) // 7 + 1
