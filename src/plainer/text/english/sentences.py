"""Sentences and quotations, as spans of one block of prose."""

import re
from itertools import pairwise

import sentencex

from plainer.text.spans import ATOM, Span, find

_NO_END_AFTER = re.compile(
    r"(?:\b(?:et al|e\.g|i\.e|cf|viz|vs?|approx|[Ff]igs?|[Ss]ecs?|[Pp]ara|Pub\. L|U\.S\.C|C\.F\.R)\.|^\W*\w{1,3}\.)$"
)
_ENDS_SENTENCE = re.compile(rf"[.!?…][\"'”’)\]{ATOM}\d\[]*$")
_CLEAR_START = re.compile(r"(?:\w\w\. (?=(?:The|This|These|It|We|You|He|She|They|If|What|There)\b)|\bMay\. (?=[A-Z]))")
_ASIDE = re.compile(r"\([^()]{0,1000}\)")
_QUOTATION = re.compile(
    r"“[^“”]*”?|(?<![\w.,])\"[^\"]*\"?|(?<![^\s(])‘(?:[^‘’]|’(?=\w))*’|(?<![^\s(])'\w(?:[^']|'(?=\w)){0,600}?'(?!\w)"
)


def sentences(text: str) -> list[Span]:
    """The sentences of a text with no line breaks. Only white space lies between them."""
    starts = [0]
    for position in sorted(_possible_starts(text)):
        if _is_boundary(text[max(starts[-1], position - 40) : position], text[position : position + 40]):
            starts.append(position)
    spans = (Span(*ends).stripped(text) for ends in pairwise([*starts, len(text)]))
    return [span for span in spans if span.start < span.end]


def sentence_texts(text: str) -> list[str]:
    return [span.of(text) for span in sentences(text)]


def _possible_starts(text: str) -> set[int]:
    starts = {boundary["start_index"] for boundary in sentencex.get_sentence_boundaries("en", text)[1:]}
    missed = {match.end() for match in _CLEAR_START.finditer(text)} - starts  # sentencex never ends one at "May."
    if missed:
        starts |= missed.difference(*(range(*span) for span in enclosed(text)))
    return starts


def _is_boundary(before: str, after: str) -> bool:
    first_word = after.lstrip().partition(" ")[0]
    if not (before[-1:].isspace() or after[:1].isspace()) or (first_word[:1].isalpha() and first_word.islower()):
        return False
    before = before.strip()
    is_label = bool(_NO_END_AFTER.search(before)) and not re.fullmatch(r"[A-Z][a-z]+\.", before)
    return bool(_ENDS_SENTENCE.search(before)) and not is_label


def quotations(text: str) -> list[Span]:
    """What stands between quotation marks, without the marks or the punctuation that closes it."""
    return [
        Span(span.start + 1, span.start + 1 + len(inside))
        for span in find(_QUOTATION, text)
        if (inside := span.of(text)[1:].rstrip("\"'”’").rstrip(".,;:!? "))
    ]


def enclosed(text: str) -> list[Span]:
    """Quotations and bracketed asides, which are never cut."""
    return quotations(text) + find(_ASIDE, text)
