"""A turn: one card that continues a pile, or a pass."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import takewhile

from games.cards.ane.state import PASS, PLAY_ALL, State, Table, Turn, View, imagine
from games.core import (
    Chance,
    Choice,
    Draft,
    DuplicateForm,
    Event,
    IllegalMove,
    Option,
    Outcome,
    Prompt,
    Seat,
    Setup,
    Step,
    Text,
    Tone,
    Who,
    Words,
    ranks_by,
    whos,
)
from games.core.controls.pickers import pick_one, plays
from games.kit.cards.family import deal_out, hand_lines, read_word
from games.kit.cards.hands import HandGame, HandState
from games.kit.cards.pack import (
    PACK_52,
    RISING,
    SUITS,
    Cards,
    card_buttons,
    in_order,
    rank_of,
    short,
    shorts,
    suit_of,
    take,
)
from games.kit.cards.typed import read_card
from games.kit.seats import put

_SPELLINGS = {PASS: "passer jepasse pass", PLAY_ALL: "jouer tout toutes play all"}


class Ane(HandGame[State, View]):
    id = "ane"
    players = range(4, 9)
    duplicate = DuplicateForm(3, low=True)
    options = (
        Option("par_tour", "une", ("une", "toutes")),
        Option("carte_forcee", "auto", ("auto", "clic")),
    )
    presets = {"court": {}}
    secrets = ("hands",)
    most_ahead = len(SUITS)

    def start(self, setup: Setup, chance: Chance) -> Step[State]:
        eldest, dealt = deal_out(chance, PACK_52, setup.players)
        hands = tuple(in_order((c for c in hand if rank_of(c) != "A"), RISING) for hand in dealt)
        table = Table(
            eldest,
            all_at_once=setup.options["par_tour"] == "toutes",
            tells_forced=setup.options["carte_forcee"] == "auto",
            lacks=(frozenset(),) * setup.players,
        )
        return HandState(table, hands), [Event("ane.dealt")]

    def play(self, state: State, seat: Seat, move: str, chance: Chance) -> Step[State]:
        view, table = self.view(state, seat), state.table
        cards = _cards_played(view, move)
        forced = bool(cards) and not table.all_at_once and len(view.hand) > 1 and _announced(view)
        heights = list(table.heights)
        for card in cards:
            heights[SUITS.index(suit_of(card))] += 1
        after = replace(table, heights=tuple(heights))
        shown = after.awaited if table.all_at_once else table.awaited if forced or not cards else ()
        turn = Turn(seat, cards, forced)
        after = replace(
            after,
            turn=(seat + 1) % len(state.hands),
            lacks=put(table.lacks, seat, table.lacks[seat].union(shown)),
            recent=(*table.recent, turn)[-len(state.hands) :],
        )
        return HandState(after, put(state.hands, seat, take(view.hand, cards))), [_narrate(turn)]

    def outcome(self, state: State) -> Outcome | None:
        sizes = self.scores(state)
        if all(sizes):
            return None
        donkeys = whos(seat for seat, size in enumerate(sizes) if size == max(sizes))
        reason = Text("ane.ends", who=Who(sizes.index(0)), donkeys=donkeys, count=len(donkeys))
        return Outcome(ranks_by([-size for size in sizes]), sizes, reason)

    def view(self, state: State, seat: Seat | None) -> View:
        return View(state.table, seat, state.hand_of(seat), state.sizes)

    def imagine(self, view: View, chance: Chance) -> State:
        return imagine(view, chance)

    def legal(self, view: View) -> Sequence[str]:
        return [PLAY_ALL] if view.table.all_at_once else view.playable or [PASS]

    def read(self, view: View, typed: str, language: str | None) -> str:
        return self.understood(read_word(typed, _SPELLINGS) or read_card(typed, language))

    def label(self, view: View, move: str) -> Words:
        return Text(f"ane.{move}_button") if move in _SPELLINGS else short(move)

    def prompt(self, view: View, draft: Draft) -> Prompt:
        move = self.legal(view)[0]
        if move in _SPELLINGS:
            return pick_one(Text(f"ane.ask_{move}"), [plays(move, self.label(view, move), Tone.GO)])
        return pick_one(Text("ane.ask_card"), card_buttons(view.playable))

    def premoves(self, view: View) -> Sequence[Choice]:
        """A card that can be played stays so, since nobody else holds it."""
        cards = () if view.table.all_at_once else view.playable
        return [Choice(card, short(card), card) for card in cards]

    def ask_ahead(self, view: View) -> Text:
        return Text("ane.ask_ahead")

    def describe(self, view: View) -> Sequence[Text]:
        table = view.table
        return [
            *(_narrate(turn).text for turn in table.recent),
            Text("ane.piles_line", tops=shorts(table.tops), awaited=shorts(table.awaited)),
            *hand_lines(view.hand, view.sizes),
        ]

    def forced_move(self, view: View) -> str | None:
        moves = self.legal(view)
        public = moves[0] in _SPELLINGS or len(view.hand) == 1
        return moves[0] if view.table.recent and (public or _announced(view)) else None

    def default_move(self, view: View, chance: Chance) -> str:
        return chance.pick("card", self.legal(view))


def _announced(view: View) -> bool:
    """Whether the table plays the hand's only playable card, and says so."""
    return view.table.tells_forced and bool(view.table.recent) and len(view.playable) == 1


def _cards_played(view: View, move: str) -> Cards:
    if view.table.all_at_once:
        if move != PLAY_ALL:
            raise IllegalMove("ane.all_go_together")
        held = view.hand.__contains__
        return tuple(card for cards in view.table.to_come for card in takewhile(held, cards))
    if move == PLAY_ALL:
        raise IllegalMove("ane.one_card_a_turn")
    if move == PASS:
        if view.playable:
            raise IllegalMove("ane.must_play_if_able", cards=shorts(view.playable))
        return ()
    take(view.hand, [move])
    if move not in view.playable:
        awaited = view.table.to_come[SUITS.index(suit_of(move))][0]
        raise IllegalMove("ane.must_continue_a_pile", card=short(move), awaited=short(awaited))
    return (move,)


def _narrate(turn: Turn) -> Event:
    key = "ane.must_play" if turn.forced else "ane.plays" if turn.cards else "ane.passes"
    event = Event(key, who=Who(turn.seat), cards=shorts(turn.cards))
    return event if turn.cards else event.about()
