"""Splits that need no model: at the joints between main clauses, and before a closing list or proviso."""

import re
from collections.abc import Iterator

from plainer.text.english.parser import Parse, Word, span_of
from plainer.text.english.words import capitalised
from plainer.text.spans import Span, splice

_SHORTEST, _LONGEST_SUBJECT = 5, 4
_SUBJECTS = ("nsubj", "nsubjpass", "expl")
_TAILS = {
    re.compile(r", including(?: but not limited to|,? without limitation,?)? (?=[^;]*\.$)"): ". This includes ",
    re.compile(r"[,;] provided that (?=[^;]*\.$)"): ". This applies only if ",
}
Change = tuple[Span, str]


def apply_splits(parse: Parse, level: float) -> str:
    """Cut each sentence that is too long for the level once, as near to its middle as may be."""
    changes = []
    for number in range(parse.words[-1].sentence + 1):
        words = parse.sentence(number)
        if sum(word.text.isalnum() for word in words) > 6 * level + 4 and words[-1].text == ".":
            first, last = words[_SHORTEST].span.start, words[-_SHORTEST - 1].span.end
            found = (*_at_semicolons(parse, words), *_at_conjunctions(parse, words), *_before_tails(parse, words))
            inside = [change for change in found if first <= change[0].start <= last]
            changes += sorted(inside, key=lambda change: abs(2 * change[0].start - first - last))[:1]
    return splice(parse.text, changes)


def _at_semicolons(parse: Parse, words: list[Word]) -> Iterator[Change]:
    subjects = [word.index for word in words if word.relation in _SUBJECTS]
    if subjects and all(word.text != ":" for word in words):
        for mark in (word for word in words[:-1] if word.text == ";" and word.index > subjects[0]):
            following = parse.words[mark.index + 1]
            if following.pos != "CCONJ" and following.text.isalpha() and any(0 < i - mark.index <= 8 for i in subjects):
                yield Span(mark.span.start, following.span.end), f". {capitalised(following.text)}"


def _at_conjunctions(parse: Parse, words: list[Word]) -> Iterator[Change]:
    for root in (word for word in words if word.relation == "ROOT" and word.pos in ("VERB", "AUX")):
        verbs = parse.conjuncts(root)
        has_lead = any(word.index < root.index for word in parse.children(root, "advcl", "prep", "neg"))
        if len(verbs) != 2 or has_lead or verbs[1].pos not in ("VERB", "AUX"):
            continue
        start = min(parse.subtree(verbs[1]), key=lambda word: word.index)
        joint = parse.words[start.index - 1]
        before = parse.words[joint.index - 1]
        cut = Span(before.span.start if before.text in ",;" else before.span.end, start.span.end)
        if joint.lower in ("and", "but") and (opening := _opening(parse, root, verbs[1], start)):
            yield cut, ". " + (f"But {opening}" if joint.lower == "but" else capitalised(opening))


def _opening(parse: Parse, root: Word, verb: Word, start: Word) -> str | None:
    """The second clause's first word, after whatever it shares with the first: a short subject and its auxiliaries."""
    if parse.children(verb, *_SUBJECTS):
        return start.text
    subjects = parse.children(root, "nsubj", "nsubjpass")
    phrase = sorted(parse.subtree(subjects[0]), key=lambda word: word.index) if subjects else []
    if not 0 < len(phrase) <= _LONGEST_SUBJECT or phrase[0].lower in ("a", "an", "some", "no", "neither", "any"):
        return None
    is_finite = verb.tag in ("VBZ", "VBP", "VBD") or parse.children(verb, "aux", "auxpass")
    shared = [] if is_finite else parse.children(root, "aux", "auxpass")
    if not (is_finite or (shared and verb.tag == root.tag)):
        return None
    subject = span_of(phrase).of(parse.text)
    subject = subject[0].lower() + subject[1:] if phrase[0].pos in ("DET", "PRON") and subject != "I" else subject
    return " ".join([subject, *(word.text for word in shared), start.text])


def _before_tails(parse: Parse, words: list[Word]) -> Iterator[Change]:
    for pattern, opening in _TAILS.items():
        match = pattern.search(parse.text, words[0].span.start, words[-1].span.end)
        if match and not any(word.relation == "ROOT" and word.span.start > match.start() for word in words):
            yield Span(*match.span()), opening
