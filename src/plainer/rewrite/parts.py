"""Cuts a long text into pieces that can be rewritten one by one."""

import re
from collections.abc import Iterator

from plainer.text.english.sentences import enclosed, sentences
from plainer.text.english.words import words
from plainer.text.spans import Span

_TOO_LONG, _SHORT = 45, 6
_JOINTS = (
    re.compile(r"(?:;(?: and| or)?|:)( (?:\(\w{1,4}\) )?)"),
    re.compile(r",( )(?=(?:and|but|or|which|provided|unless|except|including|if|shall|must|may)\b)"),
    re.compile(r",( )"),
)


def long_parts(text: str) -> Iterator[Span]:
    """The clauses of each sentence that is very long."""
    closed = enclosed(text)
    for sentence in sentences(text):
        if _size(text, sentence) > _TOO_LONG:
            yield from (clause for clause in _clauses(text, sentence, closed) if clause != sentence)


def _clauses(text: str, span: Span, closed: list[Span]) -> Iterator[Span]:
    """Halve a span at its strongest joint, until the pieces are short enough."""
    if _size(text, span) > _TOO_LONG:
        for pattern in _JOINTS:
            gaps = (Span(*match.span(1)) for match in pattern.finditer(text, *span))
            halves = [
                (Span(span.start, gap.start), Span(gap.end, span.end))
                for gap in gaps
                if not any(map(gap.overlaps, closed))
            ]
            best = max(halves, key=lambda pair: min(_size(text, half) for half in pair), default=None)
            if best and min(_size(text, half) for half in best) >= _SHORT:
                for half in best:
                    yield from _clauses(text, half, closed)
                return
    yield span


def _size(text: str, span: Span) -> int:
    return len(words(span.of(text)))
