"""Names given on a benchmark's command line."""

from collections.abc import Collection

import typer


def chosen(kind: str, names: list[str] | None, known: Collection[str]) -> list[str]:
    """The names asked for, or all that are known. An unknown one is refused before any game."""
    if unknown := [name for name in names or () if name not in known]:
        raise typer.BadParameter(f"no {kind} {unknown[0]!r}: choose from {', '.join(known)}")
    return names or list(known)
