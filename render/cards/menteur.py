"""Le menteur: the pile and the claim made for it, or the card that has just been turned over."""

from games.cards.menteur.state import Verdict, View
from games.core import Draft, Scene, Speaker, Text, Who, whos
from games.kit.cards.pack import HIDDEN, SUITS, Suit, of_suit, suit_name
from render.core.canvas import Canvas
from render.core.sketch import plaque
from render.core.style import BODY, GOLD, INK, IVORY, LARGE, RED, SAGE, SMALL, WIDTH, Point
from render.kit.cards.faces import french, suit_sign
from render.kit.cards.parts import fan, pile, put_card
from render.kit.cards.round_table import MARGIN, lay_table, show_hand, speech

_STAGE = 300
_PILE = 128
_SUIT = 298
_SPEECH = 384


def paint(scene: Scene[View], say: Speaker, draft: Draft) -> Canvas:
    view = scene.view
    canvas, top = lay_table(scene, say, view.sizes, _STAGE, view.hand)
    if view.table.over and all(view.sizes) and not view.table.verdict:
        _limit(canvas, scene, say, top)
    elif view.table.verdict:
        _verdict(canvas, say, view.table.verdict, top)
    elif view.pile:
        _claim(canvas, view, say, top)
    else:
        pile(canvas, french(say.language), (_PILE, top + 146), 0, width=164)
        caption = Text("menteur.opening_caption", who=Who(view.table.turn))
        canvas.write(say(caption), (500, top + 84), LARGE, GOLD, room=520)
        for place, suit in enumerate(SUITS):
            _medal(canvas, suit, (311 + 126 * place, top + 186))
    chosen = draft[0] if view.table.needs_claim and draft else view.table.suit
    show_hand(canvas, say, view.hand, of_suit(view.hand, chosen) if len(view.hand) <= 16 else ())
    return canvas


def _limit(canvas: Canvas, scene: Scene[View], say: Speaker, top: int) -> None:
    """The last card was let stand: the smallest hand has won."""
    view, middle, room = scene.view, 500, 520
    pile(canvas, french(say.language), (_PILE, top + 146), len(view.pile), HIDDEN, 164)
    caption = say(Text("menteur.limit_caption", count=view.table.limit))
    canvas.write(caption, (middle, top + 76), BODY, SAGE, room=room)
    if winners := scene.outcome and scene.outcome.winners:
        canvas.write(say(Text("menteur.smallest_caption")), (middle, top + 140), BODY + 2)
        names = say(Text("menteur.winners_caption", who=whos(winners)))
        canvas.write(names, (middle, top + 204), 48, GOLD, room=room)


def _claim(canvas: Canvas, view: View, say: Speaker, top: int) -> None:
    table, faces = view.table, french(say.language)
    face_up = HIDDEN if table.can_be_called else view.pile[0]
    pile(canvas, faces, (_PILE, top + 146), len(view.pile), face_up, 164)
    _suit(canvas, say, table.suit, top)
    words = say(Text("menteur.says_suit", suit=suit_name(table.suit)))
    seen = [card for card in view.pile if card not in (HIDDEN, face_up)]
    speech(canvas, say, table.layers[-1], [words], (_SPEECH, top + (20 if seen else 76)))
    if seen:
        canvas.write(say(Text("menteur.seen_caption")), (_SPEECH + 4, top + 172), SMALL, SAGE, "lm")
        fan(
            canvas,
            faces,
            seen,
            (_SPEECH + 4, top + 192, WIDTH - MARGIN - 8, top + 278),
            widest=60,
            align="l",
        )


def _verdict(canvas: Canvas, say: Speaker, verdict: Verdict, top: int) -> None:
    put_card(canvas, french(say.language), verdict.card, (_PILE, top + 146), 164)
    stamp = say(Text("menteur.lie_stamp" if verdict.lied else "menteur.truth_stamp"))
    canvas.put(plaque(136, 48, RED if verdict.lied else GOLD, IVORY), (_PILE, top + 260))
    canvas.write(stamp, (_PILE, top + 260), BODY + 2, IVORY if verdict.lied else INK)
    _suit(canvas, say, verdict.suit, top)
    if verdict.caller is None:
        speech(canvas, say, verdict.layer, [say(Text("menteur.says_last"))], (_SPEECH, top + 40))
    else:
        speech(
            canvas, say, verdict.caller, [say(Text("menteur.menteur_button"))], (_SPEECH, top + 40)
        )
    if verdict.taker is None:
        caption = Text("menteur.wins_caption", who=Who(verdict.layer))
    else:
        caption = Text("menteur.picks_up_caption", who=Who(verdict.taker), count=verdict.pile)
    canvas.write(
        say(caption),
        (_SUIT - 54, top + 256),
        BODY + 2,
        GOLD,
        "lm",
        room=WIDTH - MARGIN - _SUIT + 46,
    )


def _suit(canvas: Canvas, say: Speaker, suit: Suit, top: int) -> None:
    canvas.write(say(Text("menteur.claimed_caption")), (_SUIT, top + 68), SMALL, SAGE)
    _medal(canvas, suit, (_SUIT, top + 146))


def _medal(canvas: Canvas, suit: Suit, at: Point) -> None:
    canvas.put(plaque(112, 112, IVORY, radius=56), at)
    canvas.put(suit_sign(suit, 70), at)
