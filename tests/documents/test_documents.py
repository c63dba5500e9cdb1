import json
import re

import pytest
from hypothesis import given
from hypothesis import strategies as st
from markdown_it import MarkdownIt

from plainer.documents.document import Document
from plainer.documents.markup import moved_marks, written
from plainer.text.spans import splice

RENDERER = MarkdownIt("commonmark").enable(["table", "strikethrough"])


def prose(source, format):
    document = Document(source, format)
    return [document.shown(sentence) for sentence in document.sentences]


def edited(source, format, change):
    document = Document(source, format)
    rewrites = {s: change(s.text) for s in document.sentences if not s.block.is_heading}
    placed = {s: text for s, text in rewrites.items() if moved_marks(s.marks, s.text, text) is not None}
    return splice(source, document.rewritten(placed))


def swapped(source, old, new, format="markdown"):
    return edited(source, format, lambda text: text.replace(old, new))


@pytest.fixture(scope="module")
def samples(data):
    folder = data / "documents"
    examples = [case["markdown"] for path in folder.glob("commonmark/*.json") for case in json.loads(path.read_text())]
    return examples + [path.read_text() for pattern in ("*.md", "*.txt") for path in folder.glob(f"prose/{pattern}")]


@pytest.mark.parametrize("format", ["markdown", "text"])
def test_real_documents_come_back_byte_for_byte(samples, format):
    """Also when every sentence is written back from its prose and its marks."""
    for source in samples:
        document = Document(source, format)
        assert splice(source, document.rewritten({})) == source
        for sentence in document.sentences:
            span, text = written(source, sentence.block, sentence.span, sentence.text)
            assert re.sub(r"[\s\0>]", "", text) == re.sub(r"[\s>]", "", span.of(source))


def test_changing_words_changes_no_structure(samples):
    def skeleton(source):
        return re.findall(r"<pre>.*?</pre>|<code>.*?</code>|</?\w+[^>]*>", RENDERER.render(source), re.DOTALL)

    for source in samples:
        result = edited(source, "markdown", lambda text: re.sub(r"\b(foo|bar|the)\b", r"some \1", text))
        assert skeleton(result) == skeleton(source), source


fragments = ["word", "Two words.", " ", " ", "\n", "\r\n", "\n\n", "*", "**", "_", "`", "[", "](x)", "]", "<b>", "</b>"]
fragments += ["> ", "- ", "1. ", "|", "\\", "&amp;", "[^1]", "{{ x }}", "# ", "<div>", "\t", "    ", "é", '"', "\ufffc"]


@given(st.lists(st.sampled_from(fragments), max_size=25).map("".join), st.sampled_from(["markdown", "text"]))
def test_an_edit_touches_nothing_but_its_words(source, format):
    def rest(text):
        return re.sub(r"word|term|[\s>]|amp;|\\", "", text)

    assert rest(swapped(source, "word", "term", format)) == rest(source)


@pytest.mark.parametrize(
    "markup",
    [
        "---\ntitle: utilise\n---\n",
        "+++\ntitle = 'utilise'\n+++\n",
        "```\nutilise it\n```\n",
        "    utilise it\n",
        "# We utilise\n",
        "[form]: https://example.org 'utilise'\n",
        "<!-- we utilise\n\nit -->\n",
        "<pre>\nwe utilise it\n</pre>\n",
        "<script>\nlet utilise = 1\n</script>\n",
        "{% include utilise.html %}\n",
        "{% highlight c %}\nutilise it\n{% endhighlight %}\n",
        "See `utilise`, {{ utilise }}, $utilise^2$, ![utilise](a.png), <a title='utilise'>it</a>, [utilise].\n",
        "See https://example.org/utilise, utilise@example.org, /etc/utilise/a, utilise_all and utilise().\n",
    ],
)
def test_only_prose_changes(markup):
    assert swapped(f"{markup}\nWe utilise it.\n", "utilise", "use") == f"{markup}\nWe use it.\n"


@pytest.mark.parametrize(
    "source",
    [
        "Please **remit** the fee.",
        "Please ***remit* the** fee &amp; \\*tax.",
        "**Please remit the fee. Then** go.",
        "- [ ] remit the fee\n  - remit it\n",
        "| A | B |\n|---|---|\n| remit it | remit a \\| b |\n",
        "> You remit CO<sub>2</sub>.[^1] You remit.\n\n[^1]: Or remit later.\n",
        "<ol>\n  <li><strong>Fees</strong><br>\n  You remit&mdash;</li>\n</ol>\n",
        "You remit [the fee](a_(b).html 'c') by [post][1].  \nThen remit.\r\n",
    ],
)
def test_prose_is_found_among_markup(source):
    assert swapped(source, "remit", "pay") == source.replace("remit", "pay")


def test_a_link_moves_with_its_words():
    result = swapped(
        "Founded in 1990, [Acme](a.html) makes **tools**.", "Founded in 1990, Acme", "Acme began in 1990. It"
    )
    assert result == "[Acme](a.html) began in 1990. It makes **tools**."


def test_a_rewrite_that_loses_marked_words_has_no_place():
    [sentence] = Document("Pay the **full** fee.", "markdown").sentences
    assert moved_marks(sentence.marks, sentence.text, "Pay the fee.") is None


def test_neighbours_that_both_change_keep_their_own_marks():
    assert swapped("You obtain **additional** tools.", "obtain additional", "get extra") == "You get **extra** tools."


@pytest.mark.parametrize(
    "source", ["Dear Ms Patel,\nWe remit it today.\n", "Step 1\tWe remit it.\nMonday     We remit\n"]
)
def test_deliberate_breaks_and_columns_stay(source):
    assert swapped(source, "remit", "will soon pay", "text") == source.replace("remit", "will soon pay")


def test_only_the_touched_lines_are_refilled():
    source = (
        "> This line stays just as it is.\n> You are obliged to remit the fee\n> before the end of the month to us.\n"
    )
    expected = "> This line stays just as it is.\n> You must pay the fee before the\n> end of the month to us.\n"
    assert swapped(source, "are obliged to remit", "must pay") == expected
    assert swapped(source.replace("\n", "\r\n"), "are obliged to remit", "must pay") == expected.replace("\n", "\r\n")


def test_refilling_starts_no_list():
    result = swapped("You pay it on day 1. Then\nyou go home.", "You pay", "You must pay")
    assert "<ol" not in RENDERER.render(result)
    assert not re.search(r"^1\.", result, re.MULTILINE)


def test_plain_text_is_cut_into_blocks_first():
    source = (
        "How to apply\nApplicants must:\n- bring a photo\n- sign the form\n\n"
        "   (a) The fee is due on the first day of each month, and goes to Dr.\n       Lee at the desk.\n"
    )
    assert prose(source, "text") == [
        "How to apply",
        "Applicants must:",
        "bring a photo",
        "sign the form",
        "The fee is due on the first day of each month, and goes to Dr. Lee at the desk.",
    ]
    assert [sentence.block.is_heading for sentence in Document(source, "text").sentences] == [True, *[False] * 4]
