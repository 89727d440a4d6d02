"""The one way into a game: what a seat may see and do, and what is done for it."""

import copy
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import replace
from typing import Any

from games.catalog import CATALOG, coach_of
from games.catalog.search import Named, look_up
from games.coaching.advice import Advice
from games.coaching.review import Moment, Reviewer
from games.core import (
    AnyGame,
    BadSetup,
    Chance,
    Draft,
    Event,
    IllegalMove,
    Order,
    Outcome,
    Prompt,
    Quoted,
    Refusal,
    Scene,
    Seat,
    Setup,
    Speaker,
    Text,
    Window,
    Words,
    whos,
)
from games.core.contract.moves import UNREADABLE
from games.core.controls.typed import MAX_TYPED
from games.core.record import FORMAT, Entry, Kind, as_json
from games.core.referee import Referee
from games.match import results
from games.match.log import Line
from games.match.runner import Orders, Runner
from games.match.thinking import ENGINE_LEVEL, LEVELS
from games.robots import Effort, Values
from games.robots.uci import find_engine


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
        self.game.check_players(players)
        setup = self.game.setup(players, {**named.options, **(options or {})})
        self.options, self.buy_in = setup.options, setup.stacks[0]
        setup = replace(
            setup, revision=revision or setup.revision, by_hand=by_hand, takebacks=takebacks
        )
        self._seed = seed
        referee = Referee(self.game, setup, chance or Chance(seed.encode()))
        if funds is not None and referee.open_game:
            if len(funds) != players or min(funds) < 1:
                raise BadSetup("core.no_funds")
            stacks = tuple(min(self.buy_in, amount) for amount in funds)
            referee = replace(referee, setup=replace(setup, stacks=stacks))
        self._referee, self._runner = referee, Runner(referee)
        self.log = self._runner.log
        if self.outcome and revision is None and self.game.sets_position(self.options):
            raise BadSetup("core.position_is_over", reason=self.outcome.reason)

    # Where it stands

    @property
    def lines(self) -> list[Line]:
        return self.log.lines

    @property
    def players(self) -> int:
        return len(self.log.at.net)

    @property
    def setup(self) -> Setup:
        """What it started from."""
        return self._referee.setup

    @property
    def waiting(self) -> tuple[Seat, ...]:
        """The seats that owe a decision; empty once over."""
        return self.log.at.waiting

    @property
    def window(self) -> Window | None:
        return self.log.at.window

    @property
    def outcome(self) -> Outcome | None:
        return self.log.at.outcome

    @property
    def absent(self) -> frozenset[Seat]:
        """The seats whose players have left. They still owe their moves: see `robot_move`."""
        return self.log.at.absent

    @property
    def begun(self) -> bool:
        """False until each side has chosen a move, where there is no chance and no secret."""
        return self._referee.has_begun(self.log.at)

    @property
    def void(self) -> bool:
        """Whether it has ended and counts for nothing."""
        if self.outcome is None or not self.outcome.closed_early:
            return False
        return not self.begun or self.lines[-1].entry.kind is Kind.CANCEL

    @property
    def shortened(self) -> bool:
        return self.log.at.shortened

    @property
    def may_shorten(self) -> bool:
        """Whether another deal could follow the one in hand."""
        ending = self.outcome or self.shortened
        return not ending and self.game.on_last_deal(self.state) is not None

    @property
    def draw_offer(self) -> Seat | None:
        return self.log.at.draw_offer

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
        return self.log.at.state

    def decision(self, seat: Seat | None) -> str:
        """Names the decision that a control belongs to: the board's, or a seat's own panel's.

        Neither moves on with another player's simultaneous move, nor counts their secret ones.
        """
        if seat is None or self.window:
            return f"t{self.log.turns}"
        return f"m{self.log.moves.get(seat, 0)}"

    # What a seat sees

    def view(self, seat: Seat | None) -> Scene[Any]:
        absent = tuple(sorted(self.absent))
        return Scene(
            self.game.id, seat, self._runner.view(seat), self.waiting, absent, self.outcome
        )

    def facing(self, seat: Seat | None) -> Seat | None:
        """The `Speaker.side` in whose numbering this reader's picture is drawn."""
        return self.game.facing(self._runner.view(seat))

    def legal(self, seat: Seat) -> list[str]:
        """Canonical moves: all, or for amounts, words and slips a sensible sample."""
        if seat in self.waiting:
            return list(self.game.legal(self._runner.view(seat)))
        if self.outcome or seat not in self.seated:
            return []
        return list(self.game.optional(self._runner.view(seat)))

    def label(self, seat: Seat, move: str) -> Words:
        return self.game.label(self._runner.view(seat), move)

    @property
    def in_private(self) -> bool:
        """Whether moves are now made on private panels rather than on the board."""
        return self.game.in_private(self._runner.view(None))

    def prompt(self, seat: Seat | None, draft: Draft = ()) -> Prompt | None:
        """The seat's controls, if it can move. Seat None gives those that the board shows."""
        if self.outcome:
            return None
        idle = (
            self.in_private if seat is None else seat not in self.waiting and not self.legal(seat)
        )
        return None if idle else self.game.prompt(self._runner.view(seat), draft)

    def search(self) -> Callable[[], object] | None:
        """Slow work to run once, aside, before showing this position. Most have none."""
        return self.game.search(self._runner.view(None))

    def describe(self, seat: Seat | None) -> list[Text]:
        lines = list(self.game.describe(self._runner.view(seat)))
        if self.outcome is None:
            return [*lines, Text("core.to_play", who=whos(self.waiting))]
        return [*lines, *results.standings(self._referee, self.log.at, self._runner.view(None))]

    def result(self, seats: Sequence[Seat]) -> Text:
        """How these seats, which fared alike, ended: their score, and whether they had left."""
        return results.result(self._referee, self.log.at, self._runner.view(None), seats)

    def walked_out(self, seat: Seat) -> bool:
        """Whether the game went on without this seat. Between two, leaving is resigning."""
        return results.walked_out(self.log.at, seat)

    def text(self, seat: Seat | None, language: str = "fr", names: Sequence[str] = ()) -> str:
        """The view as text; seat None is a spectator."""
        return "\n".join(map(Speaker(language, names), self.describe(seat)))

    def news(self, seat: Seat | None) -> list[Event]:
        """What a seat has seen from its last move on; for the board, what its next mover has."""
        return list(self.game.recap(self.log.heard(seat, self.log.unread(seat))))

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
        view = self._runner.view(seat)
        try:
            canonical = self.game.read_typed(view, move, language)
            if game := self._referee.open_game:
                canonical = game.fund(view, canonical, funds)
            return self._runner.enter(Entry(Kind.MOVE, seat, canonical, ahead))
        except IllegalMove as refusal:
            if refusal.key != UNREADABLE:
                raise
        raise IllegalMove(UNREADABLE, help=self.game.how_to_type(self.setup))

    def check_turn(self, seat: Seat) -> None:
        """Raise the refusal that any move of this seat would get, if it has none."""
        self._referee.check_seat(self.log.at, seat)
        if seat not in self.waiting and not self.legal(seat):
            raise self._referee.out_of_turn(self.log.at)

    def orders(self, seat: Seat) -> Mapping[Order, str | None]:
        """The standing orders on offer, each with the move that it would now make for the seat."""
        orders = self.game.orders(self._runner.view(seat))
        return orders if seat in self.waiting else dict.fromkeys(orders)

    def play_forced(
        self, orders: Orders | None = None, people: Collection[Seat] = ()
    ) -> list[Event]:
        """Make, one after the other, the moves that the rules or the seats' `orders` call for.

        A game of pure luck waits for the first move of one of the `people`, so that robots
        cannot set it running to its end before anybody has played.
        """
        return self._runner.play_forced(orders or {}, people)

    # Robots and coaches

    def robot_move(self, seat: Seat, level: int = 2) -> str:
        """The move that a robot would play, from that seat's view alone. It is not played."""
        return self.robot_task(seat, level)()

    def robot_task(self, seat: Seat, level: int) -> Callable[[], str]:
        """`robot_move`, to be run later or in another process, which learns no secret by it."""
        return self._runner.question(seat).move(Effort(level, self.effort, engine=self.engine))

    def values_task(
        self, seat: Seat, level: int, priced: Collection[str] = ()
    ) -> Callable[[], Values[str]]:
        """As `robot_task`, for the values that the move is picked from: it is their `move`.

        Where level 3 measures moves, the `priced` ones get an exact value beside the best's.
        """
        effort = Effort(level, self.effort, frozenset(priced), self.engine)
        return self._runner.question(seat).values(effort)

    def advice(self, seat: Seat, language: str = "fr", names: Sequence[str] = ()) -> Advice:
        """What a waiting seat had best play and why, from its view alone."""
        move, reason = self.advice_task(seat)()
        return Advice(move, Speaker(language, names, side=self.facing(seat))(reason))

    def advice_task(self, seat: Seat) -> Callable[[], tuple[str, Text]]:
        """As `robot_task`, for the move of `advice` and its reason."""
        return self._runner.question(seat).advice(Effort(3, self.effort))

    def review(self, seat: Seat, language: str = "fr", names: Sequence[str] = ()) -> list[Moment]:
        """Once over, the seat's costliest decisions: worst first, three at most."""
        reviewer, say = self.reviewer(seat), Speaker(language, names, side=self.facing(seat))
        return [Moment(m.line, m.played, m.better, say(m.reason)) for m in reviewer.run().mistakes]

    def reviewer(self, seat: Seat) -> Reviewer:
        """For the whole review, luck included, at once or in tasks. It holds every secret."""
        self._runner.view(seat)
        if self.outcome is None:
            raise IllegalMove("coaching.not_over")
        entries = tuple(line.entry for line in self.lines)
        arrivals = (n for n, entry in enumerate(entries) if entry[:2] == (Kind.TAKEOVER, seat))
        coach, since = coach_of(self.game), max(arrivals, default=0)
        return Reviewer(coach, self._referee, entries, seat, self.effort, self.engine, since)

    # What is the same in every game

    def timeout(self, seat: Seat) -> list[Event]:
        """The seat's time ran out: play its default move, or take the seat as a leaver's."""
        return self._runner.timeout(seat)

    def leave(self, seat: Seat) -> list[Event]:
        """Cash out at an open table; forfeit a game of one or two; else become `absent`.

        The last seat present at a larger game has won it.
        """
        return self._runner.leave(Kind.LEAVE, seat)

    def unseat(self, seat: Seat) -> list[Event]:
        """As `leave`, for a player who has stopped answering."""
        return self._runner.leave(Kind.TIMEOUT, seat)

    def walk_over(self) -> list[Event]:
        """If only one side is left at the table, it wins now."""
        unopposed = self._referee.is_unopposed(self.log.at)
        return self._runner.enter(Entry(Kind.WALKOVER, None)) if unopposed else []

    def come_back(self, seat: Seat) -> list[Event]:
        return self._runner.enter(Entry(Kind.RETURN, seat))

    def take_over(self, seat: Seat) -> list[Event]:
        """Someone new plays a seat that a robot held, its own or a leaver's."""
        return self._runner.enter(Entry(Kind.TAKEOVER, seat))

    def join(self, funds: int | None = None, seat: Seat | None = None) -> Seat:
        """Sit down at an open table, at a new seat or back at one's own. Returns the seat."""
        seat = self.players if seat is None else seat
        stack = self.buy_in if funds is None else min(self.buy_in, funds)
        self._runner.enter(Entry(Kind.JOIN, seat, str(stack)))
        return seat

    def offer_draw(self, seat: Seat) -> list[Event]:
        """Offer a draw, or accept the opponent's offer. It lapses with the opponent's move."""
        return self._runner.enter(Entry(Kind.DRAW, seat))

    def decline_draw(self, seat: Seat) -> list[Event]:
        return self._runner.enter(Entry(Kind.DECLINE, seat))

    def take_back(self, seat: Seat) -> list[Event]:
        """Where it `allows_takebacks`, go back to just before this seat's last move."""
        return self._runner.enter(Entry(Kind.TAKEBACK, seat))

    def abort(self) -> list[Event]:
        """Close early, paying the stacks as they stand."""
        return self._runner.enter(Entry(Kind.ABORT, None))

    def call_off(self) -> list[Event]:
        """As `abort`, for a game that has not `begun`."""
        return self._runner.enter(Entry(Kind.CALL_OFF, None))

    def cancel(self) -> list[Event]:
        """The players agree that the game counts for nothing. Each gets their buy-in back."""
        return self._runner.enter(Entry(Kind.CANCEL, None))

    def shorten(self) -> list[Event]:
        """The players agree that the deal in hand is the last."""
        return self._runner.enter(Entry(Kind.LAST_DEAL, None))

    # The record

    def copy(self) -> "Match":
        twin = copy.copy(self)
        twin._runner = self._runner.copy()
        twin.log = twin._runner.log
        return twin

    def record(self) -> dict[str, Any]:
        """Plain JSON data from which `replay` rebuilds the match. It holds every secret."""
        return as_json(self.game.id, self.setup, self._seed, (line.entry for line in self.lines))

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
                match._runner.enter(Entry.parse(line))
            except Exception as error:
                # A game trusts its moves to be canonical, and a file may lie.
                raise BadSetup("core.bad_entry", number=number) from error
        return match


def levels(game: AnyGame) -> tuple[int, ...]:
    """The robots that this host has for a game."""
    return (*LEVELS, ENGINE_LEVEL) if game.has_engine and Match.engine else LEVELS


def _find(game_id: str) -> AnyGame:
    if game_id not in CATALOG:
        raise BadSetup("core.unknown_game", typed=Quoted(game_id[:40]))
    return CATALOG[game_id]
