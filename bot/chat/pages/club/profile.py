"""A member's card on one server."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from bot.chat.messages.custom_id import CustomId
from bot.chat.messages.message import Button, Item, Message, Picture, Row, Select, lines
from bot.chat.messages.wording import Wording
from bot.chat.pages.club import honours
from bot.chat.pages.titles import title_name, titled
from data.models.club import EVERY_GAME, Rivalry, Standing
from data.models.honours import Title, Trophy
from games import CATALOG
from games.core import Quoted, Text, Tone, Words, joined
from games.core.controls.prompt import MENU_CHOICES
from render.pages.profile import ROWS, Card, Listing, Shelf, profile

TROPHIES_LISTED = 5


@dataclass(frozen=True)
class Career:
    user_id: int
    name: str
    totals: Sequence[Standing]
    rivals: Sequence[Rivalry]
    game: str  # the one to show first, if any
    learnt: Sequence[str] = ()  # by their lessons, the latest first
    trophies: Sequence[Trophy] = ()  # the best first
    title: Title | None = None

    @property
    def overall(self) -> Standing | None:
        return next((each for each in self.totals if each.game == EVERY_GAME), None)

    @property
    def games(self) -> list[Standing]:
        """The chosen game, then the most played."""
        played = (each for each in self.totals if each.game in CATALOG and each.games)
        return sorted(played, key=lambda s: (s.game != self.game, -s.rated_games, -s.games, s.game))


def card(
    career: Career, say: Wording, *, text_mode: bool, dm: bool, sharer: str | None = None
) -> Message:
    overall, games, who = career.overall, career.games, titled(career.name, career.title)
    if overall is None:
        return Message(lines(say.line("club.no_career", who=who, dm=dm), _lessons(career, say)))
    summary = Text("club.career", who=who, games=overall.games, wins=overall.wins)
    details = [Text("club.at_game", game=_name(s), record=_record(s)) for s in games[:5]]
    details += map(honours.won, career.trophies[:TROPHIES_LISTED])
    if (others := len(career.trophies) - TROPHIES_LISTED) > 0:
        details.append(Text("honours.more", count=others))
    more = [Text("club.net", net=overall.jetons)]
    more += (Text("club.best", game=_name(s), score=_best(s)) for s in _bests(career))
    for rival in career.rivals:
        score = Text("club.meetings", wins=rival.wins, draws=rival.draws, losses=rival.losses)
        more.append(Text("club.rival", who=Quoted(rival.name), score=score))
    shared = say.line("club.shared_by", who=Quoted(sharer)) if sharer else None
    told = map(say, (summary, *details, *(more if text_mode else ())))
    text = lines(*told, _lessons(career, say), shared)
    alt = lines(*map(say.label, (summary, *details, *more))).replace("**", "")
    picture = Picture(profile, (_drawn(career, overall, say),), alt, "profile.png")
    rows = () if sharer else _controls(career, say, dm=dm)
    return Message(text, rows, None if text_mode else picture)


def _lessons(career: Career, say: Wording) -> str | None:
    games = joined(", ", (Text(f"{game}.name") for game in career.learnt))
    return (
        say.line("lesson.profile", count=len(career.learnt), games=games) if games.parts else None
    )


def _drawn(career: Career, overall: Standing, say: Wording) -> Card:
    shown = next(iter(career.games), None)
    curve = tuple(shown.curve) if shown else ()
    bests = tuple((say.label(_name(s)), say.label(_best(s))) for s in _bests(career))
    rivals = tuple((r.name, f"{r.wins}–{r.draws}–{r.losses}") for r in career.rivals)
    totals = (
        (say.word("club.card.games", count=overall.games), say.label(overall.games)),
        (say.word("club.card.wins", count=overall.wins), say.label(overall.wins)),
        (say.word("club.card.jetons"), say.word("club.figure.jetons", value=overall.jetons)),
    )
    key = "club.card.curve" if curve else "club.card.no_curve"
    heading = say.word(key, game=_name(shown)) if shown else say.word("club.card.unrated")
    none = say.word("club.card.none")
    scores = Listing(say.word("club.card.bests"), bests, none)
    meetings = Listing(say.word("club.card.rivals"), rivals, none)
    title = say.label(title_name(career.title)) if career.title else ""
    medals = sorted(Counter(each.place for each in career.trophies).items())
    shelf = Shelf(say.word("honours.shelf"), tuple(medals)) if medals else None
    stand_in = say.word("club.unnamed")
    return Card(career.name, stand_in, totals, heading, curve, scores, meetings, title, shelf)


def _controls(career: Career, say: Wording, *, dm: bool) -> list[Row]:
    rows: list[Row] = []
    if len(games := career.games) > 1:
        items = tuple(
            Item(say.label(_name(s)), s.game, s is games[0], say.label(_record(s)))
            for s in games[:MENU_CHOICES]
        )
        to = CustomId("profile", "", str(career.user_id))
        rows.append((Select(say.word("club.choose_game"), to, items),))
    if not dm:
        share = CustomId("profile_share", "", str(career.user_id), career.game)
        rows.append((Button(say.word("club.button.share"), share, Tone.GO),))
    return rows


def _bests(career: Career) -> list[Standing]:
    return [each for each in career.games if each.best is not None][:ROWS]


def _name(standing: Standing) -> Text:
    return Text(f"{standing.game}.name")


def _best(standing: Standing) -> Text:
    return Text(f"{standing.game}.score", score=standing.best or 0)


def _record(standing: Standing) -> Words:
    played = Text("club.played", games=standing.games, wins=standing.wins)
    rated = [Text("club.rated", rating=str(rating)) for rating in standing.curve[-1:]]
    return joined(" · ", [*rated, played])
