"""The user's word limits, judged on text: in any case and inflection, and on whole words only."""

import re
from collections import defaultdict
from collections.abc import Collection, Iterable

from plainer.errors import PlainerError
from plainer.text.english.words import headwords, lemmas
from plainer.text.spans import ATOM, Span, find, tokens

_HEADERS = frozenset({"word", "words", "headword", "headwords", "lemma", "term", "terms", "vocabulary"})
_COMPOUND = re.compile(r"\b\w{1,30}[-‐‑]\w+")
_SEPARATOR = re.compile(r"[,;\t|]")


def _parts(text: str) -> list[Span]:
    """The tokens that a phrase is matched by. A hyphen is as good as a space."""
    return [span for span in tokens(text) if span.of(text) not in "-‐‑"]


class Terms:
    """Words and phrases to look for."""

    def __init__(self, terms: Iterable[str]) -> None:
        self.terms = tuple(terms)
        self._by_first_word: defaultdict[str, list[list[frozenset[str]]]] = defaultdict(list)
        for term in self.terms:
            if not any(map(str.isalnum, term)):
                raise PlainerError(f"{term!r} is not a word. Give a word or a phrase to keep or avoid.")
            parts = [span.of(term) for span in _parts(term)]
            for spelling in (parts, ["".join(parts)]):  # "e-mail" is also "email"
                pattern = list(map(headwords, spelling))
                for headword in pattern[0]:
                    self._by_first_word[headword].append(pattern)

    def find(self, text: str) -> list[Span]:
        spans = _parts(text) if self.terms else []
        found = [lemmas(span.of(text)) for span in spans]
        compounds = find(_COMPOUND, text) if self.terms else []
        joined = ((span, lemmas(re.sub("[-‐‑]", "", span.of(text)))) for span in compounds)
        matches = {
            span for span, keys in joined if any(len(p) == 1 for k in keys for p in self._by_first_word.get(k, ()))
        }
        for start, options in enumerate(found):
            for pattern in (pattern for lemma in options for pattern in self._by_first_word.get(lemma, ())):
                run = found[start : start + len(pattern)]
                if len(run) == len(pattern) and all(map(frozenset.intersection, run, pattern)):
                    matches.add(Span(spans[start].start, spans[start + len(run) - 1].end))
        return sorted(matches)


class Limits:
    def __init__(
        self, avoid: Iterable[str] = (), keep: Iterable[str] = (), vocabulary: Iterable[str] | None = None
    ) -> None:
        self.avoid, self.keep = (Terms([terms] if isinstance(terms, str) else terms) for terms in (avoid, keep))
        for term in self.keep.terms:
            for span in self.avoid.find(term):
                raise PlainerError(f"“{span.of(term)}” is both kept and avoided. Take it out of one of the two.")
        self._vocabulary = None
        if vocabulary is not None:
            entries = [vocabulary] if isinstance(vocabulary, str) else vocabulary
            listed = [span.of(entry) for entry in entries for span in tokens(entry)]
            self._vocabulary = {headword for word in listed if word[0].isalpha() for headword in headwords(word)}
            if not self._vocabulary:
                raise PlainerError("the vocabulary holds no words. List the allowed words, one on each line.")

    def violations(self, text: str, names: Collection[str] = ()) -> list[Span]:
        """Avoided words, and words outside the vocabulary. Numbers, `names` and kept terms need no listing."""
        found = self.avoid.find(text)
        if self._vocabulary is not None:
            exempt = [*found, *self.keep.find(text)]
            found += [
                span
                for span in tokens(text)
                if (word := span.of(text))[0].isalpha()
                and not any(character.isdigit() or character == ATOM for character in word)
                and not lemmas(word) & self._vocabulary
                and re.split("['’]s$", word)[0] not in names
                and not any(other.covers(span) for other in exempt)
            ]
        return sorted(found)


def word_list(text: str) -> list[str]:
    """The words of a list, or of a table's column that is headed "word". A "#" starts a comment."""
    lines = [line for full in text.splitlines() if (line := full.partition("#")[0].strip(" ")) and line[0] != "`"]
    rows = [[cell.strip(' "').lower() for cell in _SEPARATOR.split(line)] for line in lines]
    for number, row in enumerate(rows[:5]):
        alike = [other for other in rows[number + 1 :] if len(other) == len(row)]
        is_header = len(row) > 1 and 2 * len(alike) >= len(rows) - number
        if is_header and (column := next((i for i, cell in enumerate(row) if cell in _HEADERS), None)) is not None:
            return [other[column] for other in rows[number + 1 :] if column < len(other)]
    return [cell for row in rows for cell in row]
