"""Trains each candidate base for about the same time, and prints its loss on the validation slice."""

import random
import sys
import tempfile
import time
from pathlib import Path

from tokenizers import Tokenizer
from written import written_pairs

from plainer.training.examples import build_examples
from plainer.training.finetune import adapted_model, batched, loss_per_example, train

STEPS = {"google/flan-t5-base": 100, "facebook/bart-base": 170, "google/flan-t5-small": 290}
UNWEIGHTED = {"A2": {}, "B1": {}, "B2": {}}

for base in sys.argv[1:] or STEPS:
    rng, tokenizer, model = random.Random(0), Tokenizer.from_pretrained(base), adapted_model(base)
    batches = batched(build_examples(written_pairs("free"), tokenizer, UNWEIGHTED, rng), rng)[: STEPS[base]]
    held_out = batched(
        build_examples(written_pairs("free", validation=True), tokenizer, UNWEIGHTED, random.Random(0)), rng
    )
    started = time.monotonic()
    with tempfile.TemporaryDirectory() as folder:
        train(model, batches, Path(folder) / "checkpoint.pt")
    seconds, loss = time.monotonic() - started, loss_per_example(model, held_out)
    print(f"{base}: {sum(map(len, batches))} pairs in {seconds:.0f} s; {loss:.1f} nats a rewrite on", end=" ")
    print(f"{sum(map(len, held_out))} held-out pairs", flush=True)
