"""Joins an adapter to its base model once, and runs the result in ONNX Runtime."""

import json
import logging
import shutil
from collections.abc import Sequence
from functools import partial
from pathlib import Path

import numpy as np
import onnxruntime
from safetensors import safe_open
from tokenizers import Tokenizer

from plainer.models import t5
from plainer.models.adapter import Adapter
from plainer.models.cache import cached
from plainer.models.fetch import hub_files
from plainer.models.graph import signed_products_are_exact

log = logging.getLogger(__name__)

_GRAPH_VERSION = 1
_LANES = 16
"""Lengths are padded to a multiple of this, so that sums run in the same order whatever the batch."""


def _prepare(adapter: Adapter, folder: Path) -> None:
    *small_files, base_weights = hub_files(adapter.base, "config.json", "tokenizer.json", "model.safetensors")
    log.info("First use: preparing the model.")
    for path in small_files:
        shutil.copyfile(path, folder / path.name)
    config, factors = json.loads((folder / "config.json").read_text("utf-8")), adapter.factors()

    def weights(name: str) -> np.ndarray:
        with safe_open(base_weights, "numpy") as file:
            weight: np.ndarray = file.get_tensor(f"{name}.weight")
        return weight + np.matmul(*factors[f"{name}.weight"]) if f"{name}.weight" in factors else weight

    t5.write_encoder(folder / "encoder.onnx", config, weights)
    t5.write_decoder(folder / "decoder.onnx", config, weights)


def _session(path: Path) -> onnxruntime.InferenceSession:
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1  # whole batches run side by side, which wastes less than sharing each product
    options.enable_mem_pattern = False
    return onnxruntime.InferenceSession(path, options, providers=["CPUExecutionProvider"])


class Model:
    def __init__(self, adapter: Adapter) -> None:
        name = f"{adapter.digest}-{_GRAPH_VERSION}{'s' if signed_products_are_exact() else 'u'}"
        folder = cached(name, partial(_prepare, adapter))
        config = json.loads((folder / "config.json").read_text("utf-8"))
        self.start_token: int = config["decoder_start_token_id"]
        self.end_token: int = config["eos_token_id"]
        self.tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json"))
        self.encoder, self.decoder = _session(folder / "encoder.onnx"), _session(folder / "decoder.onnx")


class Batch:
    """Prompts being answered, one token at a time. A row can go back to any earlier position."""

    def __init__(self, model: Model, prompts: Sequence[Sequence[int]]) -> None:
        self._model = model
        width = -(-max(map(len, prompts)) // _LANES) * _LANES
        ids = np.array([[*prompt, *[-1] * (width - len(prompt))] for prompt in prompts], np.int64)
        self._padding = np.where(ids < 0, t5.MASKED, np.float32(0))[:, None, None]
        places = np.arange(width, dtype=np.int64)
        inputs = {"ids": np.maximum(ids, 0), "padding": self._padding, "distances": places - places[:, None]}
        self._source = model.encoder.run(None, inputs)
        self._past = [np.zeros_like(array[:, :, :_LANES]) for array in self._source]

    def step(self, tokens: Sequence[int], positions: Sequence[int]) -> np.ndarray:
        """The log-probabilities of what follows each row's token, which stands at its position."""
        if max(positions) + 1 >= self._past[0].shape[2]:
            for index, array in enumerate(self._past):
                self._past[index] = np.concatenate([array, np.zeros_like(array[:, :, :_LANES])], axis=2)
        at = np.array(positions, np.int64)
        inputs = {
            "ids": np.array(tokens, np.int64)[:, None],
            "padding": self._padding,
            "distances": np.arange(self._past[0].shape[2]) - at[:, None, None],
            **{f"past{index}": array for index, array in enumerate(self._past)},
            **{f"source{index}": array for index, array in enumerate(self._source)},
        }
        scores, *latest = self._model.decoder.run(None, inputs)
        rows = np.arange(len(at))
        for past, new in zip(self._past, latest, strict=True):
            past[rows, :, at] = new[:, :, 0]
        return np.asarray(scores[:, 0])

    def drop(self, row: int) -> None:
        """Forget a row. The last row takes its place."""
        for array in (self._padding, *self._source, *self._past):
            array[row] = array[-1]
        self._padding = self._padding[:-1]
        self._source, self._past = [array[:-1] for array in self._source], [array[:-1] for array in self._past]
