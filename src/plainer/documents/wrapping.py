"""Keeps hard-wrapped prose wrapped, refilling only the lines that a rewrite touches."""

import re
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
    kept = [gap for gap in breaks if not any(span.overlaps(gap) for span, _ in changes)]
    first, last = min(block.starts[0], changes[0][0].start), max(block.ends[-1], changes[-1][0].end)
    for before, after in pairwise([Span(first, first), *kept, Span(last, last)]):
        lines = Span(before.end, after.start)
        if inside := [(span, text) for span, text in changes if lines.covers(span)]:
            free = [s for s in spaces if lines.covers(s) and not any(span.overlaps(s) for span, _ in inside)]
            loose = [(space, BREAKABLE) for space in free if space.of(source) == " "]
            text = splice(lines.of(source), ((span.shifted(-lines.start), new) for span, new in inside + loose))
            yield lines, _fill(text.split(BREAKABLE), _column(source, lines.start), width, breaks[-1].of(source))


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
