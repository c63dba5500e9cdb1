"""Greedy decoding under lexical constraints.

Constraints are judged on text, never on token ids, so no other spelling of a word gets past them. When a finished word
is refused, the row goes back to where it began and takes the next best token.
"""

import os
from collections.abc import Callable, Iterator, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field

import numpy as np
from tokenizers import Tokenizer

from plainer.models.runtime import Batch, Model
from plainer.models.t5 import MAX_TOKENS

_BATCH_TOKENS = 2400
_WORKERS = min(4, len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1)
_CHOICES = 12
_MAX_RETREATS = 40


@dataclass(frozen=True)
class Job:
    prompt: Sequence[int]
    max_tokens: int
    veto: Callable[[str], int | None] = lambda text: None
    """Given text that ends with a whole word, where the refused words at its end begin, if there are any."""
    bonuses: Mapping[int, float] = field(default_factory=dict)
    """Added to a token's log-probability until the output holds that token."""


@dataclass(frozen=True)
class Output:
    text: str
    surprises: tuple[tuple[int, float], ...]
    """For each token, where it ends in the text, and its negative log-probability."""


class Row:
    """The search for one job's output."""

    def __init__(self, job: Job, tokenizer: Tokenizer, end_token: int) -> None:
        self._job, self._tokenizer, self._end_token = job, tokenizer, end_token
        self.tokens: list[int] = []
        self.output: Output | None = None
        self._texts, self._surprises = [""], list[float]()
        self._choices: list[Iterator[tuple[int, float]]] = []
        self._retreats = 0

    def advance(self, scores: np.ndarray) -> bool:
        """Take the next token, and tell whether there is more to do. `output` stays `None` when the search fails."""
        if awaited := list(self._job.bonuses.keys() - self.tokens):
            scores[awaited] += [self._job.bonuses[token] for token in awaited]
        self._choices.append(_best_first(scores))
        while self._choices and self._retreats < _MAX_RETREATS and len(self.tokens) < self._job.max_tokens:
            position = len(self._choices) - 1
            del self.tokens[position:], self._texts[position + 1 :], self._surprises[position:]
            if (choice := next(self._choices[-1], None)) is None:
                self._choices.pop()
                continue
            token, surprise = choice
            before, text = self._texts[-1], self._tokenizer.decode([*self.tokens, token])
            ends_word = before[-1:].isalnum() and not text[len(before) :][:1].isalnum()
            if ends_word and (start := self._job.veto(before)) is not None:
                self._retreats += 1
                del self._choices[next(i for i, shown in enumerate(self._texts) if len(shown) > start) :]
            elif token == self._end_token:
                self.output = Output(text, tuple(zip(map(len, self._texts[1:]), self._surprises, strict=True)))
                return False
            else:
                self.tokens.append(token)
                self._texts.append(text)
                self._surprises.append(surprise)
                return True
        return False


def _best_first(scores: np.ndarray) -> Iterator[tuple[int, float]]:
    """Only the few tokens near the best are kept, and only sorted if the best is refused."""
    best = int(scores.argmax())
    near = np.flatnonzero(scores > scores[best] - 9)
    values = scores[near]

    def ranked() -> Iterator[tuple[int, float]]:
        for index in np.argsort(-values, kind="stable")[:_CHOICES]:
            yield int(near[index]), -float(values[index])

    return ranked()


def generate(model: Model, jobs: Sequence[Job]) -> list[Output | None]:
    """An output for each job, or `None` where its constraints or its length could not be met."""
    fitting = (index for index, job in enumerate(jobs) if max(len(job.prompt), job.max_tokens) < MAX_TOKENS - 16)
    order = sorted(fitting, key=lambda index: -len(jobs[index].prompt))
    budget = min(_BATCH_TOKENS, sum(len(jobs[index].prompt) for index in order) * 1.2 / _WORKERS)
    batches: list[list[int]] = []
    for index in order:
        if not batches or len(batches[-1]) * len(jobs[batches[-1][0]].prompt) >= budget:
            batches.append([])
        batches[-1].append(index)
    rows = [Row(job, model.tokenizer, model.end_token) for job in jobs]

    def run(indexes: list[int]) -> None:
        batch, active = Batch(model, [jobs[index].prompt for index in indexes]), [rows[index] for index in indexes]
        while active:
            last = [row.tokens[-1] if row.tokens else model.start_token for row in active]
            scores = batch.step(last, [len(row.tokens) for row in active])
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
