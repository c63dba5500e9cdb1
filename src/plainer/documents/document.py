"""A document: its untouched source, and the sentences of its prose."""

from bisect import bisect_right
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from itertools import groupby

from plainer.documents import markdown, plain
from plainer.documents.block import Block, Mark
from plainer.documents.markup import marks_inside, written
from plainer.documents.wrapping import refilled
from plainer.errors import PlainerError
from plainer.text.english.sentences import sentences
from plainer.text.spans import ATOM, Span, splice

_READERS = {"text": plain.blocks, "markdown": markdown.blocks, "line": plain.line_blocks}


@dataclass(frozen=True, eq=False)
class Sentence:
    block: Block
    span: Span
    """Its place in the block's text."""

    @property
    def text(self) -> str:
        return self.span.of(self.block.text)

    @property
    def is_label(self) -> bool:
        """A few words that are no sentence, as in most table cells."""
        return len(self.text.split()) <= 3 and self.text[-1] not in ".!?;"

    @property
    def marks(self) -> list[Mark]:
        return marks_inside(self.block, self.span)

    @property
    def links(self) -> list[Span]:
        """The parts of `text` that lie in links, or in other marks whose words stay."""
        spans = (mark.span for mark in self.block.marks if mark.locked and mark.span.overlaps(self.span))
        return [Span(max(s.start, self.span.start), min(s.end, self.span.end)).shifted(-self.span.start) for s in spans]

    def position(self, offset: int = 0) -> int:
        """Where a character of `text` stands in the document's source."""
        return self.block.starts[self.span.start + offset]


class Document:
    def __init__(self, source: str, format: str | None = None) -> None:
        self.format = format or ("markdown" if markdown.looks_like_markdown(source) else "text")
        if self.format not in _READERS:
            raise PlainerError(f"unknown format {format!r}. Give text or markdown.")
        if "\0" in source:
            raise PlainerError("the text holds a NUL character, so it is binary data. Give plain text or Markdown.")
        self.source = source
        blocks = _READERS[self.format](source)
        self.sentences = [Sentence(block, span) for block in blocks for span in sentences(block.text)]

    def rewritten(self, rewrites: Mapping[Sentence, str]) -> list[tuple[Span, str]]:
        """The replacements, in order, that put rewritten sentences into the source."""
        changed = (s for s in self.sentences if rewrites.get(s, s.text) != s.text)
        replacements: list[tuple[Span, str]] = []
        for _, run in groupby(changed, key=lambda sentence: id(sentence.block)):
            group = list(run)
            changes = [written(self.source, sentence.block, sentence.span, rewrites[sentence]) for sentence in group]
            replacements += refilled(self.source, group[0].block, changes)
        return replacements

    def shown(self, sentence: Sentence, text: str | None = None) -> str:
        """A sentence or its rewrite for a person to read: no markup, but with its code and addresses."""
        block, text = sentence.block, sentence.text if text is None else text
        atoms = (self.source[block.starts[i] : block.ends[i]] for i in range(*sentence.span) if block.text[i] == ATOM)
        places = (Span(i, i + 1) for i, character in enumerate(text) if character == ATOM)
        return splice(text, zip(places, (" ".join(atom.split()) for atom in atoms), strict=True))

    def line(self, position: int) -> int:
        return bisect_right(self._line_starts, position)

    @cached_property
    def _line_starts(self) -> list[int]:
        return [line.start for line in plain.lines_of(self.source)]
