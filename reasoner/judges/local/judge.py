"""A judge that runs a trained entailment model in this process."""

import hashlib
import threading
from collections.abc import Sequence
from pathlib import Path

from safetensors import SafetensorError
from safetensors.numpy import load

from groundgraph.errors import GroundgraphError
from groundgraph.loaders.frames.revision import reader_revision
from groundgraph.models.budget import checkpoint
from groundgraph.models.judging import Answer, Question
from groundgraph.reasoner.judges.local.adapted import AdaptedModel
from groundgraph.reasoner.judges.local.answering import answer
from groundgraph.reasoner.judges.local.base_model import DEFAULT_MODEL, BaseModel
from groundgraph.reasoner.judges.local.calibration import Calibration, scale_name
from groundgraph.reasoner.judges.local.encoding import encode
from groundgraph.reasoner.judges.local.probes import (
    PREMISE,
    WIDE_PREMISE,
    Probe,
    obstacle,
    pieces_of,
    probe_for,
)
from groundgraph.reasoner.judges.local.reading import Reading

SHIPPED = Path(__file__).with_name("weights")
ADAPTER, CALIBRATION = "adapter.safetensors", "calibration.json"
METHOD_VERSION = "5"
"""Part of each revision and cache key: change it with any change to how a question is judged."""


class LocalJudge:
    """`model` names the base model on the Hugging Face hub, or is a folder.

    A folder holds the base model, or the weights that `groundgraph train` wrote, or both; what it lacks
    comes from the hub or with this package. The model loads when it is first asked, so that a cached or
    dry run never loads it.
    """

    remote = False

    def __init__(self, model: str | Path = DEFAULT_MODEL) -> None:
        trained, self._base = _sources(model)
        try:
            adapter, calibration = ((trained / name).read_bytes() for name in (ADAPTER, CALIBRATION))
            self._adapter, self._calibration = load(adapter), Calibration.model_validate_json(calibration)
        except (OSError, ValueError, SafetensorError) as error:
            cause = str(error).splitlines()[0]
            raise GroundgraphError(f"cannot read the trained weights in {trained}: {cause}") from error
        digest = hashlib.sha256(adapter + calibration).hexdigest()[:8]
        self.revision = f"{DEFAULT_MODEL} adapter-{digest} method-{METHOD_VERSION} reader-{reader_revision()}"
        self._lock = threading.Lock()
        self._model: AdaptedModel | GroundgraphError | None = None

    def answer(self, questions: Sequence[Question]) -> list[Answer]:
        try:
            return [self._answer(question) for question in questions]
        except GroundgraphError as error:
            return [Answer(id=question.id, reason=str(error), failed=True) for question in questions]

    def _answer(self, question: Question) -> Answer:
        """A warning in several pieces is kept only as surely as the least of them."""
        return min(map(self._answer_piece, pieces_of(question)), key=lambda one: one.score or 0)

    def _answer_piece(self, question: Question) -> Answer:
        if reason := obstacle(question):
            return Answer(id=question.id, reason=reason)
        probe = probe_for(question)
        scale = self._calibration.scales[scale_name(probe)]
        found = answer(probe, self._read(probe, PREMISE), scale)
        is_near = scale_name(probe) == "field" and scale.accept / 2 <= (found.score or 0) < scale.accept
        if is_near and probe.premise(WIDE_PREMISE) != probe.premise(PREMISE):
            return answer(probe, self._read(probe, WIDE_PREMISE), scale)
        return found

    def _read(self, probe: Probe, budget: float) -> Reading:
        checkpoint()
        with self._lock:
            model = self._loaded()
            return model.read(encode(probe, model.base, budget))

    def _loaded(self) -> AdaptedModel:
        if self._model is None:
            try:
                self._model = AdaptedModel(BaseModel(self._base), self._adapter)
            except GroundgraphError as error:
                self._model = error
        if isinstance(self._model, GroundgraphError):
            raise GroundgraphError(str(self._model))
        return self._model


def _sources(model: str | Path) -> tuple[Path, str | Path]:
    """Where the trained weights and the base model are."""
    folder = Path(model)
    if not folder.is_dir():
        if isinstance(model, Path) or model.startswith((".", "~")) or folder.is_absolute():
            raise GroundgraphError(f"there is no model folder at {model}")
        return SHIPPED, model
    has_adapter, has_base = (folder / ADAPTER).exists(), (folder / "model.safetensors").exists()
    if not (has_adapter or has_base):
        raise GroundgraphError(f"{folder} holds no model: it has neither model.safetensors nor {ADAPTER}")
    return folder if has_adapter else SHIPPED, folder if has_base else DEFAULT_MODEL
