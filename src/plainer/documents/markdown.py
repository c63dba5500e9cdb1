"""Markdown: CommonMark with tables, footnotes, front matter, embedded HTML and template tags."""

import re
from collections.abc import Iterator
from itertools import pairwise

from markdown_it import MarkdownIt
from markdown_it.token import Token
from mdit_py_plugins.footnote import footnote_plugin
from mdit_py_plugins.front_matter import front_matter_plugin

from plainer.documents import plain
from plainer.documents.block import Block
from plainer.documents.inline import read_block
from plainer.text.spans import Span, find, splice

_PARSER = MarkdownIt("commonmark", {"maxNesting": 100}).enable("table").disable(["inline", "text_join"])
_PARSER.use(front_matter_plugin).use(footnote_plugin, move_to_end=False)

_SIGNS = re.compile(
    r"\A(?:---|\+\+\+)\s|^ {0,3}(?:#{1,6} |```|~~~|> |\|.*\|\s*$|\[[^\]\n]+\]: |</?[a-z]+[ >])|\]\(|\*\*\w|`\w|\{[%{]",
    re.MULTILINE,
)
_NOT_PROSE = re.compile(
    r"\A\+\+\+\s.*?^\+\+\+|\A\s*^---\s*^[\w-]+:.*?^---"
    r"|\{%-?\s*(raw|highlight|comment)\b.{0,20000}?\{%-?\s*end\1\s*-?%\}|^\$\$\s*$.{0,20000}?^\$\$",
    re.MULTILINE | re.DOTALL,
)
_BLOCK_TAGS = (
    "article|aside|blockquote|body|br|caption|center|dd|details|div|dl|dt|figcaption|figure|footer|h[1-6]|header|hr|html|"
    "li|main|nav|ol|p|section|summary|table|tbody|td|tfoot|th|thead|tr|ul"
)
_DIVIDER = re.compile(
    r"(?P<code>(?<!`)(?P<ticks>`++).{1,4000}?(?<!`)(?P=ticks)(?!`))"
    r"|<(?P<raw>pre|script|style|textarea|head)\b.*?(?:</(?P=raw)>|\Z)|^\s*<!--.*?(?:-->|\Z)"
    r"|<\?.*?(?:\?>|\Z)|<![A-Z\[][^>]*>"
    rf"|</?(?:{_BLOCK_TAGS})(?=[\s/>])(?:[^<>\"']|\"[^\"]*+\"|'[^']*+')*+>?"
    r"|(?P<inline_tag><[a-z](?:[^<>\"]|\"[^\"]{0,4000}+\"){0,4000}+>)"
    r"|(?:(?<! ) {2,}+|\\)(?=\0*\n)|\n\s*\n|(?<=</strong>)(?=\n[\s\0]*(?-i:[A-Z]))|\A\[[ xX]\] "
    r"|^[ \t\0]*+(?:\{%[^\n]*%\}|\[![A-Z]+\]|(?::::|!!!|#{1,6} )[^\n]*)[ \t]*$",
    re.DOTALL | re.IGNORECASE | re.MULTILINE,
)
_HEADING_TAG = re.compile(r"<(?:h[1-6]|th|caption|summary)\b", re.IGNORECASE)
_BULLET = re.compile(r"\s*[-*+] ")


def looks_like_markdown(source: str) -> bool:
    return bool(_SIGNS.search(source))


def blocks(source: str) -> Iterator[Block]:
    blanked = _without_non_prose(source)
    lines = plain.lines_of(blanked)
    cursors: dict[int, int] = {}
    for opener, token in pairwise([Token("", "", 0), *_PARSER.parse(blanked)]):
        if token.type in ("inline", "html_block") and (
            located := _locate(blanked, lines, token, cursors if opener.tag in ("td", "th") else None)
        ):
            for run, tagged_as_heading in _divide(blanked, located):
                is_heading = tagged_as_heading or opener.type in ("heading_open", "th_open")
                yield read_block(source, run, is_heading=is_heading)


def _without_non_prose(source: str) -> str:
    """Blank out what the parser would take for prose, keeping every position."""
    return splice(source, ((span, re.sub(r"[^\r\n]", " ", span.of(source))) for span in find(_NOT_PROSE, source)))


def _locate(source: str, lines: list[Span], token: Token, cursors: dict[int, int] | None) -> list[Span]:
    """Where each line of a token's content stands. `cursors` tells the cells of one table row apart."""
    located = []
    for number, text in enumerate(token.content.split("\n"), (token.map or [0])[0]):
        if number >= len(lines):
            break
        wanted, line = text.lstrip(" \t"), lines[number]
        if cursors is None:
            start = source.rfind(wanted, *line)
        else:
            wanted = wanted.replace("|", "\\|")  # a cell comes with its pipes unescaped
            start = source.find(wanted, cursors.get(number, line.start), line.end)
            cursors[number] = start + len(wanted)
        if start < 0:
            return []
        located.append(Span(start, start + len(wanted)))
    return located


def _divide(source: str, lines: list[Span]) -> Iterator[tuple[list[Span], bool]]:
    """Cut content at block-level tags and hard breaks. Each run comes with whether a heading's tag opened it."""
    offset = lines[0].start
    text = lines[0].of(source) + "".join("\n".ljust(b.start - a.end, "\0") + b.of(source) for a, b in pairwise(lines))
    dividers = [Span(*match.span()) for match in _DIVIDER.finditer(text) if not (match["code"] or match["inline_tag"])]
    for before, after in pairwise([Span(0, 0), *dividers, Span(len(text), len(text))]):
        run: list[Span] = []
        is_heading = bool(_HEADING_TAG.match(before.of(text)))
        for match in re.finditer(r"[^\n\0]+", text[before.end : after.start]):
            line = Span(*match.span()).shifted(offset + before.end).stripped(source)
            if run and _BULLET.match(match[0]):  # a list inside an HTML block
                yield run, is_heading
                run = []
            if line.start < line.end:
                run.append(line if run else plain.content(source, line))
        if run:
            yield run, is_heading
