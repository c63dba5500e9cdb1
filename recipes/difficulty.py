"""Fits the sentence-level model to the Wiki-Auto training part of CEFR-SP: `difficulty.py DATA_FOLDER`."""

import json
import sys
from pathlib import Path

import numpy as np
from scipy.optimize import nnls

from plainer.text.english.difficulty import WEIGHTS, features

path = Path(sys.argv[1]) / "cefr-sp" / "CEFR-SP_Wikiauto_train.txt"
rows = [line.split("\t") for line in path.read_text("utf-8").splitlines()]
table = [{"intercept": 1.0, **features(sentence)} for sentence, _, _ in rows]
x = np.array([list(row.values()) for row in table])
y = np.array([(int(first) + int(second)) / 2 for _, first, second in rows])
# No weight may be negative: the level steers rewrites, so a harder word must never make a sentence score easier.
weights, _ = nnls(x, y)
WEIGHTS.write_text(json.dumps(dict(zip(table[0], weights.round(4), strict=True)), indent=1) + "\n", "utf-8")
