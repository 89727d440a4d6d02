"""The `.env` file, read however an editor saved it.

python-dotenv's documented calls skip a bad line and read one encoding, so its parser is used.
"""

import io
from pathlib import Path
from tempfile import NamedTemporaryFile

from dotenv.parser import Binding, parse_stream

from bot.core.textfile import Unreadable, read_text

FILE = Path(".env")


def read(file: Path = FILE) -> dict[str, str]:
    """Values are taken as written: a `$` in a password stays a `$`."""
    return {line.key.upper(): line.value or "" for line in _lines(file) if line.key}


def write(name: str, value: str, file: Path = FILE) -> None:
    """Set one value and keep the rest. The file is replaced whole, for its owner's eyes only."""
    text, new = "", f"{name}={value}\n"
    for line in _lines(file):
        old = line.original.string
        if (line.key or "").upper() == name:
            text, new = text + _gap(old) + new, ""
        else:
            text += old
    if new:
        text += "\n" + new if text and not text.endswith("\n") else new
    file = file.resolve()
    with NamedTemporaryFile("w", encoding="utf-8", dir=file.parent, delete=False) as draft:
        draft.write(text)
    Path(draft.name).replace(file)


def _lines(file: Path) -> list[Binding]:
    if file.is_dir() or not file.exists():  # some people name their virtualenv so
        return []
    lines = list(parse_stream(io.StringIO(read_text(file), newline=None)))
    for line in lines:
        number = line.original.line + _gap(line.original.string).count("\n")
        if line.key and not (line.key.isascii() and line.key.isprintable()):
            raise Unreadable(
                f"Line {number} of {file} has an odd character in its name, or the file mixes "
                "two encodings. Type the line anew, and save the file as UTF-8."
            )
        if line.error or (line.key and line.value is None):
            raise Unreadable(f"Line {number} of {file} is not NAME=value, or a quote is left open.")
    return lines


def _gap(text: str) -> str:
    """The blank lines that the parser counts with the next setting."""
    return text.removesuffix(text.lstrip())
