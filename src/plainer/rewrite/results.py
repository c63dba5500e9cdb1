"""What a rewriter returns."""

from dataclasses import dataclass

from plainer.analysis.meaning import Error
from plainer.analysis.readability import Readability
from plainer.text.edits import Edit


@dataclass(frozen=True)
class SentenceResult:
    """A sentence that was changed, or that needed to be. Its texts have no markup."""

    line: int
    source: str
    rewrite: str
    level_before: float
    level_after: float
    alternatives: tuple[str, ...] = ()
    """When asked for, the best rewrites that passed every check, the chosen one first."""
    stayed_hard: str | None = None
    """Why it is still above the level, if it is."""
    review: tuple[str, ...] = ()
    """Changes that passed the checks but deserve a second look."""


@dataclass(frozen=True)
class Unmet:
    """A word in the rewrite that the user's limits forbid. The line is the source's."""

    line: int
    word: str
    reason: str


@dataclass(frozen=True)
class Rewrite:
    source: str
    rewrite: str
    edits: tuple[Edit, ...]
    before: Readability
    after: Readability
    sentences: tuple[SentenceResult, ...]
    unmet: tuple[Unmet, ...]
    foreign_lines: tuple[int, ...]
    """Where sentences that are not English begin. They are left alone."""
    errors: tuple[Error, ...] = ()
    """Empty from our own rewriters, which return nothing that fails the meaning check."""

    def __str__(self) -> str:
        return self.rewrite
