"""A table's promise that its chance was fixed before anyone played: see `docs/fairness.md`."""

import hashlib
from collections.abc import Sequence
from typing import Any

from bot.tables.snapshot import TableSnapshot
from games import BadSetup, Match
from games.core import Chance, Outcome, Refusal


def commitment(seed: str) -> str:
    return hashlib.sha256(seed.encode()).hexdigest()


def check_published(snapshot: TableSnapshot, now: float) -> Outcome:
    """Refuse, unless the table's seed and hidden cards may now be shown."""
    outcome = snapshot.outcome
    # A duplicate's attempts at a deal all have one seed, so none opens before the rest.
    if snapshot.table.sealed(now):
        raise Refusal("duplicate.sealed", until=str(int(snapshot.table.sealed_until or 0)))
    return outcome


def published_record(snapshot: TableSnapshot, now: float) -> dict[str, Any]:
    """The record of a finished game, with what `verify` checks it against."""
    outcome = check_published(snapshot, now)
    return {
        **snapshot.match.record(),
        "commitment": commitment(snapshot.table.seed),
        "names": list(snapshot.names),
        "result": _result(outcome),
    }


def verify(record: Any, seen: str | None = None) -> list[tuple[str, str]]:  # noqa: ANN401
    """Every draw of a published record, by label; or a refusal that says what does not hold."""
    seed = record.get("seed") if isinstance(record, dict) else None
    if not (isinstance(seed, str) and seed.isascii()):
        raise BadSetup("core.bad_record")
    if commitment(seed) != str(seen or record.get("commitment")).strip().lower():
        raise Refusal("tables.wrong_seed")
    witness = _Witness(seed.encode())
    outcome = Match.replay(record, chance=witness).outcome
    if outcome is None or _result(outcome) != record.get("result"):
        raise Refusal("tables.wrong_result")
    return list(witness.draws.items())


def _result(outcome: Outcome) -> dict[str, list[int]]:
    return {name: list(getattr(outcome, name)) for name in ("ranks", "scores", "jetons")}


class _Witness(Chance):
    def __init__(self, key: bytes) -> None:
        super().__init__(key)
        self.draws: dict[str, str] = {}

    def numbers(self, label: str, bounds: Sequence[int]) -> tuple[int, ...]:
        drawn = super().numbers(label, bounds)
        self.draws[label] = " ".join(map(str, drawn))
        return drawn

    def dice(self, label: str, how_many: int, faces: int = 6) -> tuple[int, ...]:
        thrown = super().dice(label, how_many, faces)
        self.draws[label] = "dice " + " ".join(map(str, thrown))
        return thrown
