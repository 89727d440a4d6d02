"""A text file, however an editor saved it."""

from pathlib import Path

# Left to choose among all encodings, a detector misreads the few accents of a short file.
_ENCODINGS = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252")


def read_text(file: Path) -> str:
    """Raises `UnicodeError`, whose message never quotes the file."""
    import chardet  # slow to load, and most commands read no file

    raw = file.read_bytes()
    try:
        return raw.decode(chardet.detect(raw, include_encodings=_ENCODINGS)["encoding"] or "")
    except (LookupError, UnicodeError):
        raise UnicodeError(
            f"{file} is not text, or mixes two encodings. Save it as UTF-8."
        ) from None
