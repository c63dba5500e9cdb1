"""Keeps hard-wrapped prose wrapped, refilling only the lines that a rewrite touches."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Sequence
from itertools import pairwise

from plainer.documents.block import Block
from plainer.documents.markup import BREAKABLE
from plainer.text.spans import Span, splice

_LINE_END = re.compile(r"[\r\n]")
_OPENS_A_BLOCK = re.compile(
    r"[-+*=_:•–]+$|[#>|<]|```|~~~|\$\$|\{[%:]|!!!|\[[^\]]*\]:|\(?(?:[\d.]+|[a-zA-Z]|[ivx]+)[.)]$"
)


def refilled(source: str, block: Block, changes: Sequence[tuple[Span, str]]) -> Iterator[tuple[Span, str]]:
    """The changes to a block, in order, with each breakable space made a space or a line break."""
    spaces = [Span(block.starts[i], block.ends[i]) for i, character in enumerate(block.text) if character == " "]
    breaks = [space for space in spaces if _LINE_END.search(source, *space)]
    if all(source[gap.start - 1] in ".!?:" for gap in breaks):  # one line, or one sentence a line
        yield from ((span, text.replace(BREAKABLE, " ")) for span, text in changes)
        return
    width = max(_column(source, position) for position in [*(gap.start for gap in breaks), block.ends[-1]])
    loose = [(space, BREAKABLE) for space in spaces if space.of(source) == " "]
    changed = [span for span, _ in changes]
    pieces = sorted([*changes, *(piece for piece in loose if not _lies_in(changed, piece[0]))])
    kept = [gap for gap in breaks if not _lies_in(changed, gap)]
    first, last = min(block.starts[0], changed[0].start), max(block.ends[-1], changed[-1].end)
    for before, after in pairwise([Span(first, first), *kept, Span(last, last)]):
        lines = Span(before.end, after.start)
        low, high = (bisect_left(pieces, position, key=lambda piece: piece[0].start) for position in lines)
        if any(text != BREAKABLE for _, text in pieces[low:high]):
            text = splice(lines.of(source), ((span.shifted(-lines.start), new) for span, new in pieces[low:high]))
            yield lines, _fill(text.split(BREAKABLE), _column(source, lines.start), width, breaks[-1].of(source))


def _lies_in(spans: Sequence[Span], inner: Span) -> bool:
    return spans[bisect_right(spans, inner) - 1].overlaps(inner)


def _column(source: str, position: int) -> int:
    start = source.rfind("\n", 0, position) + 1
    return position - max(start, source.rfind("\r", start, position) + 1)


def _fill(words: list[str], column: int, width: int, line_break: str) -> str:
    line_break = line_break.lstrip(" \t")
    units = words[:1]
    for word in words[1:]:
        if not word or _OPENS_A_BLOCK.match(word):  # at the start of a line it would be a list item or a heading
            units[-1] += f" {word}"
        else:
            units.append(word)
    pieces, column = units[:1], column + len(units[0])
    for unit in units[1:]:
        fits = column + 1 + len(unit) <= width
        pieces += [" " if fits else line_break, unit]
        column = (column + 1 if fits else _column(line_break, len(line_break))) + len(unit)
    return "".join(pieces)
