"""Tarot's prompts. Only the cards that may be played have a button."""

from games.cards.tarot import contract, pack
from games.cards.tarot.scoring import CONTRACTS
from games.cards.tarot.state import CALL, CHELEM, DISCARD, PLAY, POIGNEE, Phase, View
from games.core import Choice, Draft, Prompt, Text, Tone, Words
from games.core.controls.pickers import back, confirm, lay_out, pick_in_steps, pick_one, plays
from games.kit.cards.pack import SUITS, TRUMPS, Cards, of_suit, suit_label, suit_name
from games.kit.tricks.auction import PASS

MOST_BUTTONS = 20


def label(move: str) -> Words:
    verb, _, rest = move.partition(" ")
    if move == PASS:
        return Text("tricks.button_pass")
    if move in CONTRACTS:
        return Text("tarot.button_bid", times=CONTRACTS[move])
    if verb in (CALL, DISCARD):
        return Text(f"tarot.button_{verb}", cards=pack.labels(rest.split()))
    if verb in (PLAY, CHELEM, POIGNEE):
        return Text(f"tarot.button_{verb}", count=rest)
    return pack.label(move)


def prompt(view: View, draft: Draft) -> Prompt:
    match view.state.phase:
        case Phase.BIDDING:
            passing, *bids = map(_button, contract.bids(view.state))
            return Prompt(Text("tarot.ask_bid"), (*_in_twos(bids), (passing,)))
        case Phase.CALLING:
            calls = [plays(move, pack.label(move.split()[1])) for move in contract.calls(view.hand)]
            return pick_one(Text("tarot.ask_call", has_kings=len(calls) > len(SUITS)), calls)
        case Phase.DISCARDING:
            return _discarding(view, draft)
        case Phase.OPENING if draft == (CHELEM,):
            return pick_one(Text("tarot.ask_chelem"), [_button(CHELEM), back(draft)])
        case Phase.OPENING:
            chelem = Choice("chelem?", Text("tarot.button_ask_chelem"), draft=(CHELEM,))
            return pick_one(Text("tarot.ask_open"), [plays(PLAY, label(PLAY), Tone.GO), chelem])
    return _playing(view, draft)


def picked(view: View, draft: Draft) -> Cards:
    """The écart so far. A draft is the open suit, then the cards that were tapped."""
    size = len(view.state.chien)
    forced, free = contract.discard_choice(view.hand, size)
    return (*forced, *(card for card in free if card in draft))[:size]


def ask_card(view: View) -> Text:
    trick, playable = pack.in_contest(view.deal.trick), pack.in_contest(view.deal.playable)
    if not trick:
        called = view.state.called
        if called and not view.deal.played:
            return Text("tarot.ask_first_lead", suit=suit_name(called[-1]), card=pack.name(called))
        return Text("tarot.ask_after_excuse" if view.deal.trick else "tricks.ask_lead")
    rules = view.deal.rules
    led, owed = rules.suits[trick[0]], {rules.suits[card] for card in playable}
    if owed == {TRUMPS}:
        best = trick[rules.taker(trick) or 0]
        must_beat = best.isdigit() and int(playable[0]) > int(best)
        key = "tarot.ask_higher_trump" if must_beat else "tarot.ask_trump"
        return Text(key, suit=suit_name(led), ruffs=led != TRUMPS, card=pack.name(best))
    if owed == {led}:
        return Text("tricks.ask_follow", suit=suit_name(led))
    return Text("tarot.ask_any", suit=suit_name(led), ruffs=led != TRUMPS)


def _playing(view: View, draft: Draft) -> Prompt:
    playable, ask = view.deal.playable, ask_card(view)
    poignees = [_button(move) for move in contract.poignees(view.state)]
    if len(playable) + len(poignees) <= MOST_BUTTONS:
        return pick_one(ask, [_button(card) for card in playable], poignees)
    suits = view.deal.rules.suits
    paths: dict[Draft, str] = {(suits[card], card): card for card in playable}

    def step(steps: Draft) -> Words:
        cards = [card for path, card in paths.items() if path[: len(steps)] == steps]
        if len(cards) == 1:
            return pack.label(cards[0])
        return Text("tarot.button_trumps") if steps[0] == TRUMPS else suit_label(steps[0])

    return pick_in_steps(paths, draft, lambda _: ask, step, poignees)


def _discarding(view: View, draft: Draft) -> Prompt:
    size, chosen = len(view.state.chien), picked(view, draft)
    forced, free = contract.discard_choice(view.hand, size)
    suits = [suit for suit in SUITS if of_suit(free, suit)]
    opened = next((suit for suit in suits if suit in draft), suits[0] if suits else TRUMPS)

    def drafted(suit: str, cards: set[str]) -> Draft:
        return (suit, *(card for card in free if card in cards))

    tabs = tuple(
        Choice(
            suit,
            suit,  # with a count beside it, it would read as a card
            draft=drafted(suit, set(chosen)),
            tone=Tone.CHOSEN if suit == opened else Tone.PLAIN,
        )
        for suit in suits
    )
    cards = [
        Choice(
            ("-" if card in chosen else "+") + card,
            pack.label(card),
            draft=drafted(opened, set(chosen) ^ {card}),
            tone=Tone.CHOSEN if card in chosen else Tone.PLAIN,
            enabled=card in chosen or len(chosen) < size,
        )
        for card in (of_suit(free, opened) if suits else free)
    ]
    move = contract.discard_move(chosen) if len(chosen) == size else None
    done = confirm(Text("tarot.button_done"), move)
    if not suits:
        ask = Text("tarot.ask_discard_trumps", count=size - len(forced))
        return pick_one(ask, cards, [done])
    ask = Text("tarot.ask_discard", count=size, left=size - len(chosen))
    return Prompt(ask, ((*tabs, done), *lay_out(cards, rows=3)))


def _button(move: str) -> Choice:
    return plays(move, label(move))


def _in_twos(choices: list[Choice]) -> list[tuple[Choice, ...]]:
    return [tuple(choices[start : start + 2]) for start in range(0, len(choices), 2)]
