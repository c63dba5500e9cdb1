"""How hard each word or phrase is, and plainer ways to say it."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from pathlib import Path

from wordfreq import zipf_frequency

from plainer.text.english.parser import Parse, Word, span_of
from plainer.text.english.words import folded, inflected, lemmas, spellings
from plainer.text.levels import A1, B2, C1, C2, CEFR
from plainer.text.spans import Span

_FOLDER = Path(__file__).with_name("lexicon")
_PARTS_OF_SPEECH = {"NOUN": "n", "PROPN": "n", "VERB": "v", "AUX": "v", "ADJ": "j", "ADV": "r"}


@dataclass(frozen=True, slots=True, eq=False)
class Entry:
    headword: str
    pos: str
    level: int
    replacements: Mapping[str, int]
    """Best first, each with how many uses in ten it fits."""
    safe: bool
    """The first replacement fits any sentence."""


@dataclass(frozen=True)
class Match:
    """Words of a sentence that the lexicon has an entry for."""

    words: tuple[Word, ...]
    entry: Entry

    @property
    def span(self) -> Span:
        return span_of(self.words)

    def fitted(self, replacement: str) -> str:
        """A replacement in the form of the words that it replaces: "paid" for "remitted"."""
        if self.words[0].lemma == "be" and replacement.startswith("be "):  # a tag does not tell "was" from "were"
            return self.words[0].lower + replacement.removeprefix("be")
        return inflected(replacement, self._tag)

    @property
    def _tag(self) -> str:
        head = self.words[-1 if self.entry.pos == "n" else 0]
        if self.entry.pos == "v" and not head.tag.startswith("VB"):  # a participle taken for an adjective or a noun
            return "VBG" if head.lower.endswith("ing") else "VBN" if head.lower.endswith("ed") else ""
        is_inflected = head.lower not in self.entry.headword.split() or self.entry.pos == "v"
        return head.tag if is_inflected and self.entry.pos == part_of_speech(head) else ""


@cache
def _entries() -> dict[str, list[Entry]]:
    table = defaultdict(list)
    for path in sorted(_FOLDER.glob("*.txt")):
        for line in path.read_text("utf-8").splitlines():
            headword, pos, level, listed = line.split("|")
            replacements = {text: int(fit[0]) for text, fit in (item.split(":") for item in listed.split(",") if item)}
            table[headword].append(Entry(headword, pos, CEFR.index(level) + 1, replacements, "!" in listed))
    return dict(table)


@cache
def _phrases() -> dict[str, list[list[str]]]:
    """The headwords of several words, by their first word, longest first."""
    table = defaultdict(list)
    for parts in sorted((headword.split() for headword in _entries() if " " in headword), key=len, reverse=True):
        table[parts[0]].append(parts)
    return dict(table)


@cache
def _headwords_by_replacement() -> dict[str, list[str]]:
    table = defaultdict(list)
    for entry in (entry for options in _entries().values() for entry in options):
        for replacement in entry.replacements:
            table[f"{replacement}|{entry.pos}"].append(entry.headword)
    return dict(table)


def related(entry: Entry) -> list[str]:
    """Looser synonyms, easiest first: its replacements' replacements and head nouns, and the words it replaces."""
    onward = (other for option in entry.replacements for other in _entries().get(option, ()) if other.pos == entry.pos)
    found = [option for other in onward for option in other.replacements]
    found += [option.split()[-1] for option in entry.replacements if entry.pos == "n" and option.count(" ") == 1]
    found += _headwords_by_replacement().get(f"{entry.headword}|{entry.pos}", [])
    return sorted(dict.fromkeys(found), key=lambda option: max(map(word_level, option.split())))


def part_of_speech(word: Word) -> str:
    return _PARTS_OF_SPEECH.get(word.pos, "o")


@lru_cache(maxsize=200_000)
def entries(word: str) -> tuple[Entry, ...]:
    """The entries that a word may belong to: its own first, then those of its lemmas."""
    headwords = sorted(lemmas(word), key=lambda lemma: (lemma != folded(word), lemma))
    found = [entry for headword in headwords for entry in _entries().get(headword, ())]
    twins = (twin for headword in headwords for twin in sorted(spellings(headword)))
    return tuple(found or (entry for twin in twins for entry in _entries().get(twin, ())))


@lru_cache(maxsize=200_000)
def word_level(word: str) -> int:
    """The level of the word's easiest entry. A compound is as hard as its hardest part; a rare word is C1 or C2."""
    if found := entries(word):
        return min(entry.level for entry in found)
    if "-" in word:
        return max(map(word_level, word.split("-")))
    if len(word) < 3 or not any(lemma.isalpha() for lemma in lemmas(word)):
        return A1
    frequency = max(zipf_frequency(lemma, "en") for lemma in lemmas(word))
    return A1 if frequency >= 5 else B2 if frequency >= 3.7 else C1 if frequency >= 2.8 else C2


def phrase_matches(words: Sequence[Word]) -> Iterator[Match]:
    """Every phrase of the lexicon in `words`, the longest first at each place."""
    for start, first in enumerate(words):
        for parts in (parts for key in dict.fromkeys((first.lower, first.lemma)) for parts in _phrases().get(key, ())):
            run = tuple(words[start : start + len(parts)])
            if len(run) == len(parts) and all(p in (w.lower, w.lemma) for p, w in zip(parts, run, strict=True)):
                yield from (Match(run, entry) for entry in _entries()[" ".join(parts)])


def best_matches(words: Sequence[Word]) -> list[Match]:
    """One entry for each phrase, and for each word outside a phrase, by its part of speech."""
    found: list[Match] = []
    for match in phrase_matches(words):
        if not found or not found[-1].span.overlaps(match.span):
            found.append(match)
    in_phrase = {word.index for match in found for word in match.words}
    for word in words:
        if word.index not in in_phrase and (options := entries(word.text)):
            fitting = [entry for entry in options if entry.pos == part_of_speech(word)]
            exact = [entry for entry in fitting if entry.headword in (word.lower, word.lemma)]
            found.append(Match((word,), (exact or fitting or options)[0]))
    return sorted(found, key=lambda match: match.span)


def is_shielded(parse: Parse, run: Sequence[Word]) -> bool:
    """Whether words are only a part of a fixed phrase ("third party") or of a phrasal verb ("log out")."""
    nearby = phrase_matches(parse.words[max(0, run[0].index - 2) : run[-1].index + 3])
    in_phrase = any(not match.entry.replacements and set(run) < set(match.words) for match in nearby)
    return in_phrase or any(particle not in run for word in run for particle in parse.children(word, "prt"))


def is_in_term(parse: Parse, run: Sequence[Word]) -> bool:
    """Whether words look like part of a term of art, as "respiratory" is of "respiratory alkalosis"."""
    last = run[-1]
    head = parse.words[last.head]
    is_jargon = word_level(head.text) >= C1 and not any(entry.replacements for entry in entries(head.text))
    return parse.is_hyphenated(span_of(run)) or last.relation == "compound" or (last.relation == "amod" and is_jargon)
