"""What import-linter cannot see: a transaction needs no import."""

import ast
from pathlib import Path

from bot import chat, tables

TRANSACTIONS = {"reading", "writing", "changing", "opening", "database", "db"}


def reaches(package):
    files = Path(package.__file__).parent.rglob("*.py")
    nodes = (node for file in files for node in ast.walk(ast.parse(file.read_text("utf-8"))))
    return {node.attr for node in nodes if isinstance(node, ast.Attribute)} & TRANSACTIONS


def test_the_chat_opens_no_transaction():
    assert reaches(chat) == set()
    assert reaches(tables) >= {"reading", "writing", "changing", "db"}
