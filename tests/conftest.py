import os
import subprocess
import sys
from pathlib import Path

import pytest
from hypothesis import settings

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=150, database=None)
settings.load_profile("seeded")

ROOT = Path(__file__).parents[1]


@pytest.fixture(scope="session")
def data():
    folder = Path(os.environ.get("PLAINER_DATA", ROOT.parent / "shared" / "data"))
    if not folder.is_dir():
        pytest.skip("needs the research data; set PLAINER_DATA")
    return folder


@pytest.fixture
def run(tmp_path):
    """Runs the real command in an empty folder."""

    def run(*arguments, stdin=b"", **environment):
        command = [sys.executable, "-m", "plainer", *map(str, arguments)]
        stdin = stdin.encode() if isinstance(stdin, str) else stdin
        done = subprocess.run(command, input=stdin, capture_output=True, cwd=tmp_path, env=os.environ | environment)
        done.stderr = done.stderr.decode()
        assert "Traceback" not in done.stderr
        return done

    return run
