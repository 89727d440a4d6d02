"""A player's analysis board, and the list of their conditional moves. Both are private."""

from bot.chat.messages.custom_id import CustomId
from bot.chat.messages.message import (
    MOST_TEXT,
    Button,
    Item,
    Message,
    Row,
    Select,
    cut,
    length,
    lines,
    pages,
)
from bot.chat.messages.wording import Wording
from bot.chat.pages.table import controls, terms
from bot.chat.pages.table.board import seat_picture
from bot.core import limits
from bot.tables.analysis import lines as variations
from bot.tables.analysis.board import Board
from bot.tables.snapshot import TableSnapshot
from games.core import Prompt, Text, Tone, Who, Words, joined, whole_number


def analysis_board(board: Board, say: Wording, note: str = "", *, text_mode: bool) -> Message:
    snapshot, match, line = board.snapshot, board.match, board.analysis.line
    prompt, view = board.prompt, match.view(board.seat).view
    head = lines(note, say.line("analysis.title", game=terms.name(snapshot.game)))
    so_far = _written(board, variations.spelt_out(snapshot.match, line), say)
    foot = lines(so_far and f"> {so_far}\n", _question(board, prompt, say), _advice(board, say))
    state = snapshot.game.describe(view) if text_mode else snapshot.game.status(view)
    told = cut(lines(*map(say, state)), MOST_TEXT - length(head + foot) - 10)
    to = CustomId("try", snapshot.table.id, board.decision)
    rows = controls.game_rows(controls.leaving_a_row(prompt), say, to, to._replace(verb="try_pick"))
    tried, draft = TableSnapshot(snapshot.table, match), tuple(board.analysis.draft)
    drawn = None if text_mode else seat_picture(tried, board.seat, say, draft)
    return Message(lines(head, told, foot), [*rows, _own_row(board, say)], drawn)


def conditionals(board: Board, say: Wording, note: str = "", page: str = "") -> Message:
    """It replays every line, so it is composed off the event loop."""
    snapshot, kept = board.snapshot, board.analysis.conditionals
    spelt = [variations.spelt_out(snapshot.match, line) for line in kept]
    listed = (f"`{n}` {_written(board, moves, say)}" for n, moves in enumerate(spelt, 1))
    leaves = pages(listed, 1400, "\n") or [say.line("analysis.none")]
    number = (whole_number(page) or 0) % len(leaves)
    head = say.line("analysis.list", game=terms.name(snapshot.game), count=len(kept))
    bounds = say.line("analysis.limits", lines=limits.LINES_A_SEAT, moves=limits.MOVES_A_LINE)
    items = tuple(
        Item(
            f"{n} · {say.label(joined(' ', (words for _, words in moves)))}", variations.mark(line)
        )
        for n, (line, moves) in enumerate(zip(kept, spelt, strict=True), 1)
    )
    table_id = snapshot.table.id
    rows: list[Row] = [
        (Select(say.word(f"analysis.menu.{verb}"), CustomId(verb, table_id), items),)
        for verb in (("recall", "forget") if kept else ())
    ]
    buttons = [_button(board, say, "try_anew", "new_line", Tone.GO)]
    if len(leaves) > 1:
        to = CustomId("lines", table_id, argument=str(number + 1))
        buttons.append(Button(say.word("catalogue.button.next"), to))
    if len(kept) > 1:
        buttons.append(_button(board, say, "forget_all", tone=Tone.RED))
    buttons.append(_button(board, say, "hand", "game"))
    return Message(lines(note, head, leaves[number], bounds), [*rows, tuple(buttons)])


def first_moves(board: Board) -> Words:
    """Those that the player would make at once."""
    start = variations.own_start(board.planned, board.seat)
    spelt = variations.spelt_out(board.snapshot.match, start)
    return joined(", ", (words for seat, words in spelt if seat == board.seat))


def has_sequel(board: Board) -> bool:
    """Whether the line goes on to answer a move of the opponent's."""
    return board.planned != variations.own_start(board.planned, board.seat)


def _written(board: Board, spelt: list[tuple[int | None, Words]], say: Wording) -> str:
    return " · ".join(
        f"**{say(words)}**" if seat == board.seat else say(words) for seat, words in spelt
    )


def _question(board: Board, prompt: Prompt | None, say: Wording) -> str:
    match = board.match
    if match.outcome:
        return say.line("analysis.would_end", reason=match.outcome.reason)
    if prompt is None:
        return say.line("analysis.too_deep", most=limits.MOVES_A_LINE)
    mover = match.waiting[0]
    whose = (
        Text("analysis.mine") if mover == board.seat else Text("analysis.theirs", who=Who(mover))
    )
    return f"{say(whose)} {say(prompt.ask)}"


def _advice(board: Board, say: Wording) -> str:
    """What the line can be made into, from where it stands."""
    if board.on_turn:
        return say.line("analysis.on_turn")
    if board.is_saved:
        return say.line("analysis.is_saved")
    if board.overruled:
        return say.line("analysis.overrules", count=len(board.overruled))
    if board.planned:
        return say.line("analysis.may_save")
    return say.line("analysis.how", who=Who(1 - board.seat))


def _own_row(board: Board, say: Wording) -> Row:
    line, count = board.analysis.line, len(board.analysis.conditionals)
    table_id = board.snapshot.table.id
    buttons = [_button(board, say, "try_back"), _button(board, say, "try_anew")] if line else []
    if board.on_turn and board.planned:
        label = say.word("analysis.button.play", moves=first_moves(board), more=has_sequel(board))
        buttons.append(Button(label, CustomId("try_play", table_id, board.decision), Tone.GO))
    elif board.planned and not board.is_saved:
        buttons.append(_button(board, say, "try_save", tone=Tone.GO))
    if count:
        label = say.word("analysis.button.lines", count=count)
        buttons.append(Button(label, CustomId("lines", table_id)))
    return (*buttons, _button(board, say, "hand", "game"))


def _button(
    board: Board, say: Wording, verb: str, label: str = "", tone: Tone = Tone.PLAIN
) -> Button:
    to = CustomId(verb, board.snapshot.table.id, board.decision)
    return Button(say.word(f"analysis.button.{label or verb}"), to, tone)
