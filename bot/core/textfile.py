"""A text file, however an editor saved it."""

import codecs
from pathlib import Path

# Left to choose among all encodings, a detector misreads the few accents of a short file.
_ENCODINGS = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252")


class Unreadable(Exception):
    """Its message never quotes the file, which may hold secrets."""


def read_text(file: Path) -> str:
    import chardet  # slow to load, and most commands read no file

    try:
        raw = file.read_bytes()
        encoding = codecs.lookup(
            chardet.detect(raw, include_encodings=_ENCODINGS)["encoding"] or ""
        ).name
        # Windows-1252 takes nearly any byte, so it would garble accents saved as UTF-8.
        if encoding == "cp1252" and not raw.decode("utf-8", "ignore").isascii():
            raise UnicodeError
        return raw.decode(encoding)
    except OSError as error:
        raise Unreadable(f"{file} cannot be read: {error.strerror}.") from error
    except (LookupError, UnicodeError):
        raise Unreadable(f"{file} is not text, or mixes two encodings. Save it as UTF-8.") from None
