from dataclasses import replace
from random import Random

import pytest

from games import Match
from games.cards.sept_familles.guess import dealer
from games.cards.sept_familles.pack import card_of, cards_of, family_of
from games.cards.sept_familles.playout import Playout
from games.core import Chance, Speaker
from tests.support.chance import Scripted
from tests.support.playing import play, refusal, told, with_state
from tests.support.taps import taps_for

NAMES = "ABCDEFG"
LAPIN, RENARD, HIBOU, GRENOUILLE = (list(cards_of(family)) for family in range(4))


def dealt(players, pack=(), **options):
    """The last seat deals, so A is served first and plays first."""
    chance = Scripted(numbers=[players - 1], packs=[pack])
    return Match("sept-familles", players, options, chance=chance)


def table(*hands, pioche=(), owners=(), turn=0, opened=True, **options):
    """A game under way with these hands; the families that nobody holds were laid by `owners`."""
    held = {family_of(card) for hand in (*hands, pioche) for card in hand}
    options = {"familles": len(held) + len(owners), **options}
    match = dealt(len(hands), pioche="oui" if pioche else "non", **options)
    if opened:
        play(match, match.legal(match.waiting[0])[0])
    fresh = dealt(len(hands)).state.table
    recent = tuple(request._replace(answer="refused") for request in match.state.table.recent)
    laid = (*[None] * len(held), *owners)
    at = replace(match.state.table, turn=turn, owners=laid, clues=fresh.clues, recent=recent)
    hands = tuple(tuple(sorted(hand)) for hand in hands)
    return with_state(match, replace(match.state, table=at, hands=hands, pioche=tuple(pioche)))


def four_hands(**options):
    return table(
        LAPIN[:5] + RENARD[:1],
        RENARD[1:4],
        LAPIN[5:] + HIBOU[:3],
        RENARD[4:] + HIBOU[3:],
        **options,
    )


def sizes(match):
    return match.view(None).view.sizes


def test_everything_is_dealt_and_the_first_request_goes_to_the_right():
    match = dealt(4)
    assert sizes(match) == (11, 11, 10, 10)
    assert {move[-1] for move in match.legal(0)} == {"4"}
    assert refusal(match, 0, "lapin grand-mere 2") == "sept-familles.first_request"
    match.play(0, "lapin mere")
    assert {move[-1] for move in match.legal(0)} == {"2", "3", "4"}


def test_a_family_dealt_whole_goes_down_and_the_first_request_skips_an_empty_hand():
    others = iter(range(6, 42))
    match = dealt(7, [LAPIN[n // 7] if n % 7 == 6 else next(others) for n in range(42)])
    assert told(match.log.opening, names=NAMES)[-1] == "G réunit la famille Lapin !"
    assert {move[-1] for move in match.legal(0)} == {"6"}


def test_a_card_won_keeps_the_turn_and_a_miss_gives_it_to_the_player_asked():
    match = four_hands()
    assert told(play(match, "lapin fille 3", "renard pere 4"), names=NAMES) == [
        "A demande la fille Lapin à C, et l'obtient !",
        "A réunit la famille Lapin !",
        "A demande le père Renard à D, qui ne l'a pas.",
    ]
    assert match.waiting == (3,)


@pytest.mark.parametrize(
    ("typed", "rule"),
    [
        ("hibou pere 2", "must_hold_the_family"),
        ("lapin pere 2", "already_yours"),
        ("ours pere 2", "not_in_the_pack"),
        ("grenouille pere 2", "already_laid"),
        ("renard pere 1", "ask_an_opponent"),
        ("renard pere 0", "ask_an_opponent"),
        ("renard pere -2", "ask_an_opponent"),
        ("renard pere 5", "ask_an_opponent"),
        ("renard pere", "name_a_seat"),
        ("renard pere Bob", "name_a_seat"),
    ],
)
def test_a_refusal_names_its_rule(typed, rule):
    assert refusal(four_hands(owners=[1]), 0, typed) == f"sept-familles.{rule}"


@pytest.mark.parametrize(
    "typed",
    [
        "Dans la famille Renard, je demande la grand-mère à 2 !",
        "grand mere renard j2",
        "2 FOX grandma",
        "🦊 mamie #2",
    ],
)
def test_a_request_is_read_in_any_order_and_either_language(typed):
    match = four_hands()
    match.play(0, typed)
    assert match.lines[-1].entry.text == "renard grand-mere 2"


def test_a_name_is_never_taken_for_the_only_possible_player():
    assert refusal(dealt(4), 0, "lapin mere Bob") == "sept-familles.name_a_seat"


def test_with_redemande_autre_the_giver_cannot_be_asked_next():
    match = four_hands(redemande="autre")
    play(match, "renard pere 2")
    assert refusal(match, 0, "renard mere 2") == "sept-familles.must_change"
    play(match, "renard fils 4", "renard mere 2")
    assert match.waiting == (0,)


def test_a_player_without_cards_is_out_and_the_turn_goes_to_the_next():
    match = table(LAPIN[:5], LAPIN[5:], RENARD[:2], RENARD[2:4], RENARD[4:], owners=[1])
    play(match, "lapin fille 2")
    assert match.waiting == (2,)
    assert refusal(match, 2, "renard pere 1") == "sept-familles.no_cards"


def test_the_last_two_hands_go_to_the_player_on_turn():
    a, b, c = LAPIN[:3] + RENARD[:3], LAPIN[3:5] + RENARD[3:], LAPIN[5:]
    match = table(a, b, c, owners=[0, 0, 1, 2, 2], turn=1, redemande="autre")
    play(match, "lapin fille 3")
    assert (match.outcome.scores, match.outcome.ranks) == ((2, 3, 2), (2, 1, 2))


@pytest.mark.parametrize(("players", "each"), [(2, 7), (4, 7), (5, 7), (6, 6), (7, 5)])
def test_the_deal_with_a_pioche(players, each):
    match = dealt(players, pioche="non" if players == 2 else "oui")
    assert sizes(match) == (each,) * players
    assert len(match.state.pioche) == 42 - each * players
    assert len({move[-1] for move in match.legal(0)}) == players - 1


def test_a_bonne_pioche_is_shown_and_keeps_the_turn():
    match = table(LAPIN[:2], RENARD[:3], HIBOU[:3], pioche=LAPIN[:1:-1] + RENARD[3:] + HIBOU[3:])
    assert [event.key for event in play(match, "lapin fille 3")] == ["sept-familles.bonne_pioche"]
    assert match.waiting == (0,)
    assert match.view(None).view.seen_with(card_of("lapin", "fille")) == 0


def test_any_other_draw_is_secret_and_passes_the_turn_even_if_it_completes_a_family():
    a = [*LAPIN[:3], *LAPIN[4:], RENARD[0]]
    match = table(a, RENARD[1:], HIBOU[:3], pioche=[LAPIN[3], *HIBOU[3:]])
    events = play(match, "renard pere 3")
    assert [
        (event.to, line) for event, line in zip(events, told(events, names=NAMES), strict=True)
    ] == [
        (None, "A demande le père Renard à C : « Pioche ! »"),
        ((0,), "Vous piochez la mère Lapin."),
        (None, "A réunit la famille Lapin !"),
    ]
    assert match.waiting == (1,)


def test_the_player_on_turn_refills_an_empty_hand_first():
    match = table(
        RENARD[:3], LAPIN[:5], LAPIN[5:], RENARD[3:5], pioche=RENARD[5:], owners=[0], turn=1
    )
    play(match, "lapin fille 3")
    assert (sizes(match), match.waiting) == ((3, 1, 0, 2), (1,))
    play(match, "renard pere 4")
    assert match.waiting == (3,)  # with the pioche empty, still the next player with cards


@pytest.mark.parametrize(
    ("options", "counts"), [({"demandes": 20}, {"requests": 19}), ({}, {"fruitless": 1999})]
)
def test_at_a_limit_ties_go_to_the_fullest_unfinished_family(options, counts):
    match = four_hands(owners=[1], **options)
    match = with_state(match, replace(match.state, table=replace(match.state.table, **counts)))
    play(match, "renard pere 3")
    assert match.outcome.ranks == (2, 1, 3, 3)


def test_a_request_is_a_card_and_a_player_while_a_row_can_be_given_to_each_family():
    match = four_hands()
    assert taps_for(match, 0, "renard pere 2")[0] == ("renard/pere", "renard/pere/2")
    say = Speaker("fr", NAMES)
    assert [[say(button.label) for button in row] for row in match.prompt(0).rows] == [
        ["🐰 Fille"],
        ["🦊 Grand-mère", "🦊 Père", "🦊 Mère", "🦊 Fils", "🦊 Fille"],
    ]
    *_, back = match.prompt(0, ("renard", "pere")).offers()
    assert match.prompt(0, back.draft) == match.prompt(0)


def test_with_five_families_in_hand_the_family_is_chosen_first():
    cards = range(30)
    match = table(cards[::6], cards[1::2], [*cards[2::6], *cards[4::6]])
    assert taps_for(match, 0, "renard pere 2")[0] == ("renard", "renard/pere", "renard/pere/2")


def test_a_button_that_makes_a_whole_request_says_so():
    match = table(LAPIN[:5], LAPIN[5:] + RENARD[:3], RENARD[3:], owners=[0], opened=False)
    (button,) = match.prompt(0).offers()
    assert Speaker("en", NAMES)(button.label) == "🐰 Rabbit: Sister → C"


@pytest.mark.parametrize("pioche", ["non", "oui"])
def test_the_clues_are_true_of_the_real_hands_and_of_imagined_ones(pioche):
    match, rng = Match("sept-familles", 4, {"pioche": pioche, "familles": 4}, "clues"), Random(0)
    while match.waiting:
        view = match.view(rng.choice([None, 0])).view
        for state in (match.state, match.game.imagine(view, Chance(rng.randbytes(4)))):
            assert sorted(sum(state.hands, state.pioche)) == sorted(
                sum(match.state.hands, match.state.pioche)
            )
            for hand, clues in zip(state.hands, state.table.clues, strict=True):
                assert clues.holds <= set(hand)
                assert clues.lacks.isdisjoint(hand)
                assert clues.families <= set(map(family_of, set(hand) - clues.holds))
        play(match, rng.choice(match.legal(match.waiting[0])))


@pytest.mark.parametrize("level", [1, 2, 3])
def test_a_robot_takes_back_the_card_that_it_saw_go(level):
    match = table(LAPIN[:2], LAPIN[2:4] + RENARD[:2], LAPIN[4:] + RENARD[2:], owners=[0], turn=1)
    play(match, "lapin grand-pere 1", "lapin fille 1")
    assert match.robot_move(0, level) in ("lapin grand-pere 2", *["lapin fille 3"] * (level == 3))


def test_the_robot_that_forgets_nothing_beats_beginners():
    families = [0, 0, 0]
    for seed in range(30):
        match = Match("sept-familles", 3, {"familles": 5}, str(seed))
        while match.waiting:
            play(match, match.robot_move(match.waiting[0], 2 if match.waiting == (0,) else 1))
        families = [a + b for a, b in zip(families, match.outcome.scores, strict=True)]
    assert families[0] > 1.3 * max(families[1:])


@pytest.mark.parametrize(("typed", "member"), [("brother", "fils"), ("sister", "fille")])
def test_the_children_can_be_typed_as_their_english_cards_name_them(typed, member):
    match = dealt(3)
    view = match.view(0).view
    assert match.game.read(view, f"{typed} rabbit 2", "en") == f"lapin {member} 2"


@pytest.mark.parametrize("pioche", ["non", "oui"])
def test_the_robots_deals_fit_every_clue(pioche):
    match, rng = Match("sept-familles", 3, {"pioche": pioche, "familles": 4}, "fit"), Random(0)
    while match.waiting:
        seat, chance, real = match.waiting[0], Chance(rng.randbytes(4)), match.state
        state = dealer(match.view(seat).view, chance)(chance)
        assert match.game.view(state, seat) == match.game.view(real, seat)
        assert sorted(sum(state.hands, state.pioche)) == sorted(sum(real.hands, real.pioche))
        for hand, clues in zip(state.hands, state.table.clues, strict=True):
            assert clues.holds <= set(hand)
            assert clues.lacks.isdisjoint(hand)
            assert clues.families <= set(map(family_of, set(hand) - clues.holds))
        play(match, rng.choice(match.legal(seat)))


def test_a_robot_seldom_imagines_a_card_in_the_hand_that_just_refused_it():
    match = table(LAPIN[:2], RENARD[:5], pioche=[*HIBOU, *LAPIN[2:], RENARD[5]])
    play(match, "lapin fille 2", "renard fille 1")
    chance = Chance(b"refused")
    deal = dealer(match.view(0).view, chance)
    hands = [deal(chance.derive(str(number))).hands[1] for number in range(300)]
    refused, other = (sum(card in hand for hand in hands) for card in (LAPIN[5], LAPIN[4]))
    assert 0 < 2 * refused < other


def test_a_robots_play_out_follows_the_rules():
    match = table(LAPIN[:5] + RENARD[:1], LAPIN[5:], RENARD[1:], owners=[1])
    won = Playout(match.state.table).families_won
    assert won(match.state, (LAPIN[5], 1)) == 2
    assert won(match.state, (LAPIN[5], 2)) == 1


def test_with_demande_toute_any_missing_card_may_be_asked_for():
    assert refusal(four_hands(), 0, "hibou grand-pere 3") == "sept-familles.must_hold_the_family"
    match = four_hands(demande="toute")
    assert refusal(match, 0, "lapin pere 3") == "sept-familles.already_yours"
    assert len(match.legal(0)) == (18 - 6) * 3
    match.play(0, "hibou grand-pere 3")
    assert (match.waiting, sizes(match)) == ((0,), (7, 3, 3, 5))


def test_with_demande_toute_a_request_proves_nothing_of_the_hand_but_the_missing_card():
    match = four_hands(demande="toute")
    match.play(0, "hibou fille 2")
    clues = match.state.table.clues[0]
    assert (clues.families, clues.lacks) == (frozenset(), {HIBOU[5]})


@pytest.mark.parametrize("level", [2, 3])
def test_with_demande_toute_a_robot_takes_a_seen_card_of_a_family_that_it_lacks(level):
    match = four_hands(demande="toute")
    play(match, "hibou grand-pere 3", "lapin fille 2")
    assert match.robot_move(1, level) == "hibou grand-pere 1"
