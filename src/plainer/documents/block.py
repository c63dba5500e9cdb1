"""A run of prose, seen without its markup, and the way back to the file's characters."""

from collections.abc import Sequence
from dataclasses import dataclass

from plainer.text.spans import Span


@dataclass(frozen=True)
class Mark:
    """Markup around prose, such as emphasis or a link. An empty one, such as a footnote mark, follows a word."""

    span: Span
    opening: str
    closing: str
    locked: bool = False
    """The words inside name something, so they stay."""


@dataclass(frozen=True)
class Block:
    """A paragraph, list item, heading or table cell.

    `text` is one line with no markup. Its character `i` is written `source[starts[i]:ends[i]]` in the file,
    and the marks fill the gaps between characters.
    """

    text: str
    starts: Sequence[int]
    ends: Sequence[int]
    marks: tuple[Mark, ...]
    """In the order in which they open."""
    is_heading: bool = False
