from bot.tables.recent import Recent


def test_what_was_written_longest_ago_makes_way():
    recent = Recent(2)
    recent.update(a=1, b=2)
    recent["a"] = 3
    assert recent["b"] == 2
    recent.setdefault("c", 4)
    assert recent == {"a": 3, "c": 4}


def test_with_no_room_nothing_is_kept():
    recent = Recent(0)
    recent.update(a=1)
    assert recent == {}
