"""One player sets a word; the other names letters, and each fault draws a stroke."""

from collections.abc import Sequence
from dataclasses import replace

from games.board.pendu import controls
from games.board.pendu.guess import imagine_word
from games.board.pendu.lexicon import LONGEST, SHORTEST, is_letters, is_playable, normalised, words
from games.board.pendu.state import HIDDEN, Rules, Slate, State, Table, View
from games.core import (
    Chance,
    Draft,
    DuplicateForm,
    Event,
    Game,
    IllegalMove,
    Option,
    Options,
    Outcome,
    Prompt,
    Seat,
    Setup,
    Step,
    Text,
    Who,
    ranks_by,
    switch,
)
from games.kit.seats import put, tally

_SUGGESTED_WORDS = 12


class Pendu(Game[State, View]):
    id = "pendu"
    family = "board"
    nature = "mixed"
    players = (1, 2)
    usual_players = 2
    free_text = True
    duplicate = DuplicateForm(4, alone=True, counts="score")
    options = (
        Option("lettres", "une", ("une", "toutes")),
        Option("traits", "10", numbers=range(6, 13)),
        Option("victoires", "2", numbers=range(1, 4)),
        switch("dictionnaire"),
    )
    presets = {"court": {}, "moderne": {"lettres": "toutes"}}
    secrets = ("word",)

    def settle_options(self, players: int, options: Options) -> Options:
        return options.but(victoires="1") if players == 1 else options

    def start(self, setup: Setup, chance: Chance) -> Step[State]:
        options = setup.options
        rules = Rules(
            every_copy=options["lettres"] == "toutes",
            strokes=options.number("traits"),
            manches=options.number("victoires"),
            listed_only=options.on("dictionnaire"),
            revision=setup.revision,
        )
        if setup.players == 2:
            return State(Table(rules, (0, 0), setter=0)), []
        word = chance.pick("word", words(setup.revision))
        state = _begin(Table(rules, (0,), setter=None), word, seeker=0)
        return state, [Event("pendu.drawn", length=len(word))]

    def waiting(self, state: State) -> Sequence[Seat]:
        table = state.table
        return [table.seeking.seeker if table.seeking else table.setter or 0]

    def play(self, state: State, seat: Seat, move: str, chance: Chance) -> Step[State]:
        slate = state.table.seeking
        if slate is None:
            return _set(state.table, seat, move)
        if move in slate.faults or (len(move) == 1 and move in slate.retired):
            raise IllegalMove("pendu.already_tried", tried=move)
        if len(move) not in (1, len(state.word)):
            raise IllegalMove("pendu.wrong_length", length=len(state.word), given=len(move))
        seek = _name if len(move) == 1 else _try
        slate, events = seek(state, slate, move)
        state, ending = _settle(replace(state, table=replace(state.table, slate=slate)), slate)
        return state, events + ending

    def scores(self, state: State) -> tuple[int, ...]:
        return state.table.wins

    def outcome(self, state: State) -> Outcome | None:
        table, wins = state.table, state.table.wins
        if table.seeking or (len(wins) == 2 and max(wins) < table.rules.manches):
            return None
        if len(wins) == 1:
            faults = table.rules.strokes - table.strokes_left
            reason = Text("pendu.solo_end", won=wins[0], faults=faults)
            return Outcome((1,), wins, reason, lost=not wins[0])
        reason = Text("pendu.match_end", who=Who(wins.index(max(wins))), count=max(wins))
        return Outcome(ranks_by(wins), wins, reason)

    def stop(self, state: State, chance: Chance) -> Step[State]:
        slate = state.table.seeking
        if slate is None:
            return state, []
        table = replace(state.table, slate=replace(slate, answer=state.word))
        return State(table), [Event("pendu.word_was", word=state.word)]

    def view(self, state: State, seat: Seat | None) -> View:
        sets = seat is not None and seat == state.table.setter
        return View(state.table, state.word if sets else "")

    def imagine(self, view: View, chance: Chance) -> State:
        slate = view.table.seeking
        if view.word or slate is None:
            return State(view.table, view.word)
        return State(view.table, imagine_word(slate, view.table.rules.revision, chance))

    def legal(self, view: View) -> Sequence[str]:
        table = view.table
        if table.seeking:
            return table.seeking.letters
        listed = words(table.rules.revision)
        return listed[sum(table.wins) * 17 :: len(listed) // _SUGGESTED_WORDS]

    def read(self, view: View, typed: str, language: str | None) -> str:
        move = normalised(typed)
        if not is_letters(move):
            raise IllegalMove("pendu.letters_only")
        return move

    def prompt(self, view: View, draft: Draft) -> Prompt:
        return controls.prompt(view, draft)

    def describe(self, view: View) -> Sequence[Text]:
        table, slate = view.table, view.table.slate
        lines = []
        if len(table.wins) == 2:
            lines.append(Text("pendu.wins_line", goal=table.rules.manches, wins=tally(table.wins)))
        if slate is None:
            return [*lines, Text("pendu.no_word_yet")]
        if slate.answer:
            return [*lines, Text("pendu.word_was", word=slate.answer)]
        lines.append(Text("pendu.word_line", shown=" ".join(slate.shown), length=len(slate.shown)))
        if view.word:
            lines.append(Text("pendu.own_word_line", word=view.word))
        if slate.faults:
            lines.append(Text("pendu.faults_line", faults=slate.faults))
        return [*lines, Text("pendu.strokes_line", left=table.strokes_left)]


def _begin(table: Table, word: str, seeker: Seat) -> State:
    shown = word[0] + HIDDEN * (len(word) - 2) + word[-1]
    return State(replace(table, slate=Slate(shown, seeker)), word)


def _set(table: Table, seat: Seat, word: str) -> Step[State]:
    if not is_playable(word):
        raise IllegalMove("pendu.word_length", least=SHORTEST, most=LONGEST, given=len(word))
    if table.rules.listed_only and word not in words(table.rules.revision):
        raise IllegalMove("pendu.not_in_list")
    return _begin(table, word, 1 - seat), [Event("pendu.sets", who=Who(seat), length=len(word))]


def _name(state: State, slate: Slate, letter: str) -> tuple[Slate, list[Event]]:
    who, every_copy = Who(slate.seeker), state.table.rules.every_copy
    hidden = [n for n, c in enumerate(state.word) if c == letter and slate.shown[n] == HIDDEN]
    if not hidden:
        key = "pendu.no_more" if letter in slate.shown else "pendu.absent"
        slate = replace(_fault(slate, letter), retired=slate.retired + letter)
        return slate, [Event(key, who=who, letter=letter)]
    places = tuple(hidden if every_copy else hidden[:1])
    shown = "".join(letter if n in places else c for n, c in enumerate(slate.shown))
    slate = replace(slate, shown=shown, latest=places, retired=slate.retired + letter * every_copy)
    return slate, [Event("pendu.present", who=who, letter=letter, count=len(places))]


def _try(state: State, slate: Slate, word: str) -> tuple[Slate, list[Event]]:
    if word != state.word:
        return _fault(slate, word), [Event("pendu.wrong_word", who=Who(slate.seeker), word=word)]
    places = tuple(n for n, c in enumerate(slate.shown) if c == HIDDEN)
    return replace(slate, shown=word, latest=places), []


def _fault(slate: Slate, tried: str) -> Slate:
    return replace(slate, faults=(*slate.faults, tried), latest=())


def _settle(state: State, slate: Slate) -> Step[State]:
    """End the manche if the word is found or the drawing finished. Its winner sets next."""
    table, found = state.table, HIDDEN not in slate.shown
    if not found and table.strokes_left:
        return state, []
    winner = slate.seeker if found else table.setter
    wins = table.wins if winner is None else put(table.wins, winner, table.wins[winner] + 1)
    setter = None if table.setter is None else winner
    table = Table(table.rules, wins, setter, replace(slate, answer=state.word))
    key = "pendu.found" if found else "pendu.hanged"
    return State(table), [Event(key, who=Who(slate.seeker), word=state.word)]
