"""What a control's `custom_id` says. Buttons stay posted for ever, so the format is versioned."""

from typing import NamedTuple

from bot.tables.snapshot import Outdated

FORMAT = "1"
MOST = 100
CHOSEN = "?"  # in place of a table, on a menu whose values are tables


class CustomId(NamedTuple):
    """`1:<table>:<decision>:<verb>:<argument>`."""

    verb: str
    table: str = ""
    decision: str = ""
    argument: str = ""

    def __str__(self) -> str:
        return ":".join((FORMAT, self.table, self.decision, self.verb, self.argument))

    @property
    def member(self) -> int:
        """The id that a control about a member has in place of a decision."""
        digits = self.decision
        if not (digits.isascii() and digits.isdigit() and int(digits) < 2**63):
            raise Outdated
        return int(digits)

    @classmethod
    def parse(cls, custom_id: str) -> "CustomId | None":
        parts = custom_id.split(":", 4)
        if len(parts) != 5 or parts[0] != FORMAT or "\0" in custom_id:
            return None
        _, table, decision, verb, argument = parts
        return cls(verb, table, decision, argument)
