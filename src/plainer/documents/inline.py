"""Separates prose from the markup inside a block.

Markdown parsers keep no positions inside a block, so this scanner finds them. When in doubt, it takes a piece of text
for markup, which is never changed.
"""

import html
import re
from array import array
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from plainer.documents.block import Block, Mark
from plainer.text.spans import ATOM, Span

_BRACKETED = r"\[(?:\\.|[^\[\]\\]|\[(?:[^\[\]]|\[[^\[\]]{0,200}+\]){0,200}+\]){0,2000}+\]"
_ADDRESS = r"<[^<>]{0,4000}+>|(?:\\.|\{[{%].{0,500}?[%}]\}|[^\s()\\]|\((?:[^()]|\([^()]{0,200}+\)){0,200}+\)){0,4000}+"
_TITLE = r"\"(?:\\.|[^\"]){0,2000}+\"|'(?:\\.|[^']){0,2000}+'|\([^()]{0,2000}+\)"
_TARGET = rf"(?:\(\s*+(?:{_ADDRESS})(?:\s++(?:{_TITLE}))?\s*+\)|\[[^\[\]^]{{1,200}}+\])"
_ATTRIBUTES = r"(?:\s(?:[^<>\"']|\"[^\"]{0,4000}+\"|'[^']{0,4000}+'){0,4000}+)?/?>"
_END = r"(?<![.,;:!?'\"”’*_])"
_PATTERNS = {
    "space": r"[ \t\r\n]{2,}|[\t\r\n]",
    "escape": r"\\[!-/:-@\[-`{-~]|&(?:\w{2,31}|#\d{1,7}|#[xX][0-9a-fA-F]{1,6});",
    "note": r"\[\^[^\]\s]{1,100}\]|\{:[^{}]{0,500}\}|<!--.{0,2000}?-->"
    r"|(?<=[^\s\]])(?:\[\d[\d,– -]{0,200}\])++(?![(\[])",
    "atom": "|".join(
        [
            r"(?<!`)(?P<ticks>`++).{1,4000}?(?<!`)(?P=ticks)(?!`)",
            r"\{%.{0,2000}?%\}|\{\{.{0,2000}?\}\}|\$?\{[^{}]{0,500}\}",
            r"\$\$.{1,4000}?\$\$|\$(?![\s\d])[^$]{1,500}(?<!\s)\$(?!\d)",
            rf"!{_BRACKETED}{_TARGET}?",
            rf"<(?P<element>code|kbd|samp|var|tt|sub|sup|math|svg|q)\b{_ATTRIBUTES}.{{0,4000}}?</(?P=element)>",
            r"<[\w.+-]{1,64}[:@][^\s<>]{1,4000}>",
            rf"(?<![\w.+-])(?:[a-z]{{2,10}}://|www\.|mailto:)(?:[^\s<>()\[\]|]|\([^\s()]*+\))+{_END}",
            r"(?<![\w.+-])[\w.+-]{1,64}@[\w-]+(?:\.[\w-]+)+",
            r"(?<![\w./-])(?:[A-Z]:\\|~?\.{0,2}/(?=[\w.-]+/)|--(?=[a-z]))[\w\\/.=-]*[\w/]",
            r"(?<![\w./-])[\w./-]+\.(?:com|org|net|gov|edu|io|uk|html?|md|txt|pdf|docx?|csv|json|ya?ml|py|js)\b(?:/\S*\w)?",
            rf"(?<![\w.])[^\W_]+(?:_+[^\W_]+)+(?:\(\))?|(?<![\w.])[^\W\d_][\w.]*\(\)|{ATOM}",
        ]
    ),
    "link": rf"\[(?={_BRACKETED[2:]}{_TARGET})",
    "target": rf"\]{_TARGET}",
    "bracketed": _BRACKETED,
    "tag": rf"</?(?P<name>[a-zA-Z][\w:.-]*){_ATTRIBUTES}",
    "emphasis": r"\*+|_+|~~",
}
_MARKUP = re.compile("|".join(f"(?P<{kind}>{pattern})" for kind, pattern in _PATTERNS.items()), re.DOTALL)
_STYLES = frozenset({"b", "strong", "i", "em", "u", "mark", "small"})
_MAX_NESTING = 50


class _Piece(NamedTuple):
    kind: str
    span: Span
    name: str = ""


def read_block(source: str, lines: Sequence[Span], *, is_heading: bool = False) -> Block:
    """The block whose content stands on `lines`. What lies between two lines, such as "\\n> ", counts as a space."""
    offset = lines[0].start
    raw = lines[0].of(source) + "".join("\n" * (b.start - a.end) + b.of(source) for a, b in pairwise(lines))
    pieces = list(_pieces(raw))
    partners = _pair(raw, pieces)
    characters: list[str] = []
    starts, ends = array("l"), array("l")
    opened: dict[int, int] = {}
    marks: dict[int, Mark] = {}
    for index, (kind, span, name) in enumerate(pieces):
        here, written = len(characters), span.shifted(offset)
        if kind == "text":
            characters += span.of(raw)
            starts.extend(range(*written))
            ends.extend(range(written.start + 1, written.end + 1))
        elif kind == "note":
            marks[index] = Mark(Span(here, here), "", written.of(source))
        elif (partner := partners.get(index)) is None:
            characters.append(_character(kind, span.of(raw)))
            starts.append(written.start)
            ends.append(written.end)
        elif partner > index:
            opened[index] = here
        else:
            opening = pieces[partner].span.shifted(offset).of(source)
            locked = name == "~~" or (kind != "emphasis" and name not in _STYLES)
            marks[partner] = Mark(Span(opened[partner], here), opening, written.of(source), locked)
    return Block("".join(characters), starts, ends, tuple(marks[index] for index in sorted(marks)), is_heading)


def _pieces(raw: str) -> Iterator[_Piece]:
    position = 0
    for match in _MARKUP.finditer(raw):
        yield _Piece("text", Span(position, match.start()))
        position = match.end()
        names = {"tag": (match["name"] or "").lower(), "emphasis": match[0], "link": "[", "target": "["}
        kind = match.lastgroup or ""
        yield _Piece(kind, Span(*match.span()), names.get(kind, ""))
    yield _Piece("text", Span(position, len(raw)))


def _pair(raw: str, pieces: list[_Piece]) -> dict[int, int]:
    """Which piece closes which, both ways. Pairs nest; a piece left over becomes an atom."""
    partners: dict[int, int] = {}
    waiting: list[int] = []
    for index, (kind, span, name) in enumerate(pieces):
        if not name:
            continue
        if kind == "emphasis":
            opens, closes = raw[span.end : span.end + 1].strip() != "", raw[span.start - 1 : span.start].strip() != ""
        else:
            closes = span.of(raw).startswith(("</", "]"))
            opens = not closes
        depth = next((d for d in reversed(range(len(waiting))) if pieces[waiting[d]].name == name), None)
        if closes and depth is not None:
            partners[index], partners[waiting[depth]] = waiting[depth], index
            del waiting[depth:]
        elif opens and len(waiting) < _MAX_NESTING:
            waiting.append(index)
    return partners


def _character(kind: str, written: str) -> str:
    if kind == "space":
        return " "
    meant = written[1] if written.startswith("\\") else html.unescape(written)
    return meant if kind == "escape" and len(meant) == 1 and meant not in "\r\n\t" else ATOM
