import pytest

from games.kit.tricks.auction import Auction, Call, Manner


@pytest.mark.parametrize(
    ("manner", "levels", "speakers", "winner"),
    [
        (Manner.ONE_ROUND, [1, 0, 2], [1, 2, 0], 0),
        (Manner.ONE_ROUND, [0, 9], [1, 2], 2),
        (Manner.TWO_ROUNDS, [0] * 6, [1, 2, 0] * 2, None),
        (Manner.UNTIL_IT_PASSES, [0, 1, 2, 3, 0], [1, 2, 0, 2, 0], 2),
        (Manner.UNTIL_ALL_PASS, [0, 1, 0, 9, 0, 0], [1, 2, 0] * 2, 1),
        (Manner.UNTIL_ALL_PASS, [0] * 3, [1, 2, 0], None),
    ],
)
def test_who_speaks_and_who_wins(manner, levels, speakers, winner):
    auction = Auction(range(1, 10), manner, players=3, first=1)
    for level, speaker in zip(levels, speakers, strict=True):
        assert auction.speaker == speaker
        auction = auction.after(Call(speaker, level))
    assert auction.speaker is None
    assert (auction.best and auction.best.seat) == winner
