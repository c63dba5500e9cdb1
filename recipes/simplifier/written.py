"""Reads the model-written sentences, and keeps one source in twenty apart for validation."""

import re
import zlib
from pathlib import Path

from plainer.documents.plain import line_blocks
from plainer.training.examples import Pair

_FOLDER = Path(__file__).with_name("sentences")
_RECORD = re.compile(r"^S: (.+)\n((?:[AB][12]: .+\n)+)", re.MULTILINE)


def prose(line: str) -> str:
    """The line as the rewriter sees it, with code as atoms."""
    return next(line_blocks(line)).text


def written_pairs(*styles: str, validation: bool = False) -> list[Pair]:
    """The pairs of the given folders or files ("free", "guided/first"), or of all."""
    pairs = []
    for style in styles or ("free", "close", "guided"):
        for path in sorted(_FOLDER.glob(f"{style}.txt" if "/" in style else f"{style}/*.txt")):
            for source, lines in _RECORD.findall(path.read_text("utf-8")):
                if (zlib.crc32(source.encode()) % 20 == 0) == validation:
                    rewrite = source
                    for level, text in (line.split(": ", 1) for line in lines.splitlines()):
                        rewrite = rewrite if text == "=" else text
                        pairs.append(Pair(prose(source), prose(rewrite), level))
    return pairs
