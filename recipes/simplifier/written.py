"""Reads the model-written sentences, and keeps one source in twenty apart for validation."""

import re
import zlib
from pathlib import Path

from plainer.documents.plain import line_blocks
from plainer.training.examples import Pair

_RECORD = re.compile(r"^S: (.+)\nB2: (.+)\nB1: (.+)\nA2: (.+)$", re.MULTILINE)


def prose(line: str) -> str:
    """The line as the rewriter sees it, with code as atoms."""
    return next(line_blocks(line)).text


def written_pairs(*, validation: bool = False, close: bool | None = None) -> list[Pair]:
    """`close` picks the files of one style."""
    pairs = []
    for path in sorted(Path(__file__).with_name("sentences").glob("*.txt")):
        if close not in (None, path.stem.endswith("-close")):
            continue
        for source, *rewrites in _RECORD.findall(path.read_text("utf-8")):
            if (zlib.crc32(source.encode()) % 20 == 0) == validation:
                rewrite = source
                for level, line in zip(("B2", "B1", "A2"), rewrites, strict=True):
                    rewrite = rewrite if line == "=" else line
                    pairs.append(Pair(prose(source), prose(rewrite), level))
    return pairs
