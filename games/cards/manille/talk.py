"""Manille parlée: showing one's hand, and the leader's question to their partner."""

from dataclasses import replace

from games.cards.manille.state import HIGHEST, HOW_MANY, SHOW, Answer, Phase, State, View
from games.core import Chance, Event, IllegalMove, Seat, Step, Text, Who
from games.kit.cards.pack import PACK_32, SUITS, of_suit, short, shorts, suit_name
from games.kit.tricks.deal import Clue, Deal

QUESTIONS = tuple(f"{question} {suit}" for question in (HOW_MANY, HIGHEST) for suit in SUITS)


def moves(view: View) -> list[str]:
    state, deal = view.state, view.deal
    if state.form != "parlee" or state.phase is not Phase.PLAYING:
        return []
    may_ask = not deal.trick and not _has_asked(state)
    return [*QUESTIONS * may_ask, *[SHOW] * (not set(view.hand) <= set(deal.shown))]


def talk(state: State, seat: Seat, move: str) -> Step[State]:
    deal = state.deal
    if state.form != "parlee":
        raise IllegalMove("manille.no_talk")
    if move == SHOW:
        hidden = tuple(card for card in deal.hands[seat] if card not in deal.shown)
        if not hidden:
            raise IllegalMove("manille.already_shown")
        event = Event("manille.shows", who=Who(seat), cards=shorts(deal.hands[seat]))
        return replace(state, deal=replace(deal, shown=deal.shown + hidden)), [event]
    if deal.trick:
        raise IllegalMove("manille.only_the_leader_asks")
    if _has_asked(state):
        raise IllegalMove("manille.one_question")
    partner, suit = (seat + 2) % 4, move[-1]
    held = of_suit(deal.hands[partner], suit)
    if move.startswith(HIGHEST) and held:
        answer = Answer(partner, suit, len(deal.past), None, held[0])
        deal = replace(deal, shown=(*deal.shown, held[0]))
    else:
        answer = Answer(partner, suit, len(deal.past), len(held), None)
    event = Event("manille.asks", who=Who(seat), partner=Who(partner), answer=said(answer))
    return replace(state, deal=deal, answers=(*state.answers, answer)), [event]


def said(answer: Answer) -> Text:
    suit = suit_name(answer.suit)
    if answer.highest:
        return Text("manille.answer_highest", suit=suit, card=short(answer.highest))
    return Text("manille.answer_count", suit=suit, count=answer.number or 0)


def imagined(view: View, chance: Chance) -> Deal:
    """A deal in which every answer given was true."""
    return view.deal.imagined(chance, clues=clues(view))[0]


def clues(view: View) -> list[Clue]:
    deal, told = view.deal, []
    for seat, suit in dict.fromkeys(answer[:2] for answer in view.state.answers):
        answers = [answer for answer in view.state.answers if answer[:2] == (seat, suit)]
        cards = deal.rules.in_order(of_suit(PACK_32, suit))
        top = max((cards.index(answer.highest) for answer in answers if answer.highest), default=0)
        told.append(Clue(seat, cards[:top], 0))
        for answer in [answer for answer in answers if answer.number is not None][-1:]:
            since = len(of_suit(deal.played_by(seat)[answer.after :], suit))
            told.append(Clue(seat, cards[top:], (answer.number or 0) - since))
    return told


def _has_asked(state: State) -> bool:
    return any(answer.after == len(state.deal.past) for answer in state.answers)
