"""For a server's moderators: what they have done, and who is banned."""

from collections.abc import Sequence
from typing import Any

from bot.chat.messages.custom_id import CustomId
from bot.chat.messages.message import Button, Item, Message, cut, lines, rows_of
from bot.chat.messages.wording import BOOK, Wording
from bot.chat.pages.admin.server import setting
from bot.chat.pages.paging import menus, turns
from bot.chat.pages.table import terms
from data.models.moderation import FOR_GOOD, Act, Ban, Deed
from games import CATALOG
from games.core import Fact, Quoted, Text

ACTS_A_PAGE, BANS_A_PAGE = 5, 12
LONGEST_ACT = 340  # so that a page of them fits a message, however much has to be escaped


def record_page(found: Sequence[Act], user_id: int | None, page: int, say: Wording) -> Message:
    """`found` runs past the page if there is another."""
    title = say.line("moderation.record_of" if user_id else "moderation.record", id=str(user_id))
    told = [cut(_act(act, say), LONGEST_ACT) for act in found[:ACTS_A_PAGE]]
    to, more = CustomId("record", "", str(user_id or "")), len(found) > ACTS_A_PAGE
    bans = Button(say.word("moderation.button.bans"), CustomId("bans"))
    text = lines(title, "\n\n".join(told) or say.line("moderation.nothing"))
    back = Button(say.word("core.back"), CustomId("server"))
    rows = [*rows_of(turns(to, page, say, more=more)), (bans, back)]
    return Message(lines(text, None if page else say.line("moderation.how")), rows)


def bans_page(found: Sequence[Ban], page: int, say: Wording, done: str = "") -> Message:
    def line(ban: Ban) -> str:
        who = _named(ban.name, ban.user_id, say)
        return f"- {who} {say(term(ban.until))}"

    told = map(line, found[:BANS_A_PAGE]) if found else [say.line("moderation.nobody_banned")]
    back = Button(say.word("core.back"), CustomId("record"))
    buttons = turns(CustomId("bans"), page, say, more=len(found) > BANS_A_PAGE)
    items = [
        Item(say.label(Quoted(ban.name)) or "?", f"{ban.user_id}/{cut(ban.name, 40)}")
        for ban in found[:BANS_A_PAGE]
        if ban.user_id
    ]
    lift = menus(say.word("moderation.lift"), CustomId("unban"), items)
    text = lines(done, say.line("moderation.bans"), *told)
    return Message(text, [*lift, *rows_of([*buttons, back])])


def term(until: float) -> Text:
    key = "moderation.for_good" if until >= FOR_GOOD else "moderation.until"
    return Text(key, until=str(int(until)))


def _named(name: str, user_id: int | None, say: Wording) -> str:
    """A name can be borrowed, and a mention is blank on a phone that has not met the member."""
    if user_id is None:
        return say.line("wallet.someone")
    return f"{say(Quoted(name))} (<@{user_id}>)" if name else f"<@{user_id}>"


def _act(act: Act, say: Wording) -> str:
    facts: dict[str, Any] = dict(act.facts)
    if game := facts.get("game"):
        facts["game"] = terms.name(CATALOG[game])
    if act.kind in (Deed.BEGIN, Deed.CALL_OFF, Deed.DISQUALIFY):
        facts["event"] = Text("moderation.tournament" if game else "moderation.evening", **facts)
    if title := facts.get("title"):
        facts["title"] = Quoted(title)
    if act.kind == Deed.BAN:
        facts["term"] = term(facts.pop("until"))
    if act.kind == Deed.ORGANISERS:
        facts["role"] = f"<@&{facts['role']}>" if facts["role"] else Text("moderation.no_role")
    if act.kind == Deed.CLOSE:
        facts["channel"] = f"<#{facts['channel']}>" if facts.get("channel") else ""
    if act.kind == Deed.SETTINGS:
        typed = "command" in facts
        facts = {
            "change": _command(facts, say) if typed else setting(facts["setting"], facts["value"])
        }
    facts = {name: fact for name, fact in facts.items() if fact is not None}
    who: Fact = Quoted(act.member) if act.member_id else Text("wallet.someone")
    by = _named(act.moderator, act.moderator_id, say)
    return lines(
        f"-# <t:{int(act.at)}:f> · {by}",
        say.line(f"moderation.deed.{act.kind}", who=who, **facts),
        say.line("moderation.reason", reason=Quoted(act.reason)) if act.reason else None,
    )


def _command(facts: dict[str, Any], say: Wording) -> str:
    """As the reader would type it. What a later release has withdrawn keeps its bare name."""

    def worded(key: str, bare: str) -> str:
        known = BOOK.has(f"commands.{key}", say.language)
        return say.line(f"commands.{key}") if known else say(Quoted(bare))

    name, told = facts["command"], []
    for option, value in facts["options"].items():
        match value:
            case {"mention": mention}:
                shown = mention
            case bool():
                shown = "☑" if value else "☐"
            case _:
                shown = worded(f"choice_{option}.{value}", str(value))
        told.append(f"{worded(f'admin_{name}.{option}', option)} = {shown}")
    return " · ".join([f"`/admin {worded(f'admin_{name}', name)}`", *told])
