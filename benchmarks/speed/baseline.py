"""The chess bot that people write today: discord.py, python-chess, `chess.svg` and cairosvg.

It keeps its games in memory and stores nothing. It is written with care: one request a click,
the picture drawn off the event loop, and no new picture when a piece is only picked up. Its
controls are Mallette's (up to 20 moves a button each, else piece then square), as is the number
of pixels.

With `ONE_PICTURE` set it sends the same picture each time: what is left is the cost of discord.py,
which no bot built on it can go under.
"""

import asyncio
import os
from collections.abc import Awaitable, Callable
from concurrent.futures import ThreadPoolExecutor
from io import BytesIO
from typing import Any

import cairosvg
import chess
import chess.svg
import discord
import yarl
from discord import app_commands

SIZE = int(os.environ.get("BOARD_SIZE", "690"))
EASEL = ThreadPoolExecutor(1)  # more threads only fight over the interpreter's lock, and are slower


def draw(board: chess.Board) -> bytes:
    svg = chess.svg.board(
        board,
        orientation=board.turn,
        lastmove=board.peek() if board.move_stack else None,
        check=board.king(board.turn) if board.is_check() else None,
        size=SIZE,
    )
    return bytes(cairosvg.svg2png(svg.encode()))


ONE_PICTURE = draw(chess.Board()) if os.environ.get("ONE_PICTURE") else None


class Game(discord.ui.View):
    def __init__(self, white: int, black: int) -> None:
        super().__init__(timeout=None)
        self.board = chess.Board()
        self.players = {chess.WHITE: white, chess.BLACK: black}
        self.offer(list(self.board.legal_moves))

    async def interaction_check(self, interaction: discord.Interaction) -> bool:
        if interaction.user.id != self.players[self.board.turn]:
            await interaction.response.send_message("It is not your turn.", ephemeral=True)
        return not interaction.response.is_done()

    def offer(self, moves: list[chess.Move], *, picked: bool = False) -> None:
        self.clear_items()
        if picked or len(moves) <= 20:
            for move in moves[:25]:
                self.add(move.uci(), self.board.san(move), self.play)
        else:
            for square in sorted({chess.square_name(move.from_square) for move in moves}):
                self.add(square, square, self.pick)

    def add(self, name: str, label: str, act: Callable[[Any, str], Awaitable[None]]) -> None:
        button: discord.ui.Button[Game] = discord.ui.Button(label=label, custom_id=name)
        button.callback = lambda interaction: act(interaction, name)
        self.add_item(button)

    async def pick(self, interaction: discord.Interaction, square: str) -> None:
        self.offer([m for m in self.board.legal_moves if m.uci()[:2] == square], picked=True)
        await self.update(interaction)

    async def play(self, interaction: discord.Interaction, uci: str) -> None:
        self.board.push_uci(uci)
        self.offer([] if self.board.is_game_over() else list(self.board.legal_moves))
        text, picture = await self.show()
        await self.update(interaction, content=text, attachments=[picture])

    async def update(self, interaction: Any, **changes: Any) -> None:  # noqa: ANN401
        # discord.py would only listen once the edit has returned, and these players are quicker.
        interaction.client.add_view(self, message_id=interaction.message.id)
        await interaction.response.edit_message(view=self, **changes)

    async def show(self) -> tuple[str, discord.File]:
        png = ONE_PICTURE or await asyncio.get_running_loop().run_in_executor(
            EASEL, draw, self.board.copy(stack=1)
        )
        return f"<@{self.players[self.board.turn]}> to play", discord.File(
            BytesIO(png), "board.png"
        )


def main() -> None:
    discord.http.Route.BASE = os.environ["DISCORD_API_URL"]
    gateway = yarl.URL(os.environ["DISCORD_GATEWAY_URL"])
    discord.gateway.DiscordWebSocket.DEFAULT_GATEWAY = gateway
    client = discord.Client(intents=discord.Intents(guilds=True))
    tree = app_commands.CommandTree(client)

    @tree.command()
    async def play(interaction: discord.Interaction, opponent: discord.User) -> None:
        game = Game(interaction.user.id, opponent.id)
        text, picture = await game.show()
        await interaction.response.send_message(text, file=picture, view=game)

    client.run(os.environ["DISCORD_TOKEN"])


if __name__ == "__main__":
    main()
