"""Public sentence pairs whose licences let a shipped model learn from them."""

import csv
import gzip
import zlib
from pathlib import Path

from written import prose

from plainer.training.examples import Pair

FILES = {
    "onestop/sentences_ADV-ELE.tsv": "B1",
    "onestop/sentences_ADV-INT.tsv": "B2",
    "simpa/syntactic.tsv": "B1",
    "plaba/train.tsv.gz": "B1",
}


def is_held_out(title: str) -> bool:
    """One OneStopEnglish text in five is never trained on."""
    return zlib.crc32(title.encode()) % 5 == 0


def public_pairs(data: Path) -> list[Pair]:
    pairs = []
    for name, level in FILES.items():
        with (gzip.open if name.endswith(".gz") else open)(data / name, "rt", encoding="utf-8") as file:
            for row in csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE):
                may_be_held_out = "title" in row and (not row["title"] or is_held_out(row["title"]))
                if row["simple"] and row["complex"].split() != row["simple"].split() and not may_be_held_out:
                    pairs.append(Pair(prose(row["complex"]), prose(row["simple"]), level))
    return pairs
