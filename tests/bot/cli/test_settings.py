"""`.env`, as people save it."""

import re
from pathlib import Path

import pytest

from bot import Settings
from bot.core import envfile
from data.engine.database import Database
from data.engine.url import Unusable, address

EXAMPLE = Path(__file__).parents[3] / ".env.example"
PLAIN = "DISCORD_TOKEN=ab.c-d_e\n# réglages\nDATABASE_URL=postgres://u:p${x}#1@h/d\n"
SAVED = {
    "plain": PLAIN.encode(),
    "quotes": b"DISCORD_TOKEN=\"ab.c-d_e\"\nDATABASE_URL='postgres://u:p${x}#1@h/d'",
    "curly quotes": PLAIN.replace("ab.c-d_e", "“ab.c-d_e”").encode(),
    "spaces": PLAIN.replace("=", "  = ").replace("\n", " \t\n  ").encode(),
    "export": PLAIN.replace("D", "export D", 1).replace("\nD", "\nexport D").encode(),
    "lower case": PLAIN.replace("DISCORD_TOKEN", "discord_token").encode(),
    "a comment": PLAIN.replace("_e\n", "_e  # mine\n").encode(),
    "CRLF": PLAIN.replace("\n", "\r\n").encode(),
    "byte-order mark": PLAIN.encode("utf-8-sig"),
    "UTF-16": PLAIN.replace("\n", "\r\n").encode("utf-16"),
    "UTF-16 BE": ("\ufeff" + PLAIN).encode("utf-16-be"),
    "UTF-16 with no mark": PLAIN.encode("utf-16-le"),
    "ANSI": PLAIN.encode("cp1252"),
    "Bot prefix": PLAIN.replace("=ab", "=Bot ab").encode(),
    "quoted Bot prefix": PLAIN.replace("=ab.c-d_e", '=" bot ab.c-d_e "').encode(),
}


@pytest.mark.parametrize("way", SAVED)
def test_the_file_is_read_however_it_was_saved(way):
    Path(".env").write_bytes(SAVED[way])
    settings = Settings()
    assert settings.discord_token.get_secret_value() == "ab.c-d_e"
    assert settings.database_url == "postgres://u:p${x}#1@h/d"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("value", ["é", "C:/Users/Hélène/cœur.db", "5€ à Noël"])
def test_a_value_keeps_its_accents(value, encoding):
    envfile.FILE.write_text(f"A={value}\n", encoding)
    assert envfile.read() == {"A": value}


@pytest.mark.parametrize(
    ("first", "then"), [("utf-8", "utf-16-le"), ("utf-8", "utf-16"), ("utf-16", "utf-8")]
)
@pytest.mark.parametrize("size", [0, 1, 40, 41, 3000])
@pytest.mark.parametrize("added", ["ROBOT_TEMPO=2\r\n", f"DATABASE_URL={'x' * 99}\r\n"])
def test_a_file_in_two_encodings_is_refused_and_never_quoted(first, then, size, added):
    start = f"DISCORD_TOKEN=hunter2\n#{'-' * size}\n"
    envfile.FILE.write_bytes(start.encode(first) + added.encode(then))
    with pytest.raises(envfile.Unreadable, match="mixes two encodings") as refused:
        envfile.read()
    assert "hunter2" not in str(refused.value)


@pytest.mark.parametrize(("first", "then"), [("utf-8", "cp1252"), ("cp1252", "utf-8")])
def test_accents_in_two_encodings_are_refused_rather_than_garbled(first, then):
    path, comment = "DATABASE_URL=C:/Users/Hélène/jeux.db\n", "# réglé à Noël\n"
    envfile.FILE.write_bytes(path.encode(first) + comment.encode(then))
    with pytest.raises(envfile.Unreadable, match="mixes two encodings"):
        envfile.read()


def test_the_environment_comes_first_and_may_keep_its_quotes(monkeypatch):
    Path(".env").write_text("DISCORD_TOKEN=file\nROBOT_TEMPO=2\nSHARD_IDS=1, 0\nSHARD_COUNT=3")
    monkeypatch.setenv("DISCORD_TOKEN", '"Bot outer"\r')
    monkeypatch.setenv("ROBOT_TEMPO", "")
    settings = Settings()
    assert settings.discord_token.get_secret_value() == "outer"
    assert (settings.robot_tempo, settings.shard_ids) == (2, [0, 1])


def test_the_example_names_every_setting_and_loads_as_it_is():
    text = EXAMPLE.read_text("utf-8")
    assert set(re.findall(r"([A-Z_]+)=", text)) == set(map(str.upper, Settings.model_fields))
    Path(".env").write_text(text, "utf-8")
    assert Settings().discord_token is None


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('A=1\n\nDISCORD_TOKEN="hunter2\n', "Line 3 of .env"),
        ("hunter2\n", "Line 1 of .env"),
        ("DISCORD_TOKEN=hunter2 é\n", "DISCORD_TOKEN: a token has only"),
        ("SHARD_IDS=2\nSHARD_COUNT=2", "SHARD_IDS needs"),
        ("METRICS_PORT=99999", "METRICS_PORT"),
    ],
)
async def test_a_wrong_line_is_named_and_never_quoted(mallette, text, cause):
    envfile.FILE.write_text(text, "utf-8")
    result = await mallette("doctor")
    assert result.exit_code == 1
    assert cause in result.output
    assert len(result.output.splitlines()) == 1
    assert "hunter2" not in result.output


@pytest.mark.parametrize(
    ("url", "driver", "told"),
    [
        ("postgres://u:hunter2@h:5/d", "postgresql+asyncpg", "postgres://u:***@h:5/d"),
        ("postgresql+psycopg2://h/d?password=hunter2", "postgresql+asyncpg", "postgres://h/d"),
        ("sqlite:///a b/m.db", "sqlite", str(Path("a b/m.db"))),
        ("sqlite+aiosqlite:///m.db", "sqlite", "m.db"),
        ("sqlite:///~/m.db", "sqlite", str(Path.home() / "m.db")),
    ],
)
def test_a_plain_address_gets_its_driver(url, driver, told):
    assert (address(url).drivername, str(Database(url))) == (driver, told)


@pytest.mark.parametrize(
    ("url", "cause"),
    [
        ("hunter2.db", "not a database's address"),
        ("postgres://u:hunter2@h:port/d", "not a database's address"),
        ("sqlite://m.db", "lacks a slash"),
        ("mysql://u:hunter2@h/d", "names mysql"),
        ("postgres://u:a@hunter2@h/d", "%40"),
    ],
)
def test_a_wrong_address_is_explained_without_its_password(url, cause):
    with pytest.raises(Unusable, match=cause) as error:
        address(url)
    assert "hunter2" not in str(error.value)
