"""The terms that a document defines, or keeps coming back to."""

import re
from collections import Counter
from collections.abc import Iterable

from plainer.text.english.difficulty import common_words
from plainer.text.english.lexicon import word_level
from plainer.text.english.sentences import quotations
from plainer.text.english.words import lemmas
from plainer.text.levels import B1

_DEFINES = re.compile(
    r"[.,]?[\"”’']\s(?:\([^()]{1,40}\)\s)?(?:\w+\s)?(?:shall\s)?(?:means?|refers?\sto|is\sdefined|has\sthe\smeaning)\b"
)
_NAMES = re.compile(r"(?:\((?:[^()]{0,40}\s)?|referred\sto\sas\s(?:the\s)?)[\"“‘']$")
_MAX_WORDS, _RECURRENCES = 6, 3


def defined_terms(sentence: str) -> list[str]:
    """The quoted terms in `"Work" means …` and in `… (the "Work")`."""
    return [
        span.of(sentence)
        for span in quotations(sentence)
        if len(span.of(sentence).split()) <= _MAX_WORDS
        and (_DEFINES.match(sentence, span.end) or _NAMES.search(sentence[max(0, span.start - 60) : span.start]))
    ]


def recurring_words(sentences: Iterable[str]) -> frozenset[str]:
    """The lemmas of the hard words that stand in several sentences."""
    counts = Counter[str]()
    for sentence in set(sentences):
        counts.update({lemma for _, word in common_words(sentence) if word_level(word) > B1 for lemma in lemmas(word)})
    return frozenset(lemma for lemma, count in counts.items() if count >= _RECURRENCES)
