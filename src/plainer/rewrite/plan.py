"""What must go from a sentence, and what must stay."""

import re
from collections.abc import Collection, Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property

from plainer.analysis.limits import Limits, Terms
from plainer.analysis.meaning import Error
from plainer.analysis.meaning.facts import names, proper_names
from plainer.documents.block import Mark
from plainer.rewrite.hints import MAX_HINTS, hard_matches, suggestions
from plainer.text.english.cues import FILLERS, find_cues, is_content, is_delicate
from plainer.text.english.lexicon import Match, best_matches, entries, related
from plainer.text.english.paraphrases import Replacement
from plainer.text.english.parser import Parse
from plainer.text.english.words import is_in_dictionary
from plainer.text.spans import Span, find, tokens

_SURE_FIT = 8
_SPECIALISED = 6
"""A document with this many recurring hard words has a language of its own, so all of it is delicate."""


@dataclass(frozen=True)
class Goal:
    """What the user asked for."""

    level: float
    limits: Limits


@dataclass(frozen=True)
class Context:
    """What the rest of the document says about a sentence's words."""

    defined: Terms = field(default_factory=lambda: Terms(()))
    recurring: frozenset[str] = frozenset()
    """Hard words that keep coming back. As nouns, they are likely to be the document's terms of art."""


@dataclass(frozen=True)
class Plan:
    goal: Goal
    parse: Parse
    marks: tuple[Mark, ...]
    fixed: tuple[Span, ...]
    """Kept terms, defined terms and links, which a rewrite must hold letter for letter."""
    hints: Mapping[Span, tuple[str, ...]]
    banned: tuple[Span, ...]
    """Words that the user's limits forbid, and that there is some way to lose."""
    last_resorts: tuple[Replacement, ...]
    """Looser synonyms for the banned words. A rewrite that needs one is marked for review."""
    is_delicate: bool
    pinned: tuple[Span, ...] = ()
    """Terms of art, and what earlier tries lost."""
    in_order: bool = False
    """Whether the rewrite must keep to the source's order."""
    settled: tuple[Span, ...] = ()
    """Words that an earlier pass chose or kept on purpose."""

    @property
    def text(self) -> str:
        return self.parse.text

    @cached_property
    def names(self) -> frozenset[str]:
        return _name_words(self.parse)

    def fixed_in(self, rewrite: str) -> list[Span]:
        """Where the fixed spans stand in a rewrite."""
        return [copy for span in self.fixed for copy in find(re.compile(re.escape(span.of(self.text))), rewrite)]

    def for_part(self, part: Parse) -> "Plan":
        """The plan for a piece of a rewrite. A word that has been replaced once is not replaced again."""
        plan = make_plan(self.goal, part, (), self.fixed_in(part.text), Context())
        wanted = {span.of(self.text).lower() for span in self.hints}
        hints = {span: options for span, options in plan.hints.items() if span.of(part.text).lower() in wanted}
        settled = tuple(span for span in plan.hints if span not in hints and span not in plan.banned)
        return replace(plan, hints=hints, is_delicate=self.is_delicate, settled=settled)

    def after(self, errors: Collection[Error]) -> "Plan":
        """The plan for another try. The user's bans stay, and ours give way."""
        if all(error.kind == "churn" for error in errors):
            return self
        lost = [
            error.source
            for error in errors
            if error.source and error.source.of(self.text).strip() and len(self.parse.within(error.source)) <= 8
        ]
        pins = [span for span in lost if not any(span.overlaps(ban) for ban in self.banned)]
        return replace(self, pinned=tuple(sorted({*self.pinned, *pins})), in_order=True)


def make_plan(goal: Goal, parse: Parse, marks: Collection[Mark], links: Collection[Span], context: Context) -> Plan:
    text, limits = parse.text, goal.limits
    avoided = limits.avoid.find(text)
    free_links = [link for link in links if not any(map(link.overlaps, avoided))]
    fixed = (*limits.keep.find(text), *context.defined.find(text), *free_links)
    untouchable = [*fixed, *names(parse)]

    def is_free(span: Span) -> bool:
        return not any(map(span.overlaps, untouchable))

    bans, last_resorts = _bans(parse, limits, filter(is_free, limits.violations(text, _name_words(parse))))
    hard = [m for m in hard_matches(parse, goal.level) if is_free(m.span) and not any(map(m.span.overlaps, bans))]
    recurring = [word.span for word in parse.words if word.pos == "NOUN" and word.lemma in context.recurring]
    terms = tuple(m.span for m in hard if m.span in recurring and max(m.entry.replacements.values()) < _SURE_FIT)
    offers = {m.span: _permitted(limits, suggestions(m)) for m in hard if m.span not in terms} | bans
    hints = {span: options for span, options in offers.items() if options}
    delicate = is_delicate(parse) or len(context.recurring) >= _SPECIALISED
    return Plan(goal, parse, tuple(marks), fixed, hints, tuple(bans), last_resorts, delicate, terms, in_order=delicate)


def _bans(
    parse: Parse, limits: Limits, forbidden: Iterable[Span]
) -> tuple[dict[Span, tuple[str, ...]], tuple[Replacement, ...]]:
    """The forbidden spans that there is some way to lose, each with its suggestions; and their looser synonyms."""
    bans = {}
    last_resorts: list[Replacement] = []
    for span in forbidden:
        if all(word.lemma in ("be", "have", "do") for word in parse.within(span)):  # no sentence is sound without them
            continue
        matches = list(_matches_for(parse, span))
        close = [match.fitted(option) for match in matches for option in match.entry.replacements]
        loose = [(match, option) for match in matches for option in related(match.entry)]
        options = _permitted(limits, close) or _permitted(limits, [m.fitted(option) for m, option in loose])
        last_resorts += [(match.words, option) for match, option in loose]
        if options or _may_vanish(parse, span) or len(tokens(span.of(parse.text))) > 1:
            bans[matches[0].span if matches and matches[0].span.covers(span) else span] = options
    return bans, tuple(last_resorts)


def _permitted(limits: Limits, options: Iterable[str]) -> tuple[str, ...]:
    return tuple(option for option in dict.fromkeys(options) if not limits.violations(option))[:MAX_HINTS]


def _name_words(parse: Parse) -> frozenset[str]:
    """The words that need no place in a vocabulary. An ordinary word does not become a name by being in capitals."""
    words = (word for name in proper_names(parse) for word in parse.within(name))
    named = (
        word
        for word in words
        if not is_in_dictionary(word.text)
        or not (parse.text[: word.span.start].endswith(": ") or (word.text.isupper() and len(word.text) > 3))
    )
    return frozenset(part.of(word.text) for word in named for part in tokens(word.text))


def _matches_for(parse: Parse, span: Span) -> Iterator[Match]:
    """The entries that could replace a span: the best for its place, then the word's others of that part of speech."""
    for match in best_matches(parse.words):
        if match.span.overlaps(span):
            if match.entry.replacements or len(match.words) == 1:
                yield match
            for word in parse.within(span):
                others = (
                    entry
                    for entry in entries(word.text)
                    if entry != match.entry and entry.headword in (word.lower, word.lemma)
                )
                yield from (Match((word,), e) for e in others if e.pos == match.entry.pos or len(match.words) > 1)


def _may_vanish(parse: Parse, span: Span) -> bool:
    """Grammar words and cues have no entry to replace them, but a sentence can be built without them."""
    is_cue = any(cue.span.overlaps(span) for cue in find_cues(parse))
    return is_cue or all(not is_content(word) or word.lemma in FILLERS for word in parse.within(span))
