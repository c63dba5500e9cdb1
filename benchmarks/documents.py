"""Real documents at A2: how much easier they get, and whether a number, name or link is lost.

It also writes 100 changed sentences, picked at random, for a fresh reader to judge.
"""

import json
import random
import re
from pathlib import Path

from command import OUTPUTS

import plainer
from plainer.documents.files import format_of
from plainer.text.levels import A2, is_above

HARD_GRADE = 10
# Cruder than the product's own check, and independent of it.
FACTS = re.compile(r"\d+|https?://[^\s)>\"]+|\]\([^)]*\)|(?<=[a-z,] )[A-Z][A-Za-z]+")


def run(data: Path):
    table, hard, changed = {}, [], []
    for path in sorted(path for path in (data / "documents/prose").iterdir() if format_of(path)):
        result = plainer.simplify(path.read_text("utf-8"), "A2", format=format_of(path))
        above = [sentence for sentence in result.sentences if is_above(sentence.level_before, A2)]
        easier = sum(sentence.level_after < sentence.level_before for sentence in above)
        lost = [fact for fact in set(FACTS.findall(result.source)) if fact not in result.rewrite]
        table[path.name] = (
            f"grade {result.before.grade:.1f} to {result.after.grade:.1f}, {easier} of {len(above)} easier, lost {lost}"
        )
        if result.before.grade >= HARD_GRADE:
            hard.append((result.before.grade - result.after.grade, easier, len(above)))
            changed += [(s.source, s.rewrite) for s in result.sentences if s.source != s.rewrite]
    drops, easier, above = zip(*hard, strict=True)
    OUTPUTS.mkdir(parents=True, exist_ok=True)
    (OUTPUTS / "reading.json").write_text(json.dumps(random.Random(0).sample(changed, 100), indent=1))
    return table | {
        "hard documents": f"grade falls by {sum(drops) / len(drops):.1f}, {sum(easier) / sum(above):.0%} easier"
    }
