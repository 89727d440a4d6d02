from dataclasses import replace

import pytest

from games import Match
from games.cards.aluette import Aluette
from games.cards.aluette.pack import PACK, RULES, STRONG
from games.core import Chance
from games.kit.tricks.deal import Trick
from tests.support.chance import Scripted
from tests.support.games.tricks import holding
from tests.support.playing import play, refusal, told
from tests.support.taps import taps_for

NAMES = ("A", "B", "C", "D")
HANDS = (
    "3d 2c Ad Ac 4d 4c 4b 4e 5d",
    "9c 5c 5b 5e 6d 6c 6b 6e 7d",
    "7c 7b 7e 8d 8c 8b 8e 9b 9e",
    "3c Ab Rd Rc Rb Re Cd Cc Cb",
)


def dealt_by_d(*draws, **options):
    chance = Scripted(numbers=[3, *draws], packs=[" ".join(HANDS).split()])
    return Match("aluette", 4, options, chance=chance)


def heard(events, seat):
    return told([event for event in events if event.reaches(seat)], "fr", NAMES)


def after(winners, *, number=1, totals=(0, 0), **options):
    """The state once a deal is scored whose tricks went to these seats; `-` is a pourri."""
    state = dealt_by_d(**options).state
    past = tuple(Trick(0, (), None if won == "-" else NAMES.index(won)) for won in winners)
    state = replace(state, deal=replace(state.deal, past=past, number=number), totals=totals * 2)
    return Aluette().deal_over(state, Chance(b""))[0]


def test_the_order_of_the_48_cards():
    ranks = ["3d", "3c", "2d", "2c", "9c", "9d", "2b", "2e", "A*", "R*", "C*", "V*", "9b 9e"]
    ranks += ["8*", "7*", "6*", "5*", "4*", "3b 3e"]
    heights = sorted({RULES.height(card) for card in PACK}, reverse=True)
    assert [{card for card in PACK if RULES.height(card) == height} for height in heights] == [
        {rank[0] + suit for suit in "dcbe"} if "*" in rank else set(rank.split()) for rank in ranks
    ]


@pytest.mark.parametrize(
    ("trick", "last_line", "leader"),
    [
        ("Rd 7c Rb Ve", "Égalité : le pli est pourri, et A entame de nouveau.", 0),
        ("Ad Ac 2e 9e", "C remporte le pli.", 2),
    ],
)
def test_a_tie_at_the_top_spoils_the_trick_and_no_other_does(trick, last_line, leader):
    hands = [
        (card, f"4{suit}", f"5{suit}") for card, suit in zip(trick.split(), "dcbe", strict=True)
    ]
    match = holding(dealt_by_d(signes="non"), *hands)
    assert heard(play(match, *trick.split()), None)[-1] == last_line
    assert match.waiting == (leader,)


@pytest.mark.parametrize(
    ("winners", "points"),
    [
        ("ABBACD-CD", (0, 1)),
        ("AABBCCDDD", (0, 2)),
        ("DABBCCDDD", (0, 1)),
        ("AABCCD-DD", (0, 1)),
        ("AAABC-DDD", (1, 0)),
        ("BBBA--DDD", (0, 2)),
        ("BBBBBBBBD", (0, 2)),
        ("BBBBBBBAD", (0, 1)),
        ("AAAAAAAA-", (1, 0)),
        ("AAAAAAAAA", (2, 0)),
        ("---------", (0, 0)),
    ],
)
def test_who_scores_a_deal(winners, points):
    assert after(winners).totals == points * 2


@pytest.mark.parametrize(
    ("number", "before", "options", "ranks"),
    [
        (8, (4, 4), {}, (1, 3, 1, 3)),
        (8, (3, 4), {}, None),
        (9, (4, 4), {}, (1, 3, 1, 3)),
        (6, (4, 1), {}, None),
        (6, (5, 1), {}, (1, 3, 1, 3)),
        (1, (0, 0), {"donnes": 1}, (1, 3, 1, 3)),
        (8, (3, 0), {"cible": 5}, None),
        (3, (4, 4), {"cible": 5}, (1, 3, 1, 3)),
        (20, (2, 3), {"cible": 5}, (1, 1, 1, 1)),
    ],
)
def test_when_a_point_for_the_first_team_ends_the_game(number, before, options, ranks):
    ended = after("AAAAABBBB", number=number, totals=before, **options).ended
    assert (ended and ended.ranks) == ranks


def test_three_extra_deals_without_a_score_make_a_draw():
    assert after("-" * 9, number=10, totals=(4, 4)).ended is None
    assert after("-" * 9, number=11, totals=(4, 4)).ended.drawn


def test_first_signs_are_delivered_together_to_partners_alone():
    match = dealt_by_d(reperage=0)
    events = match.play(0, "la vache, as et as")
    assert [event.to for event in events] == [(0,)]
    assert match.view(2).view.state.signs == ((),) * 4
    assert refusal(match, 1, "9c") == "aluette.signs_first"
    events = play(match, "signes aucun", "signes misère", "signs none")
    assert heard(events, 2)[-1] == "A vous signale la Vache et 2 as."
    assert heard(events, 0)[-1] == "C vous signale misère (aucune belle carte)."
    assert (
        heard(events, None)
        == heard(events, 1)[1:]
        == ["Les regards se sont croisés. À A d'entamer."]
    )


@pytest.mark.parametrize(
    ("move", "key"), [("madame", "false"), ("misere", "false"), ("as as as", "made")]
)
def test_a_false_sign_is_refused(move, key):
    assert refusal(dealt_by_d(), 0, f"signes {move}") == f"aluette.sign_{key}"


def test_a_later_sign_must_be_true_of_the_hand_kept():
    match = dealt_by_d(reperage=0)
    play(match, "signes as", *["signes aucun"] * 3)
    assert refusal(match, 0, "vache + vache") == "aluette.sign_false"
    assert refusal(match, 0, "Ad + as") == "aluette.sign_made"
    assert refusal(match, 0, "signes as") == "aluette.signs_go_with_a_card"
    assert taps_for(match, 0, "4d + vache as")[0] == ("signes", "+vache/0", "+as/0", "4d")
    plain, signed = match.copy(), match.copy()
    events = play(signed, "4d + vache as")
    assert heard(events, 2)[-1] == "A vous signale la Vache et un as."
    assert heard(events, 1) == heard(play(plain, "4d"), 1)
    assert signed.view(1) == plain.view(1)


def test_only_the_opponent_who_spots_a_sign_knows_until_the_deal_is_over():
    match = dealt_by_d(49, 50, reperage=50)
    events = play(match, "signes monsieur", *["signes aucun"] * 3)
    assert heard(events, 1)[-1] == "👀 Vous surprenez A en train de signaler Monsieur."
    assert [bool(match.view(seat).view.state.signs[0]) for seat in (1, 3, None)] == [
        True,
        False,
        False,
    ]
    assert match.view(0).view.state.signs[0][0].spotted_by == ()
    while match.state.deal.number == 1:
        events = play(match, match.legal(match.waiting[0])[0])
    assert "A avait signalé Monsieur (signe surpris par B)." in heard(events, None)


def test_automatic_signs_need_no_click_and_guide_an_imagined_deal():
    match = dealt_by_d(signes="auto", reperage=100)
    assert match.waiting == (0,)
    assert heard(match.log.opening, 2)[1] == "A vous signale Monsieur, la Vache et 2 as."
    for world in range(10):
        hands = match.game.imagine(match.view(1).view, Chance(bytes([world]))).deal.hands
        assert {"3d", "2c"} <= set(hands[0])
        assert sum(card[0] == "A" for card in hands[0]) >= 2
        assert not set(hands[2]) & set(STRONG)


def test_a_table_without_signs():
    match = dealt_by_d(signes="non")
    assert refusal(match, 0, "4d + vache") == "aluette.no_signs"
    assert len(list(match.prompt(0).offers())) == 9


@pytest.mark.parametrize(
    ("typed", "card"),
    [
        ("Monsieur", "3d"),
        ("3 de deniers", "3d"),
        ("the cow", "2c"),
        ("deux de coupes", "2c"),
        ("2", "2c"),
        ("le deux d'écrit", "2e"),
        ("as", "Ad"),
        ("l'as de deniers", "Ad"),
        ("4 d'épées", "4e"),
        ("4 ⚔️", "4e"),
        ("knight of clubs", "Cb"),
        ("pissou", "Vd"),
    ],
)
def test_typed_cards(typed, card):
    match = dealt_by_d(signes="non")
    assert match.game.read(match.view(0).view, typed, "fr") == card
