"""Propose, check, choose, for many sentences side by side."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from itertools import groupby

from plainer.rewrite.candidates import Candidate, as_candidate, judge
from plainer.rewrite.parts import long_parts
from plainer.rewrite.plan import Plan
from plainer.rewrite.salvage import without_faulty_edits
from plainer.rewrite.split_rules import apply_splits
from plainer.rewrite.swap_rules import apply_swaps
from plainer.text.edits import keeping_spaces
from plainer.text.english.parser import parse_all
from plainer.text.levels import is_above
from plainer.text.spans import Span, splice

Proposer = Callable[[Sequence[Plan]], Sequence[str | None]]
"""Gives a rewrite of each plan's sentence, or `None`. Nothing that it says is trusted."""

_TRIES = 2
_SALVAGE_STEPS = 4


@dataclass(eq=False)
class Search:
    """The candidates for one sentence."""

    plan: Plan
    candidates: list[Candidate] = field(default_factory=list)
    """The source comes first."""

    def ranked(self) -> list[Candidate]:
        """The candidates that pass and improve on the source, best first."""
        source = self.candidates[0]
        return sorted((c for c in self.candidates if not c.errors and c.rank < source.rank), key=lambda c: c.rank)

    @property
    def best(self) -> Candidate:
        return next(iter(self.ranked()), self.candidates[0])

    @property
    def is_done(self) -> bool:
        return not self.best.violations and not is_above(self.best.level, self.plan.goal.level)


def search(plans: Sequence[Plan], proposer: Proposer, wanted: int = 1) -> list[Search]:
    """Look for `wanted` good rewrites of each sentence."""
    searches = _begin(plans, proposer)
    _rewrite_long_parts(searches, proposer)
    for attempt in range(2 * (wanted - 1)):
        short = [s for s in searches if len(s.ranked()) < wanted]
        _try(short, [_variant(s, attempt) for s in short], proposer)
    starts = [(s, parse) for s in searches for parse in dict.fromkeys([s.best.parse, s.plan.parse])]
    _admit([(s, apply_swaps(parse, s.plan.goal, s.plan.fixed_in(parse.text))) for s, parse in starts])
    unsplit = [s for s in searches if not s.is_done]
    while unsplit:
        before = [s.best for s in unsplit]
        _admit([(s, apply_splits(s.best.parse, s.plan.goal.level)) for s in unsplit], steps=0)
        unsplit = [s for s, old in zip(unsplit, before, strict=True) if s.best is not old]
    return searches


def _begin(plans: Sequence[Plan], proposer: Proposer) -> list[Search]:
    """Propose, and where that fails, propose again with what was lost pinned."""
    searches = [Search(plan, [as_candidate(plan, plan.parse)]) for plan in plans]
    open_ = searches
    for _ in range(_TRIES):
        verdicts = _try(open_, [s.plan for s in open_], proposer)
        retries = [(s, s.plan.after(verdict.errors)) for s, verdict in zip(open_, verdicts, strict=True) if verdict]
        open_ = []
        for s, plan in retries:
            if plan != s.plan and not s.is_done:
                s.plan = plan
                open_.append(s)
    return searches


def _rewrite_long_parts(searches: Sequence[Search], proposer: Proposer) -> None:
    """The model does better with less to hold in mind, so a very long sentence goes through it again in pieces."""
    parts = [(s, span) for s in searches if not s.is_done for span in long_parts(s.best.text)]
    parses = parse_all(span.of(s.best.text) for s, span in parts)
    plans = [s.plan.for_part(parse) for (s, _), parse in zip(parts, parses, strict=True)]
    found = zip(parts, _begin(plans, proposer), strict=True)
    _admit([
        (s, splice(s.best.text, [(span, part.best.text) for (_, span), part in group]))
        for s, group in groupby(found, key=lambda item: item[0][0])
    ])  # fmt: skip


def _try(searches: Sequence[Search], plans: Sequence[Plan], proposer: Proposer) -> list[Candidate | None]:
    return _admit(list(zip(searches, proposer(plans) if plans else [], strict=True)))


def _admit(proposals: Sequence[tuple[Search, str | None]], steps: int = _SALVAGE_STEPS) -> list[Candidate | None]:
    """Check each new proposal, then ever smaller parts of those that fail. Gives the proposals' own verdicts."""
    texts = [(s, text and keeping_spaces(s.plan.text, text)) for s, text in proposals]
    fresh = [(s, text) for s, text in dict.fromkeys(texts) if text and all(text != c.text for c in s.candidates)]
    smaller = []
    for (s, _), candidate in zip(fresh, judge([(s.plan, text) for s, text in fresh]), strict=True):
        s.candidates.append(candidate)
        if candidate.errors and steps:
            smaller.append((s, without_faulty_edits(s.plan.text, candidate.text, candidate.errors)))
    if smaller:
        _admit(smaller, steps - 1)
    return [next((c for c in s.candidates if c.text == text), None) for s, text in texts]


def _variant(s: Search, attempt: int) -> Plan:
    """A plan that leads elsewhere: to the suggestions not yet used, or to another level."""
    plan = s.plan
    if attempt % 2:
        return replace(plan, goal=replace(plan.goal, level=2 + (round(plan.goal.level) + attempt // 2 - 1) % 3))
    used = " ".join(candidate.text for candidate in s.ranked())
    unused: dict[Span, tuple[str, ...]] = {
        span: tuple(option for option in options if option not in used) or options
        for span, options in plan.hints.items()
    }
    return replace(plan, hints=unused)
