"""Tries every command that Discord was sent, and every verb that the router has.

It needs no list of them. It learns their arguments from the controls and suggestions that the bot
shows, and then uses those late, as someone else, somewhere else, on another verb, or spoilt.
"""

from collections import Counter, defaultdict
from contextlib import suppress
from copy import copy
from functools import partial
from typing import NamedTuple

from bot.chat.interactions.router import VERBS
from bot.chat.messages.custom_id import CHOSEN, MOST, CustomId
from bot.demo.lookalike import users
from bot.demo.lookalike.model import Role
from games.core import Refusal
from tests.support.mangling import NUMBERS, spoilt

LONGEST_OPTION, LONGEST_ANSWER = 6000, 4000  # what Discord lets through
FOLLOWED = 3  # answers in a row whose controls are tried too
# Tried last at each table, or they would leave none for the rest.
DRASTIC = ("fill", "robot", "join", "start", "stand", "leave", "quit", "end", "erase_now")
# For the options that suggest nothing.
TYPED = ("50", "1 000", "tout", "aucun", "20h30", "dans 10 min", "Paris", "23-7", "2 jours", "Roi")


class Seen(NamedTuple):
    """A control as it was once shown."""

    message: object
    to: CustomId
    values: tuple[str, ...]  # those of a menu


class Monkey:
    def __init__(self, scene, rng, check):
        self.scene, self.discord, self.rng, self._check = scene, scene.wire.discord, rng, check
        self.seen = defaultdict(list)  # by verb
        self.tried = Counter()  # interactions, by command or verb
        self.followed = Counter()  # those on a control just offered, by verb
        self._anchors = {}  # a message in each place, from which to click

    def note(self, message):
        for each in _controls(message):
            self.seen[each.to.verb].append(each)
        self._anchors[message.channel] = message

    async def try_everything(self):
        moves = [partial(self._command, *each) for each in _leaves(self.discord.commands)]
        moves += [partial(self._control, verb) for verb in VERBS]
        self.rng.shuffle(moves)
        for move in moves:
            made = await move()
            for _ in range(FOLLOWED):
                made = made and await self._follow(made)

    async def try_every_verb_at_every_table(self):
        """As one of its players, from a message that showed it."""
        shown = {each.to.table: each for some in self.seen.values() for each in some}
        tables = [
            each for key, each in shown.items() if key not in ("", CHOSEN, *self.scene.guarded)
        ]
        for verb in sorted(VERBS, key=lambda verb: verb in DRASTIC):
            for message, to, _ in tables:
                user = await self._owner(message, to)
                if not self._may_be(user, message.channel):
                    continue
                to = to._replace(verb=verb, argument="")
                await self._do(verb, user.click(_as_shown_to(user, message), str(to)))

    # Commands

    async def _command(self, name, declared):
        user = self.scene.alice if "admin" in name and self._often() else self._anyone()
        place, options = self._place(user), {}
        if declared.get("type") == users.ON_A_USER and "options" not in declared:
            return await self._do(name, user.right_click(place, name, self._anyone()))
        for number, option in enumerate(declared.get("options", ())):
            if option.get("required") or self.rng.random() < (0.25 if number else 0.85):
                ask = partial(user.type_option, place, name, option["name"], **options)
                options[option["name"]] = await self._value(name, option, ask)
        return await self._do(name, user.slash(place, name, **options))

    async def _value(self, name, option, ask):
        choose, kind, scene = self.rng.choice, option["type"], self.scene
        if choices := option.get("choices"):
            return choose(choices)["value"]
        if kind != users.STRING and option.get("autocomplete"):
            await self._do(name, ask(self._spoilt("1")))
        if kind != users.STRING:
            return choose(
                {
                    users.INTEGER: choose((NUMBERS, (1, 2, 3, 4, 10))),
                    users.BOOLEAN: (False, True),
                    users.USER: scene.actors,
                    users.CHANNEL: scene.home.channels,
                    users.ROLE: (Role(scene.home.id, "@everyone"), Role(5 << 22, "**zq**")),
                }[kind]
            )
        usual = [*TYPED, *scene.codes]
        if option.get("autocomplete"):
            asked = await self._do(name, ask(choose(("", choose("abcdmpr"), self._spoilt("a")))))
            usual = [each[key] for each in asked.choices for key in ("name", "value")] or usual
        typed = choose(usual) if self.rng.random() < 0.6 else self._spoilt(choose(usual))
        return typed[: option.get("max_length", LONGEST_OPTION)].ljust(option.get("min_length", 0))

    # Controls

    async def _control(self, verb):
        rng = self.rng
        message, to, values = self._recall(verb)
        user, to = await self._owner(message, to), to._replace(verb=verb)
        for _ in range(rng.choice((0, 1, 1, 1, 2, 3))):
            field, other = rng.choice(("table", "decision", "argument")), self._recall()
            match rng.randrange(6):
                case 0:
                    user = self._anyone()
                case 1:
                    message = self._anchors[self._place(user)]
                case 2:
                    to, values = to._replace(**{field: getattr(other.to, field)}), other.values
                case 3:
                    table = rng.choice((*self.scene.guarded, other.to.table))
                    to, values = to._replace(table=rng.choice((table, CHOSEN))), (table,)
                case _:
                    field = rng.choice((field, "decision", "argument"))
                    to = to._replace(**{field: self._spoilt_part(getattr(to, field))})
        if not self._may_be(user, message.channel):
            message = self._anchors[self._place(user)]
        message = _as_shown_to(user, message)
        custom_id, value = str(to)[:MOST], rng.choice(values) if values else ""
        if rng.random() < 0.15:
            answers = (self._spoilt(rng.choice(TYPED)) for _ in range(rng.randrange(4)))
            return await self._submit(user, message, custom_id, answers)
        if rng.random() < (0.4 if values else 0.1):
            values = [self._spoilt(value)[:MOST]]
        else:
            values = [value] if values else None
        return await self._do(verb, user.click(message, custom_id, values))

    async def _follow(self, made):
        """Fill in the form that was opened, or use the least tried of the answer's controls."""
        if form := made.modal:
            boxes = (each["component"] for each in form["components"])
            usual = (box.get("value") or box.get("placeholder") or "" for box in boxes)
            answers = (self.rng.choice((each, self._spoilt(each))) for each in usual)
            origin = made.clicked or made.channel
            return await self._submit(made.user, origin, form["custom_id"], answers)
        offered = [each for message in made.shown for each in _controls(message)]
        self.rng.shuffle(offered)
        chosen = min(offered, key=lambda each: self.followed[each.to.verb], default=None)
        if chosen is None or self.rng.random() > 1 / (1 + self.followed[chosen.to.verb]) ** 2:
            return None
        message, to, values = chosen
        self.followed[to.verb] += 1
        value = [self.rng.choice(values)] if values else None
        return await self._do(to.verb, made.user.click(message, str(to), value))

    async def _submit(self, user, origin, custom_id, answers):
        made = user.submit(origin, custom_id, *(each[:LONGEST_ANSWER] for each in answers))
        to = CustomId.parse(custom_id)
        return await self._do(to.verb if to else "", made)

    def _recall(self, verb=None):
        """One with that verb, or else any. The latest are the likeliest still to work."""
        tabled = verb and self._often()  # most of those that are seldom offered are a table's
        others = [some for some in self.seen.values() if some and (some[0].to.table or not tabled)]
        known = self.seen.get(verb) or self.rng.choice(others)
        return self.rng.choice(known[-3:] if self._often() else known)

    # Who, where and what

    def _anyone(self):
        return self.rng.choice(self.scene.actors)

    async def _owner(self, message, to):
        """Someone whom the control was meant for, unless that is a victim."""
        meant = [message.reader or message.channel.recipient]
        if to.table not in ("", CHOSEN) and not meant[0]:
            with suppress(Refusal):
                players = (await self.scene.wire.store.stored(to.table)).players
                meant = [self.discord.users.get(each.user_id) for each in players]
        actors = self.scene.actors
        return self.rng.choice([each for each in meant if each in actors] or actors)

    def _place(self, user):
        places = [each for each in self._anchors if self._may_be(user, each)]
        at_home = [each for each in places if each.server is self.scene.home]
        return self.rng.choice(at_home if self._often() else places)

    def _may_be(self, user, channel):
        """A manager of the victims' server could rightly close their tables."""
        if channel.server:
            return not (user.manager and channel.server is self.scene.quiet)
        return user in (channel.recipient, *channel.friends)

    def _often(self):
        return self.rng.random() < 0.7

    def _spoilt(self, text):
        return spoilt(text, self.rng)[:LONGEST_OPTION]

    def _spoilt_part(self, text):
        parts = text.split("/")
        at = self.rng.randrange(len(parts))
        parts[at] = self.rng.choice((self._spoilt(parts[at]), str(self.rng.choice(NUMBERS))))
        return "/".join(parts)

    async def _do(self, name, made):
        self.tried[name] += 1
        await self.scene.settle(made)
        await self._check(made)
        return made


def _as_shown_to(user, message):
    if message.deleted or message.reader not in (None, user):
        message = copy(message)
        message.deleted, message.reader = False, message.reader and user
    return message


def _leaves(commands, parent=""):
    for each in commands:
        name = f"{parent} {each['name']}".strip()
        below = [option for option in each.get("options", ()) if option["type"] == users.SUBCOMMAND]
        yield from _leaves(below, name) if below else [(name, each)]


def _controls(message):
    for control in message.controls:
        if to := CustomId.parse(control.get("custom_id", "")):
            yield Seen(message, to, tuple(each["value"] for each in control.get("options", ())))
