"""Plain text: paragraphs, hard-wrapped or not, with their headings and list items."""

import re
from collections.abc import Iterator
from itertools import groupby, pairwise

from plainer.documents.block import Block
from plainer.documents.inline import read_block
from plainer.text.spans import Span

_LINE = re.compile(r"([^\r\n]*)(?:\r\n?|\n|$)")
_MARKER = re.compile(
    r"(?:(?:[-*+•◦▪‣–·>]|\(?(?:\d{1,3}(?:\.\d{1,3})*|[a-z]|[ivx]{1,5})[.)]|\([A-Z]\)|\d+(?:\.\d+){2,})\s+)+"
)
_RULE = re.compile(r"[-=_*~#+|]{3,}")
_GAP = re.compile(r"(?<=\S)(?: *\t[ \t]*| {3,})")
_FULL_LINE = 45
"""A line at least this long may have been cut by wrapping."""
_MAX_HEADING_WORDS = 12


def lines_of(source: str) -> list[Span]:
    """Every line, without its line end."""
    return [Span(*match.span(1)) for match in _LINE.finditer(source) if match[0]]


def content(source: str, line: Span) -> Span:
    """A line without its indentation and list markers."""
    line = line.stripped(source)
    marker = _MARKER.match(source, *line)
    return Span(marker.end(), line.end) if marker else line


def line_blocks(source: str) -> Iterator[Block]:
    """The source as one item, whatever its shape."""
    yield from (read_block(source, [cell]) for cell in _cells(source, content(source, Span(0, len(source)))))


def blocks(source: str) -> Iterator[Block]:
    lines = [line.stripped(source) for line in lines_of(source)]
    paragraphs = (list(run) for has_text, run in groupby(lines, lambda line: _has_text(line.of(source))) if has_text)
    lines_with_text = [line for line in lines if line.start < line.end]
    for paragraph in paragraphs:
        for run in _runs(source, paragraph):
            first = content(source, run[0])
            may_be_title = len(run) == 1 and run[0] != lines_with_text[-1] and not _is_item(source, run[0])
            is_heading = may_be_title and _looks_like_heading(first.of(source))
            parts = [[first, *run[1:]]] if run[1:] else [[cell] for cell in _cells(source, first)]
            yield from (read_block(source, part, is_heading=is_heading) for part in parts)


def _cells(source: str, line: Span) -> list[Span]:
    """A line's columns, which keep the space between them."""
    gaps = [Span(*match.span()) for match in _GAP.finditer(source, *line)]
    return [Span(a.end, b.start) for a, b in pairwise([Span(line.start, line.start), *gaps, Span(line.end, line.end)])]


def _has_text(line: str) -> bool:
    return bool(line) and not _RULE.fullmatch(line)


def _runs(source: str, paragraph: list[Span]) -> Iterator[list[Span]]:
    run = [paragraph[0]]
    for line in paragraph[1:]:
        if not _continues(content(source, run[-1]).of(source), line.of(source)):
            yield run
            run = []
        run.append(line)
    yield run


def _continues(above: str, line: str) -> bool:
    is_full = len(above) >= _FULL_LINE
    if any(above[gap.start() - 1] not in ".!?" for gap in _GAP.finditer(above)):
        return False
    if _MARKER.match(line):  # "(b)" or "12." can start a line in the middle of a sentence
        return is_full and above[-1].isalpha() and line[0] == "(" and not above.endswith((" and", " or"))
    if line[0].islower() or above.rpartition(" ")[2] in ("a", "an", "and", "of", "the", "to"):
        return is_full or line[0].islower() or " " in above
    return is_full and not _is_title(above)


def _is_item(source: str, line: Span) -> bool:
    text = content(source, line)
    return text != line and not _is_title(text.of(source))


def _is_title(line: str) -> bool:
    return line[-1:].isalnum() and all(word[0].isupper() for word in line.split() if len(word) > 4)


def _looks_like_heading(line: str) -> bool:
    return len(line.split()) <= _MAX_HEADING_WORDS and not line[:1].islower() and line[-1:] not in '.,;:!?"”'
