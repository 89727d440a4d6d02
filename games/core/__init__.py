"""The contract between a game and the rest of the house."""

from games.core.chance import Chance
from games.core.contract.duplicate import DuplicateForm
from games.core.contract.game import AnyGame, Game, OpenGame
from games.core.contract.listing import FAMILIES, Family
from games.core.contract.moves import Order
from games.core.contract.rules import Bets, Setup, Step, Window
from games.core.controls.prompt import Choice, Draft, Field, Form, Menu, Prompt, Tone
from games.core.controls.typed import fold, the_one, unwrapped, whole_number
from games.core.events import Cash, Event, for_all
from games.core.options import Option, Options, switch
from games.core.outcome import Outcome, ranks_by
from games.core.refusals import BadSetup, IllegalMove, Refusal, RulesFault
from games.core.scene import Scene
from games.core.texts.phrasebook import LANGUAGES, Phrasebook, Speaker
from games.core.texts.text import Fact, Quoted, Seat, Sided, Text, Who, Words, joined, whos

__all__ = [
    "FAMILIES",
    "LANGUAGES",
    "AnyGame",
    "BadSetup",
    "Bets",
    "Cash",
    "Chance",
    "Choice",
    "Draft",
    "DuplicateForm",
    "Event",
    "Fact",
    "Family",
    "Field",
    "Form",
    "Game",
    "IllegalMove",
    "Menu",
    "OpenGame",
    "Option",
    "Options",
    "Order",
    "Outcome",
    "Phrasebook",
    "Prompt",
    "Quoted",
    "Refusal",
    "RulesFault",
    "Scene",
    "Seat",
    "Setup",
    "Sided",
    "Speaker",
    "Step",
    "Text",
    "Tone",
    "Who",
    "Window",
    "Words",
    "fold",
    "for_all",
    "joined",
    "ranks_by",
    "switch",
    "the_one",
    "unwrapped",
    "whole_number",
    "whos",
]
