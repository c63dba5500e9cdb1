"""Checks proposals, and ranks those that pass."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from plainer.analysis.meaning import Error, find_errors
from plainer.analysis.meaning.facts import contains
from plainer.analysis.readability import measure
from plainer.documents.markup import moved_marks
from plainer.rewrite.hints import hard_matches
from plainer.rewrite.plan import Plan
from plainer.rewrite.restraint import needless_risks
from plainer.text.edits import find_edits
from plainer.text.english.difficulty import sentence_level
from plainer.text.english.parser import Parse, parse_all
from plainer.text.english.sentences import sentence_texts
from plainer.text.english.words import words
from plainer.text.levels import is_above
from plainer.text.spans import Span

_HARD_WORD_COST, _GRADE_COST, _EDIT_COST = 0.05, 0.02, 0.002


@dataclass(frozen=True)
class Candidate:
    parse: Parse
    errors: tuple[Error, ...]
    violations: tuple[Span, ...]
    """Where it breaks the user's limits."""
    level: float
    cost: float
    """Falls as it nears the level. Past the level, fewer edits are better."""

    @property
    def text(self) -> str:
        return self.parse.text

    @property
    def rank(self) -> tuple[int, float]:
        return len(self.violations), self.cost


def judge(proposals: Sequence[tuple[Plan, str]]) -> list[Candidate]:
    parses = parse_all(text for _, text in proposals)
    return [as_candidate(plan, parse) for (plan, _), parse in zip(proposals, parses, strict=True)]


def as_candidate(plan: Plan, parse: Parse) -> Candidate:
    text, goal = parse.text, plan.goal
    errors = [
        *find_errors(plan.parse, parse, plan.last_resorts),
        *_lost_fixtures(plan, text),
        *needless_risks(plan, parse),
    ]
    parts = sentence_texts(text)
    sizes = [len(words(part)) for part in parts]
    level = sum(size * sentence_level(part) for size, part in zip(sizes, parts, strict=True)) / max(1, sum(sizes))
    cost = _HARD_WORD_COST * len(hard_matches(parse, goal.level)) + _EDIT_COST * len(find_edits(plan.text, text))
    if is_above(level, goal.level - 0.5):
        cost += level - goal.level + _GRADE_COST * max(0, measure(parts).grade)
    return Candidate(parse, tuple(errors), tuple(goal.limits.violations(text, plan.names)), level, cost)


def _lost_fixtures(plan: Plan, text: str) -> Iterator[Error]:
    for span in plan.fixed:
        term = span.of(plan.text).strip()
        if term and not any(contains(text, form) for form in (term, term[0].swapcase() + term[1:])):
            yield Error("name", f"“{term}” must stay", source=span)
    if moved_marks(plan.marks, plan.text, text) is None:
        homeless = [mark for mark in plan.marks if moved_marks([mark], plan.text, text) is None] or plan.marks
        for start, end in (mark.span for mark in homeless):
            yield Error("markup", "its formatting has no clear place", Span(max(0, start), min(end, len(plan.text))))
