"""DeBERTa's layers as an ONNX graph, with 8-bit arithmetic, built from the weights as it loads."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

import numpy as np
import onnxruntime
from onnx import TensorProto, helper, numpy_helper

from groundgraph.reasoner.judges.local.base_model import EPSILON, HEADS, WIDTH, Floats, relative_positions

ATTENTION_SCALE = (3 * WIDTH / HEADS) ** -0.5
# Without VNNI, x86 adds pairs of 8-bit products in 16 bits; weights of 7 bits cannot overflow that.
_WEIGHT_STEPS = 63


class Layers:
    def __init__(self, layers: Iterable[Mapping[str, Floats]]) -> None:
        graph, hidden = _Graph(), "hidden"
        for weights in layers:
            hidden = _layer(graph, weights, hidden)
        inputs = {"hidden": TensorProto.FLOAT} | dict.fromkeys(("falling", "rising"), TensorProto.INT64)
        self._session = graph.session(inputs, [hidden])

    def run(self, hidden: Floats) -> Floats:
        """The last states of one text's tokens, from their first."""
        falling, rising = relative_positions(len(hidden))
        found: Floats = self._session.run(None, {"hidden": hidden, "falling": falling, "rising": rising})[0]
        return found


class _Graph:
    def __init__(self) -> None:
        self._nodes: list[Any] = []
        self._constants: list[Any] = []

    def constant(self, value: Any) -> str:
        self._constants.append(numpy_helper.from_array(np.asarray(value), f"c{len(self._constants)}"))
        return str(self._constants[-1].name)

    def add(self, operator: str, *inputs: str, **attributes: Any) -> str:
        name = f"n{len(self._nodes)}"
        self._nodes.append(helper.make_node(operator, inputs, [name], **attributes))
        return name

    def session(self, inputs: Mapping[str, int], outputs: Sequence[str]) -> Any:
        graph = helper.make_graph(
            self._nodes,
            "layers",
            [helper.make_tensor_value_info(name, kind, None) for name, kind in inputs.items()],
            [helper.make_tensor_value_info(name, TensorProto.FLOAT, None) for name in outputs],
            self._constants,
        )
        operators = [helper.make_opsetid("", 20), helper.make_opsetid("com.microsoft", 1)]
        model = helper.make_model(graph, opset_imports=operators, ir_version=10)
        options = onnxruntime.SessionOptions()
        # An idle session must leave the cores to the rules.
        options.add_session_config_entry("session.force_spinning_stop", "1")
        onnxruntime.disable_telemetry_events()
        return onnxruntime.InferenceSession(model.SerializeToString(), options, ["CPUExecutionProvider"])


def _layer(graph: _Graph, weights: Mapping[str, Floats], hidden: str) -> str:
    add, constant = graph.add, graph.constant

    def dense(rows: str, *names: str, smoothing: Floats | None = None) -> list[str]:
        matrices = [(weights[f"{name}.weight"], weights[f"{name}.bias"]) for name in names]
        return _dense(graph, rows, matrices, smoothing)

    def norm(rows: str, residual: str, name: str) -> str:
        scale, shift = constant(weights[f"{name}.weight"]), constant(weights[f"{name}.bias"])
        return add("LayerNormalization", add("Add", rows, residual), scale, shift, epsilon=EPSILON)

    def by_head(rows: str) -> str:
        return add("Transpose", add("Reshape", rows, constant([0, HEADS, -1])), perm=[1, 0, 2])

    def by_position(rows: str, table: Floats, positions: str) -> str:
        """Each token against each other's relative position. Row i needs the columns from n - i on."""
        columns = add("Transpose", add("Gather", constant(table), positions, axis=1), perm=[0, 2, 1])
        flat = add("Reshape", add("MatMul", rows, columns), constant([HEADS, -1]))
        shifted = add("Slice", flat, length, constant([2**62]), constant([1]))
        sheared = add("Reshape", shifted, add("Concat", constant([HEADS]), length, constant([-1]), axis=0))
        return add("Slice", sheared, constant([0]), length, constant([2]))

    length, scale = add("Shape", "hidden", end=1), np.float32(ATTENTION_SCALE)
    query, key, value = map(by_head, dense(hidden, "query", "key", "value"))
    query = add("Mul", query, constant(scale))
    to_position = by_position(query, weights["position.key"], "falling")
    from_position = add(
        "Transpose", by_position(key, weights["position.query"] * scale, "rising"), perm=[0, 2, 1]
    )
    scores = add("MatMul", query, add("Transpose", key, perm=[0, 2, 1]))
    mixed = add("MatMul", add("Softmax", add("Add", add("Add", scores, to_position), from_position)), value)
    mixed = add("Reshape", add("Transpose", mixed, perm=[1, 0, 2]), constant([-1, WIDTH]))
    hidden = norm(dense(mixed, "mix")[0], hidden, "mix_norm")
    # This norm makes a few channels far larger than the rest, which would cost the rest their precision.
    smoothing = np.maximum(np.abs(weights["mix_norm.weight"]), np.median(np.abs(weights["mix_norm.weight"])))
    wide = add("Gelu", *dense(hidden, "widen", smoothing=smoothing))
    return norm(dense(wide, "narrow")[0], hidden, "narrow_norm")


def _dense(
    graph: _Graph, rows: str, matrices: Sequence[tuple[Floats, Floats]], smoothing: Floats | None
) -> list[str]:
    """Each token is scaled by its own largest value, so that none depends on the others in its batch."""
    add, constant = graph.add, graph.constant
    if smoothing is not None:
        rows = add("Mul", rows, constant(1 / smoothing))
    largest = add("ReduceMax", add("Abs", rows), constant([1]))
    step, zero = constant(np.float32(1 / 127)), constant(np.uint8(128))
    rounded = add("QuantizeLinear", add("Div", rows, largest), step, zero)
    results = []
    for matrix, bias in matrices:
        matrix = matrix if smoothing is None else matrix * smoothing
        steps = np.abs(matrix).max(1) / _WEIGHT_STEPS
        whole = constant(np.rint(matrix / steps[:, None]).astype(np.int8).T)
        product = add(
            "MatMulIntegerToFloat", rounded, whole, step, constant(steps), zero, domain="com.microsoft"
        )
        results.append(add("Add", add("Mul", product, largest), constant(bias)))
    return results
