"""Advanced OneStopEnglish texts that were not trained on, at each level."""

import gzip
import json
import sys
from pathlib import Path

import plainer
from plainer.analysis.readability import combined

sys.path.append(str(Path(__file__).parents[1] / "recipes" / "simplifier"))

from public import is_held_out

TEXTS = 10


def run(data: Path):
    with gzip.open(data / "onestop/documents.jsonl.gz", "rt", encoding="utf-8") as file:
        texts = [row["adv"] for row in map(json.loads, file) if is_held_out(row["title"])][:TEXTS]
    results = {level: plainer.simplify_all(texts, level, format="text") for level in ("B2", "B1", "A2")}
    scores = {
        "source": [r.before for r in results["A2"]],
        **{level: [r.after for r in results[level]] for level in results},
    }
    in_order = sum(a.level > b.level > c.level > d.level for a, b, c, d in zip(*scores.values(), strict=True))
    table = {
        name: f"level {combined(parts).level:.2f}, grade {combined(parts).grade:.1f}" for name, parts in scores.items()
    }
    return table | {"texts in strict order": f"{in_order} of {len(texts)}"}
