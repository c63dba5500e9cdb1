"""Downloads on first use. Nothing else in the package touches the network."""

import asyncio
import logging
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from pathlib import Path

from plainer.errors import PlainerError

log = logging.getLogger(__name__)


@contextmanager
def _downloading(what: str, origin: str) -> Iterator[None]:
    log.info("First use: fetching %s from %s.", what, origin)
    try:
        yield
    except Exception as error:  # each client has its own family of network errors
        raise PlainerError(
            f"could not download {what} from {origin} ({type(error).__name__}). The first use needs the network "
            "and 1.5 GB of disk: check both, and run the command again."
        ) from error


def hub_files(repository: str, *names: str) -> list[Path]:
    """Files of a model on Hugging Face, or of a local folder."""
    if Path(repository).is_dir():
        return [Path(repository) / name for name in names]
    from huggingface_hub import hf_hub_download

    with _downloading(repository, "Hugging Face"):
        return [Path(hf_hub_download(repository, name)) for name in names]


def unpack_conda_package(name: str, version: str, folder: Path) -> None:
    """Unpack a conda-forge package of data files into `folder`, checked against its hash."""
    from rattler import Client, Gateway
    from rattler.package_streaming import download_and_extract

    async def download() -> None:
        gateway = Gateway(cache_dir=folder / "index")
        [records] = await gateway.query(["conda-forge"], ["noarch"], [f"{name} =={version}"], recursive=False)
        await download_and_extract(Client(), records[0].url, folder, records[0].sha256)

    # In a thread, because a notebook or a server already runs an event loop in this one.
    with _downloading(name, "conda-forge"), ThreadPoolExecutor(1) as thread:
        thread.submit(asyncio.run, download()).result()
