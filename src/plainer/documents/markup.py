"""Puts a sentence's markup back around its rewrite."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace

from plainer.documents.block import Block, Mark
from plainer.text.edits import Edit, find_edits
from plainer.text.spans import ATOM, Span, find, tokens

BREAKABLE = "\0"
"""In written prose, a space where a line may break."""


def marks_inside(block: Block, sentence: Span) -> list[Mark]:
    """The marks with an end strictly inside the sentence, counted from its start. No rewrite can reach the others."""
    return [
        replace(mark, span=mark.span.shifted(-sentence.start))
        for mark in block.marks
        if any(sentence.start < end < sentence.end for end in mark.span)
    ]


def moved_marks(marks: Sequence[Mark], source: str, rewrite: str) -> list[Mark] | None:
    """The marks at their places in the rewrite, or `None` when one of them has no clear place."""
    edits = (
        [part for edit in find_edits(source, rewrite) for part in _word_for_word(edit, source, rewrite)]
        if marks
        else []
    )
    moved = []
    for mark in marks:
        if (span := _place(mark, source, rewrite, edits)) is None:
            return None
        moved.append(replace(mark, span=span))
    pairs = list(zip(marks, moved, strict=True))
    same_nesting = all(
        a.span.covers(b.span) == c.span.covers(d.span) and a.span.overlaps(b.span) == c.span.overlaps(d.span)
        for a, c in pairs
        for b, d in pairs
        if a.opening and b.opening
    )
    return moved if same_nesting else None


def _word_for_word(edit: Edit, source: str, rewrite: str) -> list[Edit]:
    """Two neighbours that each became one word keep their own marks."""
    old = [span.shifted(edit.source.start) for span in tokens(edit.source.of(source))]
    new = [span.shifted(edit.rewrite.start) for span in tokens(edit.rewrite.of(rewrite))]
    is_paired = len(old) == len(new) > 1 and (old[-1].end, new[-1].end) == (edit.source.end, edit.rewrite.end)
    return list(map(Edit, old, new)) if is_paired else [edit]


def _place(mark: Mark, source: str, rewrite: str, edits: list[Edit]) -> Span | None:
    start, end = mark.span
    if start == end:
        position = _follow(end, edits, is_start=False)
        return Span(position, position)
    if start < 0 or end > len(source):  # it runs on into another sentence
        span = Span(start if start < 0 else _follow(start, edits, is_start=True), _follow(end, edits, is_start=False))
        return span if span.start < len(rewrite) and span.end > 0 else None
    span = Span(_follow(start, edits, is_start=True), _follow(end, edits, is_start=False))
    words = mark.span.of(source)
    if span.of(rewrite) == words:
        return span
    copies = find(re.compile(rf"(?<!\w){re.escape(words)}(?!\w)", re.IGNORECASE), rewrite)
    if copies and len(copies) >= source.count(words):
        return min(copies, key=lambda copy: abs(copy.start - span.start))
    span = span.stripped(rewrite)
    crossed = any(edit.source.start < position < edit.source.end for edit in edits for position in mark.span)
    is_sound = any(map(str.isalnum, span.of(rewrite))) and span.of(rewrite).count(ATOM) == words.count(ATOM)
    grew_too_much = crossed and (mark.locked or len(span.of(rewrite).split()) > len(words.split()) + 2)
    return span if is_sound and not grew_too_much else None


def _follow(position: int, edits: list[Edit], *, is_start: bool) -> int:
    """Where a position of the source is in the rewrite. Words inserted at a mark's edge stay outside it."""
    shift = 0
    for edit in edits:
        old, new = edit.source, edit.rewrite
        if old.end < position or (old.end == position and (is_start or old.start < old.end)):
            shift = new.end - old.end
        elif old.start < position:
            return new.start if is_start else new.end
    return position + shift


def written(source: str, block: Block, sentence: Span, rewrite: str) -> tuple[Span, str]:
    """The span of the file that a rewritten sentence replaces, and what to write there."""
    old = sentence.of(block.text)
    marks = marks_inside(block, sentence)
    moved = moved_marks(marks, old, rewrite)
    if moved is None:
        raise ValueError(f"the markup of {old!r} has no place in {rewrite!r}")
    # Markup at the sentence's edge is rewritten with it only when it belongs to a mark that ends inside.
    start = block.starts[sentence.start] - sum(len(mark.opening) for mark in marks if mark.span.start == 0)
    end = block.ends[sentence.end - 1] + sum(len(mark.closing) for mark in marks if mark.span.end == len(old))
    before: defaultdict[int, str] = defaultdict(str)
    for mark in [
        *(m for m in moved[::-1] if m.span.start < m.span.end),
        *(m for m in moved if m.span.start == m.span.end),
    ]:
        before[mark.span.end] += mark.opening + mark.closing if mark.span.start == mark.span.end else mark.closing
    for mark in moved:
        before[mark.span.start] += mark.opening if mark.span.start < mark.span.end else ""
    spelled = _spellings(source, block, sentence, rewrite)
    return Span(start, end), "".join(before[i] + text for i, text in enumerate(spelled)) + before[len(rewrite)]


def _spellings(source: str, block: Block, sentence: Span, rewrite: str) -> Iterator[str]:
    """Each character of the rewrite as the file spells it: "&amp;" for "&", and the code or address for an atom."""
    spellings = defaultdict(list)
    for index in range(*sentence):
        spellings[block.text[index]].append(source[block.starts[index] : block.ends[index]])
    counts = Counter(rewrite)
    in_order = {character: iter(found) for character, found in spellings.items() if len(found) == counts[character]}
    for character in rewrite:
        if character == " ":
            yield BREAKABLE
        elif character in in_order:
            yield next(in_order[character])
        else:  # the longest spelling is the escaped one, which is safe anywhere
            yield max(spellings[character], key=len, default=character)
