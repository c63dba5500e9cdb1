"""The meaning check: does a rewrite say what its source says?

It trusts nothing by default. A word may change only into a known replacement, so a true paraphrase that it does not
know counts as an error, and a known replacement used in the wrong sense does not.
"""

from collections.abc import Sequence

from plainer.analysis.meaning import content, facts, grammar, logic, splits
from plainer.analysis.meaning.comparison import Comparison, Error
from plainer.text.english.paraphrases import Replacement
from plainer.text.english.parser import Parse
from plainer.text.spans import Span

__all__ = ["Comparison", "Error", "find_errors"]

_CHECKS = (
    facts.number_errors,
    facts.name_errors,
    logic.logic_errors,
    content.word_errors,
    content.contrast_errors,
    content.tense_errors,
    content.person_errors,
    content.role_errors,
    splits.split_errors,
    grammar.shape_errors,
    grammar.sentence_errors,
    grammar.agreement_errors,
    grammar.verb_errors,
    grammar.preposition_errors,
    grammar.repetition_errors,
)


def find_errors(source: Parse, rewrite: Parse, allowed: Sequence[Replacement] = ()) -> list[Error]:
    """`allowed` adds replacements to the known ones."""
    if source.text == rewrite.text:
        return []
    if not rewrite.words:
        return [Error("omission", "the whole sentence is lost", source=Span(0, len(source.text)))]
    comparison = Comparison(source, rewrite, allowed)
    return [error for check in _CHECKS for error in check(comparison)]
