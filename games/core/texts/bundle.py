"""A Fluent file, parsed one message at a time.

Parsed whole, the files take over 10 MB a language, and a game's first click waits for its own.
Most of their messages are never asked for.
"""

import re
import threading
from typing import Any

from fluent.runtime import FluentBundle
from fluent.runtime.resolver import Message
from fluent.syntax import FluentParser

_ID = r"-?[a-zA-Z][\w-]*"
_ENTRY = re.compile(rf"(?m)^({_ID}) *=")
_REFERENCE = re.compile(rf"[{{(,]\s*({_ID})")  # and some plain words, which does no harm


class LazyBundle(FluentBundle):
    def __init__(self, source: str, language: str, functions: dict[str, Any]) -> None:
        super().__init__([language], functions, use_isolating=False)
        found = list(_ENTRY.finditer(source))
        ends = [*(entry.start() for entry in found[1:]), len(source)]
        self._unparsed = {
            e[1]: source[e.start() : end] for e, end in zip(found, ends, strict=False)
        }
        self._turn = threading.Lock()  # painters speak from other threads

    def get_message(self, message_id: str) -> Message:
        with self._turn:
            self._parse(message_id)
        return super().get_message(message_id)

    def _parse(self, entry_id: str) -> None:
        if source := self._unparsed.pop(entry_id, None):
            self.add_resource(FluentParser(with_spans=False).parse(source))
            for reference in _REFERENCE.findall(source):
                self._parse(reference)
