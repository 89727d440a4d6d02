"""What every rule is made with. Of `one_of`, the first evening always takes the first."""

import functools
import inspect

from hypothesis import strategies as st


def one_of(*values):
    return st.sampled_from(values)


picks = st.integers(0, 11)  # among whatever there is by then


def troubles(*writes):
    """For `troubled`: Discord fails, or else the next write to one of these tables does."""
    return one_of(None, None, *writes, "blackout", "answers lost")


def pick(among, number):
    return among[number % len(among)] if among else None


def in_loop(step):
    """Hypothesis takes no coroutine."""

    @functools.wraps(step)
    def run(self, **drawn):
        self.loop.run(step(self, **drawn))

    run.__signature__ = inspect.signature(step)
    return run
