"""A rewrite must be whole, well-formed English that fits where its source stood, and says nothing twice."""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import pairwise

from plainer.analysis.meaning.comparison import Comparison, Error, Side
from plainer.text.english.cues import GLUE, VERBS_BEFORE
from plainer.text.english.parser import Word, span_of
from plainer.text.english.words import article_for
from plainer.text.spans import Span

_ENDING = re.compile(r"(?:[;,] (?:and|or)|[.,;:!?…—–-]*)(?=[\"'”’)]*$)")
_BAD_MARKS = re.compile(
    r"[,;:] ?[,;:.]|\( |(?<=\w) [,.;)]|\(\)|\.\) [A-Z]|\. \(?[a-z]|\. (?:When|Where|If|While|Because|Although)\b[^,]*$"
    r"|\([^()]*\. [^()]*\)|\b(?:and|or|the|of|a)[.,;]"
)
_FINITE = ("VBZ", "VBP", "VBD", "MD")
_SUBJECTS = ("nsubj", "nsubjpass", "csubj", "csubjpass", "expl")


def shape_errors(comparison: Comparison) -> Iterator[Error]:
    """A list item must still complete its lead-in, and brackets and quotation marks must still pair."""
    old, new = comparison.source.text, comparison.rewrite.text
    whole = Span(0, len(new))
    if _ending(old) != _ending(new):
        yield Error("fluency", "it ends differently from its source", rewrite=whole)
    if old[:1].islower() != new[:1].islower() and new[:1].isalpha() and old[:1].isalpha():
        yield Error("fluency", "it starts in another case than its source", rewrite=whole)
    if _unpaired(old) != _unpaired(new):
        yield Error("fluency", "a bracket or quotation mark has no partner", rewrite=whole)
    if (new.count("(") < old.count("(") and not comparison.rewrite.words[-1].sentence) or new.count('"') != old.count(
        '"'
    ):
        yield Error("fluency", "brackets or quotation marks are lost", rewrite=whole)
    if len(_BAD_MARKS.findall(new)) > len(_BAD_MARKS.findall(old)):
        yield Error("fluency", "its punctuation is broken", rewrite=whole)


def _ending(text: str) -> str:
    return match[0] if (match := _ENDING.search(text[-12:])) else ""


def _unpaired(text: str) -> tuple[int, ...]:
    return text.count("(") - text.count(")"), text.count("“") - text.count("”"), text.count('"') % 2


def sentence_errors(comparison: Comparison) -> Iterator[Error]:
    source, rewrite = comparison.source, comparison.rewrite
    count = rewrite.words[-1].sentence + 1
    was_whole = _is_whole(source, 0)
    is_item = not was_whole and (source.text[:1].islower() or source.text[-1] not in ".!?")
    if (
        is_item
        and _is_whole(rewrite, 0)
        and (rewrite.words[0].lower != source.words[0].lower or _finite(rewrite) > _finite(source))
    ):
        yield Error("fluency", "a list item has become a sentence", rewrite=span_of(rewrite.parse.sentence(0)))
    has_command = not was_whole or any(_is_bare_verb(source, word) for word in source.words if word.relation != "conj")
    for number in range(count):
        words = rewrite.parse.sentence(number)
        is_command = any(word.tag == "VB" and word.relation == "ROOT" for word in words) and has_command
        if (was_whole or number > 0) and not _is_whole(rewrite, number) and not is_command:
            is_parser_slip = count == 1 and all(rewrite.links[word.index] for word in words if word.text.isalpha())
            if not is_parser_slip:
                yield Error("fluency", "a sentence is a fragment", rewrite=span_of(words))


def _finite(side: Side) -> int:
    return sum(word.pos == "AUX" and word.tag in _FINITE for word in side.words)


def _is_bare_verb(side: Side, word: Word) -> bool:
    is_clause = word.relation in ("ROOT", "ccomp", "advcl", "dep", "parataxis")
    return word.tag == "VB" and is_clause and not side.parse.children(word, "aux", *_SUBJECTS)


def _is_whole(side: Side, number: int) -> bool:
    """Whether a sentence has a main clause with a subject and a finite verb."""
    for root in (word for word in side.parse.sentence(number) if word.relation == "ROOT"):
        verbs = [root, *side.parse.children(root, "aux", "auxpass")]
        is_finite = any(verb.tag in _FINITE for verb in verbs) or root.tag == "VBN"
        subjects = side.parse.children(root, *_SUBJECTS)
        is_dependent = side.parse.children(root, "mark") or any(word.tag == "WDT" for word in subjects)
        if is_finite and subjects and not is_dependent:
            return True
    return False


def agreement_errors(comparison: Comparison) -> Iterator[Error]:
    source, rewrite = comparison.source, comparison.rewrite
    known = {(a.lower, b.lower) for a, b in _clashes(source)}
    for first, second in _clashes(rewrite):
        if (first.lower, second.lower) not in known and f"{first.text} {second.text}" not in source.text:
            origins = rewrite.links[second.index] or rewrite.links[first.index]
            place = origins[0].span if origins else None
            yield Error("fluency", f"“{first.text}” does not go with “{second.text}”", place, second.span)


def verb_errors(comparison: Comparison) -> Iterator[Error]:
    """A new "is" before a verb that was complete without it. The parser would explain such a verb away as a noun."""
    rewrite = comparison.rewrite
    for first, verb in pairwise(word for word in rewrite.words if word.pos != "ADV"):
        is_copy = any(
            origin.lower == verb.lower and origin.tag in ("VBZ", "VBP") for origin in rewrite.links[verb.index]
        )
        if is_copy and first.pos == "AUX" and not any(origin.pos == "AUX" for origin in rewrite.links[first.index]):
            yield Error("fluency", f"“{first.text}” does not go with “{verb.text}”", rewrite=first.span)


def preposition_errors(comparison: Comparison) -> Iterator[Error]:
    """A replacement may need another preposition than the word that it replaces."""
    source, rewrite = comparison.source, comparison.rewrite
    for verb in (word for word in rewrite.words if word.lemma == "put" and word.index in rewrite.paraphrased):
        later = [word for word in rewrite.words[verb.index : verb.index + 8] if word.sentence == verb.sentence]
        if not any(word.pos == "ADP" and word.lower != "of" for word in later):
            yield Error("fluency", f"“{verb.text}” does not say where", rewrite=verb.span)
    for word, following in pairwise(source.words):
        if word.pos != "ADP":
            continue
        verb, is_kept = source.words[word.head], any(c.lower == word.lower for c in source.links[word.index])
        new_verbs = [c for c in source.links[verb.index] if c.pos == "VERB" == verb.pos and c.lemma != verb.lemma]
        if is_kept and new_verbs and new_verbs[0].lemma not in VERBS_BEFORE.get(word.lower, [new_verbs[0].lemma]):
            yield Error(
                "fluency", f"“{new_verbs[0].text}” does not go with “{word.text}”", verb.span, new_verbs[0].span
            )
        for copy in source.links[following.index][:1] if not is_kept and word.relation != "agent" else ():
            before = rewrite.words[copy.index - 1]
            is_phrase = source.words[following.head].relation == "pobj" or following.relation == "pobj"
            stays_put = any(abs(origin.index - word.index) <= 2 for origin in rewrite.links[before.index])
            if is_phrase and stays_put and (before.pos in ("NOUN", "ADJ") or before.lower == "because"):
                yield Error("fluency", f"“{word.text}” is missing", word.span, before.span)


def _clashes(side: Side) -> Iterator[tuple[Word, Word]]:
    for first, second in pairwise(side.words):
        if first.lower in ("a", "an") and first.pos == "DET" and second.text.islower():
            if first.lower != article_for(second.text):
                yield first, second
        elif (first.lower == second.lower and first.text.isalpha()) or (
            first.lower in ("much", "little") and second.tag == "NNS"
        ):
            yield first, second
    for word in side.words:
        head = side.words[word.head]
        if word.lower in ("a", "an") and word.relation == "det" and head.tag == "NNS" and head.index == word.index + 1:
            yield word, head
        elif word.relation in ("nsubj", "nsubjpass") and len(side.parse.conjuncts(word)) == 1:
            verb = min([head, *side.parse.children(head, "aux", "auxpass")], key=lambda verb: verb.index)
            is_plural = word.tag == "NNS" or word.lower in ("they", "these")
            is_singular = word.lower in ("it", "this", "he", "she")
            if (is_plural and (verb.tag == "VBZ" or verb.lower == "was")) or (
                is_singular and verb.lower in ("are", "were")
            ):
                yield word, verb


def repetition_errors(comparison: Comparison) -> Iterator[Error]:
    source, rewrite = comparison.source, comparison.rewrite
    for first, second in pairwise(rewrite.content):
        gap = rewrite.text[first.span.end : second.span.start]
        if first.lemma == second.lemma and first.sentence == second.sentence and len(gap) < 8:
            origins = {origin.lemma: origin for word in (first, second) for origin in rewrite.links[word.index]}
            if len(origins) > 1 or rewrite.text[first.span.start : second.span.end] not in source.text:
                changed = next((origin.span for lemma, origin in origins.items() if lemma != first.lemma), None)
                yield Error("repetition", f"“{first.text}” is said twice", changed, second.span)
    for verb in (word for word in source.content if word.pos == "VERB" and word.lemma not in GLUE):
        copies = [copy for copy in source.links[verb.index] if copy.pos == "VERB"]
        has_list = any(word.relation == "conj" and word.pos != "VERB" for word in source.words[verb.index :])
        if (
            len({copy.sentence for copy in copies}) > sum(word.lemma == verb.lemma for word in source.words)
            and not has_list
        ):
            yield Error("repetition", f"“{verb.text}” is said twice", rewrite=max(copy.span for copy in copies))
    seen: set[str] = set()
    said = Counter(word.lemma for word in source.content)
    for number in range(rewrite.words[-1].sentence + 1):
        content = [word for word in rewrite.content if word.sentence == number]
        told = Counter(word.lemma for word in rewrite.content if word.sentence <= number)
        if number and all(word.lemma in seen and told[word.lemma] > said[word.lemma] for word in content):
            yield Error("repetition", "a sentence says nothing new", rewrite=span_of(rewrite.parse.sentence(number)))
        seen |= {word.lemma for word in content}
    old, new = (
        Counter(zip(*([w.lemma for w in side.content[i:]] for i in range(5)), strict=False))
        for side in (source, rewrite)
    )
    if any(count > max(old[run], 1) for run, count in new.items()):
        yield Error("repetition", "a long phrase is said twice", rewrite=Span(0, len(rewrite.text)))
