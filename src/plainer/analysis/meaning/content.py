"""Every word that says something must be kept or truly replaced, in the same role, and none may come from nowhere."""

from collections.abc import Iterator

from plainer.analysis.meaning.comparison import Comparison, Error, Side
from plainer.analysis.meaning.facts import bound_words
from plainer.text.english.cues import CONTRASTS, FILLERS, GLUE, HEDGES, PERSONS, WEAK_CONTRASTS
from plainer.text.english.parser import Word

_SAME_PLACE = 2


def word_errors(comparison: Comparison) -> Iterator[Error]:
    source, rewrite = comparison.source, comparison.rewrite
    lost, new = _unexplained(source, FILLERS), _unexplained(rewrite, GLUE | FILLERS)
    for word in lost:
        nearby = [other for other in new if abs(other.index - comparison.place_of(word)) <= _SAME_PLACE]
        if word.lemma in HEDGES:
            yield Error("modality", f"the hedge “{word.text}” is lost", source=word.span)
        elif nearby:
            yield Error("meaning", f"“{nearby[0].text}” may not mean “{word.text}”", word.span, nearby[0].span)
            new.remove(nearby[0])
        else:
            yield Error("omission", f"“{word.text}” is lost", source=word.span)
    for word in new:
        yield Error("invention", f"“{word.text}” is not in the source", rewrite=word.span)


def _unexplained(side: Side, harmless: frozenset[str]) -> list[Word]:
    counted = bound_words(side.parse)
    return [
        w for w in side.unlinked() if w.lemma not in harmless and w.lower not in harmless and w.index not in counted
    ]


def contrast_errors(comparison: Comparison) -> Iterator[Error]:
    """Any word of contrast may stand for another, but the contrast itself neither goes nor comes."""
    old, new = (
        [w for w in side.words if w.lower in CONTRASTS | WEAK_CONTRASTS]
        for side in (comparison.source, comparison.rewrite)
    )
    for word in old if not new else ():
        if word.lower in CONTRASTS and word.index not in comparison.source.paraphrased:
            yield Error("omission", f"the contrast of “{word.text}” is lost", source=word.span)
    for word in new if not old else ():
        if word.lower in CONTRASTS and word.index not in comparison.rewrite.paraphrased:
            yield Error("invention", f"the contrast of “{word.text}” is not in the source", rewrite=word.span)


def tense_errors(comparison: Comparison) -> Iterator[Error]:
    source = comparison.source
    for verb in (word for word in source.words if word.tag in ("VBD", "VBZ", "VBP")):
        for copy in source.links[verb.index]:
            if (
                copy.lower != verb.lower
                and verb.pos == "VERB"
                and {verb.tag, copy.tag} in ({"VBD", "VBZ"}, {"VBD", "VBP"})
            ):
                yield Error("meaning", f"“{copy.text}” is in another tense than “{verb.text}”", verb.span, copy.span)


def person_errors(comparison: Comparison) -> Iterator[Error]:
    source, rewrite = comparison.source, comparison.rewrite
    old, new = ({PERSONS[w.lower]: w for w in side.words if w.lower in PERSONS} for side in (source, rewrite))
    for forms, word in new.items():
        if forms not in old:
            yield Error("invention", f"“{word.text}” is a new actor", rewrite=word.span)
    for forms, word in old.items():
        if forms not in new:
            yield Error("omission", f"“{word.text}” is lost", source=word.span)


def role_errors(comparison: Comparison) -> Iterator[Error]:
    """The same verb must have the same doer."""
    source, rewrite = comparison.source, comparison.rewrite
    for verb in rewrite.content:
        origins = [origin for origin in rewrite.links[verb.index] if origin.pos == "VERB"]
        subject = next(iter(rewrite.parse.children(verb, "nsubj", "nsubjpass")), None)
        if verb.pos != "VERB" or subject is None or len(origins) != 1:
            continue
        expected = _subjects(source, origins[0], passive=subject.relation == "nsubjpass")
        if expected is None:
            if origins[0].lemma == verb.lemma and not _is_from(
                rewrite, subject, _subjects(source, origins[0], True) or []
            ):
                yield Error("invention", f"the source does not say who “{verb.text}”", origins[0].span, subject.span)
        elif expected and subject.pos != "PRON" and not _is_from(rewrite, subject, expected):
            yield Error("meaning", f"“{verb.text}” has another subject", origins[0].span, subject.span)
        elif expected and not rewrite.links[subject.index] and _disagrees(source, subject, expected[0]):
            yield Error(
                "reference", f"“{subject.text}” does not fit “{expected[0].text}”", origins[0].span, subject.span
            )


def _subjects(side: Side, verb: Word, passive: bool) -> list[Word] | None:
    """What the verb's subject would be in the given voice: `[]` if the tree does not tell, `None` if there is none."""
    children = side.parse.children
    is_passive = bool(children(verb, "auxpass"))
    if is_passive and not passive:
        agents = [noun for by in children(verb, "agent") for noun in children(by, "pobj")]
        return agents or None
    if passive and not is_passive:
        return children(verb, "dobj")
    subjects = children(verb, "nsubj", "nsubjpass")
    return [] if any(subject.tag in ("WDT", "WP", "PRP", "DT") for subject in subjects) else subjects


def _is_from(rewrite: Side, subject: Word, expected: list[Word]) -> bool:
    """Whether the subject, or a word that describes it, comes from the expected phrase."""
    phrase = [subject, *rewrite.parse.children(subject, "compound", "amod", "poss", "conj", "appos")]
    origins = [origin for word in phrase for origin in rewrite.links[word.index]]
    return not origins or any(
        o.lemma == e.lemma or o.head == e.index or abs(o.index - e.index) < 3 for o in origins for e in expected
    )


def _disagrees(source: Side, pronoun: Word, noun: Word) -> bool:
    is_plural = noun.tag in ("NNS", "NNPS") or len(source.parse.conjuncts(noun)) > 1
    return pronoun.lower == "it" and is_plural
