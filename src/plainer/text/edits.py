"""The difference between two texts, as edits of whole tokens."""

from collections.abc import Hashable, Sequence
from dataclasses import dataclass

from rapidfuzz.distance import LCSseq

from plainer.text.spans import Span, splice, tokens


@dataclass(frozen=True)
class Edit:
    """The characters `source` of one text became the characters `rewrite` of the other."""

    source: Span
    rewrite: Span


def matches(source: Sequence[Hashable], rewrite: Sequence[Hashable]) -> list[tuple[int, int]]:
    """The index pairs of a longest common subsequence."""
    blocks = LCSseq.editops(source, rewrite).as_matching_blocks()
    return [(block.a + step, block.b + step) for block in blocks for step in range(block.size)]


def find_edits(source: str, rewrite: str) -> list[Edit]:
    """Edits in order, none overlapping, that turn `source` into `rewrite` exactly."""
    old, new = tokens(source), tokens(rewrite)
    pairs = matches([span.of(source) for span in old], [span.of(rewrite) for span in new])
    ends = Span(len(source), len(source)), Span(len(rewrite), len(rewrite))
    edits, left, right = [], 0, 0
    for kept, copy in [*((old[i], new[j]) for i, j in pairs), ends]:
        if source[left : kept.start] != rewrite[right : copy.start]:
            edits.append(_without_shared_space(source, rewrite, Span(left, kept.start), Span(right, copy.start)))
        left, right = kept.end, copy.end
    return edits


def _without_shared_space(source: str, rewrite: str, old: Span, new: Span) -> Edit:
    while old.start < old.end and new.start < new.end:
        if source[old.start] == rewrite[new.start] and source[old.start].isspace():
            old, new = Span(old.start + 1, old.end), Span(new.start + 1, new.end)
        elif source[old.end - 1] == rewrite[new.end - 1] and source[old.end - 1].isspace():
            old, new = Span(old.start, old.end - 1), Span(new.start, new.end - 1)
        else:
            break
    return Edit(old, new)


def keeping_spaces(source: str, rewrite: str) -> str:
    """The rewrite with the source's own spacing, such as a no-break space, between tokens that it leaves alone."""
    spacing = (e for e in find_edits(source, rewrite) if not (e.source.of(source) + e.rewrite.of(rewrite)).strip())
    return splice(rewrite, ((edit.rewrite, edit.source.of(source)) for edit in spacing)).strip()
