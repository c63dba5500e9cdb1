"""Runs a command as a user would, and measures it."""

import os
import subprocess
import sys
import time
from pathlib import Path

OUTPUTS = Path("runs/benchmarks")
PLAINER = os.environ.get("PLAINER", str(Path(sys.executable).with_name("plainer")))


def timed(*command):
    """Seconds from start to exit, and peak memory in GB."""
    OUTPUTS.mkdir(parents=True, exist_ok=True)
    started = time.perf_counter()
    process = subprocess.Popen(list(map(str, command)), stdout=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    if status:
        sys.exit(f"{command} failed")
    return time.perf_counter() - started, usage.ru_maxrss * 1024 / 1e9
