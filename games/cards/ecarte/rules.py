"""Propose or play, accept or refuse, then five tricks."""

from collections.abc import Sequence
from dataclasses import replace

from games.cards.ecarte.state import ACCEPT, HAND, PLAY, REFUSE, State, View
from games.core import (
    Chance,
    Choice,
    Draft,
    DuplicateForm,
    Event,
    IllegalMove,
    Option,
    Options,
    Prompt,
    Seat,
    Setup,
    Step,
    Text,
    Tone,
    Who,
    Words,
    fold,
)
from games.core.controls.pickers import confirm, pick_one, plays
from games.kit.cards.pack import KING_HIGH, PACK_32, Card, Cards, rank_of, short, shorts
from games.kit.cards.typed import read_card
from games.kit.tricks.deal import Clue, Deal, Duty, TrickRules
from games.kit.tricks.exchange import (
    STAND,
    ExchangeGame,
    Stock,
    discard_move,
    discarded_by,
    exchange,
    is_exchange,
)
from games.kit.tricks.game import AGREED_END, credit, end, new_deal, turn_up

_RULES = TrickRules(PACK_32, KING_HIGH, duty=Duty(beat=True, trump=True))
_SPELLINGS = {
    PLAY: ("jouer", "je joue", "autorite", "d'autorite", "play"),
    ACCEPT: ("accepter", "j'accepte", "oui", "combien", "accept", "yes"),
    REFUSE: ("refuser", "je refuse", "non", "no"),
}
_WORDS = {word: move for move, words in _SPELLINGS.items() for word in (move, *words)}


class Ecarte(ExchangeGame[State]):
    id = "ecarte"
    players = (2,)
    usual_players = 2
    duplicate = DuplicateForm(4, {"cible": "1"})
    options = (
        Option("cible", "5", ("1", "3", "5", "7")),
        Option("plafond", "3", ("2", "3")),
        Option("retourne", "roi", ("roi", "toujours")),
        Option("ecarts", "plusieurs", ("plusieurs", "un")),
    )
    presets = {
        "court": {"cible": "3"},
        "moderne": {"plafond": "2"},
        "livret": {"retourne": "toujours", "ecarts": "un"},
    }
    secrets = (*ExchangeGame.secrets, "proposed")

    def start(self, setup: Setup, chance: Chance) -> Step[State]:
        return _deal(setup.options, (0, 0), chance)

    def limits(self, state: State) -> range:
        return state.limits

    def play(self, state: State, seat: Seat, move: str, chance: Chance) -> Step[State]:
        if state.exchanging is None:
            if move in _SPELLINGS:
                raise IllegalMove("exchange.too_late")
        elif move in _answers(state):
            return _accept(state) if move == ACCEPT else _begin_play(state, seat, move)
        elif state.step == "answer" or not is_exchange(move):
            raise IllegalMove(f"ecarte.must_{state.step}")
        return super().play(state, seat, move, chance)

    def discard(self, state: State, seat: Seat, cards: Cards, chance: Chance) -> Step[State]:
        if state.step == "propose":
            state = replace(state, proposed=cards, step="answer", exchanging=1 - seat)
            return state, [Event("ecarte.proposes", who=Who(seat))]
        state, events = exchange(state, seat, cards)
        state = replace(state, step="propose", exchanging=1 - seat)
        if state.options["ecarts"] == "un" or not state.stock.cards:
            state = replace(state, exchanging=None)
        return state, events

    def card_played(self, state: State, seat: Seat, card: Card) -> Step[State]:
        state, events = super().card_played(state, seat, card)
        hand = state.deal.hands[seat]
        if len(hand) == HAND - 1 and state.king in (card, *hand):
            state = replace(state, deal=replace(state.deal, shown=(state.king,)))
            state = _score(state, seat, 1)
            events.append(Event("ecarte.king", who=Who(seat), card=short(state.king)))
        return state, events

    def deal_over(self, state: State, chance: Chance) -> Step[State]:
        won = state.deal.tricks_won
        winner = won.index(max(won))
        points, loser = state.points(winner, won[winner]), 1 - winner
        fault = "none" if state.at_risk != loser else state.fault
        event = Event(
            "ecarte.wins_deal",
            who=Who(winner),
            loser=Who(loser),
            fault=fault,
            tricks=won[winner],
            points=points,
        )
        state = _score(state, winner, points)
        if state.single_deal:
            state = end(state, Text("ecarte.deal_played"))
        if state.ended:
            return state, [event]
        if state.last_deal:
            return end(state, AGREED_END), [event]
        state, dealt = _deal(state.options, state.totals, chance, state.deal)
        return state, [event, *dealt]

    def view(self, state: State, seat: Seat | None) -> View:
        return super().view(
            state if seat == state.deal.eldest else replace(state, proposed=()), seat
        )

    def out_of_play(self, view: View) -> Cards:
        return (view.state.turned,)

    def clues(self, view: View) -> Sequence[Clue]:
        """Whoever has played without announcing the king does not hold it."""
        king, hands = view.state.king, view.deal.hands
        silent = (seat for seat in (0, 1) if len(hands[seat]) < HAND and king not in hands[seat])
        return [Clue(seat, (king,), 0) for seat in silent]

    def imagine(self, view: View, chance: Chance) -> State:
        state = super().imagine(view, chance)
        if state.step != "answer" or state.proposed:
            return state
        hand = chance.shuffled("proposed", state.deal.hands[state.deal.eldest])
        proposed = hand[: chance.pick("how many", state.limits)]
        return replace(state, proposed=state.deal.rules.in_order(proposed))

    def legal(self, view: View) -> Sequence[str]:
        answers = _answers(view.state)
        return answers if ACCEPT in answers else [*answers, *super().legal(view)]

    def read(self, view: View, typed: str, language: str | None) -> str:
        if move := _WORDS.get(fold(typed)):
            return move
        proposing = PLAY in _answers(view.state)
        # A lone card might be a lead as well as a discard: left as it is, it gets the question.
        if proposing and (card := read_card(typed, language)):
            return card
        move = super().read(view, typed, language)
        return PLAY if proposing and move == STAND else move

    def label(self, view: View, move: str) -> Words:
        if move in _SPELLINGS:
            return Text(f"ecarte.{move}_button", first=view.state.untouched)
        if view.state.step == "propose" and is_exchange(move):
            return Text("ecarte.propose_label", cards=shorts(discarded_by(move)))
        return super().label(view, move)

    def chosen(self, view: View, draft: Draft) -> Cards:
        return view.state.proposed if view.state.step == "answer" else super().chosen(view, draft)

    def ask_exchange(self, view: View) -> Text:
        state = view.state
        return Text(f"ecarte.ask_{state.step}", first=state.untouched, most=state.limits[-1])

    def exchange_buttons(self, view: View, chosen: Cards) -> list[Choice]:
        if view.state.step == "follow":
            return super().exchange_buttons(view, chosen)
        label = Text("ecarte.propose_button", count=len(chosen))
        proposal = confirm(label, discard_move(chosen) if chosen else None)
        return [proposal, plays(PLAY, self.label(view, PLAY))]

    def prompt(self, view: View, draft: Draft) -> Prompt:
        if ACCEPT not in _answers(view.state):
            return super().prompt(view, draft)
        tones = {ACCEPT: Tone.GO, REFUSE: Tone.RED}
        answers = [plays(move, self.label(view, move), tone) for move, tone in tones.items()]
        return pick_one(self.ask_exchange(view), answers)

    def describe(self, view: View) -> Sequence[Text]:
        state = view.state
        totals = {
            "a": state.totals[0],
            "b": state.totals[1],
            "target": state.options.number("cible"),
        }
        lines = [
            Text("ecarte.score_line", first=Who(0), second=Who(1), **totals),
            *super().describe(view),
            Text("ecarte.turned_line", card=short(state.turned)),
        ]
        if state.exchanging is not None and not state.ended:
            lines.append(Text("ecarte.step_line", step=state.step, who=Who(state.exchanging)))
        if state.proposed:
            lines.append(Text("ecarte.proposed_line", cards=shorts(state.proposed)))
        if state.at_risk is not None:
            lines.append(Text("ecarte.risk_line", who=Who(state.at_risk), fault=state.fault))
        return lines

    def default_move(self, view: View, chance: Chance) -> str:
        answers = _answers(view.state)
        return answers[0] if answers else super().default_move(view, chance)

    def same_turn(self, before: View, after: View) -> bool:
        return bool(_answers(before.state))


def _answers(state: State) -> Sequence[str]:
    """The moves that name no card."""
    if state.exchanging is None:
        return ()
    return {"propose": (PLAY,), "answer": (ACCEPT, REFUSE), "follow": ()}[state.step]


def _deal(
    options: Options, totals: tuple[int, ...], chance: Chance, previous: Deal | None = None
) -> Step[State]:
    deal, shuffled = new_deal(chance, _RULES, 2, HAND, previous)
    turned, stock = shuffled[2 * HAND], Stock.of(shuffled[2 * HAND + 1 :], 2)
    deal, dealt = turn_up(deal, turned)
    state = State(
        options=options,
        deal=deal,
        totals=totals,
        stock=stock,
        exchanging=deal.eldest,
        turned=turned,
    )
    is_king = rank_of(turned) == "R"
    if not is_king and options["retourne"] == "roi":
        return state, [dealt]
    scores = Event("ecarte.turn_up_scores", who=Who(deal.dealer), king=is_king)
    return _score(state, deal.dealer, 1), [dealt, scores]


def _score(state: State, seat: Seat, points: int) -> State:
    state, target = credit(state, [seat], points), state.options.number("cible")
    if state.totals[seat] < target or state.single_deal:
        return state
    return end(state, Text("ecarte.target", who=Who(seat), target=target))


def _begin_play(state: State, seat: Seat, move: str) -> Step[State]:
    event = Event(f"ecarte.{move}", who=Who(seat), first=state.untouched)
    at_risk = seat if state.untouched else None
    return replace(state, exchanging=None, step="propose", proposed=(), at_risk=at_risk), [event]


def _accept(state: State) -> Step[State]:
    dealer = state.deal.dealer
    state, events = exchange(state, state.deal.eldest, state.proposed)
    following = dealer if state.stock.cards else None
    state = replace(state, proposed=(), step="follow", exchanging=following)
    return state, [Event("ecarte.accepte", who=Who(dealer)), *events]
