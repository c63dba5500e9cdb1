"""How well the sentence level ranks CEFR-SP's development sentences, beside Flesch-Kincaid."""

from pathlib import Path

import numpy as np

from plainer.analysis.readability import measure


def spearman(first, second):
    def ranks(values):
        ordered = np.sort(values)
        return np.searchsorted(ordered, values, "left") + np.searchsorted(ordered, values, "right")

    return round(float(np.corrcoef(ranks(first), ranks(second))[0, 1]), 3)


def run(data: Path):
    def read(part):
        return [line.split("\t") for line in (data / f"cefr-sp/CEFR-SP_{part}_dev.txt").read_text().splitlines()]

    results = {}
    for name, rows in {"pooled": read("Wikiauto") + read("SCoRE"), "Wiki-Auto": read("Wikiauto")}.items():
        labels = [(int(first) + int(second)) / 2 for _, first, second in rows]
        results[name] = {
            "level": spearman([measure([row[0]]).level for row in rows], labels),
            "Flesch-Kincaid": spearman([measure([row[0]]).grade for row in rows], labels),
        }
    return results
