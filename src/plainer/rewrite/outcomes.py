"""Decides what becomes of each sentence of a document, and why."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from plainer.analysis.meaning import Comparison
from plainer.documents.document import Sentence
from plainer.rewrite.candidates import Candidate
from plainer.rewrite.plan import Context, Goal, Plan, make_plan
from plainer.rewrite.search import Proposer, Search, search
from plainer.text.english.difficulty import sentence_level
from plainer.text.english.paraphrases import doubt
from plainer.text.english.parser import parse_all
from plainer.text.english.sentences import quotations
from plainer.text.english.words import is_in_dictionary, words
from plainer.text.levels import is_above
from plainer.text.spans import Span

MAX_SENTENCE_WORDS = 400
_REVIEW_DOUBT = 1.2


@dataclass(frozen=True)
class Outcome:
    rewrite: str
    obstacle: str = ""
    """What kept the sentence from getting any easier than it did."""
    unmet: tuple[tuple[str, str], ...] = ()
    """Each forbidden word that is left, with the reason."""
    alternatives: tuple[str, ...] = ()
    review: tuple[str, ...] = ()


def decide(
    sentences: Sequence[tuple[Sentence, Context]], goal: Goal, proposer: Callable[[], Proposer], alternatives: int
) -> list[Outcome]:
    """Each sentence comes with its document's context. The proposer is loaded only if it is needed."""
    outcomes = {index: _if_left_alone(sentence, goal) for index, (sentence, _) in enumerate(sentences)}
    open_ = [index for index, outcome in outcomes.items() if outcome is None]
    plans = {}
    for index, parse in zip(open_, parse_all(_workable(sentences[index][0], goal) for index in open_), strict=True):
        sentence, context = sentences[index]
        plans[index] = make_plan(goal, parse, sentence.marks, sentence.links, context)
    needy = {index: plan for index, plan in plans.items() if _needs_work(sentences[index][0], plan)}
    searches = search(list(needy.values()), proposer(), max(1, alternatives)) if needy else []
    for index, found in zip(needy, searches, strict=True):
        outcomes[index] = _chosen(sentences[index][0], found, alternatives)
    for index in plans.keys() - needy.keys():
        sentence, plan = sentences[index][0], plans[index]
        obstacle = (
            "a heading stays as written" if sentence.block.is_heading else "it has no plainer words that are safe"
        )
        # A heading's capitals do not make names.
        names = [name for name in plan.names if not (sentence.block.is_heading and is_in_dictionary(name))]
        broken = goal.limits.violations(sentence.text, names)
        reason = obstacle if sentence.block.is_heading else ""
        unmet = tuple((span.of(sentence.text), reason or _why_unmet(plan, plan.text, span)) for span in broken)
        outcomes[index] = Outcome(sentence.text, obstacle, unmet)
    return [outcome for outcome in outcomes.values() if outcome]


def _if_left_alone(sentence: Sentence, goal: Goal) -> Outcome | None:
    """The outcome, where it is clear without parsing."""
    text = sentence.text
    if len(words(text)) > MAX_SENTENCE_WORDS or len(text) > 15 * MAX_SENTENCE_WORDS:
        obstacle = f"it is past the limit of {MAX_SENTENCE_WORDS} words a sentence"
        return Outcome(text, obstacle, tuple((span.of(text), obstacle) for span in goal.limits.violations(text)))
    return None if words(text) else Outcome(text)


def _workable(sentence: Sentence, goal: Goal) -> str:
    """The text in ordinary case. Words in capitals would all count as names, which never change."""
    text = sentence.text
    shouted = [Span(0, len(text))] if text.isupper() and goal.limits.avoid.find(text) else goal.limits.avoid.find(text)
    letters = list(text)
    for span in shouted:
        if span.of(text).isupper() and len(span.of(text).lower()) == len(span.of(text)):
            start = max(1, span.start)
            letters[start : span.end] = text[start : span.end].lower()
    return "".join(letters)


def _needs_work(sentence: Sentence, plan: Plan) -> bool:
    if sentence.block.is_heading:
        return False
    is_hard = bool(plan.hints) or is_above(sentence_level(sentence.text), plan.goal.level)
    return bool(plan.banned) or (is_hard and not sentence.is_label)


def _chosen(sentence: Sentence, found: Search, alternatives: int) -> Outcome:
    plan, best = found.plan, found.best

    def in_case(candidate: Candidate) -> str:
        if candidate.text == plan.text:
            return sentence.text
        return candidate.text.upper() if sentence.text.isupper() else candidate.text

    failed = next((c for c in found.candidates if c.errors and c.rank < best.rank), None)
    obstacle = (
        f"a simpler version failed the check: {failed.errors[0].message}" if failed else "no plainer wording was found"
    )
    return Outcome(
        in_case(best),
        obstacle,
        tuple((span.of(best.text), _why_unmet(plan, best.text, span)) for span in best.violations),
        tuple(map(in_case, found.ranked()[:alternatives])),
        _doubts(plan, best),
    )


def _why_unmet(plan: Plan, text: str, span: Span) -> str:
    if any(map(span.overlaps, quotations(text))):
        return "a quotation stays as written"
    if any(map(span.overlaps, plan.fixed_in(text))):
        return "it is in a link or a defined term"
    return "it is part of a name" if span.of(text) in plan.names else "no faithful replacement was found"


def _doubts(plan: Plan, best: Candidate) -> tuple[str, ...]:
    """The replacements that are right in one sense of a word and wrong in another."""
    comparison = Comparison(plan.parse, best.parse, plan.last_resorts)
    notes = []
    for run, replacement in comparison.replaced:
        if doubt(plan.parse, run, replacement) > _REVIEW_DOUBT:
            notes.append(f"“{plan.text[run[0].span.start : run[-1].span.end]}” may not mean “{replacement}” here")
    return tuple(notes)
