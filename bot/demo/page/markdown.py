"""Discord's Markdown as HTML. Raw HTML and pictures stay text."""

import re
from collections.abc import Callable
from typing import TypeAlias

from markdown_it import MarkdownIt
from markdown_it.rules_inline import StateInline
from markupsafe import Markup

# Given `@`, `@&` or `#` and an id, what that mention shows.
Mention: TypeAlias = Callable[[str, int], Markup]

_TAG = re.compile(r"<(@&|@|#)!?(\d{1,20})>|<t:(-?\d{1,12})(?::([tTdDfFR]))?>")
_FENCED = re.compile(r"```(?:\w*\n)?(.*?)\n?```\n?", re.DOTALL)
_SMALL = "-# "


def _tag(state: StateInline, silent: bool) -> bool:
    if (found := _TAG.match(state.src, state.pos)) is None:
        return False
    sign, key, moment, style = found.groups()
    if not silent:
        time = Markup('<time data-at="{}" data-style="{}" aria-live="off"></time>')
        html = state.env["mention"](sign, int(key)) if sign else time.format(moment, style or "f")
        state.push("html_inline", "", 0).content = html
    state.pos = found.end()
    return True


_PARSER = MarkdownIt("zero").enable(
    ["escape", "backticks", "emphasis", "strikethrough", "link", "heading", "list", "blockquote"]
)
_PARSER.inline.ruler.push("tag", _tag)


def to_html(text: str, mention: Mention, link: Callable[[str], str]) -> Markup:
    """Line by line, since Discord ends a quote, a list item or a paragraph with its line."""
    html = Markup()
    for number, piece in enumerate(_FENCED.split(text)):
        if number % 2:
            html += Markup("<pre>{}</pre>").format(piece)
            continue
        for line in piece.splitlines():
            env = {"mention": mention}
            tokens = _PARSER.parse(line.removeprefix(_SMALL), env)
            for token in (child for each in tokens for child in each.children or ()):
                if token.type == "link_open":
                    token.attrs["href"] = link(str(token.attrs["href"]))
            shown = Markup(_PARSER.renderer.render(tokens, _PARSER.options, env) or "<br>")
            html += (
                Markup('<div class="small">{}</div>').format(shown) if _is_small(line) else shown
            )
    return html


def _is_small(line: str) -> bool:
    return line.startswith(_SMALL)
