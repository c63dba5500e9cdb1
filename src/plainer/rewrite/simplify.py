"""Rewrite documents for a reader."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence

from plainer.analysis.limits import Limits, Terms
from plainer.analysis.readability import measure
from plainer.documents.document import Document, Sentence
from plainer.errors import PlainerError
from plainer.rewrite.neural import shipped_proposer
from plainer.rewrite.outcomes import Outcome, decide
from plainer.rewrite.plan import Context, Goal
from plainer.rewrite.results import Rewrite, SentenceResult, Unmet
from plainer.text.edits import Edit, find_edits
from plainer.text.english.difficulty import is_english
from plainer.text.english.sentences import sentence_texts
from plainer.text.english.terms import defined_terms, recurring_words
from plainer.text.levels import is_above, parse_level
from plainer.text.spans import Span, splice

MAX_ALTERNATIVES = 3
_CHUNK = 200
"""Sentences searched together: enough for full batches, and few enough for steady progress and flat memory."""


def simplify(
    text: str,
    level: str | int = "B1",
    *,
    avoid: Iterable[str] = (),
    keep: Iterable[str] = (),
    vocabulary: Iterable[str] | None = None,
    alternatives: int = 0,
    format: str | None = None,
) -> Rewrite:
    """Rewrite plain text or Markdown for a CEFR level or a school grade, under word limits."""
    [rewrite] = simplify_all(
        [text], level, avoid=avoid, keep=keep, vocabulary=vocabulary, alternatives=alternatives, format=format
    )
    return rewrite


def simplify_all(
    texts: Iterable[str],
    level: str | int = "B1",
    *,
    avoid: Iterable[str] = (),
    keep: Iterable[str] = (),
    vocabulary: Iterable[str] | None = None,
    alternatives: int = 0,
    format: str | None = None,
    progress: Callable[[int, int], None] = lambda done, total: None,
) -> list[Rewrite]:
    """`simplify` for each text, with the same results, but faster. `progress` hears how many sentences are done."""
    goal = Goal(parse_level(level), Limits(avoid, keep, vocabulary))
    if not 0 <= alternatives <= MAX_ALTERNATIVES:
        raise PlainerError(f"cannot give {alternatives} alternatives. Ask for up to {MAX_ALTERNATIVES}.")
    documents = [Document(text, format) for text in texts]
    work = [item for document in documents for item in _english_sentences(document)]
    outcomes: dict[Sentence, Outcome] = {}
    for start in range(0, len(work), _CHUNK):
        progress(start, len(work))
        outcomes |= decide(work[start : start + _CHUNK], goal, shipped_proposer, alternatives)
    progress(len(work), len(work))
    return [_assemble(document, outcomes, goal) for document in documents]


def _english_sentences(document: Document) -> list[tuple[Sentence, Context]]:
    english = [sentence for sentence in document.sentences if is_english(sentence.text)]
    texts = [sentence.text for sentence in english]
    defined = {term for text in texts for term in defined_terms(text) if any(map(str.isalnum, term))}
    context = Context(Terms(sorted(defined)), recurring_words(texts))
    return [(sentence, context) for sentence in english]


def _assemble(document: Document, outcomes: Mapping[Sentence, Outcome], goal: Goal) -> Rewrite:
    english = [sentence for sentence in document.sentences if sentence in outcomes]
    replacements = document.rewritten({sentence: outcomes[sentence].rewrite for sentence in english})
    foreign = [sentence for sentence in document.sentences if sentence not in outcomes]
    unmet = [(s, *item) for s in english for item in outcomes[s].unmet]
    unmet += [(s, span.of(s.text), "it is not in English") for s in foreign for span in goal.limits.avoid.find(s.text)]
    return Rewrite(
        source=document.source,
        rewrite=splice(document.source, replacements),
        edits=tuple(_edits(document.source, replacements)),
        before=measure(sentence.text for sentence in english),
        after=measure(part for sentence in english for part in sentence_texts(outcomes[sentence].rewrite)),
        sentences=tuple(filter(None, (_result(document, s, outcomes[s], goal) for s in english))),
        unmet=tuple(Unmet(document.line(sentence.position()), word, reason) for sentence, word, reason in unmet),
        foreign_lines=tuple(document.line(sentence.position()) for sentence in foreign),
    )


def _edits(source: str, replacements: Sequence[tuple[Span, str]]) -> Iterator[Edit]:
    shift = 0
    for span, text in replacements:
        for edit in find_edits(span.of(source), text):
            yield Edit(edit.source.shifted(span.start), edit.rewrite.shifted(span.start + shift))
        shift += len(text) - (span.end - span.start)


def _result(document: Document, sentence: Sentence, outcome: Outcome, goal: Goal) -> SentenceResult | None:
    before, after = measure([sentence.text]).level, measure(sentence_texts(outcome.rewrite)).level
    is_hard = is_above(after, goal.level) and not (sentence.block.is_heading or sentence.is_label)
    if outcome.rewrite == sentence.text and not is_hard:
        return None
    return SentenceResult(
        line=document.line(sentence.position()),
        source=document.shown(sentence),
        rewrite=document.shown(sentence, outcome.rewrite),
        level_before=before,
        level_after=after,
        alternatives=tuple(document.shown(sentence, text) for text in outcome.alternatives),
        stayed_hard=outcome.obstacle if is_hard else None,
        review=outcome.review,
    )
