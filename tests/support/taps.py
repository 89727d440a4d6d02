"""Walking through a prompt as a finger would."""

import re
from collections import deque

from games.core import Form

MOST_DRAFTS = 5000


def walk(match, seat, start=(), towards=None):
    """Every prompt that taps lead to, nearest first, with the ids of those taps.

    On the way `towards` some moves, no card is picked that none of them names.
    """
    queue, seen = deque([(start, ())]), {start}
    while queue:
        draft, taps = queue.popleft()
        prompt = match.prompt(seat, draft)
        yield prompt, taps
        for offer in prompt.offers():
            if towards and re.fullmatch(r"\+\w+[♠♥♣♦]", offer.id) and offer.id[1:] not in towards:
                continue
            if not isinstance(offer, Form) and offer.move is None and offer.draft not in seen:
                seen.add(offer.draft)
                queue.append((offer.draft, (*taps, offer.id)))
        assert len(seen) <= MOST_DRAFTS, "the prompt has too many drafts to be checked"


def answers_for(form, move):
    """What to type in a form to make this move, if it can."""
    pattern = re.escape(form.template).replace(r"\{\}", "(.+)")
    found = re.fullmatch(pattern, move)
    return found and found.groups()


def taps_for(match, seat, move, draft=()):
    """The ids of the fewest taps that make a move, and what to type if the last opens a form."""
    typed = None
    for prompt, taps in walk(match, seat, draft, move):
        for offer in prompt.offers():
            if not isinstance(offer, Form):
                if offer.move == move:
                    return (*taps, offer.id), None
            elif answers := answers_for(offer, move):
                typed = typed or ((*taps, offer.id), answers)
    assert typed, f"no taps make {move!r}"
    return typed
