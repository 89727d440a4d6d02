"""A text file, however an editor saved it."""

from pathlib import Path

# Left to choose among all encodings, a detector misreads the few accents of a short file.
_ENCODINGS = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252")


class Unreadable(Exception):
    """Its message never quotes the file, which may hold secrets."""


def read_text(file: Path) -> str:
    import chardet  # slow to load, and most commands read no file

    try:
        raw = file.read_bytes()
        return raw.decode(chardet.detect(raw, include_encodings=_ENCODINGS)["encoding"] or "")
    except OSError as error:
        raise Unreadable(f"{file} cannot be read: {error.strerror}.") from error
    except (LookupError, UnicodeError):
        raise Unreadable(f"{file} is not text, or mixes two encodings. Save it as UTF-8.") from None
