"""ASSET test at A2: safe SARI, and speed and memory beside BART-large."""

import subprocess
import sys
import time
from pathlib import Path

from command import OUTPUTS, PLAINER, timed


def run(data: Path):
    sources, outputs = data / "asset/test/asset.test.orig", OUTPUTS / "asset.txt"
    count = len(sources.read_text("utf-8").splitlines())
    timed(PLAINER, "simplify", "examples/notice.md", "--quiet")  # fills the cache
    seconds, memory = timed(PLAINER, "simplify", sources, "--lines", "--level", "A2", "--quiet", "-o", outputs)
    scores = subprocess.check_output([sys.executable, data.parent / "tools/safe_sari.py", outputs], text=True)
    started = time.perf_counter()
    generating = float(subprocess.check_output([sys.executable, Path(__file__).with_name("bart.py"), sources]))
    peer = time.perf_counter() - started
    return {
        "scores": scores.strip(),
        "sentences a second, whole command": round(count / seconds, 1),
        "peak GB": round(memory, 2),
        "BART-large sentences a second, whole command": round(count / peer, 2),
        "times as fast": round(peer / seconds, 1),
        "times as fast, our start-up counted and the peer's not": round(generating / seconds, 1),
    }
