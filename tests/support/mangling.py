"""Odd text for the fuzzers, and ways to spoil good text with it."""

PIECES = (*" -x,.:/=+#!0159aAkK♠♦→é²٣\0\n", "10", "00", "99999999999", "\ud800", "ß", "İ", "tout")

BYSTANDER = 2**61 + 7  # a member who does nothing, and whom nothing may mention
# Each is told from the bot's own markup by the word `zq`.
MARKUP = (
    *("**zq**", "__zq__", "||zq||", "`zq`", "~~zq~~", "[zq](a.bc)", "https://zq.example", ":zq:"),
    *("zq\n# zq", f"<@{BYSTANDER}>", "@everyone", "\N{RIGHT-TO-LEFT OVERRIDE}abc"),
)
NUMBERS = (0, -1, 1, 2, 3, 7, 13, 128, 129, 1000, 10**9, 2**31, 10**12 + 1, 2**53 - 1, 1 - 2**53)
ODD = (
    *("", " ", "\N{ZERO WIDTH SPACE}", "\N{HANGUL FILLER}", "\0", "\ud800", "a\udfff", "\\"),
    *(
        "٣",
        "²",
        "½",
        "１２",
        "1e9",
        "nan",
        "inf",
        "1_0",
        "+1",
        "0x10",
        "-0",
        "1.5",
        "1/2",
        "/",
        "//",
    ),
    *("9" * 15, "9" * 19, "9" * 90, "9" * 5000, "é" * 6000, "🎲" * 3000, "a, " * 2000, "ﷺ" * 99),
    *(
        "%s' OR 1=1 --",
        "{0} { x }",
        "../..",
        "=1+1",
        "null",
        "[]",
        "__class__",
        "שלום",
        "e" + "\u0301" * 99,
    ),
    *map(str, NUMBERS),
    *MARKUP,
)


def mangled(text, rng, pieces=PIECES):
    for _ in range(rng.randint(1, 3)):
        start = rng.randint(0, len(text))
        end = min(len(text), start + rng.choice((0, 0, 1, 2, 200)))
        text = text[:start] + rng.choice((*pieces, "", "", text, text[start:end] * 2)) + text[end:]
    return text


def spoilt(text, rng):
    """Nearly that text, that text with something odd, or something odd alone."""
    odd = rng.choice(rng.choice((ODD, ODD, MARKUP)))
    return rng.choice((mangled(text, rng), mangled(text, rng, ODD), f"{text} {odd}", odd, odd))
