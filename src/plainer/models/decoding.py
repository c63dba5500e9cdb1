"""Greedy decoding under a guide.

The guide judges text, never token ids, so no other spelling of a word gets past it. When it refuses a finished word,
the row goes back, and either takes its next best token or writes what the guide dictates.
"""

import os
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from itertools import takewhile
from typing import NamedTuple

import numpy as np
from tokenizers import Tokenizer

from plainer.models.runtime import Batch, Model
from plainer.models.t5 import MAX_TOKENS

_TOKENS_AT_ONCE = 4800
"""Over all workers, so that memory does not grow with the number of cores."""
_WORKERS = min(4, len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1)
_CHOICES, _MAX_SURPRISE = 12, 9


class Correction(NamedTuple):
    """Go back to `offset` in the text. Write `text` there or, for `None`, anything but what was there."""

    offset: int
    text: str | None = None
    ends: bool = False


Guide = Callable[[str, float, bool], Correction | None]
"""Hears the text whenever no word is half written, the surprise of its last word in nats, and whether it is the end."""


@dataclass(frozen=True)
class Job:
    prompt: Sequence[int]
    max_tokens: int
    guide: Guide = lambda text, surprise, at_end: None


class _Step(NamedTuple):
    token: int
    text: str
    surprise: float
    """Summed since the last finished word."""
    others: Iterator[tuple[int, float]]


class Row:
    """The search for one job's output."""

    def __init__(self, job: Job, tokenizer: Tokenizer, end_token: int) -> None:
        self._job, self._tokenizer, self._end_token = job, tokenizer, end_token
        self.output: str | None = None
        self._steps: list[_Step] = []
        self._dictated: list[int] = []
        self._dictated_end = -1
        self._effort = 0

    @property
    def tokens(self) -> list[int]:
        return [step.token for step in self._steps]

    def advance(self, scores: np.ndarray) -> bool:
        """Take the next token, and tell whether there is more to do. `output` stays `None` when the search fails."""
        choices = _best_first(scores)
        while self._effort < 4 * self._job.max_tokens and len(self._steps) < self._job.max_tokens:
            self._effort += 1
            if self._dictated:
                return self._take(self._dictated.pop(0), 0, iter(()))
            if (choice := next(choices, None)) is None:
                if not self._steps:
                    break
                choices = self._steps.pop().others
                continue
            token, surprise = choice
            before, so_far = self._steps[-1][1:3] if self._steps else ("", 0.0)
            added = self._tokenizer.decode([*self.tokens, token])[len(before) :]
            if len(before) == self._dictated_end and before[-1:].isalnum() and added[:1].isalnum():
                continue  # a dictated word takes no ending
            # One token can hold the end of a word and a mark, so any token but a letter or digit may finish a word.
            ends_word, at_end = not (before[-1:].isalnum() and added[:1].isalnum()), token == self._end_token
            correction = self._job.guide(before, so_far, at_end) if ends_word else None
            if correction is None and not at_end:
                return self._take(token, surprise + so_far * (not ends_word or not before[-1:].isalnum()), choices)
            if correction is None or correction.ends:
                self.output = before[: correction.offset] + (correction.text or "") if correction else before
                break
            if correction.text is not None:
                self._dictate(before[: correction.offset] + correction.text)
            while correction.text is None and self._steps and len(self._steps[-1].text) > correction.offset:
                choices = self._steps.pop().others
        return False

    def _take(self, token: int, surprise: float, others: Iterator[tuple[int, float]]) -> bool:
        self._steps.append(_Step(token, self._tokenizer.decode([*self.tokens, token]), surprise, others))
        return True

    def _dictate(self, text: str) -> None:
        wanted = self._tokenizer.encode(text, add_special_tokens=False).ids
        kept = sum(1 for _ in takewhile(bool, map(int.__eq__, self.tokens, wanted[:-1])))
        del self._steps[kept:]
        self._dictated, self._dictated_end = wanted[kept:], len(text)


def _best_first(scores: np.ndarray) -> Iterator[tuple[int, float]]:
    """Keeps only the few tokens near the best, since a row may come back for them much later."""
    near = np.flatnonzero(scores > scores.max() - _MAX_SURPRISE)
    best = near[np.argsort(-scores[near], kind="stable")[:_CHOICES]]
    return zip(best.tolist(), (-scores[best]).tolist(), strict=True)


def generate(model: Model, jobs: Sequence[Job]) -> list[str | None]:
    """An output for each job, or `None` where its constraints or its length could not be met."""
    fitting = (index for index, job in enumerate(jobs) if max(len(job.prompt), job.max_tokens) < MAX_TOKENS - 16)
    order = sorted(fitting, key=lambda index: -len(jobs[index].prompt))
    budget = min(_TOKENS_AT_ONCE, sum(len(jobs[index].prompt) for index in order) * 1.2) / _WORKERS
    batches: list[list[int]] = []
    for index in order:
        if not batches or len(batches[-1]) * len(jobs[batches[-1][0]].prompt) >= budget:
            batches.append([])
        batches[-1].append(index)
    rows = [Row(job, model.tokenizer, model.end_token) for job in jobs]

    def run(indexes: list[int]) -> None:
        batch, active = Batch(model, [jobs[index].prompt for index in indexes]), [rows[index] for index in indexes]
        while active:
            written = [[model.start_token, *row.tokens] for row in active]
            scores = batch.step([tokens[-1] for tokens in written], [len(tokens) - 1 for tokens in written])
            for place in reversed(range(len(active))):
                if not active[place].advance(scores[place]):
                    batch.drop(place)
                    active[place] = active[-1]
                    active.pop()

    pool = ThreadPoolExecutor(_WORKERS)
    try:
        list(pool.map(run, batches))
    finally:
        pool.shutdown(wait=False, cancel_futures=True)  # on Ctrl-C, start no more batches
    return [row.output for row in rows]
