import pytest

from games import Match
from games.kit.cards.pack import HIDDEN, cards
from tests.support.games.dealing import NAMES, dealt, finish_deal
from tests.support.playing import play, refusal, told

# Hearts are trumps: A takes three tricks, B two and C none.
THREE_TWO_NONE = "♥RDV ♠87", "♠RD ♦987", "♣10987 ♦10", "♥7"


def mistigri(*heaps, players=3, **options):
    return dealt("mistigri", players, *heaps, **options)


def stand(match):
    return play(match, *["servi"] * match.players)


def three_two_none(**options):
    match = mistigri(*THREE_TWO_NONE, **options)
    stand(match)
    events = play(match, *cards("R♥ 7♦ 7♣ D♥ 8♦ 8♣ V♥ 9♦ 9♣ 7♠ D♠ 10♣"))
    return match, events


def test_a_trick_takes_one_mise_back_and_none_pays_one():
    match, events = three_two_none()
    assert told(events, "fr", NAMES)[-5:-2] == [
        "A a fait 3 plis et reprend sa mise, 1 jeton.",
        "B a fait 2 plis et reprend sa mise, 1 jeton.",
        "C n'a fait aucun pli et verse 1 jeton au pot.",
    ]
    assert (match.state.totals, match.state.pot) == ((11, 11, 9), 2 + 3)  # after the next antes


def test_the_last_pot_goes_to_whoever_took_most_tricks():
    match, _ = three_two_none(donnes=1, mise=10)
    assert (match.outcome.jetons, match.outcome.ranks) == ((20, 0, -20), (1, 2, 3))


def test_paid_by_the_trick_each_takes_a_fifth_of_the_pot():
    match, _ = three_two_none(paiement="levee", donnes=2)
    assert (match.state.totals, match.state.pot) == ((20 - 10 + 9, 20 - 10 + 6, 20 - 15), 5 + 15)


@pytest.mark.parametrize(
    ("players", "options", "buy_in"),
    [(3, {}, 12), (4, {"mise": 3}, 48), (3, {"donnes": 3, "paiement": "levee"}, 30)],
)
def test_the_buy_in_covers_every_ante_and_forfeit(players, options, buy_in):
    assert Match("mistigri", players, options).buy_in == buy_in


def test_a_trump_flush_beats_a_higher_one_and_only_flushes_are_shown():
    match = mistigri("♠RDVA10", "♣V ♦A987", "♥RDV ♣87", "♦10", donnes=1)
    assert play(match, "servi", "servi")[-1].key == "exchange.exchanges"
    assert told(play(match, "servi"), "fr", NAMES)[1:4] == [
        "**Flush !** B montre V♣ A♦ 9♦ 8♦ 7♦.",
        "**Flush !** A montre R♠ D♠ V♠ A♠ 10♠.",
        "B rafle le pot de **3**.",
    ]
    assert match.outcome.jetons == (-1, 2, -1)
    assert set(match.view(None).view.deal.hands[2]) == {HIDDEN}


@pytest.mark.parametrize(("second", "jetons"), [("♥RDV98", (2, -1, -1)), ("♥RDV107", (1, 0, -1))])
def test_other_flushes_are_compared_from_the_top_and_ties_share(second, jetons):
    match = mistigri("♠RDV107", second, "♦RDV ♣87", "♦10", donnes=1)
    stand(match)
    assert match.outcome.jetons == jetons


@pytest.mark.parametrize(("joker", "winners"), [("non", (1,)), ("oui", (0,))])
def test_as_a_joker_the_mistigri_tops_a_flush_of_any_suit(joker, winners):
    match = mistigri("♣V ♠10987", "♥RDVA10", "♦RDV ♣87", "♦10", donnes=1, joker=joker)
    stand(match)
    assert match.outcome.winners == winners


def test_the_mistigri_makes_no_flush_of_clubs_unless_they_are_trumps():
    for turned, flush in (("♦10", False), ("♣R", True)):
        match = mistigri("♣V10987", "♥RDVA ♠7", "♦RDV ♠98", turned)
        assert any(event.key == "mistigri.flush" for event in stand(match)) == flush


@pytest.mark.parametrize(
    ("lead", "hand", "legal"), [("R♥", "♣V ♥7 ♠987", ["V♣"]), ("R♣", "♣V7 ♠987", ["7♣"])]
)
def test_the_mistigri_is_a_trump_and_no_club(lead, hand, legal):
    match = mistigri("♥R ♣R ♦987", hand, "♦RDV ♠RD", "♥8")
    stand(match)
    play(match, lead)
    assert match.legal(1) == legal


def test_a_trump_that_cannot_win_need_not_be_played():
    match = mistigri("♦R987 ♠7", "♥D ♠RDVA", "♥7 ♣10987", "♥8")
    stand(match)
    play(match, "R♦", "D♥")
    assert len(match.legal(2)) == 5


def test_a_turned_mistigri_makes_clubs_trumps():
    assert mistigri(*THREE_TWO_NONE[:3], "♣V").state.deal.rules.trump == "♣"


def test_the_stock_limits_the_last_exchanges():
    def exchange(*counts):
        match = Match("mistigri", 4)
        assert len(match.state.stock.cards) == 15
        for count in counts:
            play(match, " ".join(match.state.deal.hands[match.waiting[0]][:count]))
        return match

    match = exchange(5, 5, 4)
    dealer = match.state.deal.dealer
    assert len(match.legal(dealer)) == 1 + 5
    two = " ".join(match.state.deal.hands[dealer][:2])
    assert refusal(match, dealer, two) == "exchange.wrong_number"
    assert exchange(5, 5, 5).state.exchanging is None


def test_a_time_out_exchanges_nothing():
    match = mistigri(*THREE_TWO_NONE)
    match.timeout(0)
    assert (match.waiting, match.state.stock.discards[0]) == ((1,), ())


def test_called_off_the_pot_is_shared_from_eldest():
    match, _ = three_two_none()
    match.abort()
    assert match.outcome.jetons == (0, 1, -1)


def test_whoever_never_takes_a_trick_can_still_pay():
    match = mistigri(*THREE_TWO_NONE, donnes=1)
    stand(match)
    finish_deal(match)
    assert match.outcome.scores[2] == 0


def test_the_tricks_of_the_game_count_each_one_as_it_is_taken_and_only_once():
    match = mistigri(*THREE_TWO_NONE)
    stand(match)
    play(match, *cards("R♥ 7♦ 7♣"))
    assert match.state.tricks_so_far == (1, 0, 0)
    for deals in (1, 2):
        assert three_two_none(donnes=deals)[0].state.tricks_so_far == (3, 2, 0)


def test_a_leavers_seat_keeps_paying_and_nothing_is_paid_out_before_the_end():
    match = mistigri(*THREE_TWO_NONE, donnes=1)
    assert not any(event.cash for event in match.leave(2))
    stand(match)
    play(match, *cards("R♥ 7♦ 7♣ D♥ 8♦ 8♣ V♥ 9♦ 9♣ 7♠ D♠ 10♣"))
    assert match.outcome.jetons == (2, 0, -2)
