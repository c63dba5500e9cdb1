"""Swaps that need no model: those that the lexicon calls safe in any sentence."""

import re
from collections.abc import Collection

from plainer.rewrite.hints import hard_matches
from plainer.rewrite.plan import Goal
from plainer.text.english.lexicon import Match, best_matches, part_of_speech, word_level
from plainer.text.english.parser import Parse
from plainer.text.english.words import article_for, capitalised
from plainer.text.spans import Span, splice

_ARTICLE = re.compile(r"\b[Aa]n? $")


def apply_swaps(parse: Parse, goal: Goal, fixed: Collection[Span]) -> str:
    forbidden = goal.limits.violations(parse.text)
    hard = hard_matches(parse, goal.level)
    wanted = (m for m in best_matches(parse.words) if m in hard or any(map(m.span.overlaps, forbidden)))
    changes = []
    for match in wanted:
        if _is_safe(parse, match) and not any(map(match.span.overlaps, fixed)):
            new = match.fitted(next(iter(match.entry.replacements)))
            is_easier = max(map(word_level, new.split())) < match.entry.level or match not in hard
            if is_easier and not goal.limits.violations(new):
                changes.append(_swap(parse.text, match.span, new))
    apart = [(span, new) for i, (span, new) in enumerate(changes) if not any(span.overlaps(s) for s, _ in changes[:i])]
    return splice(parse.text, apart)


def _is_safe(parse: Parse, match: Match) -> bool:
    first = match.words[0]
    fits = len(match.words) > 1 or match.entry.pos in (part_of_speech(first), "o")
    if match.entry.pos == "v" and first.relation == "amod":  # "the aforementioned", "a purchased item"
        return False
    is_name = not first.text.islower() and not parse.opens_sentence(first)
    return match.entry.safe and fits and not parse.is_hyphenated(match.span) and not is_name


def _swap(text: str, span: Span, new: str) -> tuple[Span, str]:
    if article := _ARTICLE.search(text[: span.start]):
        span, new = Span(article.start(), span.end), f"{article_for(new)} {new}"
    return span, capitalised(new) if text[span.start].isupper() else new
