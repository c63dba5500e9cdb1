"""The neural proposer: negative lexically constrained decoding with the fine-tuned model."""

from collections.abc import Callable, Sequence
from functools import cache
from pathlib import Path

from plainer.analysis.limits import Terms
from plainer.models.adapter import Adapter
from plainer.models.decoding import Job, generate
from plainer.models.runtime import Model
from plainer.rewrite.hints import long_quotations
from plainer.rewrite.plan import Plan
from plainer.rewrite.prompts import Prompt, Request, speller, write_prompt
from plainer.text.english.cues import CUE_WORDS, FILLERS, GLUE, GRAMMAR_WORDS, is_content
from plainer.text.english.paraphrases import known_replacements
from plainer.text.english.words import lemmas, stems
from plainer.text.levels import parse_level
from plainer.text.spans import Span, tokens

SHIPPED = Path(__file__).with_name("simplifier")
_ALWAYS_ALLOWED = GRAMMAR_WORDS | CUE_WORDS | FILLERS | GLUE
_COPY_BONUS = 0.0
"""In doubt, the source's own word wins."""
_TAIL = 80
"""No banned phrase is expected to be longer, in characters."""


class NeuralProposer:
    def __init__(self, folder: Path) -> None:
        adapter = Adapter.load(folder)
        self._hard_words = {style: frozenset(words) for style, words in adapter.hard_words.items()}
        self._model = Model(adapter)
        self._can_spell = speller(self._model.tokenizer)

    def __call__(self, plans: Sequence[Plan]) -> list[str | None]:
        prompts, jobs = zip(*map(self._prepare, plans), strict=True)
        outputs = generate(self._model, jobs)
        return [prompt.reveal(output.text) if output else None for prompt, output in zip(prompts, outputs, strict=True)]

    def _prepare(self, plan: Plan) -> tuple[Prompt, Job]:
        style = min(self._hard_words, key=lambda style: abs(parse_level(style) - plan.goal.level))
        pinned = (*plan.fixed, *plan.pinned)
        free = [span for span in plan.hints if not any(span.overlaps(pin) for pin in pinned)]
        banned = (*plan.banned, *(span for span in free if span.of(plan.text).lower() in self._hard_words[style]))
        request = Request(plan.text, style, tuple(plan.hints.items()), pinned, banned, long_quotations(plan.text))
        prompt = write_prompt(request, self._can_spell)
        encode = self._model.tokenizer.encode
        staying = [
            word.text for word in plan.parse.words if is_content(word) and not any(map(word.span.overlaps, banned))
        ]
        bonuses = dict.fromkeys((encode(word).ids[0] for word in staying), _COPY_BONUS)
        limit = int(1.6 * len(encode(plan.text))) + 12
        return prompt, Job(encode(prompt.text).ids, limit, _veto(plan, banned, prompt), bonuses)


def _veto(plan: Plan, banned: Sequence[Span], prompt: Prompt) -> Callable[[str], int | None]:
    """Refuses banned words, and words that the meaning check would call invented."""
    text, limits = plan.text, plan.goal.limits
    staying = "".join(" " if any(ban.start <= i < ban.end for ban in banned) else c for i, c in enumerate(text))
    bans = Terms(term for span in banned if not Terms([term := span.of(text)]).find(staying))
    replacements = " ".join(option for _, option in (*known_replacements(plan.parse), *plan.last_resorts))
    known = _ALWAYS_ALLOWED.union(
        *(stems(s.of(part)) for part in (text, prompt.text, replacements) for s in tokens(part))
    )
    unavoidable = {lemma for span in tokens(staying) for lemma in lemmas(span.of(staying))}

    def veto(output: str) -> int | None:
        offset = output.rfind(" ", 0, max(0, len(output) - _TAIL)) + 1
        tail = output[offset:]
        last = tokens(tail)[-1]
        refused = bans.find(tail) + [s for s in limits.violations(tail) if not lemmas(s.of(tail)) & unavoidable]
        if not stems(last.of(tail)) & known and last.of(tail).isalpha():
            refused.append(last)
        return min((offset + span.start for span in refused if span.end == last.end), default=None)

    return veto


@cache
def shipped_proposer() -> NeuralProposer:
    return NeuralProposer(SHIPPED)
