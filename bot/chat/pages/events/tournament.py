"""A tournament's board, from sign-up to podium, and the choice of a partner."""

from dataclasses import replace

from bot.chat.messages.message import Item, Message, Row, lines
from bot.chat.messages.wording import Wording, moment
from bot.chat.pages.events import parts
from bot.chat.pages.events import standings as standings_pages
from bot.chat.pages.events.parts import View
from bot.chat.pages.paging import menus
from bot.chat.pages.table import terms
from bot.events import draw, entry, planning, standings
from bot.events.formats.league import A_DIVISION
from bot.events.store import sign_up_ends
from data.models.events import Entrant, Format, Tournament
from data.models.tables import Status
from games.core import Fact, Quoted, Tone

PARTNER_MENUS = 4


def board(tournament: Tournament, view: View, say: Wording) -> Message:
    head = f"### {say(parts.title(tournament))}"
    if tournament.status is Status.CANCELLED:
        return Message(lines(head, say.line("tournament.cancelled", pool=tournament.pool > 0)))
    rows = _buttons(tournament, view, say)
    if tournament.status is Status.LOBBY:
        picture = terms.picture(planning.terms_of(tournament), tournament.seats, say)
        return Message(lines(head, *_sign_up(tournament, say)), rows, picture)
    page = standings_pages.page(tournament, view, say)
    told = _progress(tournament, view, say) if tournament.running else _results(tournament, say)
    rows = [*filter(None, [tuple(page.turns)]), *rows]
    return Message(lines(head, *told, page.text), rows, page.picture)


def partners(tournament: Tournament, entrant: Entrant, say: Wording) -> Message:
    """For one who has entered a tournament of pairs."""
    if partner := tournament.partner_of(entrant):
        return Message(say.line("tournament.paired", who=Quoted(partner.name)))
    asked, asks = tournament.holder(entrant.partner), say.word("tournament.asks_you")
    items = [
        Item(
            say.label(Quoted(each.name)) or "?",
            str(each.ticket),
            each is asked,
            asks if each.partner == entrant.ticket else "",
        )
        for each in entry.free_partners(tournament, entrant)
    ]
    paid: dict[str, Fact] = {"paid": tournament.fee > 0, "fee": terms.jetons(tournament.fee)}
    text = lines(
        say.line("tournament.welcome", **paid),
        say.line("tournament.asked", who=Quoted(asked.name))
        if asked
        else say.line("tournament.find_partner", any=bool(items)),
        say.line("tournament.partner_by_lot"),
    )
    label, to = say.word("tournament.partner_menu"), parts.to("partner", tournament)
    return Message(text, menus(label, to, items)[:PARTNER_MENUS])


def _sign_up(tournament: Tournament, say: Wording) -> list[str | None]:
    agreed, entrants = planning.terms_of(tournament), tournament.entrants
    ends, least = sign_up_ends(tournament), draw.fewest(tournament)
    return [
        " · ".join(filter(None, [_format(tournament, say), terms.rating(agreed, say)])),
        say.line("tournament.at", at=str(int(ends))) if tournament.starts_at else None,
        _how(tournament, say),
        *terms.changed_options(agreed, tournament.seats, say),
        say.line("tournament.fee", amount=terms.jetons(tournament.fee)) if tournament.fee else None,
        _pool(tournament, say),
        say.line("tournament.entered", count=len(entrants), most=tournament.capacity),
        parts.roll(tournament, entrants, say),
        say.line("lobby.hands") if agreed.game.hands else None,
        say.line("tournament.starts_then", least=least)
        if tournament.starts_at
        else say.line("tournament.starts", least=least, when=moment(ends)),
    ]


def _format(tournament: Tournament, say: Wording) -> str:
    kind = say.line(f"commands.choice_format.{tournament.format}")
    return f"{kind} · ⏱ {say.line(f'commands.choice_pace.{tournament.pace}')}"


def _how(tournament: Tournament, say: Wording) -> str:
    swiss, league = tournament.format == Format.SWISS, tournament.format == Format.LEAGUE
    shape = tournament.partners or ("tables" if tournament.seats > 2 else "")
    return lines(
        say.line("tournament.swiss", rounds=tournament.rounds) if swiss else None,
        say.line("tournament.league", most=A_DIVISION, first=tournament.season == 1)
        if league
        else None,
        say.line(f"tournament.shape.{shape}", seats=tournament.seats) if shape else None,
    )


def _progress(tournament: Tournament, view: View, say: Wording) -> list[str | None]:
    drawn, swiss = tournament.rounds_drawn, tournament.format == Format.SWISS
    competitors = tournament.competitors()
    latest = (each for each in tournament.pairings if each.round == drawn - 1)
    resting = tuple(parts.name(competitors[p.present[0]]) for p in latest if len(p.sides) == 1)
    return [
        _format(tournament, say),
        _pool(tournament, say),
        say.line("tournament.round_of", number=drawn, rounds=tournament.rounds) if swiss else None,
        *parts.in_play(tournament, view, say),
        say.line("tournament.resting", who=resting) if resting else None,
        parts.latecomers(tournament, say),
        say.line("tournament.late_entry") if entry.has_room(tournament) else None,
    ]


def _results(tournament: Tournament, say: Wording) -> list[str | None]:
    competitors, told = tournament.competitors(), []
    for number, sides in enumerate(standings.groups(tournament)[1:], 2):
        best = min((competitors[side] for side in sides), key=lambda each: each[0].place or 0)
        division = say.line("tournament.division", number=number)
        told.append(f"▲ {division} · {say(parts.name(best))}{parts.gain(best, say)}")
    unearned = tournament.donation and not standings.is_earned(tournament)
    return [
        *parts.podium(tournament, say),
        parts.some(told, say, "\n"),
        say.line("tournament.unearned") if unearned else None,
    ]


def _pool(tournament: Tournament, say: Wording) -> str | None:
    if not tournament.pool:
        return None
    count = len(tournament.entrants) // (1 + tournament.in_pairs)
    return say.line(
        "tournament.pool",
        amount=terms.jetons(tournament.pool),
        shared=count >= standings.SECOND_PRIZE_FROM,
        divisions=tournament.format == Format.LEAGUE and count > A_DIVISION,
        first=100 - standings.SECOND_SHARE,
        second=standings.SECOND_SHARE,
    )


def _buttons(tournament: Tournament, view: View, say: Wording) -> list[Row]:
    enter = parts.button(tournament, say, "enter", "enter", Tone.GO)
    cancel = parts.button(tournament, say, "call_off", "cancel")
    if tournament.status is Status.LOBBY:
        begin = parts.button(tournament, say, "begin", "begin", Tone.CHOSEN)
        begin = replace(begin, enabled=len(tournament.entrants) >= draw.fewest(tournament))
        return [(enter, parts.button(tournament, say, "withdraw", "leave")), (begin, cancel)]
    first = [parts.button(tournament, say, "bracket", "mine", Tone.CHOSEN)] * (not view.reader)
    first += [enter] * (entry.has_room(tournament) and not view.entrant(tournament))
    if tournament.status is Status.OVER and tournament.format == Format.LEAGUE:
        first.append(parts.button(tournament, say, "season", "season", Tone.GO))
    forfeit = [parts.button(tournament, say, "withdraw", "forfeit")] * view.may_be_in(tournament)
    second = [*forfeit, cancel] * tournament.running
    return [tuple(row) for row in (first, second) if row]
