"""Replacements that are known to say the same: the lexicon's, and those learned from the training sentences."""

from collections.abc import Iterator
from functools import cache
from pathlib import Path

from plainer.text.english.lexicon import entries, phrase_matches
from plainer.text.english.parser import Parse, Word

LEARNED = Path(__file__).with_name("data") / "paraphrases.txt"
MAX_LEARNED_WORDS = 4
Replacement = tuple[tuple[Word, ...], str]


@cache
def _learned() -> dict[str, list[str]]:
    table = {}
    for line in LEARNED.read_text("utf-8").splitlines():
        if not line.startswith("#"):
            phrase, replacements = line.split("|")
            table[phrase] = replacements.split(",")
    return table


def known_replacements(parse: Parse) -> Iterator[Replacement]:
    """Each run of words with a replacement in dictionary form, phrases before single words."""
    for match in phrase_matches(parse.words):
        yield from ((match.words, replacement) for replacement in match.entry.replacements)
    for length in range(MAX_LEARNED_WORDS, 0, -1):
        for start in range(len(parse.words) - length + 1):
            run = parse.words[start : start + length]
            if length == 1:
                yield from ((run, option) for entry in entries(run[0].text) for option in entry.replacements)
            yield from ((run, option) for option in _learned().get(" ".join(word.lemma for word in run), ()))
