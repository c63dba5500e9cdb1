"""Sentence pairs, turned into the token sequences that the model learns from."""

import random
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from tokenizers import Tokenizer

from plainer.rewrite.hints import MAX_HINTS, hard_matches, long_quotations, suggestions
from plainer.rewrite.prompts import Request, speller, write_prompt
from plainer.text.english.parser import Parse, parse_all
from plainer.text.english.words import folded, lemmas, words
from plainer.text.levels import parse_level
from plainer.text.spans import Span

MAX_TOKENS = 256
_PIN_RATE, _BAN_RATE = 0.35, 0.25


@dataclass(frozen=True)
class Pair:
    source: str
    rewrite: str
    level: str


@dataclass(frozen=True)
class Example:
    prompt: list[int]
    target: list[int]
    weights: list[float]


def build_examples(
    pairs: Sequence[Pair], tokenizer: Tokenizer, pmi: Mapping[str, Mapping[str, float]], rng: random.Random
) -> list[Example]:
    """Each word's loss is weighted by 1 + its positive PMI with the level (Nishihara, Kajiwara and Arase 2019)."""
    can_spell, examples = speller(tokenizer), []
    for pair, parse in zip(pairs, parse_all(pair.source for pair in pairs), strict=True):
        prompt = write_prompt(_request(pair, parse, rng), can_spell)
        if (target := prompt.conceal(pair.rewrite)) is None:
            continue
        source_ids, encoded = tokenizer.encode(prompt.text).ids, tokenizer.encode(target)
        bonus = [(span, max(0.0, pmi[pair.level].get(folded(span.of(target)), 0.0))) for span in words(target)]
        weights = [1 + next((b for span, b in bonus if span.overlaps(Span(*place))), 0.0) for place in encoded.offsets]
        if max(len(source_ids), len(encoded.ids)) <= MAX_TOKENS and tokenizer.decode(encoded.ids) == target:
            examples.append(Example(source_ids, encoded.ids, weights))
    return examples


def _request(pair: Pair, parse: Parse, rng: random.Random) -> Request:
    """Pin some words that the rewrite keeps and ban some that it drops, so that the model learns to obey both."""
    hard = hard_matches(parse, parse_level(pair.level))
    written = [span.of(pair.rewrite) for span in words(pair.rewrite)]
    used = {lemma for word in written for lemma in lemmas(word)}
    content = [word for word in parse.words if word.pos in ("NOUN", "PROPN", "VERB", "ADJ", "ADV", "NUM", "SCONJ")]
    kept = [word.span for word in content if word.text in written]
    kept += [match.span for match in hard if match.span.of(pair.source) in written] * 3
    kept += [
        Span(first.span.start, last.span.end)
        for first, last in zip(content, content[rng.randint(1, 3) :], strict=False)
        if pair.source[first.span.start : last.span.end] in pair.rewrite
    ][::3]
    gone = [word.span for word in content if not lemmas(word.text) & used]
    gone = [next((match.span for match in hard if match.span.covers(span)), span) for span in gone]
    return Request(
        pair.source,
        pair.level,
        hints=tuple((match.span, options[:MAX_HINTS]) for match in hard if (options := suggestions(match))),
        pinned=_sample(kept, _PIN_RATE, rng),
        banned=_sample(gone, _BAN_RATE, rng),
        hidden=long_quotations(pair.source),
    )


def _sample(spans: list[Span], rate: float, rng: random.Random) -> tuple[Span, ...]:
    return tuple(rng.sample(spans, min(len(spans), rng.randint(1, 4)))) if rng.random() < rate else ()
