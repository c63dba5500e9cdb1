"""Makes a smaller change out of a failed one, by undoing the edits that its errors point to."""

from plainer.analysis.meaning import Error
from plainer.text.edits import Edit, find_edits
from plainer.text.english.cues import GRAMMAR_WORDS
from plainer.text.spans import Span, splice, tokens


def without_faulty_edits(source: str, rewrite: str, errors: tuple[Error, ...]) -> str:
    changes = find_changes(source, rewrite)
    faulty = {change for error in errors for change in _blamed(source, rewrite, changes, error)}
    return splice(rewrite, ((change.rewrite, change.source.of(source)) for change in faulty))


def find_changes(source: str, rewrite: str) -> list[Edit]:
    """Edits with only grammar words between them were made together, and are undone together."""
    changes: list[Edit] = []
    for edit in find_edits(source, rewrite):
        between = source[changes[-1].source.end : edit.source.start] if changes else ""
        kept = [span.of(between).lower() for span in tokens(between)]
        if (
            changes
            and all(word in GRAMMAR_WORDS or not word.isalnum() for word in kept)
            and _leans(changes[-1], edit, source, rewrite, kept)
        ):
            first = changes.pop()
            edit = Edit(Span(first.source.start, edit.source.end), Span(first.rewrite.start, edit.rewrite.end))
        changes.append(edit)
    return changes


def _leans(first: Edit, second: Edit, source: str, rewrite: str, kept: list[str]) -> bool:
    """Two swaps of one word each stand alone, as long as a word parts them."""
    sides = (side for edit in (first, second) for side in (edit.source.of(source), edit.rewrite.of(rewrite)))
    return not kept or not all(side.isalpha() and side not in GRAMMAR_WORDS for side in sides)


def _blamed(source: str, rewrite: str, changes: list[Edit], error: Error) -> list[Edit]:
    if exact := [change for change in changes if (change.source, change.rewrite) == (error.source, error.rewrite)]:
        return exact
    touching = [
        change
        for change in changes
        if (error.source and _touches(change.source, error.source))
        or (error.rewrite and _touches(change.rewrite, error.rewrite))
    ]
    splits = [change for change in changes if ". " in f"{change.rewrite.of(rewrite)} "]
    if len(touching) > 2 or not touching:  # a fault of structure: the nearest split is the likeliest cause
        suspects = [change for change in splits if change in touching] or splits or touching or changes
        place = error.rewrite or error.source or Span(0, 0)
        after = [c for c in suspects if (c.rewrite if error.rewrite else c.source).end >= place.start - 1]
        return after[:1] or suspects[-1:]
    return touching


def _touches(change: Span, fault: Span) -> bool:
    return change.overlaps(fault) or (change.start == change.end and fault.start < change.start < fault.end)
