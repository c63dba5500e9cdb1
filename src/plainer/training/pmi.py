"""Pointwise mutual information between words and styles (Kajiwara 2019)."""

import math
from collections import Counter
from collections.abc import Iterable, Mapping

from plainer.text.english.words import folded, words

_SMOOTHING = 2


def word_pmi(texts: Mapping[str, Iterable[str]]) -> dict[str, dict[str, float]]:
    """log P(word | style) / P(word), by style and word. Smoothing pulls rare words towards 0."""
    counts = {style: Counter(folded(s.of(text)) for text in texts[style] for s in words(text)) for style in texts}
    overall = sum(counts.values(), Counter[str]())
    table = {}
    for style, seen in counts.items():
        share = seen.total() / overall.total()
        table[style] = {
            word: math.log((seen[word] + _SMOOTHING) / (share * count + _SMOOTHING)) for word, count in overall.items()
        }
    return table
