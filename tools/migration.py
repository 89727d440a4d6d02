"""Write the migration from the last one to `data/schema.py`: `python tools/migration.py "Why"`."""

import re
import subprocess
import sys
from pathlib import Path

from alembic import command
from alembic.script import Script
from sqlalchemy import create_engine

from data.engine.database import migrations

VERSIONS = Path(__file__).parents[1] / "data" / "migrations" / "versions"


def main(reason: str) -> None:
    number = f"{len(list(VERSIONS.glob('v*.py'))) + 1:03}"
    with create_engine("sqlite://").begin() as connection:
        config = migrations(connection)
        config.set_main_option("file_template", "v%%(rev)s_%%(slug)s")
        command.upgrade(config, "head")
        script = command.revision(config, reason, autogenerate=True, rev_id=number)
    assert isinstance(script, Script)
    file = Path(script.path)
    file.write_text(re.sub(r" *# ###.*\n", "", file.read_text("utf-8")), "utf-8")
    subprocess.run([sys.executable, "-m", "ruff", "format", file], check=True)


if __name__ == "__main__":
    main(sys.argv[1] if len(sys.argv) == 2 else sys.exit(__doc__))
