import os
import subprocess
import sys
import zipfile
from pathlib import Path

ROOT = Path(__file__).parents[1]


def test_the_wheel_runs_outside_the_checkout_without_torch(tmp_path):
    subprocess.run([sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", tmp_path], cwd=ROOT, check=True)
    [wheel] = tmp_path.glob("*.whl")
    assert wheel.stat().st_size < 40_000_000
    zipfile.ZipFile(wheel).extractall(tmp_path / "site")
    code = "import sys; sys.modules['torch'] = None; import plainer; print(plainer.__file__, plainer.simplify('We utilise it.'))"
    environment = os.environ | {"PYTHONPATH": str(tmp_path / "site")}
    printed = subprocess.check_output([sys.executable, "-c", code], cwd=tmp_path, env=environment, text=True)
    assert printed == f"{tmp_path / 'site' / 'plainer' / '__init__.py'} We use it.\n"
