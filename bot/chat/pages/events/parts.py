"""What an event's messages share: its names, its lists and its buttons."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from bot.chat.messages.custom_id import CustomId
from bot.chat.messages.message import Button, length
from bot.chat.messages.wording import Wording
from bot.chat.pages.table import terms
from bot.chat.pages.table.ending import MEDALS
from bot.events import entry, standings
from data.models.events import Entrant, Format, Pairing, Tournament
from data.models.settings import Member
from games import CATALOG
from games.core import Fact, Quoted, Text, Tone, joined

A_LIST = 600  # characters, so that a message holds two lists and its other lines
MOST_MATCHES = 15


@dataclass(frozen=True)
class View:
    """How a board is shown: to everyone, or to one `reader` at a page of the standings."""

    threads: Mapping[int, int | None] = field(default_factory=dict)  # by match
    reader: Member | None = None
    page: int | None = None

    def entrant(self, tournament: Tournament) -> Entrant | None:
        return tournament.entrant(self.reader.id) if self.reader else None

    def may_be_in(self, tournament: Tournament) -> bool:
        return self.reader is None or entry.plays_on(tournament, self.reader.id)

    def may_be_out(self, tournament: Tournament) -> bool:
        return self.reader is None or not entry.plays_on(tournament, self.reader.id)


def title(tournament: Tournament) -> Text:
    if tournament.is_evening:
        return Text("evening.title")
    game = terms.name(CATALOG[tournament.game])
    if tournament.format == Format.LEAGUE:
        return Text("tournament.league_title", game=game, season=tournament.season)
    return Text("tournament.title", game=game)


def short_title(tournament: Tournament) -> Text:
    return title(tournament) if tournament.is_evening else terms.name(CATALOG[tournament.game])


def name(members: Sequence[Entrant]) -> Fact:
    return joined(" & ", map(_member, members))


def _member(entrant: Entrant) -> Fact:
    return Quoted(entrant.name) if entrant.name else Text("tournament.erased")


def match(tournament: Tournament, number: int, competitors: Sequence[Sequence[Entrant]]) -> Text:
    pairing = tournament.pairings[number]
    sides = [Text("evening.robot") if s is None else name(competitors[s]) for s in pairing.sides]
    team = pairing.team
    teams = [joined(" & ", sides[start : start + team]) for start in range(0, len(sides), team)]
    stage = _stage(tournament, pairing)
    if len(teams) == 2:
        return Text("tournament.match", round=stage, first=teams[0], second=teams[1])
    return Text("tournament.table", round=stage, who=joined(", ", teams))


def _stage(tournament: Tournament, pairing: Pairing) -> Text:
    if tournament.format == Format.KNOCKOUT:
        return Text("tournament.stage", left=tournament.rounds_drawn - pairing.round)
    if tournament.is_evening:
        return terms.name(CATALOG[tournament.game])
    if len(standings.groups(tournament)) > 1:
        return Text("tournament.division", number=pairing.group + 1)
    return Text("tournament.round", number=pairing.round + 1)


def some(told: Sequence[str], say: Wording, between: str = ", ", most: int = 128) -> str:
    """As many as fit, and how many more there are."""
    shown: list[str] = []
    for each in told[:most]:
        if shown and length(between.join([*shown, each])) > A_LIST:
            break
        shown.append(each)
    more = len(told) - len(shown)
    return between.join([*shown, *[say.line("tournament.more", count=more)] * (more > 0)])


def roll(tournament: Tournament, entrants: Sequence[Entrant], say: Wording) -> str:
    """Pairs together, and then those who have yet to find a partner."""
    paired = ((each, tournament.partner_of(each)) for each in entrants)
    groups = [[a, b] if b else [a] for a, b in paired if b is None or a.ticket < b.ticket]
    return some([say(name(each)) for each in sorted(groups, key=len, reverse=True)], say)


def in_play(tournament: Tournament, view: View, say: Wording) -> list[str]:
    """The reader's own matches, or else everyone's."""
    entrant, competitors = view.entrant(tournament), tournament.competitors()
    mine = entry.matches_of(tournament, entrant) if entrant else []
    numbers = mine or [n for n, each in enumerate(tournament.pairings) if each.open]
    told = [
        f"- <#{view.threads[number]}>"
        if tournament.pairings[number].table and view.threads.get(number)
        else f"- {say(match(tournament, number, competitors))}"
        for number in numbers
    ]
    key = "tournament.yours" if mine else "tournament.playing"
    head = say.line(key, count=len(told), evening=tournament.is_evening)
    return [head, some(told, say, "\n", MOST_MATCHES)] if told else []


def latecomers(tournament: Tournament, say: Wording) -> str | None:
    waiting = [each for each in tournament.entrants if each.side is None]
    key, who = "tournament.waiting", roll(tournament, waiting, say)
    return f"{say.line(key, pairs=tournament.in_pairs)} {who}" if waiting else None


def podium(tournament: Tournament, say: Wording) -> list[str]:
    competitors, able = tournament.competitors(), standings.contenders(tournament)
    ranked = sorted((competitors[side][0].place or 0, side) for side in able)
    winners = [competitors[side] for place, side in ranked if place == ranked[0][0]]
    who = (
        tuple(map(name, winners)) if len(winners) <= 3 else Text("tournament.many", n=len(winners))
    )
    kind = "evening" if tournament.is_evening else "tournament"
    told = [
        f"{MEDALS[place]} {say(name(competitors[side]))}{gain(competitors[side], say)}"
        for place, side in ranked
        if place in MEDALS
    ]
    count, league = sum(map(len, winners)), tournament.format == Format.LEAGUE
    return [say.line(f"{kind}.won", who=who, count=count, league=league), some(told, say, "\n")]


def gain(members: Sequence[Entrant], say: Wording) -> str:
    prize = sum(each.prize for each in members)
    return f" · {say.line('chat.gain', net=prize)}" if prize else ""


def to(verb: str, tournament: Tournament, decision: str = "") -> CustomId:
    return CustomId(verb, decision=decision, argument=tournament.id)


def button(
    tournament: Tournament, say: Wording, verb: str, label: str, tone: Tone = Tone.PLAIN
) -> Button:
    facts: dict[str, Fact] = {"fee": tournament.fee, "evening": tournament.is_evening}
    return Button(say.word(f"tournament.button.{label}", **facts), to(verb, tournament), tone)
