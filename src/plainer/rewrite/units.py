"""The source as the guide sees it: words that must be said, and the ways to say each."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from plainer.rewrite.plan import Plan
from plainer.rewrite.prompts import Prompt
from plainer.text.english.cues import FILLERS, GRAMMAR_WORDS, find_cues, same_cues
from plainer.text.english.lexicon import word_level
from plainer.text.english.paraphrases import doubt, known_replacements
from plainer.text.english.parser import Word, span_of
from plainer.text.english.words import lemmas, stems
from plainer.text.spans import Span, find, merged

WORD = re.compile(r"[^\W_]+")
OPTIONAL = GRAMMAR_WORDS | FILLERS | {"s"}
_URGENCY = 0.2
"""The doubt forgiven for each further level that a word is too hard."""


class Unit(NamedTuple):
    """A word of the source, or a hidden span."""

    span: Span
    text: str
    is_required: bool


class Option(NamedTuple):
    """A way to say the units `first` to `last`. A plain copy has no words of its own."""

    first: int
    last: int
    words: frozenset[str] = frozenset()
    doubt: float = 0


def find_units(plan: Plan, prompt: Prompt) -> list[Unit]:
    mute = [cue.span for cue in find_cues(plan.parse) if not cue.kind and len(cue.words) == 1]
    units = []
    for span in merged([*find(WORD, plan.text), *prompt.hidden_spans]):
        text = prompt.excerpt(span).lower()
        is_name = span.of(plan.text)[0].isupper() and span.start > 0
        units.append(Unit(span, text, is_name or not (lemmas(text) & OPTIONAL or span in mute)))
    return units


def find_options(plan: Plan, units: Sequence[Unit]) -> dict[str, list[Option]]:
    """The options, by the stems of the words that can begin them."""
    options = defaultdict(list)
    for index, unit in enumerate(units):
        for stem in stems(unit.text):
            options[stem].append(Option(index, index))
    for span, text, risk in _replacements(plan):
        covered = [index for index, unit in enumerate(units) if unit.span.overlaps(span)]
        if covered and not any(map(span.overlaps, (*plan.fixed, *plan.pinned, *plan.settled))):
            words = frozenset(WORD.findall(text))
            needed = words - OPTIONAL or words
            for word in needed.difference(*(lemmas(units[index].text) for index in covered)) or needed:
                options[word].append(Option(covered[0], covered[-1], needed, risk))
    return options


def _replacements(plan: Plan) -> Iterator[tuple[Span, str, float]]:
    for cue in find_cues(plan.parse):
        yield from ((cue.span, text, 0.0) for text in same_cues(cue))
    for run, text in (*known_replacements(plan.parse), *plan.last_resorts):
        span, level = span_of(run), max(word_level(word.text) for word in run)
        if _is_plainer(run, level, text) or any(map(span.overlaps, (*plan.hints, *plan.banned))):
            yield span, text, doubt(plan.parse, run, text) - _URGENCY * max(0, level - plan.goal.level - 1)


def _is_plainer(run: Sequence[Word], level: int, replacement: str) -> bool:
    length = run[-1].span.end - run[0].span.start
    return (max(map(word_level, replacement.split())), len(replacement)) < (level, length)
