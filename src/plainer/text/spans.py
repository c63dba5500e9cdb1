"""Positions in a text that is never altered."""

import re
from collections.abc import Iterable
from typing import NamedTuple

ATOM = "\ufffc"
"""Stands in prose for one thing that is not prose, such as code or an address."""

_TOKEN = re.compile(rf"\d+(?:[.,:]\d+)+|(?:[\w{ATOM}][\u0300-\u036f\u00ad]*)+(?:['’][^\W\d_]+)*|\S")


class Span(NamedTuple):
    start: int
    end: int

    def of(self, text: str) -> str:
        return text[self.start : self.end]

    def shifted(self, offset: int) -> "Span":
        return Span(self.start + offset, self.end + offset)

    def overlaps(self, other: "Span") -> bool:
        return self.start < other.end and other.start < self.end

    def covers(self, other: "Span") -> bool:
        return self.start <= other.start and other.end <= self.end

    def stripped(self, text: str) -> "Span":
        """The span without the white space at its ends."""
        inside = self.of(text)
        start = self.end - len(inside.lstrip())
        return Span(start, start + len(inside.strip()))


def find(pattern: re.Pattern[str], text: str, group: int = 0) -> list[Span]:
    return [Span(*match.span(group)) for match in pattern.finditer(text)]


def tokens(text: str) -> list[Span]:
    """Words, numbers and single marks. A hyphen is a mark."""
    return find(_TOKEN, text)


def merged(spans: Iterable[Span]) -> list[Span]:
    """The same characters, as sorted spans that do not overlap."""
    result: list[Span] = []
    for span in sorted(spans):
        if result and span.start < result[-1].end:
            result[-1] = Span(result[-1].start, max(result[-1].end, span.end))
        else:
            result.append(span)
    return result


def splice(text: str, replacements: Iterable[tuple[Span, str]]) -> str:
    """`text` with each span replaced. The spans must not overlap."""
    pieces, position = [], 0
    for span, new in sorted(replacements, key=lambda replacement: replacement[0]):
        pieces += [text[position : span.start], new]
        position = span.end
    return "".join(pieces) + text[position:]
