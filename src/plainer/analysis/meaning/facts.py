"""Numbers, names and quotations: what must come through letter for letter."""

import re
from collections.abc import Iterator
from itertools import groupby

from plainer.analysis.meaning.comparison import Comparison, Error
from plainer.text.english.cues import BOUNDS, NUMBER_WORDS
from plainer.text.english.parser import Parse, Word, span_of
from plainer.text.english.sentences import quotations
from plainer.text.english.words import is_in_dictionary
from plainer.text.spans import ATOM, Span, find, tokens

_NUMBER = re.compile(
    r"(?:[$£€¥§#]\s?|(?<![\w.)])[-−+±])?\d+(?:[.,:/]\d+)*(?:\s?[%‰°]|[^\W\d]+)?"
    rf"(?:\s?[a-zA-Zµμ]+(?:/[\wµμ]+)+|\s(?:[kmcnµμ]?[gml]|m?L|[mb]illion|thousand|[ap]\.?m)\b)?|\b(?:{'|'.join(NUMBER_WORDS)})\b",
    re.IGNORECASE,
)
_PART = r"\b(?:(?:sub-?)?(?:section|paragraph|clause)|article|schedule|table|figure|annex|appendix|chapter)s?"
_LABEL = re.compile(rf"(?:{_PART} )?(?:\((?:[a-zA-Z]|[ivx]+|\d+)\))+|{_PART} (?:\d+|[A-Z]\b)|(?<=[Tt]his ){_PART}\b")
_MENTION = re.compile(r"(?<=\b[Tt]he word )\w+")
_SYMBOL = re.compile(rf"[^\w\s.,;:!?'’‘\"“”()\-–—/&%{ATOM}]")


def number_errors(comparison: Comparison) -> Iterator[Error]:
    source, rewrite = comparison.source.parse, comparison.rewrite.parse
    old, new = _quantities(source), _quantities(rewrite)
    for quantity, span in old.items():
        if quantity not in new:
            yield Error("number", f"“{span.of(source.text)}” is lost or changed", source=span)
    for quantity, span in new.items():
        if quantity not in old:
            yield Error("number", f"“{span.of(rewrite.text)}” is new", rewrite=span)
    # Numbers may move with their words, but two that trade places between the same words say something else.
    if old.keys() == new.keys() and list(old) != list(new):
        for quantity, span in old.items():
            if not _neighbours(comparison, span) & {word.index for word in _around(rewrite, new[quantity])}:
                yield Error("number", f"“{span.of(source.text)}” has moved to something else", span, new[quantity])


def _around(parse: Parse, span: Span) -> list[Word]:
    """The nearest noun or verb before a number."""
    before = [word for word in parse.words if word.span.end <= span.start and word.pos in ("NOUN", "PROPN", "VERB")]
    return before[-1:]


def _neighbours(comparison: Comparison, span: Span) -> set[int]:
    source = comparison.source
    words = _around(source.parse, span) or source.words  # a number that opens the sentence may go anywhere
    return {twin.index for word in words for twin in source.links[word.index]}


def _quantities(parse: Parse) -> dict[tuple[str, str], Span]:
    """Each number with its unit and its bound."""
    quantities = {}
    for span in find(_NUMBER, parse.text):
        written = "".join(span.of(parse.text).split())
        bound, whole = _bound(parse, span)
        quantities[NUMBER_WORDS.get(written.lower(), written), bound] = whole
    return quantities


def _bound(parse: Parse, number: Span) -> tuple[str, Span]:
    before = [
        word
        for word in parse.words
        if word.span.end <= number.start and word.lower not in ("the", "age") and word.tag != "RP"
    ][-4:]
    after = [word for word in parse.words if word.span.start >= number.end][:3]
    if before and before[-1].pos == "PROPN":  # the month of a date, or a currency
        before.pop()
    for run in (*(before[start:] for start in range(len(before))), after[:2], after[1:]):
        if run and (run[0].lower in ("or", "and")) == (run[0] in after):
            kind = BOUNDS.get(tuple(word.lower for word in run)) or BOUNDS.get(tuple(word.lemma for word in run))
            if kind:
                return kind, Span(min(number.start, run[0].span.start), max(number.end, run[-1].span.end))
    return "", number


def bound_words(parse: Parse) -> set[int]:
    """The words that `number_errors` answers for."""
    return {word.index for span in _quantities(parse).values() for word in parse.within(span)}


def names(parse: Parse) -> list[Span]:
    """Proper names, labels such as "subsection (b)", quotations, and words that are talked about."""
    return proper_names(parse) + find(_LABEL, parse.text) + quotations(parse.text) + find(_MENTION, parse.text)


def proper_names(parse: Parse) -> list[Span]:
    runs = (list(run) for is_name, run in groupby(parse.words, lambda word: _is_name(parse, word)) if is_name)
    return [span_of(run) for run in runs]


def _is_name(parse: Parse, word: Word) -> bool:
    if word.text.islower() or word.text == "I" or not any(map(str.isupper, word.text)):
        return False
    if not (word.text.istitle() and parse.opens_sentence(word)):
        return True
    if word.pos in ("DET", "ADP", "PRON", "SCONJ", "CCONJ", "ADV", "AUX", "VERB", "NUM", "INTJ"):
        return False
    following = parse.words[word.index + 1 : word.index + 2]
    stands_out = word.relation in ("nsubj", "nsubjpass", "poss") or any(w.text.istitle() for w in following)
    return word.pos == "PROPN" and (stands_out or not is_in_dictionary(word.text))


def name_errors(comparison: Comparison) -> Iterator[Error]:
    source, rewrite = comparison.source, comparison.rewrite
    for span in names(source.parse):
        if not contains(rewrite.text, span.of(source.text)):
            yield Error("name", f"“{span.of(source.text)}” is lost or changed", source=span)
    known = {span.of(source.text).lower() for span in tokens(source.text)} | {word.lower for word in source.words}
    for span in names(rewrite.parse):
        if any(word.lower not in known and word.text[0].isalnum() for word in rewrite.parse.within(span)):
            yield Error("name", f"“{span.of(rewrite.text)}” is new", rewrite=span)
    for span in quotations(rewrite.text):
        if not any(contains(quoted.of(source.text), span.of(rewrite.text)) for quoted in quotations(source.text)):
            yield Error("name", "the quotation is new or changed", rewrite=span)
    if source.text.count(ATOM) != rewrite.text.count(ATOM):
        yield Error("name", "code or an address is lost or repeated", source=Span(0, len(source.text)))
    for span in find(_SYMBOL, source.text):
        if span.of(source.text) not in rewrite.text:
            yield Error("name", f"“{span.of(source.text)}” is lost", source=span)
    for span in find(_SYMBOL, rewrite.text):
        if rewrite.text.count(span.of(rewrite.text)) > source.text.count(span.of(rewrite.text)):
            yield Error("name", f"“{span.of(rewrite.text)}” is new", rewrite=span)


def contains(text: str, name: str) -> bool:
    start, end = (r"(?<!\w)" if name[0].isalnum() else ""), (r"(?!\w)" if name[-1].isalnum() else "")
    return bool(re.search(start + re.escape(name) + end, text))
