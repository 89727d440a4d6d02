from games.core.texts.bundle import LazyBundle

SOURCE = """
# A comment
-suit = heart
    .gender = masculine
ace = ace
card = { ace } of { LOUD(-suit) }
said =
    { -suit.gender ->
        [masculine] he plays
            { card }
       *[other] she plays
    }
    .short = { other.short }
other = other
    .short = played
unused = { ace }
"""


def test_a_message_brings_in_all_that_it_refers_to_and_no_more():
    bundle = LazyBundle(SOURCE, "en", {"LOUD": str.upper})
    said = bundle.get_message("said")
    assert bundle.format_pattern(said.value) == ("he plays\nace of HEART", [])
    assert bundle.format_pattern(said.attributes["short"]) == ("played", [])
    assert not bundle.has_message("unused")
