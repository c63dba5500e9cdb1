"""What we trained on top of a base model, as a folder of plain data. Loading one never runs code."""

import hashlib
import json
from collections.abc import Mapping
from dataclasses import asdict, dataclass
from pathlib import Path

import numpy as np
from safetensors.numpy import load_file, save_file

from plainer.errors import PlainerError

FORMAT = 1
Factors = Mapping[str, tuple[np.ndarray, np.ndarray]]


@dataclass(frozen=True)
class Adapter:
    base: str
    """A model's name on Hugging Face, or a folder."""
    hard_words: Mapping[str, list[str]]
    """For each style, the words that PMI ties to the sources and not to that style."""
    digest: str
    """Names the weights, so that a prepared model is never taken for another."""
    folder: Path

    @classmethod
    def load(cls, folder: Path) -> "Adapter":
        settings = json.loads((folder / "adapter.json").read_text("utf-8"))
        if (found := settings.pop("format")) != FORMAT:
            raise PlainerError(f"the model in {folder} has format {found}, and this version reads {FORMAT}. Upgrade.")
        return cls(**settings, folder=folder)

    @classmethod
    def save(cls, folder: Path, base: str, factors: Factors, hard_words: Mapping[str, list[str]]) -> "Adapter":
        """Factors are stored as int8, with one scale for each rank."""
        tensors = {}
        for name, (up, down) in factors.items():
            up_scale, down_scale = (np.abs(m).max(axis=1, keepdims=True) / 127 + 1e-12 for m in (up.T, down))
            tensors[f"{name}.up"] = np.ascontiguousarray(np.rint(up / up_scale.T), np.int8)
            tensors[f"{name}.down"] = np.rint(down / down_scale).astype(np.int8)
            tensors[f"{name}.scale"] = (up_scale * down_scale).astype(np.float32)
        folder.mkdir(parents=True, exist_ok=True)
        save_file(tensors, folder / "adapter.safetensors")
        digest = hashlib.sha256(base.encode() + (folder / "adapter.safetensors").read_bytes()).hexdigest()[:16]
        adapter = cls(base, hard_words, digest, folder)
        settings = {"format": FORMAT, **{key: value for key, value in asdict(adapter).items() if key != "folder"}}
        (folder / "adapter.json").write_text(json.dumps(settings, ensure_ascii=False) + "\n", "utf-8")
        return adapter

    def factors(self) -> Factors:
        tensors = load_file(self.folder / "adapter.safetensors")
        names = (key.removesuffix(".up") for key in tensors if key.endswith(".up"))
        return {n: (tensors[f"{n}.up"].astype(np.float32), tensors[f"{n}.down"] * tensors[f"{n}.scale"]) for n in names}
