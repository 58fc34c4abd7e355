"""A run of DeBERTa's layers as an ONNX graph, with 8-bit arithmetic, built from the weights as it loads."""

from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np
import onnxruntime
from numpy.typing import NDArray
from onnx import TensorProto, helper, numpy_helper

from groundgraph.reasoner.judges.local.base_model import EPSILON, HEADS, WIDTH, Floats

ATTENTION_SCALE = (3 * WIDTH / HEADS) ** -0.5
# Without VNNI, x86 adds pairs of 8-bit products in 16 bits; weights of 7 bits cannot overflow that.
_WEIGHT_STEPS = 63


class Layers:
    def __init__(self, layers: Sequence[Mapping[str, Floats]], threads: int = 0) -> None:
        graph, hidden, outputs = _Graph(), "hidden", []
        index = graph.add("Expand", "index", graph.constant(np.array([HEADS, 1, 1])))
        for number, weights in enumerate(layers):
            hidden, keys, values = _layer(graph, weights, hidden, index, number)
            outputs += [keys, values]
        self._memory_names = [
            f"{name}{number}" for number in range(len(layers)) for name in ("keys", "values")
        ]
        inputs = dict.fromkeys(["hidden", "bias", *self._memory_names], TensorProto.FLOAT)
        self._session = graph.session(inputs | {"index": TensorProto.INT32}, [hidden, *outputs], threads)

    def run(
        self, hidden: Floats, index: NDArray[np.int32], bias: Floats, memory: Sequence[Floats]
    ) -> tuple[Floats, list[Floats]]:
        """The tokens' new states, and their keys and values in each layer.

        Tokens attend to `memory`, which holds the keys and values of text read before, and then to each
        other. For each token and each thing that it attends to, `index` gives their relative position
        and `bias` is added to the score.
        """
        given = dict(zip(self._memory_names, memory, strict=True))
        hidden, *remembered = self._session.run(
            None, {"hidden": hidden, "index": index, "bias": bias, **given}
        )
        return hidden, remembered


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

    def session(self, inputs: Mapping[str, int], outputs: Sequence[str], threads: int) -> Any:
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
        options.intra_op_num_threads = threads
        # Several sessions take turns, and an idle one must leave the cores to the next.
        options.add_session_config_entry("session.force_spinning_stop", "1")
        onnxruntime.disable_telemetry_events()
        return onnxruntime.InferenceSession(model.SerializeToString(), options, ["CPUExecutionProvider"])


def _layer(
    graph: _Graph, weights: Mapping[str, Floats], hidden: str, index: str, number: int
) -> tuple[str, str, str]:
    add, constant = graph.add, graph.constant

    def dense(rows: str, *names: str, smoothing: Floats | None = None) -> list[str]:
        matrices = [(weights[f"{name}.weight"], weights[f"{name}.bias"]) for name in names]
        return _dense(graph, rows, matrices, smoothing)

    def norm(rows: str, residual: str, name: str) -> str:
        scale, shift = constant(weights[f"{name}.weight"]), constant(weights[f"{name}.bias"])
        return add("LayerNormalization", add("Add", rows, residual), scale, shift, epsilon=EPSILON)

    def by_head(rows: str) -> str:
        return add("Transpose", add("Reshape", rows, constant([0, HEADS, -1])), perm=[1, 0, 2])

    query, key, value = map(by_head, dense(hidden, "query", "key", "value"))
    query = add("Mul", query, constant(np.float32(ATTENTION_SCALE)))
    keys = add("Transpose", add("Concat", f"keys{number}", key, axis=1), perm=[0, 2, 1])
    to_position = add("MatMul", query, constant(weights["position.key"].swapaxes(1, 2)))
    from_position = add("MatMul", constant(weights["position.query"] * np.float32(ATTENTION_SCALE)), keys)
    scores = add("Add", add("MatMul", query, keys), add("GatherElements", to_position, index, axis=2))
    scores = add("Add", add("Add", scores, add("GatherElements", from_position, index, axis=1)), "bias")
    mixed = add("MatMul", add("Softmax", scores), add("Concat", f"values{number}", value, axis=1))
    mixed = add("Reshape", add("Transpose", mixed, perm=[1, 0, 2]), constant([-1, WIDTH]))
    hidden = norm(dense(mixed, "mix")[0], hidden, "mix_norm")
    # This norm makes a few channels far larger than the rest, which would cost the rest their precision.
    smoothing = np.maximum(np.abs(weights["mix_norm.weight"]), np.median(np.abs(weights["mix_norm.weight"])))
    wide = add("Gelu", *dense(hidden, "widen", smoothing=smoothing))
    return norm(dense(wide, "narrow")[0], hidden, "narrow_norm"), key, value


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
