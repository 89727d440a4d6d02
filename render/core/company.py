"""Who is on the picture being drawn. Plates and chips show their faces, and tell them apart."""

import threading
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from typing import NamedTuple

from render.core.avatars import Avatar
from render.core.lettering import legible


class Company(NamedTuple):
    """By seat. Nothing that is `kept` may depend on it."""

    names: tuple[str, ...] = ()
    avatars: tuple[Avatar | None, ...] = ()

    def avatar(self, seat: int) -> Avatar | None:
        return self.avatars[seat] if seat < len(self.avatars) else None


_NOBODY = Company()
_COMPANY = ContextVar("company", default=_NOBODY)
# The fonts are shared, and FreeType faces must not be used by two threads at once.
_TURN = threading.Lock()

company = _COMPANY.get


@contextmanager
def drawing(names: Sequence[str] = (), avatars: Sequence[Avatar | None] = ()) -> Iterator[None]:
    """Every picture is drawn within this, one at a time."""
    with _TURN:
        token = _COMPANY.set(Company(tuple(map(legible, names)), tuple(avatars)))
        try:
            yield
        finally:
            _COMPANY.reset(token)
