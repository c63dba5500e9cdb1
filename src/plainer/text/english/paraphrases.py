"""Replacements that are known to say the same: the lexicon's, and those learned from the training sentences."""

import math
from collections.abc import Iterator, Sequence
from functools import cache
from pathlib import Path

from plainer.text.english.lexicon import entries, is_in_term, is_shielded, part_of_speech, phrase_matches
from plainer.text.english.parser import Parse, Word

LEARNED = Path(__file__).with_name("data") / "paraphrases.txt"
USAGE = Path(__file__).with_name("data") / "usage.txt"
_VERDICTS = Path(__file__).with_name("data") / "verdicts.txt"
MAX_LEARNED_WORDS = 4
_UNRATED, _WEIGHT, _RECORD_WEIGHT = 5, 0.27, 0.55
Replacement = tuple[tuple[Word, ...], str]


def _rows(path: Path) -> Iterator[list[str]]:
    """A data file's rows, after its one line of description."""
    return (line.split("|") for line in path.read_text("utf-8").splitlines()[1:])


@cache
def _learned() -> dict[str, list[str]]:
    return {phrase: replacements.split(",") for phrase, replacements in _rows(LEARNED)}


def known_replacements(parse: Parse) -> Iterator[Replacement]:
    """Each run of words with a replacement in dictionary form, phrases before single words."""
    if parse.words and parse.words[0].lower in ("because", "since", "as"):  # the cause comes first, so "so" can follow
        yield parse.words[:1], "so"
    for match in phrase_matches(parse.words):
        yield from ((match.words, replacement) for replacement in match.entry.replacements)
    for length in range(MAX_LEARNED_WORDS, 0, -1):
        for start in range(len(parse.words) - length + 1):
            run = parse.words[start : start + length]
            if length == 1:
                yield from ((run, option) for entry in entries(run[0].text) for option in entry.replacements)
            yield from ((run, option) for option in _learned().get(key_of(run), ()))


def key_of(run: Sequence[Word]) -> str:
    return " ".join(word.lemma for word in run)


@cache
def _usage() -> dict[str, tuple[int, dict[str, int]]]:
    table = {}
    for phrase, seen, listed in _rows(USAGE):
        counts = (item.rsplit(":", 1) for item in listed.split(",") if item)
        table[phrase] = int(seen), {replacement: int(count) for replacement, count in counts}
    return table


@cache
def _verdicts() -> dict[tuple[str, str], tuple[int, int]]:
    return {(phrase, replacement): (int(right), int(wrong)) for phrase, replacement, right, wrong in _rows(_VERDICTS)}


def doubt(parse: Parse, run: Sequence[Word], replacement: str) -> float:
    """How unsafe a replacement is before any model has seen its context, on the scale of a model's surprise in nats."""
    seen, taken = _usage().get(key_of(run), (0, {}))
    share = (taken.get(replacement, 0) + 0.4) / (seen + 1)  # of the training sentences' writers who chose it
    right, wrong = _verdicts().get((key_of(run), replacement), (0, 0))
    record = math.log((1 + wrong / 0.5) / (1 + right / 1.5))
    setting = 10 if is_shielded(parse, run) else 2 * is_in_term(parse, run)
    return _WEIGHT * (9 - _fit(run, replacement) - math.log(share) + setting) + _RECORD_WEIGHT * record


def _fit(run: Sequence[Word], replacement: str) -> int:
    """In how many uses out of ten the replacement is right."""
    if len(run) > 1:
        found = [match.entry for match in phrase_matches(run) if len(match.words) == len(run)]
    else:
        found = list(entries(run[0].text))
        found = [entry for entry in found if entry.pos in (part_of_speech(run[0]), "o")] or found
    return next((entry.replacements[replacement] for entry in found if replacement in entry.replacements), _UNRATED)
