"""The neural proposer: negative lexically constrained decoding with the fine-tuned model."""

from collections.abc import Sequence
from functools import cache
from pathlib import Path

from plainer.models.adapter import Adapter
from plainer.models.decoding import Job, generate
from plainer.models.runtime import Model
from plainer.rewrite.guide import CoverageGuide
from plainer.rewrite.hints import long_quotations
from plainer.rewrite.plan import Plan
from plainer.rewrite.prompts import Prompt, Request, speller, write_prompt
from plainer.text.levels import parse_level

SHIPPED = Path(__file__).with_name("simplifier")


class NeuralProposer:
    def __init__(self, folder: Path) -> None:
        adapter = Adapter.load(folder)
        self._hard_words = {style: frozenset(words) for style, words in adapter.hard_words.items()}
        self._model = Model(adapter)
        self._can_spell = speller(self._model.tokenizer)

    def __call__(self, plans: Sequence[Plan]) -> list[str | None]:
        prompts, jobs = zip(*map(self._prepare, plans), strict=True)
        outputs = generate(self._model, jobs)
        return [output and prompt.reveal(output) for prompt, output in zip(prompts, outputs, strict=True)]

    def _prepare(self, plan: Plan) -> tuple[Prompt, Job]:
        style = min(self._hard_words, key=lambda style: abs(parse_level(style) - plan.goal.level))
        pinned = (*plan.fixed, *plan.pinned)
        free = (span for span in plan.hints if not any(map(span.overlaps, (*pinned, *plan.banned))))
        soft_bans = [span for span in free if span.of(plan.text).lower() in self._hard_words[style]]
        hints, banned = tuple(plan.hints.items()), (*plan.banned, *soft_bans)
        prompt = write_prompt(
            Request(plan.text, style, hints, pinned, banned, long_quotations(plan.text)), self._can_spell
        )
        encode = self._model.tokenizer.encode
        max_tokens = int(1.6 * len(encode(plan.text))) + 12
        return prompt, Job(encode(prompt.text).ids, max_tokens, CoverageGuide(plan, prompt, soft_bans))


@cache
def shipped_proposer() -> NeuralProposer:
    return NeuralProposer(SHIPPED)
