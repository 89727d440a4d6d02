"""One game being played, and its record."""

import copy
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import replace
from functools import partial
from typing import Any, NamedTuple

from games.catalog import CATALOG, coach_of
from games.coaching.advice import Advice, advise
from games.coaching.review import Moment, Reviewer
from games.core import (
    AnyGame,
    BadSetup,
    Chance,
    Draft,
    Event,
    IllegalMove,
    Options,
    Order,
    Outcome,
    Prompt,
    Quoted,
    Refusal,
    RulesFault,
    Scene,
    Seat,
    Setup,
    Speaker,
    Text,
    Window,
    Words,
    joined,
    whos,
)
from games.core.contract.moves import UNREADABLE
from games.core.controls.typed import MAX_TYPED
from games.core.record import FORMAT, Entry, Kind
from games.core.referee import Position, Referee
from games.robots import Effort, Values, unweighed
from games.robots.uci import find_engine
from games.search import Named, look_up

LEVELS = (1, 2, 3)
ENGINE_LEVEL = 4
OPENING = -1  # in place of a line's number, for what is told before the first


class Line(NamedTuple):
    """An entry of the record, and what came of it."""

    entry: Entry
    events: tuple[Event, ...]

    def is_choice_of(self, seat: Seat) -> bool:
        return self.entry.seat == seat and self.entry.kind is Kind.MOVE


class Match:
    """A game in progress. Whatever raises `IllegalMove` or `BadSetup` has changed nothing.

    >>> match = Match("dames", players=2, options={"rangs": "4"}, seed="any text")
    >>> events = match.play(0, "32-28")
    >>> match.waiting
    (1,)

    A game goes by any of its names, and `options` overrule those that the name carries.
    `funds` are what each seat can bring to an open table, when it may be less than the buy-in.
    `chance` replaces the seed's, for scripted dice and packs. `revision` is a record's.
    `by_hand`, each turn's dice wait for their player's move `lance`, as they do at a table.
    `takebacks` allows them in a game with chance too.
    """

    effort: float = 1
    """The share of their budgets that robots of levels 2 and 3 spend, in one match or in all."""
    engine: str | None = find_engine()
    """The UCI program of level 4, which plays as level 3 without it."""

    def __init__(
        self,
        game: str | AnyGame,
        players: int | None = None,
        options: Mapping[str, object] | None = None,
        seed: str = "",
        *,
        funds: Sequence[int] | None = None,
        chance: Chance | None = None,
        revision: int | None = None,
        by_hand: bool = False,
        takebacks: bool = False,
    ) -> None:
        named = look_up(game) if isinstance(game, str) else Named(game)
        self.game = named.game
        players = self.game.usual_players if players is None else players
        check_players(self.game, players)
        given = Options.read(self.game.options, {**named.options, **(options or {})})
        self.options = self.game.settle_options(players, given)
        self.buy_in = self.game.buy_in(players, self.options)
        self._seed = seed
        stacks = (self.buy_in,) * players
        setup = Setup(
            players, self.options, stacks, revision or self.game.revision, by_hand, takebacks
        )
        self._referee = Referee(self.game, setup, chance or Chance(seed.encode()))
        if funds is not None and self.is_open:
            if len(funds) != players or min(funds) < 1:
                raise BadSetup("core.no_funds")
            stacks = tuple(min(self.buy_in, amount) for amount in funds)
            self._referee = replace(self._referee, setup=replace(setup, stacks=stacks))
        self._at, opening = self._referee.start()
        self._views: tuple[Position, dict[Seat | None, Any]] = self._at, {}
        if self.outcome and revision is None and self.game.sets_position(self.options):
            raise BadSetup("core.position_is_over", reason=self.outcome.reason)
        self.opening = tuple(opening)
        self.lines: list[Line] = []
        self._turn = 0  # counts the changes of turn or window
        self._turn_began = 0  # the line that brought the last one
        self._taken_over = OPENING  # the line at which a seat last changed hands
        self._moves: dict[Seat, int] = {}

    # Where it stands

    @property
    def players(self) -> int:
        return len(self._at.net)

    @property
    def setup(self) -> Setup:
        """What it started from."""
        return self._referee.setup

    @property
    def waiting(self) -> tuple[Seat, ...]:
        """The seats that owe a decision; empty once over."""
        return self._at.waiting

    @property
    def window(self) -> Window | None:
        return self._at.window

    @property
    def outcome(self) -> Outcome | None:
        return self._at.outcome

    @property
    def absent(self) -> frozenset[Seat]:
        """The seats whose players have left. They still owe their moves: see `robot_move`."""
        return self._at.absent

    @property
    def begun(self) -> bool:
        """False until each side has chosen a move, where there is no chance and no secret."""
        return self._referee.has_begun(self._at)

    @property
    def void(self) -> bool:
        """Whether it has ended and counts for nothing."""
        if self.outcome is None or not self.outcome.closed_early:
            return False
        return not self.begun or self.lines[-1].entry.kind is Kind.CANCEL

    @property
    def shortened(self) -> bool:
        return self._at.shortened

    @property
    def may_shorten(self) -> bool:
        """Whether another deal could follow the one in hand."""
        ending = self.outcome or self.shortened
        return not ending and self.game.on_last_deal(self.state) is not None

    @property
    def draw_offer(self) -> Seat | None:
        return self._at.draw_offer

    @property
    def allows_takebacks(self) -> bool:
        return self._referee.allows_takebacks

    @property
    def only_throws(self) -> bool:
        """Whether it is pure luck with no bets: left to the table, it would be over at once."""
        return self.game.nature == "luck" and not self.window

    @property
    def is_open(self) -> bool:
        """Whether the house banks, and players come and go."""
        return self._referee.open_game is not None

    @property
    def seated(self) -> Sequence[Seat]:
        game = self._referee.open_game
        return game.seated(self.state) if game else range(self.players)

    def is_broke(self, seat: Seat) -> bool:
        """Whether the seat is at an open table where only a rebuy could let it play."""
        game = self._referee.open_game
        if game is None or self.outcome or seat not in self.seated:
            return False
        return game.is_broke(self.state, seat)

    @property
    def state(self) -> Any:  # noqa: ANN401
        """The whole state, secrets included: for tests, never for showing."""
        return self._at.state

    def decision(self, seat: Seat | None) -> str:
        """Names the decision that a control belongs to: the board's, or a seat's own panel's.

        Neither moves on with another player's simultaneous move, nor counts their secret ones.
        """
        if seat is None or self.window:
            return f"t{self._turn}"
        return f"m{self._moves.get(seat, 0)}"

    # What a seat sees

    def view(self, seat: Seat | None) -> Scene[Any]:
        absent = tuple(sorted(self.absent))
        return Scene(self.game.id, seat, self._view(seat), self.waiting, absent, self.outcome)

    def facing(self, seat: Seat | None) -> Seat | None:
        """The `Speaker.side` in whose numbering this reader's picture is drawn."""
        return self.game.facing(self._view(seat))

    def legal(self, seat: Seat) -> list[str]:
        """Canonical moves: all, or for amounts, words and slips a sensible sample."""
        if seat in self.waiting:
            return list(self.game.legal(self._view(seat)))
        if self.outcome or seat not in self.seated:
            return []
        return list(self.game.optional(self._view(seat)))

    def label(self, seat: Seat, move: str) -> Words:
        return self.game.label(self._view(seat), move)

    @property
    def in_private(self) -> bool:
        """Whether moves are now made on private panels rather than on the board."""
        return self.game.in_private(self._view(None))

    def prompt(self, seat: Seat | None, draft: Draft = ()) -> Prompt | None:
        """The seat's controls, if it can move. Seat None gives those that the board shows."""
        if self.outcome:
            return None
        idle = (
            self.in_private if seat is None else seat not in self.waiting and not self.legal(seat)
        )
        return None if idle else self.game.prompt(self._view(seat), draft)

    def search(self) -> Callable[[], object] | None:
        """Slow work to run once, aside, before showing this position. Most have none."""
        return self.game.search(self._view(None))

    def describe(self, seat: Seat | None) -> list[Text]:
        lines = list(self.game.describe(self._view(seat)))
        if self.outcome is None:
            return [*lines, Text("core.to_play", who=whos(self.waiting))]
        ranks = self.outcome.ranks
        standings = (
            Text("core.standing", rank=ranks[other], result=self.result([other]))
            for other in sorted(range(self.players), key=ranks.__getitem__)
        )
        return [*lines, self.outcome.reason, *standings]

    def result(self, seats: Sequence[Seat]) -> Text:
        """How these seats, which fared alike, ended: their score, and whether they had left.

        A forfeit or an agreed draw overrules the score, which then goes untold, jetons aside.
        """
        outcome, seat = self.outcome, seats[0]
        assert outcome is not None
        stands = outcome.closed_early or self.buy_in or self.players == 1
        counted = stands or self.game.outcome(self.state)
        score = self.game.tell_score(self._view(None), outcome.scores[seat]) if counted else None
        told = [score] if score else []
        if self.walked_out(seat):
            told.append(Text("core.gone", count=len(seats)))
        return Text("core.result", who=whos(seats), count=len(told), told=joined(" · ", told))

    def walked_out(self, seat: Seat) -> bool:
        """Whether the game went on without this seat. Between two, leaving is resigning."""
        return seat in self.absent and self.players > 2

    def text(self, seat: Seat | None, language: str = "fr", names: Sequence[str] = ()) -> str:
        """The view as text; seat None is a spectator."""
        return "\n".join(map(Speaker(language, names), self.describe(seat)))

    def news(self, seat: Seat | None) -> list[Event]:
        """What a seat has seen from its last move on; for the board, what its next mover has."""
        return list(self.game.recap(self.heard(seat, self.unread(seat))))

    def heard(self, seat: Seat | None, start: int = OPENING, end: int | None = None) -> list[Event]:
        """Every event that reached a seat, from one line of the record up to another."""
        events = [*self.opening] if start == OPENING else []
        events += (event for line in self.lines[max(start, 0) : end] for event in line.events)
        return [event for event in events if event.reaches(seat)]

    def unread(self, seat: Seat | None, readers: Collection[Seat] = ()) -> int:
        """The line at which the news begins: whoever chooses a move has read all before it.

        The board's begins with the next mover among its `readers`, who by default are all.
        None goes back past a takeover, or it would lend the newcomer another's moves.
        """
        return max(self._first_unread(seat, readers), self._taken_over)

    def _first_unread(self, seat: Seat | None, readers: Collection[Seat]) -> int:
        if seat is not None:
            return self.read_up_to(seat, seat)
        read = {each: self.read_up_to(each, None) for each in readers or range(self.players)}
        latest = max(read, key=read.__getitem__)
        if self.window:  # it is one decision, so the last result stays while the bets come in
            return min(read[latest], self._turn_began) if self._turn else OPENING
        if self.outcome:  # the last round, and not all that followed someone's elimination
            before = self.read_up_to(latest, None, max(read[latest], 0))
            return min((n for n in read.values() if n > before), default=before)
        return min((read[each] for each in self.waiting if each in read), default=read[latest])

    def read_up_to(self, seat: Seat, seen_by: Seat | None, end: int | None = None) -> int:
        """The line of the seat's last choice that `seen_by` knows of, among those before `end`."""
        choices = (
            number
            for number in reversed(range(len(self.lines) if end is None else end))
            if self.lines[number].is_choice_of(seat)
            and any(event.reaches(seen_by) for event in self.lines[number].events)
        )
        last = next(choices, OPENING)
        return next(choices, OPENING) if last >= 0 and self.lines[last].entry.ahead else last

    # Moves

    def play(
        self,
        seat: Seat,
        move: str,
        *,
        language: str | None = None,
        funds: int | None = None,
        ahead: bool = False,
    ) -> list[Event]:
        """Play a move, canonical or as typed in `language`. `funds` bound a rebuy.

        A move that was chosen `ahead` of its turn leaves what led up to it in the seat's `news`.
        """
        self.check_turn(seat)
        if len(move) > MAX_TYPED:
            raise IllegalMove("core.too_long", most=MAX_TYPED)
        view = self._view(seat)
        try:
            canonical = self.game.read_typed(view, move, language)
            if game := self._referee.open_game:
                canonical = game.fund(view, canonical, funds)
            return self._enter(Entry(Kind.MOVE, seat, canonical, ahead))
        except IllegalMove as refusal:
            if refusal.key != UNREADABLE:
                raise
        raise IllegalMove(UNREADABLE, help=self.game.how_to_type(self.setup))

    def check_turn(self, seat: Seat) -> None:
        """Raise the refusal that any move of this seat would get, if it has none."""
        self._referee.check_seat(self._at, seat)
        if seat not in self.waiting and not self.legal(seat):
            raise self._referee.out_of_turn(self._at)

    def orders(self, seat: Seat) -> Mapping[Order, str | None]:
        """The standing orders on offer, each with the move that it would now make for the seat."""
        orders = self.game.orders(self._view(seat))
        return orders if seat in self.waiting else dict.fromkeys(orders)

    def play_forced(
        self, orders: Mapping[Seat, Collection[Order]] | None = None, people: Collection[Seat] = ()
    ) -> list[Event]:
        """Make, one after the other, the moves that the rules or the seats' `orders` call for.

        A game of pure luck waits for the first move of one of the `people`, so that robots
        cannot set it running to its end before anybody has played.
        """
        events = []
        with self._by_the_rules():
            while forced := self._forced(orders or {}, people):
                events += self._enter(forced)
        return events

    def robot_move(self, seat: Seat, level: int = 2) -> str:
        """The move that a robot would play, from that seat's view alone. It is not played."""
        return self.robot_task(seat, level)()

    def robot_task(self, seat: Seat, level: int) -> Callable[[], str]:
        """`robot_move`, to be run later or in another process, which learns no secret by it."""
        return partial(_move_of, self._thought(seat, level))

    def values_task(
        self, seat: Seat, level: int, priced: Collection[str] = ()
    ) -> Callable[[], Values[str]]:
        """As `robot_task`, for the values that the move is picked from: it is their `move`.

        Where level 3 measures moves, the `priced` ones get an exact value beside the best's.
        """
        return partial(_values_of, self._thought(seat, level, priced))

    def _thought(
        self, seat: Seat, level: int, priced: Collection[str] = ()
    ) -> Callable[[], Values[Any]]:
        if level not in LEVELS and not (level == ENGINE_LEVEL and self.game.has_engine):
            raise ValueError(f"level must be one of {LEVELS}, not {level!r}")
        self._check_waiting(seat)
        view, chance = self._view(seat), self._own_chance("robot", seat)
        # A stand-in never bets the jetons of the player whose seat it keeps.
        passing = self.window and seat in self.absent and self.game.default_move(view, chance)
        if move := passing or self.game.orders(view).get(Order.THROW):
            return partial(unweighed, move)
        effort = Effort(level, self.effort if level > 1 else 1, frozenset(priced), self.engine)
        return partial(self.game.robot, view, effort, chance)

    # Coaching

    def advice(self, seat: Seat, language: str = "fr", names: Sequence[str] = ()) -> Advice:
        """What a waiting seat had best play and why, from its view alone."""
        move, reason = self.advice_task(seat)()
        return Advice(move, Speaker(language, names, side=self.facing(seat))(reason))

    def advice_task(self, seat: Seat) -> Callable[[], tuple[str, Text]]:
        """As `robot_task`, for the move of `advice` and its reason."""
        self._check_waiting(seat)
        effort, chance = Effort(3, self.effort), self._own_chance("robot", seat)
        return partial(advise, coach_of(self.game), self._view(seat), seat, effort, chance)

    def review(self, seat: Seat, language: str = "fr", names: Sequence[str] = ()) -> list[Moment]:
        """Once over, the seat's costliest decisions: worst first, three at most."""
        reviewer, say = self.reviewer(seat), Speaker(language, names, side=self.facing(seat))
        return [Moment(m.line, m.played, m.better, say(m.reason)) for m in reviewer.run().mistakes]

    def reviewer(self, seat: Seat) -> Reviewer:
        """For the whole review, luck included, at once or in tasks. It holds every secret."""
        self._view(seat)
        if self.outcome is None:
            raise IllegalMove("coaching.not_over")
        entries = tuple(line.entry for line in self.lines)
        arrivals = (n for n, entry in enumerate(entries) if entry[:2] == (Kind.TAKEOVER, seat))
        coach, since = coach_of(self.game), max(arrivals, default=0)
        return Reviewer(coach, self._referee, entries, seat, self.effort, self.engine, since)

    # What is the same in every game

    def timeout(self, seat: Seat) -> list[Event]:
        """The seat's time ran out: play its default move, or take the seat as a leaver's."""
        self._check_waiting(seat)
        if seat in self.absent:
            return self._enter(Entry(Kind.AUTO, seat, self.robot_move(seat, level=1)))
        with self._by_the_rules():
            return self._miss(seat)

    def leave(self, seat: Seat) -> list[Event]:
        """Cash out at an open table; forfeit a game of one or two; else become `absent`.

        The last seat present at a larger game has won it.
        """
        return self._go(Kind.LEAVE, seat)

    def unseat(self, seat: Seat) -> list[Event]:
        """As `leave`, for a player who has stopped answering."""
        return self._go(Kind.TIMEOUT, seat)

    def walk_over(self) -> list[Event]:
        """If only one side is left at the table, it wins now."""
        unopposed = self._referee.is_unopposed(self._at)
        return self._enter(Entry(Kind.WALKOVER, None)) if unopposed else []

    def come_back(self, seat: Seat) -> list[Event]:
        return self._enter(Entry(Kind.RETURN, seat))

    def take_over(self, seat: Seat) -> list[Event]:
        """Someone new plays a seat that a robot held, its own or a leaver's."""
        return self._enter(Entry(Kind.TAKEOVER, seat))

    def join(self, funds: int | None = None, seat: Seat | None = None) -> Seat:
        """Sit down at an open table, at a new seat or back at one's own. Returns the seat."""
        seat = self.players if seat is None else seat
        stack = self.buy_in if funds is None else min(self.buy_in, funds)
        self._enter(Entry(Kind.JOIN, seat, str(stack)))
        return seat

    def offer_draw(self, seat: Seat) -> list[Event]:
        """Offer a draw, or accept the opponent's offer. It lapses with the opponent's move."""
        return self._enter(Entry(Kind.DRAW, seat))

    def decline_draw(self, seat: Seat) -> list[Event]:
        return self._enter(Entry(Kind.DECLINE, seat))

    def take_back(self, seat: Seat) -> list[Event]:
        """Where it `allows_takebacks`, go back to just before this seat's last move."""
        return self._enter(Entry(Kind.TAKEBACK, seat))

    def abort(self) -> list[Event]:
        """Close early, paying the stacks as they stand."""
        return self._enter(Entry(Kind.ABORT, None))

    def call_off(self) -> list[Event]:
        """As `abort`, for a game that has not `begun`."""
        return self._enter(Entry(Kind.CALL_OFF, None))

    def cancel(self) -> list[Event]:
        """The players agree that the game counts for nothing. Each gets their buy-in back."""
        return self._enter(Entry(Kind.CANCEL, None))

    def shorten(self) -> list[Event]:
        """The players agree that the deal in hand is the last."""
        return self._enter(Entry(Kind.LAST_DEAL, None))

    # The record

    def copy(self) -> "Match":
        twin = copy.copy(self)
        twin.lines = self.lines.copy()
        twin._moves = self._moves.copy()
        return twin

    def record(self) -> dict[str, Any]:
        """Plain JSON data from which `replay` rebuilds the match. It holds every secret."""
        setup = self._referee.setup
        return {
            "format": FORMAT,
            "game": self.game.id,
            "revision": setup.revision,
            "players": setup.players,
            "options": dict(setup.options),
            "stacks": list(setup.stacks),
            **{name: True for name in ("by_hand", "takebacks") if getattr(setup, name)},
            "seed": self._seed,
            "moves": [str(line.entry) for line in self.lines],
        }

    def export(self, names: Sequence[str] = (), day: str = "") -> tuple[str, str] | None:
        """The extension and text of a file in the game's usual format, if it has one."""
        named = [Speaker("en", names).name(seat) for seat in range(self.players)]
        return self.game.export(self.state, self.outcome, named, day)

    @classmethod
    def replay(cls, record: Mapping[str, Any], *, chance: Chance | None = None) -> "Match":
        try:
            if record["format"] > FORMAT or record["revision"] > _find(record["game"]).revision:
                raise BadSetup("core.newer_record")
            lines = list(record["moves"])
            arguments = (record[name] for name in ("game", "players", "options", "seed"))
            match = cls(
                *arguments,
                funds=record["stacks"],
                revision=record["revision"],
                chance=chance,
                by_hand=record.get("by_hand") is True,
                takebacks=record.get("takebacks") is True,
            )
        except Refusal:
            raise
        except (AttributeError, LookupError, TypeError, ValueError) as error:
            raise BadSetup("core.bad_record") from error
        return match.followed_by(lines)

    def followed_by(self, lines: Sequence[str]) -> "Match":
        """A copy, played on through further lines of its record."""
        match = self.copy()
        for number, line in enumerate(lines, len(self.lines) + 1):
            try:
                match._enter(Entry.parse(line))
            except Exception as error:
                # A game trusts its moves to be canonical, and a file may lie.
                raise BadSetup("core.bad_entry", number=number) from error
        return match

    @contextmanager
    def _by_the_rules(self, *, may_refuse: bool = False) -> Iterator[None]:
        """Blame the rules for a crash, and for refusing a move that they chose themselves."""
        try:
            yield
        except Exception as error:
            if isinstance(error, RulesFault) or (may_refuse and isinstance(error, Refusal)):
                raise
            raise RulesFault(f"{self.game.id}, after line {len(self.lines)}") from error

    def _miss(self, seat: Seat) -> list[Event]:
        move = self._default_move(seat)
        if move is None or (seat in self._at.missed and not self.window):
            return self.unseat(seat)
        events = [] if self.window else self._enter(Entry(Kind.MISS, seat))
        while move is not None:
            before = self._view(seat)
            events += self._enter(Entry(Kind.AUTO, seat, move))
            again = seat in self.waiting and self.game.same_turn(before, self._view(seat))
            move = self._default_move(seat) if again else None
        return events

    def _go(self, kind: Kind, seat: Seat) -> list[Event]:
        last = self._referee.is_last(self._at, seat)
        return self._enter(Entry(Kind.LAST if last else kind, seat))

    def _enter(self, entry: Entry) -> list[Event]:
        before = self._at
        with self._by_the_rules(may_refuse=True):
            self._at, events = self._referee.apply(before, entry)
        public = any(event.to is None for event in events)
        if entry.seat is not None and entry.kind in (Kind.MOVE, Kind.AUTO, Kind.TAKEBACK):
            self._moves[entry.seat] = self._moves.get(entry.seat, 0) + 1
        if _turn_changed(before, self._at, entry, public=public):
            self._turn += 1
            self._turn_began = len(self.lines)
        if entry.kind is Kind.TAKEOVER:
            self._taken_over = len(self.lines)
        self.lines.append(Line(entry, tuple(events)))
        return events

    def _view(self, seat: Seat | None) -> Any:  # noqa: ANN401
        if seat is not None and seat not in range(self.players):
            raise IllegalMove("core.no_such_seat")
        # Composing one message asks for the same view a dozen times.
        at, (viewed, views) = self._at, self._views
        if viewed is not at:
            self._views = at, (views := {})
        if seat not in views:
            views[seat] = self.game.view(at.state, seat)
        return views[seat]

    def _check_waiting(self, seat: Seat) -> None:
        if self._referee.check_seat(self._at, seat) not in self.waiting:
            raise self._referee.out_of_turn(self._at)

    def _forced(
        self, orders: Mapping[Seat, Collection[Order]], people: Collection[Seat] = ()
    ) -> Entry | None:
        unplayed = self.game.nature == "luck" and not any(map(self._moves.get, people))
        for seat in self.waiting:
            view = self._view(seat)
            ordered = (self.game.orders(view).get(order) for order in orders.get(seat, ()))
            forced = None if unplayed and seat in people else self.game.forced_move(view)
            if move := forced or next(filter(None, ordered), None):
                return Entry(Kind.AUTO, seat, move)
        return None

    def _default_move(self, seat: Seat) -> str | None:
        return self.game.default_move(self._view(seat), self._own_chance("default", seat))

    def _own_chance(self, purpose: str, seat: Seat) -> Chance:
        return self._referee.chance.derive(f"{purpose}/{seat}/{self._moves.get(seat, 0)}")


def levels(game: AnyGame) -> tuple[int, ...]:
    """The robots that this host has for a game."""
    return (*LEVELS, ENGINE_LEVEL) if game.has_engine and Match.engine else LEVELS


def player_counts(game: AnyGame) -> Text:
    least, most = min(game.players), max(game.players)
    return Text("core.player_counts", least=least, most=most, fixed=least == most)


def check_players(game: AnyGame, players: int) -> None:
    if players not in game.players:
        name, allowed = Text(f"{game.id}.name"), player_counts(game)
        asked = Quoted(str(players)[:20])
        raise BadSetup("core.bad_player_count", game=name, allowed=allowed, players=asked)


def _move_of(thought: Callable[[], Values[Any]]) -> str:
    return thought().move


def _values_of(thought: Callable[[], Values[Any]]) -> Values[str]:
    return thought().spelt()


def _find(game_id: str) -> AnyGame:
    if game_id not in CATALOG:
        raise BadSetup("core.unknown_game", typed=Quoted(game_id[:40]))
    return CATALOG[game_id]


def _turn_changed(before: Position, after: Position, entry: Entry, *, public: bool) -> bool:
    if after.outcome or before.window or after.window:
        numbers = [at.window and at.window.number for at in (before, after)]
        return after.outcome is not None or numbers[0] != numbers[1]
    if entry.kind not in (Kind.MOVE, Kind.AUTO, Kind.TAKEBACK):
        return False
    if entry.seat in before.waiting and set(after.waiting) == set(before.waiting) - {entry.seat}:
        return False  # one of several has answered, and the others' buttons stay good
    return public or after.waiting != before.waiting
