"""The peer for speed, BART-large with beam 5 in Transformers: `bart.py SOURCES`.

MUSS has this architecture, but its weights are not on Hugging Face. The summariser's stand in, held to the length of
each source, so only the time means anything. It prints the seconds spent generating.
"""

import sys
import time
from pathlib import Path

from transformers import AutoModelForSeq2SeqLM, AutoTokenizer

NAME, BATCH = "facebook/bart-large-cnn", 16

tokenizer, model = AutoTokenizer.from_pretrained(NAME), AutoModelForSeq2SeqLM.from_pretrained(NAME)
sources = sorted(Path(sys.argv[1]).read_text("utf-8").splitlines(), key=lambda line: len(tokenizer.encode(line)))
started = time.perf_counter()
for start in range(0, len(sources), BATCH):
    batch = tokenizer(sources[start : start + BATCH], return_tensors="pt", padding=True)
    model.generate(**batch, num_beams=5, min_length=0, max_length=batch["input_ids"].shape[1], no_repeat_ngram_size=0)
print(time.perf_counter() - started)
