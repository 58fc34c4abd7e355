"""The local judge: a multilingual entailment model with an adapter trained on exercise plans."""

from importlib.util import find_spec

from groundgraph.errors import GroundgraphError

if not all(map(find_spec, ("huggingface_hub", "onnx", "onnxruntime", "safetensors", "tokenizers"))):
    raise GroundgraphError('the local judge needs the local extra: pip install ".[local]"')

from groundgraph.reasoner.judges.local.judge import LocalJudge

__all__ = ["LocalJudge"]
