"""A game night's board: who is coming, the vote, the scoreboard and the podium."""

from dataclasses import replace

from bot.chat.messages.avatars import avatar_of
from bot.chat.messages.message import Button, Message, Picture, Row, lines
from bot.chat.messages.wording import Wording
from bot.chat.pages.events import parts
from bot.chat.pages.events import standings as standings_pages
from bot.chat.pages.events.parts import View
from bot.chat.pages.games.picker import picker
from bot.chat.pages.table import terms
from bot.events import draw, entry, evening, standings
from bot.events.formats import scores
from data.models.events import Tournament
from data.models.tables import Status
from games import CATALOG, search
from games.core import AnyGame, Quoted, Tone, joined
from render.pages.podium import Laureate, podium

LEADERS = 5  # games whose votes are shown


def board(night: Tournament, view: View, say: Wording) -> Message:
    head = f"### 🎲 {say(parts.title(night))}"
    if night.status is Status.CANCELLED:
        return Message(lines(head, say.line("evening.cancelled")))
    if night.status is Status.LOBBY:
        return Message(lines(head, *_sign_up(night, say)), _rows(night, view, say))
    page = standings_pages.page(night, view, say)
    rows = [*filter(None, [tuple(page.turns)]), *_rows(night, view, say)]
    if night.running:
        return Message(lines(head, *_progress(night, view, say), page.text), rows, page.picture)
    picture = page.picture if view.reader else _podium(night, say)
    return Message(lines(head, *parts.podium(night, say), page.text), rows, picture)


def next_button(night: Tournament, say: Wording) -> Button:
    to = parts.to("round", night, str(night.rounds))
    return Button(say.word("evening.button.next"), to, Tone.CHOSEN, night.all_decided)


def ballot(night: Tournament, say: Wording) -> Message:
    found = evening.ballot(night)

    def detail(game: AnyGame) -> str:
        minutes, in_duels = found[game.id]
        return say.word("evening.lasts", n=minutes, duels=in_duels)

    text, to = say.line("evening.vote"), parts.to("vote", night)
    return picker(text, to, say, only=lambda game: game.id in found, detail=detail)


def _sign_up(night: Tournament, say: Wording) -> list[str | None]:
    host = night.entrant(night.organiser_id)
    return [
        say.line("evening.about"),
        say.line("tournament.at", at=str(int(night.starts_at))) if night.starts_at else None,
        _games(night, say),
        say.line("evening.coming", count=len(night.entrants)),
        parts.roll(night, night.entrants, say),
        say.line("evening.host", who=Quoted(host.name), timed=bool(night.starts_at))
        if host
        else None,
    ]


def _progress(night: Tournament, view: View, say: Wording) -> list[str | None]:
    facts = {"number": night.rounds, "rounds": len(night.programme)}
    key = "evening.round_over" if night.all_decided else "evening.round"
    return [
        say.line(key, game=terms.name(CATALOG[night.game]), **facts),
        *parts.in_play(night, view, say),
        _games(night, say),
        parts.latecomers(night, say),
    ]


def _games(night: Tournament, say: Wording) -> str | None:
    """Those to come; or how the vote stands."""
    if night.programme:
        games = [search.look_up(each).words for each in night.programme[night.rounds :]]
        told = say.line("evening.programme", games=joined(" → ", games), begun=night.rounds > 0)
        return told if games else None
    cast = evening.votes(night).most_common(LEADERS)
    tally = " · ".join(f"{say(terms.name(CATALOG[game]))} ({count})" for game, count in cast)
    return f"{say.line('evening.votes')} {tally}" if cast else say.line("evening.no_vote")


def _rows(night: Tournament, view: View, say: Wording) -> list[Row]:
    mine = [parts.button(night, say, "bracket", "mine")] * bool(night.pairings and not view.reader)
    if not night.running:
        return [tuple(mine)] if mine else []
    if night.status is Status.LOBBY:
        begin = parts.button(night, say, "begin", "begin", Tone.CHOSEN)
        begin = replace(begin, enabled=len(night.entrants) >= draw.fewest(night))
        hosts = begin, parts.button(night, say, "call_off", "cancel")
    else:
        end = Button(say.word("evening.button.end"), parts.to("good_night", night))
        hosts = next_button(night, say), end
    may_enter = entry.is_open(night) and view.may_be_out(night)
    enter = [parts.button(night, say, "enter", "enter", Tone.GO)] * may_enter
    leave = [parts.button(night, say, "withdraw", "leave")] * view.may_be_in(night)
    vote = [Button(say.word("evening.button.vote"), parts.to("vote", night))] * (
        not night.programme
    )
    return [*filter(None, [tuple(enter + vote + leave + mine)]), hosts]


def _podium(night: Tournament, say: Wording) -> Picture:
    met, nobody = scores.meetings(night), say.word("tournament.erased")
    laureates = [
        Laureate(
            each.place or 0,
            each.name,
            nobody,
            say.word("evening.total", points=scores.total(met[each.side or 0])),
            avatar_of(night.guild_id, each.user_id),
        )
        for each in standings.podium(night)
    ]
    subtitle = say.word("evening.played", rounds=night.rounds_drawn, players=len(met))
    told = (f"{each.place}. {each.name or nobody}, {each.value}" for each in laureates)
    arguments = (say.label(parts.title(night)), subtitle, laureates)
    return Picture(podium, arguments, lines(*told), "podium.png")
