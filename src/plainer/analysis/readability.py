"""How hard a document is, and where."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from plainer.documents.document import Document
from plainer.text.english.difficulty import common_words, is_english, sentence_level
from plainer.text.english.lexicon import word_level
from plainer.text.english.syllables import syllables
from plainer.text.english.words import words
from plainer.text.levels import A1, C2, CEFR, is_above, level_name, parse_level


@dataclass(frozen=True)
class Readability:
    level: float
    """1.0 is A1 and 6.0 is C2: the mean over sentences, weighted by their words."""
    grade: float = field(init=False)
    """Flesch-Kincaid."""
    words: int
    sentences: int
    syllables: int

    def __post_init__(self) -> None:
        grade = 0.39 * self.words / self.sentences + 11.8 * self.syllables / self.words - 15.59 if self.words else 0.0
        object.__setattr__(self, "grade", round(grade, 3))

    @property
    def cefr(self) -> str:
        return level_name(self.level)


@dataclass(frozen=True)
class HardSentence:
    line: int
    text: str
    level: float


@dataclass(frozen=True)
class HardWord:
    line: int
    word: str
    level: str


@dataclass(frozen=True)
class Report(Readability):
    target: float
    passed: bool
    """Whether the document as a whole is within the target."""
    hard_sentences: tuple[HardSentence, ...]
    hard_words: tuple[HardWord, ...]
    foreign_lines: tuple[int, ...]
    """Where sentences that are not English begin. They are not counted."""


def on_scale(level: float) -> float:
    return round(min(max(level, float(A1)), float(C2)), 3)


def measure(sentences: Iterable[str]) -> Readability:
    return combined(map(_measure_one, sentences))


def _measure_one(sentence: str) -> Readability:
    found = [span.of(sentence) for span in words(sentence)]
    return Readability(on_scale(sentence_level(sentence)), len(found), int(bool(found)), sum(map(syllables, found)))


def combined(parts: Iterable[Readability]) -> Readability:
    level_sum, word_count, sentence_count, syllable_count = 0.0, 0, 0, 0
    for part in parts:
        level_sum += part.level * part.words
        word_count += part.words
        sentence_count += part.sentences
        syllable_count += part.syllables
    return Readability(on_scale(level_sum / max(1, word_count)), word_count, sentence_count, syllable_count)


def check(text: str, level: str | int = "B1", *, format: str | None = None) -> Report:
    """Measure a text, and list its sentences and words that are above `level`."""
    target, document = parse_level(level), Document(text, format)
    english, foreign_lines, hard_sentences, hard_words = [], [], [], []
    for sentence in document.sentences:
        line = document.line(sentence.position())
        if not is_english(sentence.text):
            foreign_lines.append(line)
            continue
        english.append(sentence.text)
        if is_above(found := on_scale(sentence_level(sentence.text)), target):
            hard_sentences.append(HardSentence(line, document.shown(sentence), found))
        hard_words += [
            HardWord(document.line(sentence.position(start)), word, CEFR[word_level(word) - 1])
            for start, word in common_words(sentence.text)
            if is_above(word_level(word), target)
        ]
    overall = measure(english)
    findings = tuple(hard_sentences), tuple(hard_words), tuple(foreign_lines)
    counts = overall.level, overall.words, overall.sentences, overall.syllables
    return Report(*counts, target, not is_above(overall.level, target), *findings)
