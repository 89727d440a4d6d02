import pytest
from markupsafe import Markup

from bot.chat.messages.wording import escape
from bot.demo.page.markdown import to_html


def html(text):
    return to_html(text, lambda sign, key: Markup("<i>{}{}</i>").format(sign, key), lambda _: "#")


@pytest.mark.parametrize(
    ("text", "shown"),
    [
        ("**a** *b* ~~c~~", "<p><strong>a</strong> <em>b</em> <s>c</s></p>"),
        ("> a\nb", "<blockquote><p>a</p></blockquote><p>b</p>"),
        ("-# a\n\nb", '<div class="small"><p>a</p></div><br><p>b</p>'),
        ("3. a", '<ol start="3"><li>a</li></ol>'),
        ("a\n```\n<b> *c*\n```\nd", "<p>a</p><pre>&lt;b&gt; *c*</pre><p>d</p>"),
        ("<@1> <#2> `<@3>`", "<p><i>@1</i> <i>#2</i> <code>&lt;@3&gt;</code></p>"),
        ("<t:5:R>", '<p><time data-at="5" data-style="R" aria-live="off"></time></p>'),
        ("[a](https://elsewhere.example)", '<p><a href="#">a</a></p>'),
        ("<img src=x onerror=y>", "<p>&lt;img src=x onerror=y&gt;</p>"),
    ],
)
def test_discords_markdown(text, shown):
    assert html(text).replace("\n", "") == shown


@pytest.mark.parametrize("name", ["**a**", "<#2>", "# a", "- a", "1. a", "[a](b)", "`a`", "<b>"])
def test_what_the_bot_escapes_is_shown_as_it_was_written(name):
    assert html(escape(name)).strip() == Markup("<p>{}</p>").format(name)
