"""Builds a judge from its name, as `--judge` and `Grounder(judge=...)` give it."""

from pathlib import Path
from typing import Any

from groundgraph.errors import InputError
from groundgraph.models.judging import Judge


def make_judge(name: str, model: str | Path | None = None, **chat_options: Any) -> Judge:
    """`local`, or the base URL of an OpenAI-compatible server; `chat_options` are `ChatJudge`'s."""
    if name.lower() == "local":
        from groundgraph.reasoner.judges.local import LocalJudge

        return LocalJudge(model) if model else LocalJudge()
    from groundgraph.reasoner.judges.chat import ChatJudge
    from groundgraph.reasoner.judges.chat.server import server_of

    server_of(url=name)
    if not model:
        raise InputError(
            "a judge's URL needs the name of a model: --judge-model NAME, or ChatJudge(url, model)"
        )
    return ChatJudge(name, str(model), **chat_options)
