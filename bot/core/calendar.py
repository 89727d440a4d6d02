"""Days and weeks, which are the same for every server."""

MINUTE, HOUR, DAY = 60, 3600, 86_400


def day_of(now: float) -> int:
    """Daily jetons, caps and puzzles start anew at midnight UTC."""
    return int(now // DAY)


def week_of(now: float) -> int:
    """Weeks start on Monday at midnight UTC. 1970 began on a Thursday."""
    return (day_of(now) + 3) // 7 + 1
