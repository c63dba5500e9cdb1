"""Terms that a document defines for itself."""

import re

from plainer.text.english.sentences import quotations

_DEFINES = re.compile(
    r"[.,]?[\"”’']\s(?:\([^()]{1,40}\)\s)?(?:\w+\s)?(?:shall\s)?(?:means?|refers?\sto|is\sdefined|has\sthe\smeaning)\b"
)
_NAMES = re.compile(r"(?:\((?:[^()]{0,40}\s)?|referred\sto\sas\s(?:the\s)?)[\"“‘']$")
_MAX_WORDS = 6


def defined_terms(sentence: str) -> list[str]:
    """The quoted terms in `"Work" means …` and in `… (the "Work")`."""
    return [
        span.of(sentence)
        for span in quotations(sentence)
        if len(span.of(sentence).split()) <= _MAX_WORDS
        and (_DEFINES.match(sentence, span.end) or _NAMES.search(sentence[max(0, span.start - 60) : span.start]))
    ]
