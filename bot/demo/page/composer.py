"""The message box: slash commands as a member types them, in their own language."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import NamedTuple

from cachetools import LRUCache

from bot.chat.messages.wording import language_of
from bot.demo.lookalike import users
from bot.demo.lookalike.limits import Json
from bot.demo.lookalike.model import Channel, Role
from bot.demo.lookalike.users import Interaction, User, Value
from bot.demo.scene import Scene
from games.core import Fact, Quoted, Refusal, fold, joined

_OPTION = re.compile(r"(?:^|\s)([^\W\d][\w-]{2,}) ?:\s*")
_YES_AND_NO = {"fr": ("Vrai", "Faux"), "en": ("True", "False")}


class Suggestion(NamedTuple):
    label: str
    detail: str
    text: str  # all that the box holds once it is chosen


@dataclass(frozen=True)
class Named:
    """A command or an option. As on Discord, its English name works in any language."""

    name: str
    label: str
    about: str
    spec: Json

    def is_called(self, typed: str) -> bool:
        return fold(typed) in (fold(self.name), fold(self.label))


class Given(NamedTuple):
    option: Named
    typed: str
    named: bool = True


class Composer:
    def __init__(self, scene: Scene, user: User, place: Channel) -> None:
        self._scene, self._user, self._place = scene, user, place
        self._offered: LRUCache[tuple[str, str], Value] = LRUCache(1000)  # by option and label

    def commands(self) -> Iterator[Named]:
        for top in self._of_type(users.CHAT_INPUT):
            subs = [each for each in self._options(top) if each.spec["type"] == users.SUBCOMMAND]
            for sub in subs:
                names = f"{top.name} {sub.name}", f"{top.label} {sub.label}"
                yield Named(*names, sub.about, sub.spec)
            yield from () if subs else [top]

    def member_commands(self) -> list[Named]:
        """Those behind a right-click on a member."""
        return self._of_type(users.ON_A_USER)

    def label_of(self, name: str) -> str:
        labels = {each.name: f"/{each.label}" for each in self.commands()}
        labels |= {each.name: each.label for each in self.member_commands()}
        return labels.get(name, f"/{name}")

    def send(self, text: str) -> Interaction:
        """Raises a `Refusal` for what Discord's own client would not send."""
        command, rest = self._split(text)
        if command is None:
            word = text[1:].split()[0] if text[1:].strip() else ""
            near = [each.label for each in self._commands_like(word)] if word else []
            shown = Quoted(" ".join(text.split()[: 2 if near else 1]))
            raise Refusal("demo.no_command", typed=shown, near=_listed(near), count=len(near))
        values, given = {}, self._given(command, rest)
        needed = [each for each in self._options(command) if each.spec.get("required")]
        filled = [option for option, typed, _ in given if typed.strip()]
        if missing := next((each for each in needed if each not in filled), None):
            model = " ".join([f"/{command.label}", *(f"{each.label}:…" for each in needed)])
            raise Refusal("demo.option_needed", option=missing.label, model=model)
        for option, typed, _ in given:
            if option.name in values:
                raise Refusal("demo.option_twice", option=option.label)
            if typed.strip():
                values[option.name] = self._value(option, typed.strip())
        return self._user.slash(self._place, command.name, **values)

    async def suggest(self, text: str) -> list[Suggestion]:
        command, rest = self._split(text)
        if command is None or not rest:
            return list(self._commands_like(text[1:]))
        try:
            given = self._given(command, rest)
        except Refusal:
            return []
        last_word = re.split(r"\s", rest)[-1]
        awaits_value = ":" in last_word or rest.rstrip().endswith(":")
        names = [] if awaits_value else self._next_options(command, given, text, last_word)
        # After a space, a value is taken as whole if another option can follow it.
        within_value = given and (last_word or not names)
        return names + (await self._values(command, given, text) if within_value else [])

    def _next_options(
        self, command: Named, given: list[Given], text: str, begun: str
    ) -> list[Suggestion]:
        """Those not yet named whose name starts with the word `begun`, which ends the text."""
        named = [each.option for each in given if each.named]
        return [
            Suggestion(each.label, each.about, f"{text.removesuffix(begun)}{each.label}:")
            for each in self._options(command)
            if each not in named and fold(each.label).startswith(fold(begun))
        ]

    async def _values(self, command: Named, given: list[Given], text: str) -> list[Suggestion]:
        """For the last option given."""
        option, typed, named = given[-1]
        before = text.removesuffix(typed) + ("" if named else f"{option.label}:")
        return [
            # A label's own colon could be taken for the next option's.
            Suggestion(label, "", f"{before}{value if ':' in label else label} ")
            for label, value in (await self._offers(command, given)).items()
        ]

    def _of_type(self, kind: int) -> list[Named]:
        specs = (each for each in self._scene.discord.commands if each["type"] == kind)
        return [self._named(each) for each in specs if self._user.is_offered(each, self._place)]

    def _commands_like(self, typed: str) -> Iterator[Suggestion]:
        wanted = fold(typed)
        found = [c for c in self.commands() if wanted in fold(c.label) or wanted in fold(c.name)]
        for each in sorted(found, key=lambda c: (not fold(c.label).startswith(wanted), c.label)):
            yield Suggestion(f"/{each.label}", each.about, f"/{each.label} ")

    def _split(self, text: str) -> tuple[Named | None, str]:
        for command in self.commands():
            found = re.match(r"/\s*(\S+" + r"\s+\S+" * command.name.count(" ") + ")", text)
            if found and command.is_called(found[1]):
                return command, text[found.end() :]
        return None, ""

    def _given(self, command: Named, rest: str) -> list[Given]:
        """Bare words go to the first option."""
        options = self._options(command)
        bare, *pairs = _OPTION.split(rest)
        if bare.strip() and not options:
            raise Refusal("demo.no_options", command=command.label)
        given = [Given(options[0], bare.lstrip(), named=False)] if bare.strip() else []
        for name, typed in zip(pairs[::2], pairs[1::2], strict=True):
            if (option := next((each for each in options if each.is_called(name)), None)) is None:
                known = _listed(each.label for each in options)
                raise Refusal("demo.no_option", typed=Quoted(name), known=known, count=len(options))
            given.append(Given(option, typed))
        return given

    async def _offers(self, command: Named, given: list[Given]) -> dict[str, Value]:
        option, typed, _ = given[-1]
        if not option.spec.get("autocomplete"):
            return _containing(typed, self._choices(option))
        others = {
            each.name: self._value(each, text.strip())
            for each, text, _ in given[:-1]
            if each.spec.get("autocomplete")
        }
        asked = self._user.type_option(self._place, command.name, option.name, typed, **others)
        await asked.acknowledged()
        self._offered.update({(option.name, c["name"]): c["value"] for c in asked.choices})
        return {choice["name"]: choice["value"] for choice in asked.choices}

    def _value(self, option: Named, typed: str) -> Value:
        if choices := self._choices(option):
            for label, value in choices.items():
                if fold(typed.lstrip("@#")) in (fold(label.lstrip("@#")), fold(str(value))):
                    return value
            if len(fitting := _containing(typed, choices)) == 1:
                return next(iter(fitting.values()))
            known = _listed(fitting or choices)
            raise Refusal("demo.not_a_choice", option=option.label, known=known)
        if option.spec["type"] == users.STRING or (option.name, typed) in self._offered:
            return self._offered.get((option.name, typed), typed)
        if not re.fullmatch(r"-?[0-9]{1,15}", digits := "".join(typed.split())):
            raise Refusal("demo.not_a_number", option=option.label)
        return int(digits)

    def _choices(self, option: Named) -> dict[str, Value]:
        server = self._place.server
        match option.spec["type"]:
            case users.BOOLEAN:
                words = _YES_AND_NO[language_of(self._user.locale)]
                return dict(zip(words, (True, False), strict=True))
            case users.USER:
                return {f"@{each.name}": each for each in self._scene.present_in(self._place)}
            case users.CHANNEL if server:
                return {f"#{channel.name}": channel for channel in server.channels}
            case users.ROLE if server:
                return {f"@{r.name}": r for r in (*server.roles, Role(server.id, "everyone"))}
        return {self._local(c, "name"): c["value"] for c in option.spec.get("choices", ())}

    def _options(self, command: Named) -> list[Named]:
        return [self._named(spec) for spec in command.spec.get("options", ())]

    def _named(self, spec: Json) -> Named:
        return Named(
            spec["name"], self._local(spec, "name"), self._local(spec, "description"), spec
        )

    def _local(self, spec: Json, key: str) -> str:
        usual = spec.get(key, "")
        return str((spec.get(f"{key}_localizations") or {}).get(self._user.locale) or usual)


def _containing(typed: str, choices: dict[str, Value]) -> dict[str, Value]:
    """Spaces aside: `24h` is in "24 heures"."""
    wanted = fold(typed).replace(" ", "")
    return {k: v for k, v in choices.items() if wanted in fold(k).replace(" ", "")}


def _listed(labels: Iterable[str]) -> Fact:
    return joined(" · ", map(Quoted, labels))
