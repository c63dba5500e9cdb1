"""Remakes the shipped simplifier: `train.py DATA_FOLDER`. A run that is stopped resumes from `runs/`.

The first stage teaches plain wording from the freely rewritten sentences. The second teaches the close style that the
meaning check can follow, from the pairs that come nearest to passing it.
"""

import logging
import random
import sys
from pathlib import Path

from public import public_pairs
from tokenizers import Tokenizer
from written import written_pairs

from plainer.analysis.meaning import find_errors
from plainer.models.adapter import Adapter
from plainer.rewrite.neural import SHIPPED
from plainer.text.english.parser import parse_all
from plainer.training.examples import build_examples
from plainer.training.finetune import adapted_model, adapter_factors, batched, loss_per_example, train
from plainer.training.pmi import word_pmi

BASE = "google/flan-t5-base"
RUNS = Path("runs/simplifier")
SHARE = {"A2": 1.0, "B1": 0.6, "B2": 0.35}
"""How often a pass takes a level's pairs. The lighter edits are learned sooner."""
HARD_PMI = -1.0


def pmi_of(pairs):
    texts = {level: [pair.rewrite for pair in pairs if pair.level == level] for level in SHARE}
    return word_pmi({**texts, "source": {pair.source for pair in pairs}})


def faithful(pairs, *, errors_per_word):
    parses = zip(parse_all(pair.source for pair in pairs), parse_all(pair.rewrite for pair in pairs), strict=True)
    return [
        p for p, (s, r) in zip(pairs, parses, strict=True) if len(find_errors(s, r)) <= errors_per_word * len(s.words)
    ]


def thinned(pairs, seed):
    rng = random.Random(seed)
    return [pair for pair in pairs if rng.random() < SHARE[pair.level]]


def run_stage(name, model, passes, pmi):
    rng, tokenizer = random.Random(name), Tokenizer.from_pretrained(BASE)
    batches = [batch for pairs in passes for batch in batched(build_examples(pairs, tokenizer, pmi, rng), rng)]
    logging.info("%s: %d examples", name, sum(map(len, batches)))
    train(model, batches, RUNS / f"{name}.pt")
    held_out = batched(build_examples(written_pairs(name, validation=True), tokenizer, pmi, rng), rng)
    logging.info("%s: %.2f nats a held-out rewrite", name, loss_per_example(model, held_out))


def close_stage(model, data):
    pmi = pmi_of(written_pairs())
    first, second = (faithful(written_pairs(f"guided/{name}"), errors_per_word=0.15) for name in ("first", "second"))
    has_guide = {(pair.source, pair.level) for pair in first}
    close = [pair for pair in written_pairs("close") if (pair.source, pair.level) not in has_guide]
    close = faithful(close, errors_per_word=0.04)
    public = faithful(public_pairs(data), errors_per_word=0)
    light_edits = [pair for pair in close if pair.level == "B2"]
    again = faithful(first, errors_per_word=0)
    run_stage("close", model, [first + thinned(close + public, 1), second + again + thinned(light_edits, 2)], pmi)
    hard = {level: sorted(word for word, value in pmi[level].items() if value < HARD_PMI) for level in SHARE}
    Adapter.save(SHIPPED, BASE, adapter_factors(model), hard)


def main():
    logging.basicConfig(format="%(asctime)s %(message)s", level=logging.INFO)
    RUNS.mkdir(parents=True, exist_ok=True)
    model, free = adapted_model(BASE), written_pairs("free")
    run_stage("free", model, [thinned(free, 0)], pmi_of(free))
    close_stage(model, Path(sys.argv[1]))


if __name__ == "__main__":
    main()
