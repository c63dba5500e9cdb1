"""Syllables as they are spoken: spelling rules, and a table of the common words that break them."""

import re
import unicodedata
from functools import cache, lru_cache
from pathlib import Path

from wordfreq import zipf_frequency

EXCEPTIONS = Path(__file__).with_name("data") / "syllables.txt"

_PART = re.compile(r"\d+|[^\W\d_]+(?:['’][^\W\d_]+)?")
_VOWELS = re.compile(r"[aeiouyáàâäéèêëíìîïóòôöúùûü]+")
_SILENT = re.compile(
    r"(?:[aeiouy][^aeiouy]+(?<![^aeiouylr]l)(?<![^aeiour]r)(?:e|(?<![td])ed|(?<![scxzg])(?<![sc]h)es)|[gq]ue[sd]?)$"
    r"|[aeiou][^aeiouy]{1,2}(?<![^aeiou]l)e(?=ly$|ments?$|ful|less|ness)|ically$"
)
_EXTRA = re.compile(
    r"(?<![cstgx])i[aou]|[cst]i(?=at)|(?<![gq])u[ao]|eo(?![pu])|[aeiouy]ing|[aeou]y(?=[aio]|e[rn])|isms?$|thms?$"
    r"|ie(?=t|r$|st$)|(?<![ct])ie(?=n[ct])|[^aeiou]n't$"
)


@cache
def _exceptions() -> dict[str, int]:
    rows = (line.split() for line in EXCEPTIONS.read_text("utf-8").splitlines() if not line.startswith("#"))
    return {word: int(count) for word, count in rows}


def by_spelling(word: str) -> int:
    return max(1, len(_VOWELS.findall(word)) - len(_SILENT.findall(word)) + len(_EXTRA.findall(word)))


@lru_cache(maxsize=200_000)
def syllables(word: str) -> int:
    """A run of digits counts as one syllable. Initials ("NHS") count letter by letter."""
    return max(1, sum(map(_in_part, _PART.findall(unicodedata.normalize("NFC", word)))))


def _in_part(part: str) -> int:
    if part.isdigit():
        return 1
    word = part.lower().replace("’", "'")
    if not _VOWELS.search(word) or (part.isupper() and len(part) <= 3 and zipf_frequency(word, "en") < 5):
        spelled_out = len(word.removesuffix("'s")) + 2 * word.count("w")
        return spelled_out if part[:2].isupper() else _exceptions().get(word, 1)
    return _exceptions().get(word) or by_spelling(word)
