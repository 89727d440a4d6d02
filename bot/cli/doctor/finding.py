"""One line of what `mallette doctor` says."""

from typing import NamedTuple

import typer


class Finding(NamedTuple):
    subject: str
    words: str
    sound: bool = True

    def __str__(self) -> str:
        mark = typer.style("ok  ", fg="green") if self.sound else typer.style("MEND", fg="red")
        return f"{mark}  {self.subject:<12}{self.words}"
