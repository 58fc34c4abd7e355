"""Media types: what a request holds, and what it will take."""

import io
import json
from collections.abc import Sequence
from itertools import islice
from typing import Any, TypeVar

from fastapi import HTTPException, Request
from pydantic import BaseModel

from groundgraph.errors import InputError, LimitError
from groundgraph.loaders.decoding import decoded
from groundgraph.loaders.json_stream import JsonStream
from groundgraph.loaders.validation import reading
from groundgraph.models.limits import check_size

JSON = "application/json"
Body = TypeVar("Body", bound=BaseModel)


def content_type(request: Request) -> str:
    return request.headers.get("content-type", "").partition(";")[0].strip().lower()


def json_object(request: Request, body: bytes) -> dict[str, Any]:
    """Read as a file of runs is, so that a run gets the same report here as from the command."""
    if content_type(request) != JSON:
        raise HTTPException(415, f"send the header 'Content-Type: {JSON}'")
    found = []
    for line, item in islice(JsonStream(decoded(io.BytesIO(body))), 2):
        if isinstance(item, InputError):
            raise HTTPException(413 if isinstance(item, LimitError) else 400, _placed(item, line, body))
        found.append(item)
    if len(found) != 1:
        raise HTTPException(400, "send exactly one JSON object in each request")
    return found[0]


def parsed(model: type[Body], request: Request, body: bytes) -> Body:
    given = json_object(request, body)
    with reading():
        check_size(given)
        return model.model_validate(given)


def body_schema(model: type[BaseModel]) -> dict[str, Any]:
    """For OpenAPI. A reference to a nested model would not resolve there, so each is written in place."""
    schema = model.model_json_schema()
    text = json.dumps(schema | {"$defs": {}})
    for name, nested in schema.get("$defs", {}).items():
        text = text.replace(json.dumps({"$ref": f"#/$defs/{name}"}), json.dumps(nested))
    return {"requestBody": {"required": True, "content": {JSON: {"schema": json.loads(text)}}}}


def _placed(error: InputError, line: int, body: bytes) -> str:
    """`line` is where the broken value starts. One that is cut short is broken where the text ends."""
    if error.key or "on line" in error.problem or isinstance(error, LimitError):
        return str(error)
    last = body.rstrip().count(b"\n") + 1
    return f"line {last if 'cut short' in error.problem else line}: {error}"


def negotiate(accept: str, offered: Sequence[str]) -> str | None:
    """The offered type that `accept` likes best (RFC 9110, 12.5.1); of equals, the first offered."""
    weights = dict(map(_weighted, (accept.strip() or "*/*").lower().split(",")))

    def weight(media_type: str) -> float:
        suffix = [JSON] if media_type.endswith("+json") else []
        narrowest_first = (media_type, *suffix, f"{media_type.partition('/')[0]}/*", "*/*")
        return next((weights[name] for name in narrowest_first if name in weights), 0)

    best = max(offered, key=weight)
    return best if weight(best) > 0 else None


def _weighted(media_range: str) -> tuple[str, float]:
    name, *parameters = (part.strip() for part in media_range.split(";"))
    try:
        return name, next((float(part[2:]) for part in parameters if part.startswith("q=")), 1.0)
    except ValueError:
        return name, 0
