"""The CEFR level of a sentence: a linear model over its length and its words' levels, fitted to CEFR-SP."""

import json
import math
from functools import cache, lru_cache
from pathlib import Path

from wordfreq import zipf_frequency

from plainer.text.english.lexicon import word_level
from plainer.text.english.syllables import syllables
from plainer.text.english.words import is_in_dictionary, lemmas, words
from plainer.text.levels import A1, B1, B2, C1

WEIGHTS = Path(__file__).with_name("data") / "difficulty.json"

_ENGLISH = frozenset("the of and to is are was were that this with for you be it not have by from at or must".split())


def common_words(sentence: str) -> list[tuple[int, str]]:
    """Each word that is not a name or a number, with its position."""
    found = [(span.start, span.of(sentence)) for span in words(sentence)]
    return [
        (start, word)
        for index, (start, word) in enumerate(found)
        if word[0].isalpha() and (word.islower() or ((index == 0 or sentence.isupper()) and is_in_dictionary(word)))
    ]


@lru_cache(maxsize=200_000)
def _rarity(word: str) -> float:
    return min(4.0, max(0.0, 6 - max(zipf_frequency(lemma, "en") for lemma in lemmas(word))))


def features(sentence: str) -> dict[str, float]:
    every = [span.of(sentence) for span in words(sentence)]
    common = [word.lower() for _, word in common_words(sentence)]
    count, levels = max(1, len(every)), sorted(map(word_level, common), reverse=True)
    rarities = sorted(map(_rarity, common), reverse=True)
    return {
        "common words": math.sqrt(len(common)),
        "syllables": math.sqrt(sum(syllables(word) - 1 for word in every)),
        **{f"above {level}": math.sqrt(sum(other > level for other in levels)) for level in (B1, B2, C1)},
        "word level": sum(level - A1 for level in levels) / (count + 3),
        "rarest word": sum(rarities[:1]),
        "rarest three": sum(rarities[:3]),
    }


@cache
def _weights() -> dict[str, float]:
    return dict(json.loads(WEIGHTS.read_text("utf-8")))


@lru_cache(maxsize=20_000)
def sentence_level(sentence: str) -> float:
    """1.0 is A1 and 6.0 is C2. The value runs on past both ends, so that any two sentences compare."""
    weights = _weights()
    return weights["intercept"] + sum(weights[name] * value for name, value in features(sentence).items())


def is_english(text: str) -> bool:
    """False only on evidence: a few words of jargon, or a row of names, still count as English."""
    letters = [character for character in text if character.isalpha()]
    if sum(character < "\u0250" for character in letters) < len(letters) / 2:
        return False
    lower = [word for span in words(text) if (word := span.of(text)).islower() and word.isalpha()]
    known = sum(word in _ENGLISH or (len(word) > 3 and is_in_dictionary(word)) for word in lower)
    unknown = sum(
        word not in _ENGLISH and not is_in_dictionary(word) and zipf_frequency(word, "en") < 5 for word in lower
    )
    return unknown < 2 or known >= unknown or len(_ENGLISH.intersection(lower)) > 1
