"""Propose, check, choose, for many sentences side by side."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace

from plainer.rewrite.candidates import Candidate, as_candidate, judge
from plainer.rewrite.plan import Plan
from plainer.rewrite.rules import apply_rules
from plainer.rewrite.salvage import without_faulty_edits
from plainer.text.edits import keeping_spaces
from plainer.text.levels import is_above
from plainer.text.spans import Span

Proposer = Callable[[Sequence[Plan]], Sequence[str | None]]
"""Gives a rewrite of each plan's sentence, or `None`. Nothing that it says is trusted."""

TRIES = 2
_SALVAGE_STEPS = 4


@dataclass
class Search:
    """The candidates for one sentence."""

    plan: Plan
    candidates: list[Candidate] = field(default_factory=list)
    """The source comes first."""
    is_open: bool = True
    """Whether another try could go differently."""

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
    searches = [Search(plan, [as_candidate(plan, plan.parse)]) for plan in plans]
    for attempt in range(TRIES):
        open_ = [s for s in searches if s.is_open and not (attempt and s.is_done)]
        for s, failed in zip(open_, _try(open_, [s.plan for s in open_], proposer), strict=True):
            plan = s.plan.after(failed.errors) if failed else s.plan
            s.plan, s.is_open = plan, plan != s.plan
    for attempt in range(2 * (wanted - 1)):
        short = [s for s in searches if len(s.ranked()) < wanted]
        _try(short, [_variant(s, attempt) for s in short], proposer)
    for parse_of in (lambda s: s.best.parse, lambda s: s.plan.parse):
        _admit([(s, apply_rules(parse_of(s), s.plan.goal, s.plan.fixed_in(parse_of(s).text))) for s in searches])
    return searches


def _try(searches: Sequence[Search], plans: Sequence[Plan], proposer: Proposer) -> list[Candidate | None]:
    return _admit(list(zip(searches, proposer(plans) if plans else [], strict=True)))


def _admit(proposals: Sequence[tuple[Search, str | None]], steps: int = _SALVAGE_STEPS) -> list[Candidate | None]:
    """Check each new proposal, then ever smaller parts of those that fail. Gives the proposals' own verdicts."""
    texts = [(s, text and keeping_spaces(s.plan.text, text)) for s, text in proposals]
    fresh = [(s, text) for s, text in texts if text and all(text != other.text for other in s.candidates)]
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
