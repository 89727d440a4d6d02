"""The one router for buttons, menus and forms. It keeps no state, so controls outlive restarts."""

from collections.abc import Awaitable, Callable, Iterator
from typing import Any, TypeAlias

from bot.chat.interactions.context import Context
from bot.chat.messages.custom_id import CHOSEN, CustomId
from bot.tables.snapshot import Outdated

Handler: TypeAlias = Callable[[Context, CustomId], Awaitable[None]]

VERBS: dict[str, Handler] = {}


def verb(name: str) -> Callable[[Handler], Handler]:
    """Serve the controls whose `custom_id` has this verb. A released verb is never withdrawn."""

    def register(handler: Handler) -> Handler:
        if VERBS.setdefault(name, handler) is not handler:
            raise ValueError(f"the verb {name} is taken")
        return handler

    return register


async def route(ctx: Context) -> None:
    data: Any = ctx.interaction.data or {}
    to = CustomId.parse(_storable(data.get("custom_id", "")))
    if to is None or to.verb not in VERBS:
        raise Outdated
    values = _typed(data) if ctx.submitted else data.get("values", ())
    ctx.values = [_storable(str(value)) for value in values]
    if to.table == CHOSEN:
        to, ctx.values = to._replace(table=ctx.value), ()
    await VERBS[to.verb](ctx, to)


def _storable(text: str) -> str:
    """A null or half a surrogate pair could be neither stored nor sent back."""
    return text.replace("\0", "\N{REPLACEMENT CHARACTER}").encode(errors="replace").decode()


def _typed(component: dict[str, Any]) -> Iterator[str]:
    if "value" in component:
        yield component["value"] or ""
    for child in component.get("components") or filter(None, [component.get("component")]):
        yield from _typed(child)
