import pytest

from games.core.controls.pickers import lay_out, plays


@pytest.mark.parametrize(
    ("label", "count", "rows"),
    [
        ("d5", 10, [5, 5]),
        ("32-28", 9, [3, 3, 3]),
        ("32-28", 16, [4, 4, 4, 4]),
        ("32-28", 17, [5, 4, 4, 4]),
        ("♙ e2→e4", 7, [3, 2, 2]),
    ],
)
def test_long_labels_get_shorter_rows_while_there_is_room(label, count, rows):
    choices = [plays(str(number), label) for number in range(count)]
    assert [len(row) for row in lay_out(choices)] == rows
