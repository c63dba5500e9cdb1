import re
import shlex
import shutil
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
GUIDE = (ROOT / "docs" / "guide.md").read_text("utf-8")


@pytest.mark.parametrize("command", re.findall(r"^plainer (.*examples/.*)", GUIDE, re.MULTILINE))
def test_the_guide_s_commands_work(run, tmp_path, command):
    shutil.copytree(ROOT / "examples", tmp_path / "examples")
    done = run(*shlex.split(command))
    assert done.returncode == 0
    assert done.stdout


def test_the_guide_s_python_works():
    [code] = re.findall(r"```python\n(.*?)```", GUIDE, re.DOTALL)
    names = {}
    exec(code, names)
    assert names["result"].edits
