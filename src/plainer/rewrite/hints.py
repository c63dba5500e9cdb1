"""The words of a sentence that are too hard for a level, and what the lexicon offers for them."""

from plainer.text.english.lexicon import Match, best_matches, word_level
from plainer.text.english.parser import Parse
from plainer.text.english.sentences import quotations
from plainer.text.levels import is_above
from plainer.text.spans import Span

MAX_HINTS = 3
_LONG_QUOTATION = 4


def hard_matches(parse: Parse, level: float) -> list[Match]:
    """Words and phrases above the level that have a replacement, names and quotations aside."""
    quoted = quotations(parse.text)
    return [
        match
        for match in best_matches(parse.words)
        if is_above(match.entry.level, level)
        and match.entry.replacements
        and not any(match.span.overlaps(span) for span in quoted)
        and all(word.text.islower() or (parse.opens_sentence(word) and word.text.istitle()) for word in match.words)
    ]


def suggestions(match: Match) -> tuple[str, ...]:
    """The entry's replacements in the form that the sentence needs, less those as hard as the word itself."""
    easier = (option for option in match.entry.replacements if max(map(word_level, option.split())) < match.entry.level)
    return tuple(dict.fromkeys(match.fitted(option) for option in easier))


def long_quotations(text: str) -> tuple[Span, ...]:
    """These are hidden from the model. A quoted word or two is safe enough in sight, and helps the grammar."""
    return tuple(span for span in quotations(text) if len(span.of(text).split()) >= _LONG_QUOTATION)
