"""Channels and messages, with what the tests look for in them."""

from discord import ChannelType

from bot.chat.messages.custom_id import CustomId
from bot.demo.lookalike import model


class Channel(model.Channel):
    kind = ChannelType.text  # as `routes.py` reports it

    @property
    def board(self):
        """The latest message for all that has a picture, or is a lobby."""
        boards = (m for m in reversed(self.seen_by()) if m.attachments or m.control("join"))
        return next(boards, None)

    def pings(self, user):
        """Every message that notified this user, even if it was deleted since."""
        return [message for message in self.messages.values() if user.id in message.pinged]


class Message(model.Message):
    @property
    def controls(self):
        return [control for row in self.components for control in row["components"]]

    @property
    def pinged(self):
        return frozenset() if self.flags & model.SILENT else self.mentioned

    @property
    def alt(self):
        return self.attachments[0].get("description", "") if self.attachments else ""

    @property
    def table(self):
        """The id of the table that its controls lead to."""
        addresses = (CustomId.parse(control.get("custom_id", "")) for control in self.controls)
        return next((address.table for address in addresses if address and address.table), None)

    def offered(self, *verbs):
        """Its enabled controls that have one of these verbs."""
        return [
            control
            for control in self.controls
            if (address := CustomId.parse(control.get("custom_id", "")))
            and address.verb in verbs
            and not control.get("disabled")
        ]

    def control(self, verb, argument=None):
        ids = (control["custom_id"] for control in self.offered(verb))
        return next(
            (each for each in ids if argument in (None, CustomId.parse(each).argument)), None
        )
