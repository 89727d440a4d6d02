"""A rule that has changed leaves the records of its earlier revisions as they were."""

import json

import pytest

from games import CATALOG, Match
from games.core import Refusal
from tests.support import records

REVISED = [(game, old) for game in CATALOG for old in range(1, CATALOG[game].revision)]


@pytest.mark.parametrize(("game", "old"), REVISED)
def test_the_same_moves_end_by_the_rules_of_their_revision(game, old):
    kept = json.loads((records.FOLDER / "revised" / f"{game}.{old}.json").read_text("utf-8"))
    assert records.result(Match.replay(kept["record"])) == kept["result"]
    try:
        revised = records.result(Match.replay(kept["record"] | {"revision": old + 1}))
    except Refusal:  # the moves no longer fit the dice or the cards
        revised = None
    assert revised == kept["revised_result"] != kept["result"]
