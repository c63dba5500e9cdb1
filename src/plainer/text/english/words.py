"""Words and their forms."""

import re
import unicodedata
from functools import lru_cache

import lemminflect
from wordfreq import zipf_frequency

from plainer.text.spans import Span, find

_LETTERS = r"(?:[^\W_][\u0300-\u036f\u00ad]*)+"
_WORD = re.compile(rf"{_LETTERS}(?:(?:[-‐‑'’_.]|(?<=\d)[,:](?=\d)){_LETTERS})*")
_UNSEEN = re.compile(r"[\u0300-\u036f\u00ad]")
_CLITIC = re.compile(r"(?<=\w)(?:n't|'(?:s|d|m|re|ve|ll))$")
_CONTRACTED = {"ca": "can", "wo": "will", "sha": "shall", "cannot": "can"}
_SUFFIX = re.compile(
    r"(?<=\w{3})(?:i?cation|ation|ition|ion|ment|[ae]nc[ey]|[ae]nt|i?ness|ity|ically|ally|i?ly|ical|al|ure|ive|ing|ate|"
    r"ed|ous|ern|ic|e|y)$"
)
_SPELLINGS = (("isation", "ization"), ("ise", "ize"), ("yse", "yze"), ("our", "or"), ("tre", "ter"), ("ence", "ense"))
_BEFORE_VOWEL_SOUND = re.compile(r"(?!uni(?![mnd])|us[eau]|uti|eu|one\b|once|ur[ai])(?:[aeiou]|hour|hono|honest|heir)")


def words(text: str) -> list[Span]:
    """Words as a readability formula counts them: "well-known", "3.50" and "U.S" are one each."""
    return find(_WORD, text)


def folded(word: str) -> str:
    """In lower case, without accents or soft hyphens."""
    return (
        word.lower()
        if word.isascii()
        else _UNSEEN.sub("", unicodedata.normalize("NFD", word)).lower().replace("’", "'")
    )


@lru_cache(maxsize=200_000)
def lemmas(word: str) -> frozenset[str]:
    """The word itself and every dictionary form that it may be an inflection of, in lower case."""
    whole = folded(word)
    bare = _CLITIC.sub("", whole)
    if whole.endswith(("n't", "cannot")):
        bare = _CONTRACTED.get(bare, bare)
    found = {lemma for options in lemminflect.getAllLemmas(bare).values() for lemma in options}
    if bare in found and not bare.endswith(("s", "ed", "ing")):  # "number" is not taken for "more numb"
        found = {lemma for lemma in found if zipf_frequency(lemma, "en") > zipf_frequency(bare, "en") - 0.7}
    return frozenset({whole, bare, *(found or _regular_lemmas(bare))})


def _regular_lemmas(word: str) -> set[str]:
    """Guesses for a word that the dictionary lacks."""
    endings = (("ies", "y"), ("ied", "y"), ("es", ""), ("s", ""), ("ed", ""), ("ed", "e"), ("ing", ""), ("ing", "e"))
    return {word.removesuffix(old) + new for old, new in endings if word.endswith(old) and len(word) > len(old) + 2}


def headwords(word: str) -> frozenset[str]:
    """What a user means by a word: itself if a dictionary lists it so, or else the words that it is a form of."""
    is_listed = any(folded(word) in options for options in lemminflect.getAllLemmas(folded(word)).values())
    return frozenset(twin for lemma in ({folded(word)} if is_listed else lemmas(word)) for twin in spellings(lemma))


def is_in_dictionary(word: str) -> bool:
    return bool(lemminflect.getAllLemmas(folded(word)))


def spellings(lemma: str) -> set[str]:
    """The lemma, and what its British or American twin would be."""
    pairs = (*_SPELLINGS, *((american, british) for british, american in _SPELLINGS))
    twins = {lemma.removesuffix(old) + new for old, new in pairs if lemma.endswith(old) and len(lemma) > len(old) + 2}
    return {lemma, *twins}


@lru_cache(maxsize=200_000)
def stems(word: str) -> frozenset[str]:
    """What "payment" and "paid", or "quickly" and "quick", have in common."""
    return lemmas(word) | {_SUFFIX.sub("", lemma) for lemma in lemmas(word)}


@lru_cache(maxsize=50_000)
def inflected(phrase: str, tag: str) -> str:
    """A dictionary-form phrase in the form of a Penn tag: the first word of a verb, the head of a noun."""
    parts = phrase.split()
    if tag == "NNS":
        ends = [index for index, part in enumerate(parts) if index and part in ("of", "to", "for", "that", "who", "in")]
        index = min(ends, default=len(parts)) - 1
    elif tag == "VBP" and parts[0] == "be":
        return " ".join(["are", *parts[1:]])
    elif tag in ("VBD", "VBG", "VBN", "VBZ"):
        index = 1 if parts[0] == "not" and len(parts) > 1 else 0
    else:
        return phrase
    parts[index] = next(iter(lemminflect.getInflection(parts[index], tag, inflect_oov=False)), parts[index])
    return " ".join(parts)


def article_for(word: str) -> str:
    return "an" if _BEFORE_VOWEL_SOUND.match(word.lower()) else "a"


def capitalised(text: str) -> str:
    """With a capital to open a sentence, unless its first word has one elsewhere, as "pH" has."""
    return text[0].upper() + text[1:] if text.split()[0].islower() else text
