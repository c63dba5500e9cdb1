"""The folder where downloaded and prepared models are kept."""

import os
import shutil
from collections.abc import Callable
from pathlib import Path

from filelock import FileLock

from plainer.errors import PlainerError


def cache_folder() -> Path:
    if chosen := os.environ.get("PLAINER_CACHE"):
        return Path(chosen)
    return Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "plainer"


def cached(name: str, build: Callable[[Path], None]) -> Path:
    """The cache's folder `name`, which `build` fills on first use. It appears whole or not at all."""
    folder = cache_folder() / name
    if folder.is_dir():
        return folder
    partial = folder.with_name(f"{name}.partial")
    try:
        folder.parent.mkdir(parents=True, exist_ok=True)
        with FileLock(folder.with_name(f"{name}.lock")):
            if not folder.is_dir():
                shutil.rmtree(partial, ignore_errors=True)  # left by a run that was killed
                partial.mkdir()
                try:
                    build(partial)
                    partial.rename(folder)
                finally:
                    shutil.rmtree(partial, ignore_errors=True)
    except OSError as error:
        raise PlainerError(
            f"cannot write to the cache {folder.parent}: {error.strerror}. Set PLAINER_CACHE to a folder with room."
        ) from error
    return folder
