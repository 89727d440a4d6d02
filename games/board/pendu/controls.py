"""The alphabet as buttons, and the forms that take a word."""

from string import ascii_uppercase

from games.board.pendu.lexicon import LONGEST, SHORTEST
from games.board.pendu.state import Slate, View
from games.core import Choice, Draft, Field, Form, Prompt, Text, Tone
from games.core.controls.pickers import ask_for, back, lay_out, plays

# A message holds 25 buttons at most, so the letters least used in French are one tap further.
_RARE = "JKQVWXYZ"
_COMMON = "".join(letter for letter in ascii_uppercase if letter not in _RARE)
_MORE = "rares"


def prompt(view: View, draft: Draft) -> Prompt:
    slate = view.table.seeking
    if slate is None:
        field = Field(Text("pendu.set_field", least=SHORTEST, most=LONGEST))
        form = Form("secret", Text("pendu.set_button"), (field,), tone=Tone.GO)
        return Prompt(Text("pendu.ask_word", listed=view.table.rules.listed_only), ((form,),))
    ask = Text("pendu.ask_letter", every=view.table.rules.every_copy)
    rare = [letter for letter in _RARE if letter not in slate.retired]
    if rare and draft == (_MORE,):
        return Prompt(ask, lay_out(_keys(_RARE, slate), [back(draft)]))
    more = Choice(_MORE, " ".join(rare or _RARE), draft=(_MORE,), enabled=bool(rare))
    field = Field(Text("pendu.try_field", length=len(slate.shown)), slate.shown)
    attempt = ask_for("mot", Text("pendu.try_button"), field)
    return Prompt(ask, lay_out([*_keys(_COMMON, slate), more], [attempt]))


def _keys(letters: str, slate: Slate) -> list[Choice]:
    return [plays(letter, enabled=letter not in slate.retired) for letter in letters]
