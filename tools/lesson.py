"""Help with writing a lesson: `python -m tools.lesson --help`."""

import re
from dataclasses import replace
from itertools import islice
from pathlib import Path

import typer

from games import CATALOG, Match
from games.core import Speaker
from games.lessons import lesson_of, script
from games.lessons.pages import play_forced, played_out
from games.showcase import NAMES
from render.core.painters import paint

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False)


@app.command()
def show(game: str, language: str = "fr", pictures: Path | None = None) -> None:
    """Print the lesson as its learner reads it, and draw its pages in a folder."""
    lesson = lesson_of(game)
    for number, page in enumerate(lesson.pages, 1):
        say = Speaker(language, NAMES, side=page.match.facing(page.seat))
        print(f"\n--- {number}", *(f"> {say(event.text)}" for event in page.news), sep="\n")
        print(page.step.note[language])
        if prompt := page.prompt(()):
            labels = (say(offer.label) for offer in prompt.offers())
            print(f"{say(prompt.ask)} [{'] ['.join(labels)}] => {page.step.play}")
        if pictures:
            pictures.mkdir(parents=True, exist_ok=True)
            drawn = paint(page.match.view(page.seat), language, NAMES[: page.match.players])
            (pictures / f"{game}-{number:02}.png").write_bytes(drawn)
    print(f"\n{lesson.minutes} minutes")


@app.command()
def go_on(game: str, moves: int = 30, level: int = 2) -> None:
    """Let robots play on from the last page, and print lines to copy into the lesson."""
    written = script.read(script.file_of(CATALOG[game]).read_text("utf-8"))
    *chapters, last = written.chapters
    closed = replace(last, steps=[*last.steps, script.Step({})])
    page = played_out(game, script.Script([*chapters, closed])).pages[-1]
    match: Match = page.match.copy()
    say = Speaker("fr", NAMES)
    for seat, *_ in islice(iter(lambda: match.waiting, ()), moves):
        if seat == page.seat:
            print("   ", match.text(seat, "fr", NAMES).replace("\n", "\n    "))
        move = match.robot_move(seat, level)
        events = match.play(seat, move) + play_forced(match, page.seat)
        told = " / ".join(say(event.text) for event in events if event.reaches(page.seat))
        print(f'"{seat} {move}",  # {told}')


@app.command()
def approve(games: list[str]) -> None:
    """Once the notes have been read against the game: store the lessons' fingerprints."""
    for game in games:
        file = script.file_of(CATALOG[game])
        rest = re.sub(r"\Afingerprint = .*\n+", "", file.read_text("utf-8"))
        file.write_text(f'fingerprint = "{lesson_of(game).fingerprint}"\n\n{rest}', "utf-8")


if __name__ == "__main__":
    app()
