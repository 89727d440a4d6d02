from games.kit.jetons.pots import cash_out, share


def test_odd_jetons_go_clockwise_from_eldest_among_the_sharers():
    assert share((0, 0, 10, 0), 8, {0, 1, 3}, eldest=2) == (3, 2, 10, 3)


def test_every_stack_leaves_the_table():
    assert cash_out((4, 0, 6)).cash == ((0, -4), (2, -6))
