"""The built-in review of échecs against Stockfish: `python -m benchmarks.review.stockfish`.

It reads the PGN files of the folder that MALLETTE_ORACLES names, and samples their games evenly.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Annotated

import chess
import chess.pgn
import typer
from chess.engine import Limit, SimpleEngine

from games import Match
from games.coaching.walk import spread
from games.robots.uci import find_engine

OPEN = 400  # hundredths of a pawn: a larger lead counts as this one
MISTAKE, SLIGHT = 100, 30


def records(folder: Path) -> Iterator[list[chess.Move]]:
    for file in sorted(folder.glob("*.pgn")):
        with file.open(encoding="utf-8-sig") as text:
            while game := chess.pgn.read_game(text):
                yield list(game.mainline_moves())


def replayed(moves: Sequence[chess.Move], effort: float) -> Match:
    match = Match("echecs", seed="stockfish")
    match.effort, match.engine = effort, None
    for move in moves:
        if match.waiting:
            match.play(match.waiting[0], move.uci())
    if not match.outcome:
        match.abort()
    return match


def compared(match: Match, engine: SimpleEngine, limit: Limit) -> Counter[str]:
    def worth(board: chess.Board, *among: chess.Move) -> tuple[int, chess.Move]:
        found = engine.analyse(board, limit, root_moves=among or None)
        return max(-OPEN, min(OPEN, found["score"].relative.score(mate_score=9999))), found["pv"][0]

    listed = {each.line: each for seat in (0, 1) for each in match.reviewer(seat).run().mistakes}
    board, counts = chess.Board(), Counter[str]()
    for line, made in enumerate(match.state.played):
        played = chess.Move.from_uci(made.uci)
        best, choice = worth(board)
        value = best if choice == played else worth(board, played)[0]
        counts.update(moves=1, mistakes=best - value >= MISTAKE)
        if mistake := listed.get(line):
            better = worth(board, chess.Move.from_uci(mistake.better.split()[-1]))[0]
            counts.update(
                listed=1,
                confirmed=best - value >= MISTAKE,
                sound=best - value < SLIGHT,
                improved=better - value >= SLIGHT,
            )
        board.push(played)
    return counts


def main(
    folder: Annotated[Path, typer.Argument(envvar="MALLETTE_ORACLES")],
    games: int = 12,
    effort: Annotated[float, typer.Option(help="Of the built-in review.")] = 1,
    nodes: Annotated[int, typer.Option(help="Of Stockfish, for each value.")] = 20_000,
) -> None:
    if (program := find_engine()) is None:
        raise typer.BadParameter("Stockfish is not installed")
    counts = Counter[str]()
    with SimpleEngine.popen_uci(program) as engine:
        for moves in spread(list(records(folder)), games):
            counts.update(compared(replayed(moves, effort), engine, Limit(nodes=nodes)))
        print(
            f"{engine.id['name']} finds {counts['mistakes']} mistakes in {counts['moves']} moves."
        )
    print(
        f"The review lists {counts['listed']}: {counts['confirmed']} of those mistakes, and"
        f" {counts['sound']} sound moves. Its better move is better in {counts['improved']}."
    )


if __name__ == "__main__":
    typer.run(main)
