from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest

from plainer.errors import PlainerError
from plainer.models.adapter import Adapter
from plainer.models.cache import cached


@pytest.fixture(autouse=True)
def empty_cache(tmp_path, monkeypatch):
    monkeypatch.setenv("PLAINER_CACHE", str(tmp_path))


def test_an_interrupted_build_leaves_nothing_and_is_done_again(tmp_path):
    def interrupted(folder):
        (folder / "half").touch()
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        cached("model", interrupted)
    assert not [path for path in tmp_path.iterdir() if path.is_dir()]
    (tmp_path / "model.partial").mkdir()  # as a killed process leaves it
    (tmp_path / "model.partial" / "half").touch()
    assert [path.name for path in cached("model", lambda folder: (folder / "whole").touch()).iterdir()] == ["whole"]


def test_first_uses_at_once_build_once():
    builds = []
    with ThreadPoolExecutor(8) as pool:
        folders = set(pool.map(lambda _: cached("model", builds.append), range(8)))
    assert len(builds) == len(folders) == 1


def test_an_adapter_comes_back_from_its_folder(tmp_path):
    rng = np.random.default_rng(0)
    up, down = rng.normal(size=(32, 4)), rng.normal(size=(4, 16))
    saved = Adapter.save(tmp_path, "some/base", {"layer.weight": (up, down)}, {"A2": ["remit"]})
    assert Adapter.load(tmp_path) == saved
    assert np.matmul(*saved.factors()["layer.weight"]) == pytest.approx(up @ down, abs=0.1)


def test_a_later_format_is_refused(tmp_path):
    (tmp_path / "adapter.json").write_text('{"format": 99}')
    with pytest.raises(PlainerError, match="format 99"):
        Adapter.load(tmp_path)
