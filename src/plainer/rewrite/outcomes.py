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
from plainer.text.english.parser import parse_all, span_of
from plainer.text.english.sentences import quotations
from plainer.text.english.words import is_in_dictionary, words
from plainer.text.levels import is_above
from plainer.text.spans import Span, merged, splice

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
) -> dict[Sentence, Outcome]:
    """Each sentence comes with its document's context. The proposer is loaded only if it is needed."""
    outcomes = {sentence: outcome for sentence, _ in sentences if (outcome := _if_left_alone(sentence, goal))}
    open_ = [(sentence, context) for sentence, context in sentences if sentence not in outcomes]
    parses = parse_all(_workable(sentence, goal) for sentence, _ in open_)
    needy = {}
    for (sentence, context), parse in zip(open_, parses, strict=True):
        plan = make_plan(goal, parse, sentence.marks, sentence.links, context)
        if _needs_work(sentence, plan):
            needy[sentence] = plan
        else:
            outcomes[sentence] = _untouched(sentence, plan)
    searches = search(list(needy.values()), proposer(), max(1, alternatives)) if needy else []
    return outcomes | {s: _chosen(s, found, alternatives) for s, found in zip(needy, searches, strict=True)}


def _untouched(sentence: Sentence, plan: Plan) -> Outcome:
    text, is_heading = sentence.text, sentence.block.is_heading
    # A heading's capitals do not make names.
    names = [name for name in plan.names if not (is_heading and is_in_dictionary(name))]
    unmet = (
        (span.of(text), "a heading stays as written" if is_heading else _why_unmet(plan, plan.text, span))
        for span in plan.goal.limits.violations(text, names)
    )
    return Outcome(text, unmet=tuple(unmet))


def _if_left_alone(sentence: Sentence, goal: Goal) -> Outcome | None:
    """The outcome, where it is clear without parsing."""
    text = sentence.text
    if len(words(text)) > MAX_SENTENCE_WORDS or len(text) > 15 * MAX_SENTENCE_WORDS:
        obstacle = f"it is past the limit of {MAX_SENTENCE_WORDS} words a sentence"
        return Outcome(text, obstacle, tuple((span.of(text), obstacle) for span in goal.limits.violations(text)))
    return None if words(text) else Outcome(text)


def _workable(sentence: Sentence, goal: Goal) -> str:
    """The text with avoided words out of capitals, in which they would count as names and never change."""
    text = sentence.text
    avoided = [span for span in goal.limits.avoid.find(text) if span.of(text).isupper()]
    shouted = [Span(0, len(text))] if avoided and text.isupper() else merged(avoided)
    lowered = splice(text, ((span, span.of(text).lower()) for span in shouted))
    return text[0] + lowered[1:] if len(lowered) == len(text) else text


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
        if sentence.text.isupper():
            return candidate.text.upper()
        left = ((span, span.of(candidate.text)) for span in merged(candidate.violations))
        return splice(
            candidate.text,
            (
                (span, word.upper())
                for span, word in left
                if word not in sentence.text and word.upper() in sentence.text
            ),
        )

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
            notes.append(f"“{span_of(run).of(plan.text)}” may not mean “{replacement}” here")
    return tuple(notes)
