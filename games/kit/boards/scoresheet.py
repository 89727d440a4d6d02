"""Moves and positions as they come from a book, a score sheet or another program."""

import re
from urllib.parse import unquote_plus

from games.core import BadSetup, unwrapped

_COMMENT = re.compile(r"\{[^{}]*\}|\$[0-9]+")
# `12.`, `12...` or `12. …` for Black, the dots alone, or the number alone before a whole move.
_MOVE_NUMBER = re.compile(
    r"(?<!\S)(?:[0-9]{1,3} ?[.…]|[0-9]{1,3}\)|\.\.|…)[.… ]*"
    r"|^[1-9][0-9]{0,2} (?=[a-hA-T♔-♟]\S|[0-9]+[-x][0-9])"
)
_RESULT = re.compile(r" (?:[12][-–]0|0[-–][12]|1[-–]1|1/2[-–]1/2|½[-–]½)$")
_GLYPHS = re.compile(r"\([!?]+\)|\+/?[-=−]|[-=−]/?\+|[!?‼⁇⁈⁉+#†‡±∓⩲⩱∞□*]|=(?! ?[\w(♔-♟])")

_LINK = re.compile(r"<?(?:https?://)?(?:[\w-]+\.)+[a-z]{2,}/", re.IGNORECASE)
# chess.com puts it in the query; lichess and lidraughts in the path, after any variant's name.
_FEN_IN_LINK = re.compile(
    r"[?&]fen=([^&#>]+)|/(?:analysis|editor)/(?:standard/|fromPosition/)?([^?#>]*[/:][^?#>]*)"
)
_TAG = re.compile(r"\[ ?(\w+) *[\"“«]([^\]]*)[\"”»] ?\]")


def bare_move(typed: str) -> str:
    """`12... Nf3!? {best}` without its number, its marks and its comment."""
    text = " ".join(_COMMENT.sub(" ", typed).split())
    text = " ".join(_GLYPHS.sub("", _MOVE_NUMBER.sub("", _RESULT.sub("", text))).split())
    bracketed = re.fullmatch(r"\( ?([^()]+?) ?\)", text)  # Black's, in French draughts books
    return bracketed[1] if bracketed else text


def bare_fen(typed: str) -> str:
    """The FEN in a link, among tags or after the word; else the text, for its reader to refuse."""
    text = unwrapped(typed)
    if _LINK.match(text):
        found = _FEN_IN_LINK.search(unquote_plus(text))
        return (found[1] or found[2]).replace("_", " ") if found else text
    tags: dict[str, str] = {name.lower(): value.strip() for name, value in _TAG.findall(text)}
    plain = tags.get("variant", "standard").lower() in ("standard", "from position")
    if "fen" in tags and plain and not _TAG.sub("", text).strip(" \r\n*"):
        return tags["fen"]
    return unwrapped(re.sub(r"(?i)^(?:position )?fen\s*[:\s]", "", text)) or text


def check_is_no_game(text: str) -> None:
    """Name what is pasted by mistake for a position."""
    if _LINK.match(text):
        raise BadSetup("scoresheet.link_without_position")
    if _TAG.search(text) or re.match(r"[0-9]+ ?\.", text):
        raise BadSetup("scoresheet.game_for_position")
