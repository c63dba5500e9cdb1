"""Every published figure: `run.py DATA_FOLDER [NAME…]`. Run it on an idle machine."""

import importlib
import json
import sys
from pathlib import Path

NAMES = ("levels", "asset", "documents", "onestop", "latency")

if __name__ == "__main__":
    for name in sys.argv[2:] or NAMES:
        print(name, json.dumps(importlib.import_module(name).run(Path(sys.argv[1])), indent=1), flush=True)
