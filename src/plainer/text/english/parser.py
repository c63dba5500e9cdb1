"""Parts of speech and dependency trees, from spaCy's small English model."""

import importlib.util
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cache

import spacy
from spacy.language import Language
from spacy.tokens import Doc

from plainer.models.cache import cached
from plainer.models.fetch import unpack_conda_package
from plainer.text.english.sentences import sentences
from plainer.text.english.words import folded
from plainer.text.spans import ATOM, Span

_MODEL, _VERSION = "en_core_web_sm", "3.8.0"
_AS_THE_PARSER_KNOWS_THEM = str.maketrans({ATOM: "X", "’": "'", "‘": "'", "“": '"', "”": '"', "\u00a0": " "})


@dataclass(frozen=True, slots=True)
class Word:
    """A word or mark. `index` and `head` count the words of the whole parsed text."""

    index: int
    span: Span
    text: str
    lower: str
    lemma: str
    pos: str
    tag: str
    relation: str
    head: int
    sentence: int


def span_of(run: Sequence[Word]) -> Span:
    return Span(run[0].span.start, run[-1].span.end)


@dataclass(frozen=True, eq=False)
class Parse:
    text: str
    words: tuple[Word, ...]

    def children(self, word: Word, *relations: str) -> list[Word]:
        return [other for other in self.words if other.head == word.index and other.relation in relations]

    def sentence(self, number: int) -> list[Word]:
        return [word for word in self.words if word.sentence == number]

    def within(self, span: Span) -> list[Word]:
        return [word for word in self.words if word.span.overlaps(span)]

    def conjuncts(self, word: Word) -> list[Word]:
        """The word and those joined after it by "and" or "or"."""
        return [word, *(other for child in self.children(word, "conj") for other in self.conjuncts(child))]

    def subtree(self, word: Word) -> list[Word]:
        children = (other for other in self.words if other.head == word.index != other.index)
        return [word, *(descendant for child in children for descendant in self.subtree(child))]

    def is_hyphenated(self, span: Span) -> bool:
        return "-" in self.text[max(0, span.start - 1)] + self.text[span.end : span.end + 1]

    def opens_sentence(self, word: Word) -> bool:
        before = (other for other in self.words[: word.index] if other.sentence == word.sentence)
        return not any(other.text[0].isalnum() or other.text[0] == ATOM for other in before)


@cache
def _pipeline() -> Language:
    if importlib.util.find_spec(_MODEL):
        return spacy.load(_MODEL, exclude=["ner", "senter"])
    name = f"{_MODEL}-{_VERSION}"
    folder = cached(name, lambda partial: unpack_conda_package(f"spacy-model-{_MODEL}", _VERSION, partial))
    return spacy.load(folder / "site-packages" / _MODEL / name, exclude=["ner", "senter"])


def parse_all(texts: Iterable[str]) -> list[Parse]:
    """Parse texts in one batch, keeping to our own sentence boundaries."""
    split = [(text, sentences(text)) for text in texts]
    distinct = list(dict.fromkeys(span.of(text) for text, spans in split for span in spans))
    docs = dict(zip(distinct, _pipeline().pipe(map(_one_sentence, distinct), batch_size=64), strict=True))
    parses = []
    for text, spans in split:
        words: list[Word] = []
        for number, sentence in enumerate(spans):
            first = len(words)
            for token in docs[sentence.of(text)]:
                span = Span(token.idx, token.idx + len(token)).shifted(sentence.start)
                forms = span.of(text), folded(span.of(text)), token.lemma_.lower(), token.pos_, token.tag_
                words.append(Word(first + token.i, span, *forms, token.dep_, first + token.head.i, number))
        parses.append(Parse(text, tuple(words)))
    return parses


def parse(text: str) -> Parse:
    return parse_all([text])[0]


def _one_sentence(sentence: str) -> Doc:
    doc = _pipeline().make_doc(sentence.translate(_AS_THE_PARSER_KNOWS_THEM))
    for token in doc:
        token.is_sent_start = token.i == 0
    return doc
