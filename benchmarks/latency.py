"""Seconds for small and large inputs, from the command line and from Python with the model loaded."""

import time
from pathlib import Path

from command import OUTPUTS, PLAINER, timed

import plainer

SENTENCE = "Residents are required to remove their vehicles prior to the commencement of the repairs."


def run(data: Path):
    lines = (data / "asset/valid/asset.valid.orig").read_text("utf-8").splitlines()
    inputs = {
        "1 sentence": SENTENCE,
        "50 sentences": "\n\n".join(lines[-50:]),
        "500 sentences": "\n\n".join(lines[-550:-50]),
    }
    table = {"--help": round(timed(PLAINER, "--help")[0], 2)}
    plainer.simplify("We utilise it.")
    for size, text in inputs.items():
        (path := OUTPUTS / "input.txt").write_text(text, "utf-8")
        for name, options in {"check": [], "simplify": ["--quiet"]}.items():
            started = time.perf_counter()
            getattr(plainer, name)(text)
            in_python = time.perf_counter() - started
            seconds, _ = timed(PLAINER, name, path, *options)
            table[f"{name}, {size}"] = f"Python {in_python:.3f} s; command {seconds:.1f} s"
    return table
