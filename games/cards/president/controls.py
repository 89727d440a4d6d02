"""The moves as they are tapped and typed."""

import re
from collections import Counter
from collections.abc import Iterator

from games.cards.president import wording
from games.cards.president.state import GIVE, View, as_gift, as_move, ranks_of
from games.core import Choice, Draft, Prompt, Text, Tone, Who, Words, fold, joined, the_one
from games.core.controls.pickers import back, confirm, pick_in_steps, pick_one, plays
from games.kit.cards.family import read_word
from games.kit.cards.pack import JOKER, Rank, rank_letter, rank_name, rank_of
from games.kit.cards.shedding import PASS, PASS_SPELLINGS
from games.kit.cards.typed import read_cards, read_rank

_GIVING = re.compile(r"(?:donner?|rends?|rendre|give|return)\b ?")
_NUMBERS = ("1 un une one", "2 deux two paire pair", "3 trois three brelan", "4 quatre four carre")
_COUNTS = {word: count for count, words in enumerate(_NUMBERS, 1) for word in words.split()}
_COUNTED = (
    re.compile(r"(?:(?:une?|a|la|le) )?(?P<count>[a-z]+) (?:de |d'|of )?(?P<rank>.+)"),
    re.compile(r"(?P<count>[1-4]) (?P<rank>\w+s)"),
    re.compile(r"(?P<count>[1-4]) ?[x*] ?(?P<rank>\w+)"),
    re.compile(r"(?P<rank>10|\w|\w+(?= )) ?[x*] ?(?P<count>[1-4])"),
)


def read(view: View, typed: str, language: str | None) -> str | None:
    """`7 7`, `77`, `7♠ 7♥`, `paire de 7`, `donne 3 4` or `passe`."""
    if word := read_word(typed, {PASS: f"{PASS_SPELLINGS} rien"}):
        return word
    text, gives = _GIVING.subn("", fold(typed), count=1)
    readings = [ranks for ranks in (*_counted(text), _listed(text, language)) if ranks]
    if gives or view.to_give:
        fitting = [ranks for ranks in readings if len(ranks) == view.to_give] or readings[:1]
        moves = list(map(as_gift, fitting))
    else:
        moves = list(map(as_move, [r for r in readings if len(set(r)) == 1] or readings))
    return the_one(list(dict.fromkeys(moves))) if moves else None


def _listed(text: str, language: str | None) -> list[Rank]:
    words = [word for word in re.split(r"[\s,;+-]+", text) if word not in ("", "et", "and")]
    if len(words) == 1 and (twins := re.fullmatch(r"(10|\w)\1{1,3}", words[0])):
        words = [twins[1]] * words[0].count(twins[1])
    ranks = [rank for rank in map(read_rank, words) if rank]
    if len(ranks) != len(words):
        cards = read_cards(text, language or "fr") or ()
        ranks = [] if JOKER in cards else list(map(rank_of, cards))
    return ranks if len(ranks) <= 4 else []


def _counted(text: str) -> Iterator[list[Rank]]:
    """`deux rois`, `2 rois`, `R x2`; and `2x3`, both ways."""
    for pattern in _COUNTED:
        if found := pattern.fullmatch(text):
            count, name = _COUNTS.get(found["count"], 0), found["rank"]
            if rank := read_rank(name) or read_rank(name.removesuffix("s")):
                yield [rank] * count


def label(move: str) -> Words:
    if move == PASS:
        return Text("shedding.pass")
    cards = wording.spelt(move)
    return Text("president.give", cards=cards) if move.startswith(GIVE) else cards


def prompt(view: View, draft: Draft) -> Prompt:
    if view.to_give:
        return _gift(view, draft)
    if not view.table.trick:
        return _lead(view, draft)
    buttons = [plays(move, label(move)) for move in view.plays]
    wanted = wording.wanted(view.table)
    ask = Text("president.ask", wanted=wanted, can=bool(buttons), free=view.table.must_match)
    return pick_one(ask, buttons, [plays(PASS, label(PASS), Tone.PLAIN if buttons else Tone.GO)])


def chosen(view: View, draft: Draft) -> list[Rank]:
    """The ranks tapped so far for a gift."""
    fits = len(draft) <= view.to_give and Counter(draft) <= view.held
    return list(draft) if fits else []


def _lead(view: View, draft: Draft) -> Prompt:
    """A rank, then how many."""

    def ask(taken: Draft) -> Text:
        if not taken or view.held[taken[0]] == 1:
            return Text("president.ask_lead")
        return Text("president.ask_count", rank=rank_name(taken[0], plural=True))

    def name(steps: Draft) -> Words:
        rank, held = steps[0], view.held[steps[0]]
        if len(steps) > 1:
            return label(as_move([rank] * int(steps[1])))
        return joined(" ", (rank_letter(rank), f"×{held}…")) if held > 1 else rank_letter(rank)

    paths: dict[Draft, str] = {
        (ranks_of(move)[0], str(len(ranks_of(move)))): move for move in view.plays
    }
    return pick_in_steps(paths, draft, ask, name)


def _gift(view: View, draft: Draft) -> Prompt:
    picked, count = chosen(view, draft), view.to_give
    left, full = view.held - Counter(picked), len(picked) == count
    buttons = [
        Choice(
            f"+{len(picked)}/{rank}",
            rank_letter(rank),
            draft=(*picked, rank),
            tone=Tone.CHOSEN if rank in picked else Tone.PLAIN,
            enabled=rank in left and not full,
        )
        for rank in view.held
    ]
    gift = as_gift(picked)
    done = confirm(label(gift) if picked else Text("president.give_none"), gift if full else None)
    partner = view.table.partner(view.seat)
    assert partner is not None
    ask = Text("president.ask_gift", who=Who(partner), count=count)
    return pick_one(ask, buttons, [done, *([back(tuple(picked))] if picked else [])])
