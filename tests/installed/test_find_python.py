"""Which Python `make` takes."""

import re
import subprocess
from pathlib import Path

import pytest

SCRIPT = Path(__file__).parents[2] / "tools" / "find_python.sh"


@pytest.mark.parametrize(
    ("pythons", "answer"),
    [
        ({"system/python3": "3.12", "my own/python3": "3.11"}, "system/python3"),
        ({"system/python3": "3.9", "system/python3.14": "3.14"}, "system/python3.14"),
        ({"system/python3": "3.11 bare", "my own/python3.13": "3.13"}, "my own/python3.13"),
        ({"my own/python3.12": "shim", "my own/python3.13": "3.13"}, "my own/python3.13"),
        ({"system/python3": "3.10", "system/python3.12": "3.12 bare"}, "install python3.12-venv"),
        ({"system/python3": "3.10"}, "needs Python 3.11 or later, and .*system/python3 is 3.10"),
        ({}, "none was found"),
    ],
)
def test_the_first_that_will_do_or_else_the_reason(tmp_path, pythons, answer):
    """A `bare` one has no ensurepip, and a `shim` does not run."""
    for name, sort in pythons.items():
        (file := tmp_path / name).parent.mkdir(exist_ok=True)
        probes = f"*ensurepip*) exit {int('bare' in sort)};; *) echo {sort.split()[0]};;"
        body = "exit 127" if sort == "shim" else f"case $2 in {probes} esac"
        file.write_text(f"#!/bin/sh\n{body}")
        file.chmod(0o755)
    folders = f"{tmp_path}/system:{tmp_path}/my own"
    done = subprocess.run(["sh", SCRIPT, folders], capture_output=True, text=True, check=False)
    if answer in pythons:
        assert (done.returncode, done.stdout) == (0, f"{tmp_path / answer}\n")
    else:
        assert (done.returncode, done.stdout) == (1, "")
        assert re.search(answer, done.stderr)
