"""A small builder of ONNX graphs with int8 matrix products."""

from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np
import onnx
import onnxruntime
from onnx import helper, numpy_helper

_INLINE_BYTES = 16_384
_PAGE = 65_536


class Graph:
    """Large constants go straight to a file beside the graph, so that memory holds one at a time."""

    def __init__(self, path: Path) -> None:
        self._path, self._data = path, path.with_suffix(".data")
        self._nodes: list[onnx.NodeProto] = []
        self._inputs: list[onnx.ValueInfoProto] = []
        self._constants: list[onnx.TensorProto] = []

    def input(self, name: str, dtype: type, dimensions: int) -> str:
        element = helper.np_dtype_to_tensor_dtype(np.dtype(dtype))
        self._inputs.append(helper.make_tensor_value_info(name, element, [None] * dimensions))
        return name

    def constant(self, value: Any) -> str:
        tensor = numpy_helper.from_array(np.asarray(value), f"c{len(self._constants)}")
        if len(data := tensor.raw_data) > _INLINE_BYTES:
            with self._data.open("ab") as file:
                onnx.external_data_helper.set_external_data(tensor, self._data.name, file.tell(), len(data))
                file.write(data + bytes(-len(data) % _PAGE))
            tensor.ClearField("raw_data")
            tensor = onnx.TensorProto.FromString(tensor.SerializeToString())  # or protobuf keeps the memory
        self._constants.append(tensor)
        return tensor.name

    def many(self, operator: str, count: int, *inputs: Any, **attributes: Any) -> list[str]:
        """An operator with `count` outputs. Inputs that are not names become constants."""
        names = [value if isinstance(value, str) else self.constant(value) for value in inputs]
        outputs = [f"n{len(self._nodes)}.{index}" for index in range(count)]
        self._nodes.append(helper.make_node(operator, names, outputs, **attributes))
        return outputs

    def __call__(self, operator: str, *inputs: Any, **attributes: Any) -> str:
        return self.many(operator, 1, *inputs, **attributes)[0]

    def linear(self, x: str, *weights: np.ndarray) -> list[str]:
        """`x @ weight.T` for each weight. Every row of `x` has its own scale, so its batch cannot affect it."""
        peak = self("ReduceMax", self("Abs", x), [-1])
        x_scale = self("Max", self("Mul", peak, np.float32(1 / 127)), np.float32(1e-12))
        x_int8 = self("QuantizeLinear", self("Div", x, x_scale), np.float32(1), np.uint8(128))
        outputs = []
        for weight in weights:
            scale = np.abs(weight).max(axis=1) / 127 + np.float32(1e-12)
            zero = np.int8(0) if signed_products_are_exact() else np.uint8(128)
            whole = (np.rint(weight.T / scale) + zero).astype(zero.dtype, order="C")
            operands = x_int8, whole, np.float32(1), scale, np.uint8(128), zero
            outputs.append(self("Mul", self("MatMulIntegerToFloat", *operands, domain="com.microsoft"), x_scale))
        return outputs

    def model(self, outputs: Sequence[str]) -> onnx.ModelProto:
        results = [onnx.ValueInfoProto(name=name) for name in outputs]
        graph = helper.make_graph(self._nodes, self._path.stem, self._inputs, results, self._constants)
        operators = [helper.make_opsetid("", 20), helper.make_opsetid("com.microsoft", 1)]
        return helper.make_model(graph, opset_imports=operators, ir_version=9)

    def save(self, outputs: Sequence[str]) -> None:
        self._path.write_bytes(self.model(outputs).SerializeToString())


@cache
def signed_products_are_exact() -> bool:
    """On x86 without VNNI the fast unsigned × signed product overflows, and both sides must be unsigned."""
    graph = Graph(Path("probe"))
    product = graph("MatMulInteger", graph.input("x", np.uint8, 2), np.full((64, 16), 127, np.int8))
    session = onnxruntime.InferenceSession(graph.model([product]).SerializeToString())
    return bool((session.run(None, {"x": np.full((4, 64), 255, np.uint8)})[0] == 255 * 127 * 64).all())
