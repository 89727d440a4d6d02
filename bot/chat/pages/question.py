"""The question asked before what cannot be undone."""

from bot.chat.messages.custom_id import CustomId
from bot.chat.messages.message import Button, Message
from bot.chat.messages.wording import Wording
from games.core import Tone


def are_you_sure(
    text: str, yes: str, to: CustomId, say: Wording, no: str = "chat.button.cancel"
) -> Message:
    """`yes` and `no` are the keys of its buttons."""
    buttons = Button(say.word(yes), to, Tone.RED), Button(say.word(no), CustomId("stay"))
    return Message(text, [buttons])
