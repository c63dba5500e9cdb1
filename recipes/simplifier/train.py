"""Remakes the shipped simplifier: `train.py DATA_FOLDER`. A run that is stopped resumes from `runs/`.

The first stage teaches plain wording from the freely rewritten sentences. The second teaches the close style that the
meaning check can follow, from the close files and from whichever other pairs come near to passing it.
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


def run_stage(name, model, passes, pmi):
    rng, tokenizer = random.Random(name), Tokenizer.from_pretrained(BASE)
    taken = ([pair for pair in pairs if rng.random() < SHARE[pair.level]] for pairs in passes)
    batches = [batch for pairs in taken for batch in batched(build_examples(pairs, tokenizer, pmi, rng), rng)]
    logging.info("%s: %d examples", name, sum(map(len, batches)))
    train(model, batches, RUNS / f"{name}.pt")
    held_out = batched(build_examples(written_pairs(validation=True), tokenizer, pmi, rng), rng)
    logging.info("%s: %.2f nats a held-out rewrite", name, loss_per_example(model, held_out))


def main():
    logging.basicConfig(format="%(asctime)s %(message)s", level=logging.INFO)
    RUNS.mkdir(parents=True, exist_ok=True)
    model, free, close = adapted_model(BASE), written_pairs(close=False), written_pairs(close=True)
    run_stage("free", model, [free], pmi_of(free))

    pmi = pmi_of(free + close)
    near = faithful(free, errors_per_word=0.04) + faithful(public_pairs(Path(sys.argv[1])), errors_per_word=0)
    run_stage("close", model, [close + near, faithful(close, errors_per_word=0.15)], pmi)

    hard = {level: sorted(word for word, value in pmi[level].items() if value < HARD_PMI) for level in SHARE}
    Adapter.save(SHIPPED, BASE, adapter_factors(model), hard)


if __name__ == "__main__":
    main()
