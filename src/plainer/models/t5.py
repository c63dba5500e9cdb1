"""T5 (version 1.1 and Flan) as two ONNX graphs: the encoder, and one step of the decoder.

The step reads the keys and values of earlier tokens and returns only its own, so nothing is copied as they grow.
"""

from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any

import numpy as np

from plainer.models.graph import Graph

MAX_TOKENS = 512
MASKED = np.float32(-1e9)
Weights = Callable[[str], np.ndarray]


class _T5(Graph):
    def __init__(self, path: Path, config: Mapping[str, Any], weights: Weights) -> None:
        super().__init__(path)
        self.config, self.weights, self.stack = config, weights, path.stem
        self.heads, self.head_size = config["num_heads"], config["d_kv"]

    def embed(self, ids: str) -> str:
        return self("Cast", self("Gather", self.weights("shared").astype(np.float16), ids), to=1)

    def normed(self, x: str, name: str) -> str:
        return self("SimplifiedLayerNormalization", x, self.weights(name), epsilon=self.config["layer_norm_epsilon"])

    def project(self, x: str, layer: str, *names: str) -> list[str]:
        return self.linear(x, *(self.weights(f"{layer}.{name}") for name in names))

    def by_head(self, x: str) -> str:
        return self("Transpose", self("Reshape", x, [0, 0, self.heads, self.head_size]), perm=[0, 2, 1, 3])

    def scores(self, query: str, keys: str) -> str:
        return self("FusedMatMul", query, keys, transB=1, domain="com.microsoft")

    def add_attention(self, x: str, mixed: str, layer: str) -> str:
        joined = self("Reshape", self("Transpose", mixed, perm=[0, 2, 1, 3]), [0, 0, -1])
        return self("Add", x, self.project(joined, layer, "o")[0])

    def add_feed_forward(self, x: str, layer: str) -> str:
        gate, value = self.project(self.normed(x, f"{layer}.layer_norm"), f"{layer}.DenseReluDense", "wi_0", "wi_1")
        hidden = self("Mul", self("FastGelu", gate, domain="com.microsoft"), value)
        return self("Add", x, self.project(hidden, f"{layer}.DenseReluDense", "wo")[0])

    def position_bias(self, distances: str) -> str:
        """Each head's bias for the distances from query to key, with the heads last."""
        offsets = np.arange(-MAX_TOKENS, MAX_TOKENS)
        count, far = self.config["relative_attention_num_buckets"], self.config["relative_attention_max_distance"]
        count //= 2 if self.stack == "encoder" else 1
        exact, size = count // 2, np.abs(offsets)
        spread = exact + (np.log(np.maximum(size, 1) / exact) / np.log(far / exact) * (count - exact) + 1e-6).astype(
            int
        )
        buckets = np.where(size < exact, size, np.minimum(spread, count - 1))
        table = self.weights(f"{self.stack}.block.0.layer.0.SelfAttention.relative_attention_bias")
        if self.stack == "encoder":
            bias = table[buckets + count * (offsets > 0)]
        else:  # a step sees only the tokens before its own
            bias = np.where(offsets[:, None] < 0, table[buckets], MASKED)
        return self("Gather", bias.astype(np.float32), self("Add", distances, MAX_TOKENS))


def write_encoder(path: Path, config: Mapping[str, Any], weights: Weights) -> None:
    """Token ids in; for each decoder layer, the keys and values of its attention to them out."""
    g = _T5(path, config, weights)
    x = g.embed(g.input("ids", np.int64, 2))
    bias = g("Transpose", g.position_bias(g.input("distances", np.int64, 2)), perm=[2, 0, 1])
    bias = g("Add", bias, g.input("padding", np.float32, 4))
    for number in range(config["num_layers"]):
        layer = f"encoder.block.{number}.layer"
        normed = g.normed(x, f"{layer}.0.layer_norm")
        query, keys, values = map(g.by_head, g.project(normed, f"{layer}.0.SelfAttention", "q", "k", "v"))
        mixed = g("MatMul", g("Softmax", g("Add", g.scores(query, keys), bias)), values)
        x = g.add_feed_forward(g.add_attention(x, mixed, f"{layer}.0.SelfAttention"), f"{layer}.1")
    names = [f"{n}.layer.1.EncDecAttention.{part}" for n in range(config["num_decoder_layers"]) for part in "kv"]
    g.save([g.by_head(y) for y in g.project(g.normed(x, "encoder.final_layer_norm"), "decoder.block", *names)])


def write_decoder(path: Path, config: Mapping[str, Any], weights: Weights) -> None:
    """One token a row in; the next token's log-probabilities, and this token's keys and values, out."""
    g = _T5(path, config, weights)
    x = g.embed(g.input("ids", np.int64, 2))
    padding = g.input("padding", np.float32, 4)
    bias = g("Transpose", g.position_bias(g.input("distances", np.int64, 3)), perm=[0, 3, 1, 2])
    own_bias = weights("decoder.block.0.layer.0.SelfAttention.relative_attention_bias")[0].reshape(-1, 1, 1)
    remembered = []
    for number in range(config["num_decoder_layers"]):
        layer = f"decoder.block.{number}.layer"
        keys, values, source_keys, source_values = (
            g.input(f"{side}{2 * number + part}", np.float32, 4) for side in ("past", "source") for part in (0, 1)
        )
        normed = g.normed(x, f"{layer}.0.layer_norm")
        query, key, value = map(g.by_head, g.project(normed, f"{layer}.0.SelfAttention", "q", "k", "v"))
        remembered += [key, value]
        # The token's own score goes first, so that the sums do not depend on how much room the past has.
        own = g("Add", g("ReduceSum", g("Mul", query, key), [-1]), own_bias)
        past = g("Add", g.scores(query, keys), bias)
        shares = g("Softmax", g("Concat", own, g("Slice", past, [0], [-1], [-1]), axis=-1))
        to_own, to_past = g("Slice", shares, [0], [1], [-1]), g("Pad", shares, [0, 0, 0, -1, 0, 0, 0, 1])
        mixed = g("Add", g("Mul", to_own, value), g("MatMul", to_past, values))
        x = g.add_attention(x, mixed, f"{layer}.0.SelfAttention")
        query = g.by_head(g.project(g.normed(x, f"{layer}.1.layer_norm"), f"{layer}.1.EncDecAttention", "q")[0])
        mixed = g("MatMul", g("Softmax", g("Add", g.scores(query, source_keys), padding)), source_values)
        x = g.add_feed_forward(g.add_attention(x, mixed, f"{layer}.1.EncDecAttention"), f"{layer}.2")
    [logits] = g.linear(g.normed(x, "decoder.final_layer_norm"), weights("lm_head"))
    g.save([g("LogSoftmax", logits), *remembered])
